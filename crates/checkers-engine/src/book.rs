//! The opening book. `examples/book.rs` makes it from the engine's own search.

use std::collections::HashMap;
use std::sync::LazyLock;

use crownfield_checkers::{Game, Move, Position};

use crate::random::Random;

static BOOK: LazyLock<HashMap<Position, Vec<Move>>> =
    LazyLock::new(|| read(include_str!("book.txt")).expect("the built-in book is legal"));

/// A line holds a way to a position, a colon, and the good moves there.
fn read(text: &str) -> Option<HashMap<Position, Vec<Move>>> {
    let resolve = |position: Position, word: &str| position.resolve(word.parse().ok()?).ok();
    let entry = |line: &str| {
        let (way, good) = line.split_once(':')?;
        let step = |position: Position, word| Some(position.play(resolve(position, word)?));
        let position = way.split_whitespace().try_fold(Position::START, step)?;
        Some((position, good.split_whitespace().map(|word| resolve(position, word)).collect::<Option<_>>()?))
    };
    text.lines().filter(|line| !line.starts_with('#')).map(entry).collect()
}

/// One of the opening book's moves for this position, if it has any. One seed may serve a whole game.
pub fn book_move(game: &Game, seed: u64) -> Option<Move> {
    let position = game.position();
    let moves = BOOK.get(&position).filter(|_| game.outcome().is_none())?;
    moves.get(Random::new(seed ^ (game.moves().len() as u64) << 40).below(moves.len())).copied()
}
