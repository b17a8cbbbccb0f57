//! Computer players for Risk. They see only their seat's [`View`], and roll the same dice as everyone.
//!
//! ```
//! use crownfield_risk::{Map, Setup, State};
//! use crownfield_risk_bots::{Bot, Level, hint};
//!
//! let mut setup = Setup::new(Map::classic(), 3);
//! for territory in Map::classic().territories() {
//!     setup.put(territory, territory.index() % 3, 2);
//! }
//! let mut state = State::from_setup(&setup)?;
//! println!("{}", hint(&state.view(Some(0))).expect("seat 0 is to act").reason);
//!
//! let action = Bot::new(Level::Club, 7).choose(&state.view(Some(0)));
//! state.apply(0, action)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod coach;
mod fog;
mod front;
mod hint;
mod level;
mod plan;
mod purpose;
mod quick;
mod random;
mod sketch;
#[doc(hidden)]
pub mod supplies;
#[cfg(any(test, feature = "tuner"))]
#[doc(hidden)]
pub mod tuner;
mod value;

use crownfield_risk::{Action, View};

pub use hint::{Hint, hint};
pub use level::{Level, UnknownLevel};

use crate::plan::{Agenda, Mind};
use crate::quick::Temper;
use crate::random::Random;
use crate::value::School;

/// A computer player. One seed and one series of views always give the same actions.
///
/// It needs no memory of the game, so a new one can take over a seat at any point.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    random: Random,
    agenda: Agenda,
    cooperates: bool,
}

impl Bot {
    /// A player of this level. The seed varies its choices among those that are about as good.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, random: Random::new(seed), agenda: Agenda::default(), cooperates: true }
    }

    /// For the arena, and no promise: a planner that plays for itself alone, to measure what teamwork is worth.
    #[doc(hidden)]
    pub fn ignoring_teammates(self) -> Self {
        Self { cooperates: false, ..self }
    }

    /// A legal action for the seat whose view this is.
    ///
    /// If that seat is not to act, the answer is `end-turn`, which the rules refuse.
    pub fn choose(&mut self, view: &View<'_>) -> Action {
        let Some(seat) = view.seat().filter(|&seat| view.to_act() == Some(seat)) else {
            return Action::EndTurn;
        };
        let mut mind = match self.level {
            Level::Beginner => return quick::choose(view, seat, Temper::Gentle, &mut self.random),
            Level::Casual => return quick::choose(view, seat, Temper::Keen, &mut self.random),
            Level::Club => Mind::club(),
            Level::Expert if self.cooperates => Mind::expert(School::of(view.options())),
            Level::Expert => Mind::expert(School::Plain),
        };
        mind.taste.cooperates = self.cooperates;
        mind.choose(view, seat, &mut self.agenda, &mut self.random)
    }
}
