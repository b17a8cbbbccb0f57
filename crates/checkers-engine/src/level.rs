use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crownfield_checkers::{Game, Move, Side};

use crate::Rung;
use crate::endgame::Endgames;

/// How well the computer plays. It reads and prints as `beginner`, `casual`, `club` or `expert`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks no further than your reply, and sometimes not that far.
    Beginner,
    /// Sees simple shots on most moves, but not deeper ones, and has little plan.
    Casual,
    /// Sees most combinations, and knows the endgame tables.
    Club,
    /// The whole engine, for about a second a move.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Club, Self::Expert];

    /// For Crownfield's own clocks, and no promise: the longest that [`Level::choose`] searches.
    #[doc(hidden)]
    pub const LONGEST_THOUGHT: Duration = Duration::from_millis(900);

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["beginner", "casual", "club", "expert"][self as usize]
    }

    /// A move for the side to move, or `None` in a finished game. One seed may serve a whole game.
    ///
    /// Below `Expert` it takes a few milliseconds and about 200 kB at most, and doesn't look at the clock.
    pub fn choose<'a>(
        self,
        game: &Game,
        endgames: impl Into<Option<&'a Endgames>>,
        seed: u64,
    ) -> Option<Move> {
        Rung::from(self).choose(game, endgames.into(), seed, Self::LONGEST_THOUGHT)
    }

    /// Whether the computer, playing `side`, takes an offered draw: when it stands worse, or stands level
    /// once the game has thinned out or stalled. It takes a few milliseconds, or some tens for `Expert`.
    pub fn accepts_draw(self, game: &Game, side: Side, endgames: &Endgames) -> bool {
        Rung::from(self).accepts_draw(game, side, endgames)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let level = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        level.ok_or_else(|| UnknownLevel { text: text.chars().take(40).collect(), numbers_too: false })
    }
}

/// Text that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLevel {
    text: String,
    numbers_too: bool,
}

impl UnknownLevel {
    pub(crate) fn nor_a_number(self) -> Self {
        Self { numbers_too: true, ..self }
    }
}

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = if self.numbers_too { "a number from 1 to 10, or " } else { "" };
        write!(f, "{:?} is not a level; choose {numbers}beginner, casual, club or expert", self.text)
    }
}

impl std::error::Error for UnknownLevel {}
