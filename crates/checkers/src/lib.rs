//! The rules of American checkers (English draughts): positions, moves, whole games and their notation.
//!
//! The crate is pure: no I/O, clock or random source. Rules are cited by number, C1 to C12.
//!
//! ```
//! use crownfield_checkers::{Game, Side};
//!
//! let mut game = Game::new();
//! game.apply(Side::Black, "11-15".parse()?)?;
//! game.apply(Side::White, "22-18".parse()?)?;
//!
//! let refusal = game.apply(Side::Black, "9-13".parse()?).unwrap_err();
//! assert_eq!(refusal.rule(), "C5");
//! assert_eq!(refusal.to_string(), "You must jump: 15 can take 18.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod bits;
mod fen;
mod game;
mod generate;
mod moves;
pub mod pdn;
mod perft;
mod position;
mod refusal;
mod resolve;
mod square;
mod text;

pub use action::{Action, NotationError, Route};
pub use fen::FenError;
pub use game::{Game, Outcome, Reason};
pub use moves::{Move, MoveList};
pub use position::{Piece, Position, SetupError, Side};
pub use refusal::Refusal;
pub use square::Square;
