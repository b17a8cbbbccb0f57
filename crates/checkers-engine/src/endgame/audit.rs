//! Checks tables against their checksums and against the rules.

use std::path::Path;

use super::error::{Fault, TableError};
use super::file::{self, TableFile};
use super::index::{Index, position_count};
use super::material::Material;
use super::value::{Score, Value};
use super::{BUILT_IN_PIECES, Endgames, MAX_PIECES, built_in_tables};

/// What [`audit`] counted among the positions of one size, with Black to move and at least one piece a side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// Positions that the side to move wins.
    pub wins: u64,
    /// Drawn positions.
    pub draws: u64,
    /// Positions that the side to move loses.
    pub losses: u64,
    /// The distance of the longest win, in plies.
    pub longest_win: u16,
    /// The FEN of a position with that distance.
    pub longest_win_fen: String,
    /// How many entries were found to agree with their successors.
    pub sampled: u64,
}

/// Reads every entry of exactly `pieces` pieces, and checks that `samples` of them, spread over all the
/// tables, equal the best of their successors by the rules' own moves.
///
/// # Errors
/// When a table is missing, damaged or wrong.
pub fn audit(data: &Path, pieces: u32, samples: u64) -> Result<Totals, TableError> {
    let mut totals = Totals::default();
    if pieces > MAX_PIECES {
        return Err(TableError::new(&file::folder(data), Fault::Missing));
    }
    for material in Material::all(pieces) {
        count(data, material, &mut totals)?;
    }
    let endgames = Endgames::open(data);
    endgames.wait();
    let positions = position_count(pieces);
    let mut numbers = spread(samples.min(positions), positions).peekable();
    let mut first = 0;
    for index in Material::all(pieces).into_iter().map(Index::new) {
        let end = first + index.len() as u64;
        while let Some(number) = numbers.next_if(|&number| number < end) {
            let board = index.board((number - first) as usize);
            let mut best = Score::LOST;
            let mut unread = None;
            board.each_successor(|after| match endgames.score(after) {
                Some(score) => best = best.max(score.backed_up()),
                None => unread = Some(after.material()),
            });
            if let Some(material) = unread {
                TableFile::open(file::path(data, material), material)?.check()?;
            }
            if unread.is_some() || endgames.score(board) != Some(best) {
                return Err(TableError::new(
                    &file::path(data, index.material()),
                    Fault::Inconsistent(board.position().to_string()),
                ));
            }
            totals.sampled += 1;
        }
        first = end;
    }
    Ok(totals)
}

/// One pseudo-random number from each of `count` equal parts of `0..range`, ascending.
fn spread(count: u64, range: u64) -> impl Iterator<Item = u64> {
    (0..count).map(move |part| {
        let (start, end) = (part * range / count, (part + 1) * range / count);
        start + (part.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % (end - start)
    })
}

fn count(data: &Path, material: Material, totals: &mut Totals) -> Result<(), TableError> {
    let index = Index::new(material);
    let mut add = |number, score: Score| {
        totals.wins += u64::from(score > Score::DRAW);
        totals.draws += u64::from(score == Score::DRAW);
        totals.losses += u64::from(score < Score::DRAW);
        if score.plies() > Some(totals.longest_win)
            && let Value::Win(plies) = score.value()
        {
            (totals.longest_win, totals.longest_win_fen) =
                (plies, index.board(number).position().to_string());
        }
    };
    if material.pieces() > BUILT_IN_PIECES {
        return TableFile::open(file::path(data, material), material)?.each_score(add);
    }
    let scores = built_in_tables().get(material).into_iter().flat_map(|table| table.scores(0..index.len()));
    scores.enumerate().for_each(|(number, score)| add(number, score));
    Ok(())
}
