//! Training: checkers puzzles, drills, problems and ballots as exercises, with the judge of a try; the daily challenge
//! in Risk; and a player's progress in both.

pub mod blunders;
pub mod challenge;
mod defence;
pub mod drills;
pub mod exercises;
pub mod judge;
pub mod progress;
pub mod puzzles;
#[cfg(test)]
mod tests;

use crownfield_checkers::{Move, Position};

use crate::wire::training::Ply;

/// A date, in days since 1970.
pub type Day = u32;

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn standing_at(position: Position) -> Ply {
    let legal = position.legal_moves().iter().map(ToString::to_string).collect();
    Ply { action: String::new(), fen: position.to_string(), crowned: false, legal, note: None }
}

fn plies(mut position: Position, moves: impl IntoIterator<Item = Move>) -> Vec<Ply> {
    let ply = |mv: Move| {
        let crowned = position.crowns(mv);
        position = position.play(mv);
        Ply { action: mv.to_string(), crowned, ..standing_at(position) }
    };
    moves.into_iter().map(ply).collect()
}

/// A position and some moves from it, as an exercise shows them first.
fn prelude(position: Position, moves: impl IntoIterator<Item = Move>) -> Vec<Ply> {
    [standing_at(position)].into_iter().chain(plies(position, moves)).collect()
}

/// "a piece", "two pieces".
fn pieces(count: u32) -> String {
    let words = ["no pieces", "a piece", "two pieces", "three pieces", "four pieces", "five pieces"];
    words.get(count as usize).map_or_else(|| format!("{count} pieces"), ToString::to_string)
}

fn read_move(position: Position, text: &str) -> Option<Move> {
    position.resolve(text.parse().ok()?).ok()
}
