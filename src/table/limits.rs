//! What one table will hold. Each limit is far above real use.

use std::ops::RangeInclusive;

use crate::wire::{ErrorCode, Problem};

pub const NAME_CHARACTERS: usize = 100;
pub const CHAT_CHARACTERS: usize = 500;
pub const ACTION_CHARACTERS: usize = 500;
pub const KEY_CHARACTERS: usize = 200;
pub const CHAT_MESSAGES: u32 = 5_000;
/// Past this many events a table takes only resignations.
pub const EVENTS: u32 = 200_000;
pub const PRACTICE_ACTIONS: usize = 2_000;
pub const TURN_SECONDS: RangeInclusive<u32> = 1..=30 * 24 * 60 * 60;

/// Refuses text past `most` characters, naming it as `what`.
pub fn check_length(what: &str, text: &str, most: usize) -> Result<(), Problem> {
    if text.chars().nth(most).is_some() {
        return Err(ErrorCode::TooLarge.because(format!("{what} is too long: keep it to {most} characters.")));
    }
    Ok(())
}
