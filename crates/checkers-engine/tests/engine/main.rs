//! The engine and its levels, at fixed depths and node counts.

mod endings;
mod levels;
mod openings;
mod search;

use crownfield_checkers::{Game, Move, Side};
use crownfield_checkers_engine::endgame::Endgames;

/// Black gives the man on 15, and takes two.
const TWO_FOR_ONE: &str = "B:W23,24,29,32:B6,10,15,16";

fn game(fen: &str) -> Game {
    Game::from_position(fen.parse().unwrap(), true)
}

fn after(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        game.apply(game.turn(), text.parse().unwrap()).unwrap();
    }
    game
}

fn tables() -> Endgames {
    let endgames = Endgames::built_in();
    endgames.wait();
    endgames
}

fn random_move(game: &Game, seed: u64) -> Move {
    let moves = game.legal_moves();
    let mixed =
        (game.position().key() ^ seed << 8 ^ game.moves().len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    moves[(mixed >> 40) as usize % moves.len()]
}

/// Plays to the end, and returns the winner.
fn finish(mut game: Game, mut choose: impl FnMut(&Game) -> Move) -> Option<Side> {
    loop {
        match game.outcome() {
            Some(outcome) => return outcome.winner(),
            None => game.play(choose(&game)).unwrap(),
        }
    }
}
