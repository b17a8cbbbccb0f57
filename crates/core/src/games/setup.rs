//! From a user's choices to a game's first state. This is the one file that tells the games apart.

use std::sync::Arc;

use super::risk::{Board, Position};
use super::{Game, checkers, risk};
use crate::wire::page::{Practice, RiskPosition};
use crate::wire::{Colour, GameKind, Options, Problem};

/// All that it takes to make a game's first state.
#[derive(Clone)]
pub struct Setup {
    pub game: GameKind,
    pub players: u8,
    /// Every option, so that a later change of default can't change a stored game.
    pub options: Options,
    /// In a game whose board is a choice.
    pub board: Option<Arc<Board>>,
    /// A lesson's position, which is never stored.
    pub position: Option<RiskPosition>,
    /// The turn at which it begins, if not with the set-up.
    pub outset: Option<Arc<Position>>,
}

impl Setup {
    /// Checks a user's choices and fills in the defaults.
    pub fn new(game: GameKind, players: usize, options: &Options) -> Result<Self, Problem> {
        match game {
            GameKind::Checkers => checkers::setup(players, options),
            GameKind::Risk => risk::setup(players, options),
        }
    }

    pub fn for_practice(request: &Practice) -> Result<Self, Problem> {
        let options = request.options.clone().unwrap_or_default();
        match request.game {
            GameKind::Checkers => checkers::setup(request.players.unwrap_or(2).into(), &options),
            GameKind::Risk => {
                let setup = risk::setup(request.players.unwrap_or(3).into(), &options)?;
                request.position.iter().try_fold(setup, risk::start_from)
            }
        }
    }

    /// Settles what the options leave to chance.
    pub fn draw_lots(&mut self, lot: u64) {
        if self.game == GameKind::Checkers {
            checkers::draw_ballot(&mut self.options, lot);
        }
    }

    /// Whether turns are so short and alike that each seat can have one bank of time for all of them.
    pub fn takes_a_game_clock(&self) -> bool {
        self.game == GameKind::Checkers
    }

    /// Whether the game can be scored at the end of any round.
    pub fn takes_a_last_round(&self) -> bool {
        self.game == GameKind::Risk
    }

    /// Whether seats see different boards, at some time of the game.
    pub fn hides_the_board(&self) -> bool {
        let is = |name: &str, value| self.options.get(name).is_some_and(|it| it.to_string() == value);
        is("fog", "true") || is("start", "secret")
    }

    /// Whether a message can point at a place of this name.
    pub fn has_place(&self, id: &str) -> bool {
        self.board.as_ref().is_some_and(|board| board.map.find(id).is_some())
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

    /// A game with chance has a seed that everyone can check.
    pub fn has_chance(&self) -> bool {
        self.game == GameKind::Risk
    }

    /// False if whoever made the table could have given one seat a won game.
    pub fn starts_as_usual(&self) -> bool {
        let usual = Self::new(self.game, self.players.into(), &Options::new());
        self.outset.is_none() && usual.is_ok_and(|usual| usual.options.get("fen") == self.options.get("fen"))
    }

    pub fn is_challenge(&self) -> bool {
        self.outset.as_ref().is_some_and(|outset| outset.challenge.is_some())
    }

    /// The names of the stored files that it may have come from, or still shows.
    pub fn files(&self) -> Vec<String> {
        let map = self.options.get("map").map(ToString::to_string);
        map.into_iter().chain(self.board.iter().flat_map(|board| board.artwork().cloned())).collect()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.game, self.players, &self.options, &self.board, &self.outset)
            == (other.game, other.players, &other.options, &other.board, &other.outset)
    }
}
