//! The rules, their notation, and whole random games.

mod figures;
mod pdn;

use crownfield_checkers::Position;

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// The legal moves as sorted text, between spaces.
fn moves(fen: &str) -> String {
    let mut moves: Vec<_> = position(fen).legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves.join(" ")
}
