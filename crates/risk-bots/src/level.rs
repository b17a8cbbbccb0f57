//! The four strengths.

use std::fmt;
use std::str::FromStr;

/// How well a computer player plays. Reads and displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Gentle but sensible: a few safe attacks a turn, and it hunts nobody.
    Beginner,
    /// Quick rules of thumb.
    Casual,
    /// Plans chains of conquests with exact odds.
    Club,
    /// Searches its whole turn under an evaluation learnt from self-play.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Club, Self::Expert];

    fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Expert => "expert",
        }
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
        Self::ALL.into_iter().find(|level| level.name() == text).ok_or_else(|| UnknownLevel(text.into()))
    }
}

/// A word that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLevel(String);

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "There is no level \"{}\". The levels are {}.",
            self.0,
            Level::ALL.map(Level::name).join(", ")
        )
    }
}

impl std::error::Error for UnknownLevel {}
