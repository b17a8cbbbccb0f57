//! What a player values: the club's weights, or the expert's network.

use std::sync::LazyLock;

use crownfield_risk::Options;

use super::features::{FEATURES, Feature, Row};
use super::network::Network;
use crate::supplies;

static EXPERT: [LazyLock<Box<Network>>; 2] =
    [LazyLock::new(|| built_in(supplies::plain())), LazyLock::new(|| built_in(supplies::teams()))];

fn built_in(file: &[u8]) -> Box<Network> {
    Network::parse(&String::from_utf8_lossy(file)).expect("the built-in weights are whole")
}

/// The kinds of game that differ too much to share their weights.
///
/// Fog is none: weights that were learnt on guessed boards played far worse there than those of the open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum School {
    /// Everyone for themselves.
    Plain,
    /// Two or three teams.
    Teams,
}

impl School {
    pub(crate) fn of(options: &Options) -> Self {
        if options.teams.is_some() { Self::Teams } else { Self::Plain }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Taste<'n> {
    pub network: Option<&'n Network>,
    /// Weights of the features that are added to the network's score.
    pub leanings: Row,
    /// How much it would give of its own chance to lessen the leader's by as much.
    pub spite: f32,
    /// Whether it plays for its team.
    pub cooperates: bool,
}

impl<'n> Taste<'n> {
    pub fn of(network: &'n Network) -> Self {
        Self { network: Some(network), leanings: [0.0; FEATURES], spite: 0.0, cooperates: true }
    }

    pub fn expert(school: School) -> Self {
        Self::of(&EXPERT[school as usize])
    }

    /// Weights set by judgement. Tuning starts from these.
    pub fn club() -> Self {
        use Feature::*;
        Self { network: None, leanings: [0.0; FEATURES], spite: 0.0, cooperates: true }.leaning(&[
            (Strength, 2.5),
            (Land, 0.4),
            (SafeBonus, 0.3),
            (GuardedBonus, 0.6),
            (Prospect, 0.15),
            (ArmyPresence, 0.1),
            (LandPresence, 0.1),
            (Cards, 0.4),
            (LuredDanger, -0.5),
            (LargestStack, 0.1),
            (Idle, -0.3),
            (Pull, 1.0),
        ])
    }

    pub fn leaning(mut self, weights: &[(Feature, f32)]) -> Self {
        weights.iter().for_each(|&(feature, weight)| self.leanings[feature as usize] += weight);
        self
    }
}
