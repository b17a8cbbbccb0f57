//! Who sits where, and who is calling.

use super::limits::{NAME_CHARACTERS, check_length};
use super::log::FirstSeat;
use super::secrets::Hashed;
use crate::wire::players::Wait;
use crate::wire::{Colour, ErrorCode, GameKind, Level, Problem, SeatKind};

#[derive(Clone)]
pub struct Seat {
    pub name: Option<String>,
    pub colour: Colour,
    /// The token of the person whose seat it is, even while the computer stands in.
    pub token: Option<Hashed>,
    pub computer: Option<Level>,
    pub link: Option<Hashed>,
    pub contribution: Option<String>,
    pub finishing_setup: bool,
    pub player: Option<String>,
    /// How someone else seated this player, until they come.
    pub invited: Option<Wait>,
    /// The computer has played for its person.
    pub helped: bool,
    pub waiting: Option<Waiting>,
}

/// What a table wants of a seat's player, and the version that it has wanted it since.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Waiting {
    pub reason: Wait,
    pub since: u32,
    pub nudged: bool,
}

/// A player, as a table is told of them.
#[derive(Clone, Debug)]
pub struct Person {
    pub id: String,
    pub name: Option<String>,
}

impl Seat {
    pub fn open(colour: Colour) -> Self {
        Self {
            name: None,
            colour,
            token: None,
            computer: None,
            link: None,
            contribution: None,
            finishing_setup: false,
            player: None,
            invited: None,
            helped: false,
            waiting: None,
        }
    }

    pub fn kind(&self) -> SeatKind {
        match (self.computer, self.token) {
            (Some(_), _) => SeatKind::Bot,
            (None, Some(_)) => SeatKind::Human,
            (None, None) => SeatKind::Open,
        }
    }

    /// A seat with no name goes by its colour.
    pub fn shown_name(&self) -> &str {
        self.name.as_deref().unwrap_or(self.colour.name())
    }
}

impl From<&FirstSeat> for Seat {
    fn from(seat: &FirstSeat) -> Self {
        Self {
            name: seat.name.clone(),
            token: seat.token,
            computer: seat.computer.map(Into::into),
            player: seat.player.clone(),
            invited: seat.invited.map(Into::into),
            ..Self::open(seat.colour.into())
        }
    }
}

/// A name as it will be stored; a blank one is no name.
pub fn tidy_name(name: Option<&str>) -> Result<Option<String>, Problem> {
    let name = name.unwrap_or_default().trim();
    check_length("The name", name, NAME_CHARACTERS)?;
    Ok((!name.is_empty()).then(|| name.to_owned()))
}

/// Who a request asks to have in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Me,
    Open,
    Computer(Level),
}

impl Occupant {
    pub fn read(text: &str, game: GameKind) -> Result<Self, Problem> {
        let level = text.strip_prefix("bot:").and_then(|level| Level::read(level, game));
        let numbered = if game == GameKind::Checkers { "bot:1 to bot:10, " } else { "" };
        match text {
            "me" => Ok(Self::Me),
            "open" => Ok(Self::Open),
            _ => level.map(Self::Computer).ok_or_else(|| {
                ErrorCode::Malformed.because(format!(
                    "\"{text:.40}\" is no player. Use me, open, {numbered}bot:beginner, bot:casual, bot:club or bot:expert."
                ))
            }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Spectator,
    Host,
    Seat(u8),
    /// A player who holds a seat and made the table.
    HostAt(u8),
}

impl Caller {
    pub fn seat(self) -> Option<u8> {
        match self {
            Self::Seat(seat) | Self::HostAt(seat) => Some(seat),
            Self::Spectator | Self::Host => None,
        }
    }

    pub fn is_host(self) -> bool {
        matches!(self, Self::Host | Self::HostAt(_))
    }

    pub fn require_seat(self) -> Result<u8, Problem> {
        self.seat().ok_or_else(|| self.refusal("Only a player can do that: send your seat's token."))
    }

    pub fn require_host(self) -> Result<(), Problem> {
        self.require(self.is_host(), "Only the host can do that: send the host token.")
    }

    /// Refuses the caller unless they are `allowed`.
    pub fn require(self, allowed: bool, message: &str) -> Result<(), Problem> {
        if allowed { Ok(()) } else { Err(self.refusal(message)) }
    }

    fn refusal(self, message: &str) -> Problem {
        if self == Self::Spectator { ErrorCode::Unauthorized } else { ErrorCode::Forbidden }.because(message)
    }
}
