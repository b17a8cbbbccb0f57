//! How good a position is for each player, between two turns.

mod features;
mod judge;
mod lanes;
pub(crate) mod network;
mod quest;
mod survey;
mod taste;

#[cfg(any(test, feature = "tuner"))]
pub(crate) use self::{features::Feature, features::Features, judge::softmax};
pub(crate) use judge::{Judge, Outlook, WON};
pub(crate) use lanes::Lanes;
pub(crate) use quest::{Quest, Quests};
pub use taste::School;
pub(crate) use taste::Taste;

/// The attackers that fall for each defender, on average, at three dice against two.
pub(crate) const COST_OF_A_DEFENDER: f32 = 0.853;

/// The army that stays behind, less what is saved against a last defender, who has one die.
const COST_OF_A_TERRITORY: f32 = 0.75;

/// The armies that each end of a campaign wastes, since a stack needs spare dice until its last battle.
pub(crate) const LOOSE_END: f32 = 2.0;

/// The armies that taking a territory uses up on average, the one left behind included.
#[inline(always)]
pub(crate) fn conquest_cost(defenders: f32) -> f32 {
    COST_OF_A_DEFENDER * defenders + COST_OF_A_TERRITORY
}
