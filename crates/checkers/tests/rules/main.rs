//! The rules, their notation, and whole random games.

mod figures;
mod notation;
mod numbered;
mod pdn;
mod random_games;

use crownfield_checkers::{Game, Position, Refusal};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn game(fen: &str) -> Game {
    Game::from_position(position(fen), true)
}

/// The legal moves as sorted text, between spaces.
fn moves(fen: &str) -> String {
    let mut moves: Vec<_> = position(fen).legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves.join(" ")
}

/// Plays actions for whichever side is to move.
fn after(mut game: Game, actions: &str) -> Game {
    for action in actions.split_whitespace() {
        game.apply(game.turn(), action.parse().unwrap()).unwrap();
    }
    game
}

fn fen_after(fen: &str, actions: &str) -> String {
    after(game(fen), actions).position().to_string()
}

fn refusal(fen: &str, route: &str) -> Refusal {
    position(fen).resolve(route.parse().unwrap()).unwrap_err()
}
