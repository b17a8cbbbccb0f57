//! What the page asks about a record. Nothing is kept between questions.

use super::risk::record;
use super::risk::review::Review;
use crate::wire::coach::{RiskReview, RiskReviewQuestion};
use crate::wire::page::{Replay, ReplayRequest, Verified, Verify};
use crate::wire::{ErrorCode, Problem};

pub fn verify(Verify { record }: Verify) -> Result<Verified, Problem> {
    super::verify(record.as_bytes()).map_err(unsound)
}

pub fn replay(ReplayRequest { record, seat }: ReplayRequest) -> Result<Replay, Problem> {
    record::text_of(record.as_bytes()).and_then(|text| record::replay(&text, seat)).map_err(unsound)
}

/// The next few turns of a game of Risk, until `is_enough`.
pub fn review(asked: RiskReviewQuestion, is_enough: impl Fn() -> bool) -> Result<RiskReview, Problem> {
    let (review, mut reviewed) = (Review::of(asked.record.as_bytes()).map_err(unsound)?, Vec::new());
    for turn in review.from_turn(asked.from as usize) {
        reviewed.push(turn);
        if is_enough() {
            break;
        }
    }
    Ok(RiskReview { turns: review.turns.len() as u32, reviewed })
}

fn unsound(fault: String) -> Problem {
    ErrorCode::AgainstTheRules.because(fault)
}
