//! A computer player for American checkers: ten levels, four of them named, hints, and the engine behind them.
//!
//! ```
//! use crownfield_checkers::Game;
//! use crownfield_checkers_engine::Level;
//! use crownfield_checkers_engine::endgame::Endgames;
//!
//! let mut game = Game::new();
//! let seed = 7;
//! let chosen = Level::Club.choose(&game, &Endgames::built_in(), seed).expect("the game isn't over");
//! game.play(chosen)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Engine`] gives scores and best lines, under limits of your own.

mod analysis;
mod ballot;
mod beginner;
mod book;
pub mod endgame;
mod engine;
mod evaluate;
mod hint;
mod level;
mod limits;
mod network;
mod random;
pub mod review;
mod rung;
mod search;
#[doc(hidden)]
pub mod supplies;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub mod tuner;

pub use analysis::{Analysis, Line, Score};
pub use ballot::Ballot;
pub use book::{book_move, book_moves};
pub use engine::Engine;
pub use hint::{Hint, hint};
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use rung::Rung;
