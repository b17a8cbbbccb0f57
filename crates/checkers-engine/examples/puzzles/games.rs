//! The games that puzzles are found in.

use std::time::Duration;

use crownfield_checkers::{Game, Position};
use crownfield_checkers_engine::endgame::Endgames;
use crownfield_checkers_engine::{Ballot, Rung};

/// Weaker levels only leave pieces hanging, and stronger ones seldom err.
const LEVELS: [u8; 4] = [4, 5, 6, 7];
/// A game with a lead of this many pieces has nothing more to find.
const ROUT: u32 = 3;
const STALLED_PLIES: usize = 12;

/// The positions of one seeded game, up to where it is decided or stalls.
pub fn positions(seed: u64, tables: &Endgames) -> Vec<Position> {
    let (deck, number) = (Ballot::all(), seed as usize);
    let mut game = deck[number % deck.len()].game();
    let level = Rung::new(LEVELS[number / deck.len() % LEVELS.len()]).expect("a level");
    while !is_spent(&game) {
        let Some(mv) = level.choose(&game, Some(tables), seed, Duration::ZERO) else { break };
        game.play(mv).expect("a legal move");
    }
    game.positions().to_vec()
}

fn is_spent(game: &Game) -> bool {
    let position = game.position();
    let count = |side| position.pieces(side).count_ones();
    count(game.turn()).abs_diff(count(!game.turn())) >= ROUT && !position.must_capture()
        || game.quiet_plies() >= STALLED_PLIES
}
