//! What the page asks about a game of checkers. Nothing is kept between questions.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crownfield_checkers_engine::Limits;
use crownfield_checkers_engine::endgame::Endgames;
use crownfield_checkers_engine::review::Review;

use super::{files, line, openings, thinking, tree, turning};
use crate::wire::study::*;
use crate::wire::{ErrorCode, Problem};

/// The nodes searched at each effort.
const EFFORTS: [u64; 3] = [60_000, 500_000, 4_000_000];
const LINES: usize = 3;
const HASH_MEGABYTES: usize = 16;
/// No request holds a core for long, so that games under way keep their computer players.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);
/// A review of either game answers with what it has after this long, and is asked for the rest.
pub const REVIEW_SLICE: Duration = Duration::from_millis(300);

pub fn open(StudyText { pdn }: StudyText) -> Result<StudyGame, Problem> {
    tree::from_record(&files::first_game(&pdn)?)
}

pub fn theory(asked: StudyMoves) -> Result<Theory, Problem> {
    Ok(openings::theory(&line(&asked.fen, &asked.moves)?))
}

pub fn export(game: StudyGame) -> Result<StudyText, Problem> {
    Ok(StudyText { pdn: tree::to_record(&game)?.to_string() })
}

pub fn moves(asked: StudyMoves) -> Result<StudyGame, Problem> {
    tree::from_record(&line(&asked.fen, &asked.moves)?.into())
}

pub fn turning(Reviewed { verdicts }: Reviewed) -> Result<Option<Turning>, Problem> {
    Ok(turning::find(&verdicts))
}

pub fn lines(asked: &LinesQuestion, endgames: &Endgames, stop: &AtomicBool) -> Result<BestLines, Problem> {
    let position = line(&asked.fen, &[])?.start();
    let nodes = EFFORTS.get(usize::from(asked.effort));
    let nodes = *nodes.ok_or_else(|| ErrorCode::Malformed.because("The effort is 0, 1 or 2."))?;
    let limits = Limits::new().nodes(nodes).time(LONGEST_SEARCH).lines(LINES);
    Ok(thinking::best_lines(position, &limits, endgames, HASH_MEGABYTES, stop))
}

/// The verdicts on the next few moves, until `is_enough`; or on one move that is tried instead.
pub fn review(
    asked: ReviewQuestion,
    endgames: &Endgames,
    stop: &AtomicBool,
    is_enough: impl Fn() -> bool,
) -> Result<Vec<Verdict>, Problem> {
    let (played, from) = (line(&asked.fen, &asked.moves)?, asked.from as usize);
    let (moves, mut verdicts) = (Vec::from_iter(played.moves()), Vec::new());
    let mut review = Review::new(played.start(), &moves, endgames, stop).from_ply(from);
    if let Some(tried) = asked.instead {
        let path = Vec::from_iter(asked.moves.into_iter().take(from).chain([tried]));
        let tried = line(&asked.fen, &path)?.moves().last();
        return Ok(tried.and_then(|tried| review.judge(tried)).iter().map(thinking::verdict).collect());
    }
    for verdict in review {
        verdicts.push(thinking::verdict(&verdict));
        if is_enough() {
            break;
        }
    }
    Ok(verdicts)
}
