//! What a table needs of a game. Actions are text in the shared notation, and seats count from 0.

use super::dice::Draw;
use crate::wire::checkers::CheckersEvent;
use crate::wire::risk::{RiskEvent, RiskSecret};
use crate::wire::{Colour, Hint, Legal, Level, Outcome, Problem, View};

/// A game in progress. A method that refuses leaves it unchanged.
pub trait Game: Send + Sync {
    fn fork(&self) -> Box<dyn Game>;

    /// Settles the chance that comes before the first action, if there is any.
    fn begin(&mut self, _draw: Draw) -> Option<Report> {
        None
    }

    fn next(&self) -> Next;

    /// Reads an action without judging it: its tidy spelling, and when it may be taken.
    fn read(&self, text: &str) -> Result<(String, Timing), Problem>;

    /// Takes an action, and settles the chance that follows from it.
    fn apply(&mut self, seat: u8, action: &str, draw: Draw) -> Result<Report, Problem>;

    /// What a seat, or with `None` a spectator, may see.
    fn view(&self, seat: Option<u8>) -> View;

    /// The actions of the seat to act if `open`, and otherwise an empty list.
    fn legal(&self, open: bool) -> Legal;

    fn outcome(&self) -> Option<Outcome>;

    /// The question that a computer in this seat has to think about, made from what the seat may see.
    fn question(&self, seat: u8) -> Box<dyn Question>;

    fn record(&self, story: &Story) -> String;

    /// What becomes of a seat whose turn's time runs out.
    fn timeout(&self) -> Timeout;

    /// A seat that owes an answer out of turn, while play goes on.
    fn offered_to(&self) -> Option<u8> {
        None
    }

    /// False for a seat that is out of a game which goes on without it.
    fn in_play(&self, _seat: u8) -> bool {
        true
    }

    /// Whether the starting armies are still being placed.
    fn in_setup(&self) -> bool {
        false
    }

    fn can_take_back(&self, _seat: u8) -> bool {
        false
    }

    /// Goes back to before the seat's last move, and returns what was undone, the latest first.
    fn take_back(&mut self, _seat: u8) -> Option<(Report, Vec<(u8, String)>)> {
        None
    }

    fn can_call_last_round(&self) -> bool {
        false
    }

    fn call_last_round(&mut self) -> Option<Report> {
        None
    }
}

/// Who the game waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// The seat whose turn it is.
    Turn(u8),
    /// A seat that has to answer within another's turn.
    Aside {
        seat: u8,
        /// The answer that a computer gives at once.
        usual: String,
        /// The standing order that always gives that answer.
        standing_order: &'static str,
    },
    /// An action that the rules take for a seat.
    Automatic(u8, String),
    /// The game has not begun, or is over.
    Nobody,
}

impl Next {
    /// The seat that has a choice to make.
    pub fn seat(&self) -> Option<u8> {
        match *self {
            Self::Turn(seat) | Self::Aside { seat, .. } => Some(seat),
            Self::Automatic(..) | Self::Nobody => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Only by the seat to act, at a current version.
    InTurn,
    /// At any time, and it changes the game for everyone.
    Resignation,
    /// At any time, without making anyone's action stale.
    Offer,
    /// Like an offer, and applied however often it is sent.
    StandingOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeout {
    Loses,
    ComputerPlays,
}

/// What a step of the game did.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The action as everyone should see it, such as a capture with its whole route.
    pub action: String,
    pub checkers: Option<CheckersEvent>,
    pub risk: Option<Box<RiskEvent>>,
    /// What one seat alone learnt.
    pub secret: Option<(u8, Box<RiskSecret>)>,
    /// For a game whose record is written step by step.
    pub line: Option<RecordLine>,
}

#[derive(Clone, Debug)]
pub struct RecordLine {
    /// The line while the game goes on.
    pub open: String,
    /// The line once it is over, where that says more.
    pub revealed: Option<String>,
}

impl RecordLine {
    pub fn text(&self, game_over: bool) -> &str {
        self.revealed.as_ref().filter(|_| game_over).unwrap_or(&self.open)
    }
}

/// What a table knows of its game, for the record.
pub struct Story<'a> {
    /// Each seat's name and colour.
    pub seats: Vec<(&'a str, Colour)>,
    /// When the table was made, in seconds since 1970.
    pub created: u64,
    pub outcome: Option<Outcome>,
    pub seed_hash: String,
    /// Only once the game is over.
    pub seed: Option<String>,
    pub lines: Vec<&'a RecordLine>,
}

/// A seat's decision, cut loose from its table so that another thread can think about it.
pub trait Question: Send {
    /// `memory` is kept between the questions of one seat, so that a plan need not be made twice.
    fn answer(&self, level: Level, seed: u64, memory: &mut Memory) -> Option<String>;

    fn hint(&self) -> Option<Hint>;
}

pub type Memory = Option<Box<dyn std::any::Any + Send>>;
