//! The contract between a table and a game, and each game's adapter. The rules themselves are in the crates.

pub mod checkers;
#[cfg(test)]
mod conformance;
mod contract;
pub mod dice;
pub mod risk;

use serde::{Deserialize, Serialize};

pub use contract::*;

use crate::wire::page::{RiskPosition, Verified};
use crate::wire::risk::RiskMap;
use crate::wire::{Colour, GameKind, Options, Problem};

/// All that it takes to make a game's first state. A table stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameKind,
    pub players: u8,
    /// Every option, so that a later change of default can't change a stored game.
    pub options: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<RiskMap>,
    /// A lesson's position, which is never stored.
    #[serde(skip)]
    pub position: Option<RiskPosition>,
}

impl Setup {
    /// Checks a user's choices and fills in the defaults.
    pub fn new(game: GameKind, players: usize, options: &Options) -> Result<Self, Problem> {
        match game {
            GameKind::Checkers => checkers::setup(players, options),
            GameKind::Risk => risk::setup(players, options),
        }
    }

    pub fn new_game(&self) -> Result<Box<dyn Game>, Problem> {
        Ok(match self.game {
            GameKind::Checkers => Box::new(checkers::Checkers::new(self)?),
            GameKind::Risk => Box::new(risk::Risk::new(self)?),
        })
    }

    /// The colours that seats may have, in the order that they are handed out.
    pub fn colours(&self) -> &'static [Colour] {
        use Colour::*;
        match self.game {
            GameKind::Checkers => &[Black, White],
            GameKind::Risk => &[Red, Blue, Green, Yellow, Purple, Orange],
        }
    }

    /// Whether a seat's colour is its player's choice, and not fixed by the rules.
    pub fn has_free_colours(&self) -> bool {
        self.game == GameKind::Risk
    }

    /// A game with chance has a seed, and allows no takeback.
    pub fn has_chance(&self) -> bool {
        self.game == GameKind::Risk
    }
}

/// Replays a record of either game. The error names the first line that fails.
pub fn verify(record: &[u8]) -> Result<Verified, String> {
    match risk::record::recognise(record) {
        Some(text) => risk::record::replay(&text).map(|replay| replay.verified),
        None => checkers::record::verify(record),
    }
}
