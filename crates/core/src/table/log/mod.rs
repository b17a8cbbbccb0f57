//! The stored form of a table: a row of text for each commit. Rows of every released format must keep opening.
//!
//! | Format | What it changed |
//! | --- | --- |
//! | 1 | |
//! | 2 | A commit has its `wall` time, and may mark its `request`. `halt`, `stop`, `profile`, `leave`, `close`, a clock's delay, game clocks, a start from a position, and all that concerns players and clubs are new. A seat's clock runs on through a hand-over. |

mod entries;
mod revision;
pub mod terms;

use std::fmt::Display;

pub use entries::*;
pub use revision::{Revision, revise};

const FORMAT: u32 = 2;

/// A row's format and checksum, by which a store can tell it from another row in the same place.
const MARK_LENGTH: usize = "2 01234567".len();

impl Commit {
    /// `FORMAT CHECKSUM JSON`. The checksum covers the sequence number, so a lost row is noticed too.
    pub fn encode(&self, sequence: u32) -> String {
        self.encode_as(FORMAT, sequence)
    }

    fn encode_as(&self, format: u32, sequence: u32) -> String {
        let json = serde_json::to_string(self).expect("a commit is plain data");
        format!("{format} {:08x} {json}", checksum(sequence, &json))
    }

    pub fn decode(row: &str, sequence: u32) -> Result<Self, Damage> {
        let (format, json) = unwrap(row, sequence)?;
        // The parser's own message could quote a secret.
        let mut commit: Self = serde_json::from_str(json)
            .map_err(|error| Damage::at(sequence, format!("column {}", error.column())))?;
        for change in &mut commit.changes {
            if let Change::Computer { restarts_clock, .. }
            | Change::Return { restarts_clock, .. }
            | Change::Join { restarts_clock, .. } = change
            {
                *restarts_clock = format == 1;
            }
        }
        Ok(commit)
    }
}

/// Whether a row is surely not as it was written, which takes no replay. One of a newer format may be fine.
pub fn is_spoilt(row: &str, sequence: u32) -> bool {
    let is_newer = row.split(' ').next().and_then(|format| format.parse::<u32>().ok()) > Some(FORMAT);
    !is_newer && unwrap(row, sequence).is_err()
}

pub fn mark(row: &str) -> String {
    row.chars().take(MARK_LENGTH).collect()
}

/// The row's format and its JSON.
fn unwrap(row: &str, sequence: u32) -> Result<(u32, &str), Damage> {
    let mut parts = row.splitn(3, ' ');
    let (format, sum, json) = (parts.next(), parts.next(), parts.next().unwrap_or_default());
    let format = match format.and_then(|format| format.parse().ok()) {
        Some(known @ 1..=FORMAT) => known,
        Some(0) | None => return Err(Damage::at(sequence, "it has no format number")),
        Some(_) => return Err(Damage::at(sequence, "a newer Crownfield wrote it, so upgrade this one")),
    };
    if sum.and_then(|sum| u32::from_str_radix(sum, 16).ok()) != Some(checksum(sequence, json)) {
        return Err(Damage::at(sequence, "its checksum is wrong"));
    }
    Ok((format, json))
}

fn checksum(sequence: u32, json: &str) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    crc.update(&sequence.to_be_bytes());
    crc.update(json.as_bytes());
    crc.finalize()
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
