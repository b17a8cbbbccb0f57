//! What a seat can do.

use std::fmt;

use crate::options::Choice;
use crate::{Card, Territory};

/// A seat's standing order for its defence dice. Displays as `ask` or `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Defence {
    /// The seat chooses each time that there is a choice.
    Ask,
    /// The rules roll the most dice for the seat.
    Most,
}

impl Choice for Defence {
    const WORDS: &[(&str, Self)] = &[("ask", Self::Ask), ("most", Self::Most)];
}

impl fmt::Display for Defence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// One line of the notation. See [`Action::parse`] and [`Action::notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `claim T`: takes an empty territory in set-up.
    Claim(Territory),
    /// `capital T`: names one's capital.
    Capital(Territory),
    /// `place T N`: puts armies on a territory.
    Place(Territory, u32),
    /// `trade CARD CARD CARD`: the 2 extra armies go to the first card whose territory the seat holds.
    Trade([Card; 3]),
    /// `attack FROM TO DICE`: one round.
    Attack {
        /// The attacking territory.
        from: Territory,
        /// The defending territory.
        to: Territory,
        /// How many red dice.
        dice: u32,
    },
    /// `blitz FROM TO KEEP`: an order that rolls nothing itself. Every round, the first too, follows as an
    /// automatic [`Action::Attack`], so a record replays the same with or without this line.
    Blitz {
        /// The attacking territory.
        from: Territory,
        /// The defending territory.
        to: Territory,
        /// After the first round, it stops before one that could leave fewer armies than this.
        keep: u32,
    },
    /// `defend DICE`: answers an attack.
    Defend(u32),
    /// `occupy N`: moves armies into a conquered territory.
    Occupy(u32),
    /// `end-attack`: goes on to the maneuver.
    EndAttack,
    /// `maneuver FROM TO N`: moves armies and ends the turn.
    Maneuver {
        /// The territory that they leave.
        from: Territory,
        /// The territory that they reach.
        to: Territory,
        /// How many move.
        armies: u32,
    },
    /// `end-turn`: ends the turn without a maneuver.
    EndTurn,
    /// `defence most` or `defence ask`: sets the standing order.
    Defence(Defence),
    /// `resign`: leaves the game.
    Resign,
}

impl Action {
    /// Whether a seat may do this while it is someone else's move.
    #[inline]
    pub(crate) fn is_out_of_turn(self) -> bool {
        matches!(self, Self::Defence(_) | Self::Resign)
    }

    /// The number that closes the action's line, if it has one.
    pub(crate) fn number_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Place(_, number)
            | Self::Attack { dice: number, .. }
            | Self::Blitz { keep: number, .. }
            | Self::Defend(number)
            | Self::Occupy(number)
            | Self::Maneuver { armies: number, .. } => Some(number),
            _ => None,
        }
    }

    /// Whether every territory that it names is among the first `count`.
    #[inline]
    pub(crate) fn fits(self, count: usize) -> bool {
        match self {
            Self::Claim(at) | Self::Capital(at) | Self::Place(at, _) => at.index() < count,
            Self::Attack { from, to, .. }
            | Self::Blitz { from, to, .. }
            | Self::Maneuver { from, to, .. } => from.max(to).index() < count,
            Self::Trade(cards) => {
                cards.iter().filter_map(|card| card.territory()).all(|at| at.index() < count)
            }
            _ => true,
        }
    }
}
