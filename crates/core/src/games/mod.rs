//! The contract between a table and a game, and each game's adapter. The rules themselves are in their own crates.

pub mod answers;
pub mod checkers;
#[cfg(test)]
mod conformance;
mod contract;
pub mod dice;
mod question;
pub mod risk;
mod seat_set;
mod setup;

pub use contract::*;
pub use question::*;
pub use risk::Board;
pub use seat_set::SeatSet;
pub use setup::Setup;

use crate::wire::page::Verified;

/// Replays a record of either game. The error names the first line that fails.
pub fn verify(record: &[u8]) -> Result<Verified, String> {
    match risk::record::recognise(record) {
        Some(text) => risk::record::verify(&text),
        None => checkers::record::verify(record),
    }
}
