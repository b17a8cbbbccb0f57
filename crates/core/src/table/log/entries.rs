//! What a row of the log holds.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::terms::{Cause, Colour, GameKind, Level, Listener, Motion, Options, Wait};
use crate::games::risk::Position;
use crate::games::{Board, Setup};
use crate::table::secrets::{Hashed, Secret};
use crate::table::time::{Millis, Moment, WallTime};

/// A request and its consequences, which are stored together or not at all.
#[derive(Serialize, Deserialize)]
pub struct Commit {
    pub at: Millis,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wall: Option<WallTime>,
    /// In the first commit alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub header: Option<Arc<Header>>,
    /// The hash by which a repeat of the request is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<Hashed>,
    /// How often the log was revised while this was its last row. It changes the row's mark, so that servers read the log again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revised: Option<u32>,
    pub changes: Vec<Change>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    #[serde(serialize_with = "write_setup", deserialize_with = "read_setup")]
    pub setup: Setup,
    pub seats: Vec<FirstSeat>,
    pub starter: Starter,
    pub turn_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub delay_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_clock: Option<GameClock>,
    /// The round under way at this time is the last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends_at: Option<WallTime>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub whispers: bool,
    /// Seconds since 1970, or 0 if unknown.
    pub created: u64,
    pub seed: Secret,
    /// Tokens are derived from this, never from the seed, which is published in the end.
    pub salt: Secret,
    pub host: Hashed,
    pub invite: Hashed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_player: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub venue: Option<Venue>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct GameClock {
    pub game_seconds: u32,
    pub increment_seconds: u32,
}

/// The club that a table is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venue {
    pub club: String,
    pub event: Option<String>,
    pub fixture: Option<Fixture>,
}

/// A game that an event has arranged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub title: String,
    pub club_name: String,
    pub round: u32,
    pub game: u32,
    /// How long it waits for its players, if it does.
    pub arrival_seconds: Option<u32>,
}

/// Why an event ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closure {
    Absence,
    Withdrawal,
    Deadline,
    CalledOff,
}

/// The whole map is here, so that a game outlives the file that it came from.
#[derive(Serialize, Deserialize)]
struct StoredSetup<'a> {
    game: GameKind,
    players: u8,
    options: Options,
    #[serde(borrow, default, skip_serializing_if = "Option::is_none")]
    map: Option<&'a RawValue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outset: Option<Arc<Position>>,
}

/// A seat as the table was made.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FirstSeat {
    pub name: Option<String>,
    pub colour: Colour,
    pub token: Option<Hashed>,
    pub computer: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// How someone else came to seat this player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invited: Option<Wait>,
}

/// Who begins the game once every seat is filled.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    Itself,
    Host,
    /// For a rematch, whose host may have gone home.
    AnySeat,
    /// It begins when all its players have come, or their time to come is up.
    Arrival,
}

/// One step of a table. Each raises its version by one.
#[derive(Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Change {
    Start,
    Act {
        seat: u8,
        action: String,
        /// The version that the seat named, by which a repeat is known.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sent: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Cause>,
        /// The milliseconds that the game clock forgave.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lag: Option<u32>,
    },
    /// An order has run for as long as one request may, and is called off.
    Halt,
    /// The game can't be played out, and ends where it stands.
    Stop,
    /// The same, on an event's word, and these seats score nothing.
    Close {
        why: Closure,
        forfeits: Vec<u8>,
    },
    Join {
        seat: u8,
        name: Option<String>,
        colour: Colour,
        token: Hashed,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<String>,
        /// As it did in format 1.
        #[serde(skip)]
        restarts_clock: bool,
    },
    Profile {
        seat: u8,
        name: Option<String>,
        colour: Colour,
    },
    Leave {
        seat: u8,
    },
    Computer {
        seat: u8,
        level: Level,
        cause: Option<Cause>,
        /// As it did in format 1.
        #[serde(skip)]
        restarts_clock: bool,
    },
    Return {
        seat: u8,
        /// As it did in format 1.
        #[serde(skip)]
        restarts_clock: bool,
    },
    Open {
        seat: u8,
    },
    Link {
        seat: u8,
        code: Hashed,
    },
    Moved {
        seat: u8,
        token: Hashed,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<String>,
    },
    /// A seat, or with none the host's powers, becomes a player's. A player who has been forgotten is absent.
    Tie {
        seat: Option<u8>,
        player: Option<String>,
    },
    /// An invited player has come.
    Accept {
        seat: u8,
    },
    Nudge {
        seat: Option<u8>,
    },
    FinishSetup {
        seat: u8,
    },
    Pause {
        paused: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Cause>,
    },
    Chat {
        seat: u8,
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Listener>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<String>,
    },
    Contribute {
        seat: u8,
        randomness: String,
    },
    Vote {
        seat: u8,
        motion: Motion,
        agree: bool,
        sent: u32,
    },
    /// The open vote has carried.
    Carry,
    /// The table's time to end has come, so this round is the last.
    TimeUp,
    Rematch {
        seat: Option<u8>,
        table: String,
    },
}

impl Commit {
    pub fn moment(&self) -> Moment {
        Moment { running: self.at, wall: self.wall }
    }
}

impl Change {
    /// An action that no request of its seat's names.
    pub fn act(seat: u8, action: impl Into<String>, cause: Option<Cause>) -> Self {
        Self::Act { seat, action: action.into(), sent: None, cause, lag: None }
    }

    /// The seat that has to exist for this to make sense.
    pub fn seat(&self) -> Option<u8> {
        match *self {
            // The rules may also act for a side that has no seat.
            Self::Act { cause: Some(Cause::Automatic), .. } => None,
            Self::Act { seat, .. }
            | Self::Join { seat, .. }
            | Self::Profile { seat, .. }
            | Self::Leave { seat }
            | Self::Computer { seat, .. }
            | Self::Return { seat, .. }
            | Self::Open { seat }
            | Self::Link { seat, .. }
            | Self::Moved { seat, .. }
            | Self::Accept { seat }
            | Self::FinishSetup { seat }
            | Self::Chat { seat, .. }
            | Self::Contribute { seat, .. }
            | Self::Vote { seat, .. } => Some(seat),
            Self::Rematch { seat, .. } | Self::Tie { seat, .. } | Self::Nudge { seat } => seat,
            Self::Start
            | Self::Halt
            | Self::Stop
            | Self::Close { .. }
            | Self::Pause { .. }
            | Self::Carry
            | Self::TimeUp => None,
        }
    }

    /// The seat whose own person surely asked for this.
    pub fn author(&self) -> Option<u8> {
        match self {
            Self::Act { cause: Some(_), .. }
            | Self::Computer { .. }
            | Self::Open { .. }
            | Self::Link { .. } => None,
            _ => self.seat(),
        }
    }
}

fn write_setup<S: Serializer>(setup: &Setup, out: S) -> Result<S::Ok, S::Error> {
    let (game, options) = (setup.game.into(), setup.options.clone().into());
    let (map, outset) = (setup.board.as_deref().map(Board::stored), setup.outset.clone());
    StoredSetup { game, players: setup.players, options, map, outset }.serialize(out)
}

fn read_setup<'de, D: Deserializer<'de>>(input: D) -> Result<Setup, D::Error> {
    let StoredSetup { game, players, options, map, outset } = StoredSetup::deserialize(input)?;
    let board = map.map(|map| Board::from_stored(map.get())).transpose().map_err(serde::de::Error::custom)?;
    Ok(Setup { game: game.into(), players, options: options.into(), board, position: None, outset })
}
