//! The stored form of a table. Logs of every released format must keep opening: see docs/architecture.md.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::Millis;
use super::seats::Seat;
use super::secrets::{Hashed, Secret};
use crate::games::Setup;
use crate::wire::{Cause, Colour, Level, Motion};

pub const FORMAT: u32 = 1;

/// A request and its consequences, which are stored together or not at all.
#[derive(Serialize, Deserialize)]
pub struct Commit {
    pub at: Millis,
    /// In the first commit alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub header: Option<Header>,
    pub changes: Vec<Change>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub setup: Setup,
    pub seats: Vec<Seat>,
    pub starter: Starter,
    pub turn_seconds: Option<u32>,
    /// Seconds since 1970.
    pub created: u64,
    pub seed: Secret,
    /// Tokens are derived from this, never from the seed, which is published in the end.
    pub salt: Secret,
    pub host: Hashed,
    pub invite: Hashed,
}

/// Who begins the game once every seat is filled.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    Itself,
    Host,
    /// For a rematch, whose host may have gone home.
    AnySeat,
}

/// One step of a table. Each raises its version by one.
#[derive(Clone, Serialize, Deserialize)]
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
    },
    Join {
        seat: u8,
        name: Option<String>,
        colour: Colour,
        token: Hashed,
    },
    Computer {
        seat: u8,
        level: Level,
        cause: Option<Cause>,
    },
    Return {
        seat: u8,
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
    },
    FinishSetup {
        seat: u8,
    },
    Pause {
        paused: bool,
    },
    Chat {
        seat: u8,
        text: String,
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
    Rematch {
        seat: Option<u8>,
        table: String,
    },
}

impl Commit {
    /// `FORMAT CHECKSUM JSON`. The checksum covers the sequence number, so a lost row is noticed too.
    pub fn encode(&self, sequence: u32) -> String {
        let json = serde_json::to_string(self).expect("a commit is plain data");
        format!("{FORMAT} {:08x} {json}", checksum(sequence, &json))
    }

    pub fn decode(text: &str, sequence: u32) -> Result<Self, Damage> {
        let mut parts = text.splitn(3, ' ');
        let (format, sum, json) = (parts.next(), parts.next(), parts.next().unwrap_or_default());
        match format.and_then(|format| format.parse::<u32>().ok()) {
            Some(FORMAT) => {}
            Some(newer) if newer > FORMAT => {
                return Err(Damage::at(sequence, "a newer Crownfield wrote it, so upgrade this one"));
            }
            _ => return Err(Damage::at(sequence, "it has no format number")),
        }
        if sum.and_then(|sum| u32::from_str_radix(sum, 16).ok()) != Some(checksum(sequence, json)) {
            return Err(Damage::at(sequence, "its checksum is wrong"));
        }
        // The parser's own message could quote a secret.
        serde_json::from_str(json).map_err(|error| Damage::at(sequence, format!("column {}", error.column())))
    }
}

fn checksum(sequence: u32, json: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(&sequence.to_be_bytes());
    crc.update(json.as_bytes());
    crc.sum()
}

/// Why a stored log can't be replayed.
#[derive(Debug, thiserror::Error)]
#[error("entry {sequence} of its log can't be read: {cause}")]
pub struct Damage {
    sequence: u32,
    cause: String,
}

impl Damage {
    pub(super) fn at(sequence: u32, cause: impl Display) -> Self {
        Self { sequence, cause: cause.to_string() }
    }
}
