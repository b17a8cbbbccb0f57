//! The score of an attempt. It comes from the player's choices alone, judged on what they could know.

use crownfield_risk::Action;
use crownfield_risk_bots::coach::{Move, PlayedTurn, Sight};

use super::attempts::Mark;
use crate::games::risk::review::Review;
use crate::table::Table;
use crate::wire::challenge::{ChallengeResult, JudgedTurn};
use crate::wire::{ChallengeEnd, ErrorCode, Problem};

/// Giving away this much winning chance halves the score.
const HALVING: f64 = 0.1;

/// The winning chance that some turns' choices gave away. One that beat the expert's makes up for no other.
pub fn cost(choices: impl IntoIterator<Item = f64>) -> f64 {
    choices.into_iter().fold(0.0, |sum, choice| sum - choice.min(0.0))
}

/// From 0 to 100.
pub fn score(cost: f64) -> u32 {
    (100.0 * (-cost.max(0.0) / HALVING).exp2()).round() as u32
}

/// A finished attempt, cut loose from its table, as judging it takes many searches.
pub struct Played {
    record: String,
    seat: usize,
    challenge: crate::wire::Challenge,
    expert_score: u32,
    expert_reaches: u32,
}

impl Played {
    pub fn at(table: &Table) -> Result<Self, Problem> {
        let none = || ErrorCode::NotFound.because("That table is no daily challenge.");
        let outset = table.setup().outset.as_ref().ok_or_else(none)?;
        let (terms, challenge) = outset.challenge.as_ref().zip(table.challenge()).ok_or_else(none)?;
        if !table.is_over() {
            return Err(ErrorCode::Conflict.because("The challenge is scored once it is over."));
        }
        Ok(Self {
            record: table.record()?,
            seat: outset.turn.into(),
            challenge,
            expert_score: terms.expert_score,
            expert_reaches: terms.expert_reaches,
        })
    }

    /// The result is that of a practice.
    pub fn judge(self) -> Result<(Mark, ChallengeResult), Problem> {
        let review = Review::of(self.record.as_bytes()).map_err(|fault| ErrorCode::Damaged.because(fault))?;
        let own: Vec<&PlayedTurn> =
            review.turns.iter().map(|turn| &turn.played).filter(|turn| turn.seat() == self.seat).collect();
        let is_reached = self.challenge.end == Some(ChallengeEnd::Reached);
        // Doing nothing can cost little where little is left to lose.
        let is_given_up = self.challenge.end == Some(ChallengeEnd::Resigned)
            || !(is_reached || own.iter().any(|turn| attacks(turn)));
        let judge = |turn: &&PlayedTurn| {
            let verdict = turn.judge(Sight::Own);
            JudgedTurn { cost: cost([verdict.choice.into()]), luck: verdict.luck.into() }
        };
        let turns: Vec<JudgedTurn> = own.iter().filter(|_| !is_given_up).map(judge).collect();
        let score = score(turns.iter().map(|turn| turn.cost).sum());
        let mark = if is_given_up { Mark::GIVEN_UP } else { Mark { score, is_reached, is_given_up } };
        let result = ChallengeResult {
            challenge: self.challenge,
            mark: mark.into(),
            turns,
            expert_score: self.expert_score,
            expert_reaches: self.expert_reaches,
            expert: own.first().map(|turn| review.expert_turn(turn, Sight::Own)),
            streak: None,
        };
        Ok((mark, result))
    }
}

fn attacks(turn: &PlayedTurn) -> bool {
    turn.moves.iter().any(|step| matches!(step, Move::Act(_, Action::Attack { .. }, _)))
}
