//! The rules of Risk, with no I/O, clock or random source of their own.
//!
//! A [`State`] says who is [`Next`], and one loop drives every game. A seat sees only its [`View`].
//!
//! ```
//! use crownfield_risk::{Defence, Map, Next, Options, Phase, State};
//!
//! let mut state = State::new(Map::classic(), Options::default(), &[Defence::Most; 3])?;
//! let mut counter = 0;
//! let mut draw = |n: u32| {
//!     counter += 1; // Stands in for a uniform random number below `n`.
//!     counter % n
//! };
//! while state.view(None).phase() != Phase::Attack {
//!     match state.next() {
//!         Next::Seat(seat) => {
//!             let action = state.view(Some(seat)).legal()[0].action();
//!             state.apply(seat, action)?;
//!         }
//!         Next::Automatic(seat, action) => state.apply(seat, action)?,
//!         Next::Chance => {
//!             let chance = state.sample(&mut draw).expect("chance is next");
//!             state.resolve(&chance)?;
//!         }
//!         Next::Over(_) => break,
//!     }
//! }
//! assert_eq!(state.view(None).round(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod bits;
mod cards;
mod dice;
mod map;
mod map_file;
mod mission;
mod notation;
mod odds;
mod options;
mod outcome;
mod refusal;
mod state;
mod view;

pub use action::{Action, Defence};
pub use cards::{Card, Symbol};
pub use dice::Roll;
pub use map::{Continent, ContinentData, Map, MapData, MapError, Territory, TerritoryData};
pub use map_file::{MapFile, MapRemark};
pub use mission::Mission;
pub use notation::ParseError;
pub use odds::Odds;
pub use options::{Goal, Maneuver, OptionError, Options, Sets, Start};
pub use outcome::{Outcome, Reason};
pub use refusal::Refusal;
pub use state::{Battle, Chance, Next, Phase, Setup, SetupError, State, Status};
pub use view::{Legal, Pieces, Reinforcements, View};

/// A place at the table, counted clockwise from 0. In a two-player game, 2 is the neutral army.
pub type Seat = usize;

/// The fewest players of a game.
pub const MIN_PLAYERS: usize = 2;

/// The most players of a game.
pub const MAX_PLAYERS: usize = 6;
