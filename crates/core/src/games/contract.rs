//! What a table needs of a game. Actions are text in the shared notation, and seats count from 0.

use super::dice::{Dice, Draw};
use super::{Question, SeatSet, Setup};
use crate::wire::{Challenge, Colour, Event, Legal, Motion, Outcome, Problem, View};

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
    fn view(&self, viewer: Option<u8>) -> View;

    /// A seat's actions: none unless the game is waiting for it.
    fn legal(&self, seat: Option<u8>) -> Legal;

    fn outcome(&self) -> Option<Outcome>;

    /// The question that a computer in this seat has to think about, made from what the seat may see.
    fn question(&self, seat: u8) -> Box<dyn Question>;

    fn record(&self, story: &Story) -> String;

    /// What becomes of a seat whose turn's time runs out.
    fn timeout(&self) -> Timeout;

    /// Whether a motion of this seat's could carry now, and if not, why.
    fn admits(&self, seat: u8, motion: Motion) -> Result<(), &'static str>;

    /// Does what a motion asks, if the game admits it.
    fn carry(&mut self, seat: u8, motion: Motion) -> Option<Report>;

    /// Ends the game where it stands, as fairly as its rules allow.
    fn stop(&mut self) -> Report;

    /// Whether it has gone on so long without progress that computers would never end it.
    fn is_going_nowhere(&self) -> bool;

    /// Whether its views and lists of actions are many times the usual size.
    fn is_large(&self) -> bool;

    /// Calls off the order behind a run of automatic actions, which then ends within a few more.
    fn halt(&mut self) {}

    /// The step for a seat's addition to the dice, in a game whose record shows it.
    fn contribution(&self, _seat: u8, _randomness: &str) -> Option<Box<dyn Step>> {
        None
    }

    /// A seat that owes an answer out of turn, while play goes on.
    fn offered_to(&self) -> Option<u8> {
        None
    }

    /// False for a seat that is out of a game which goes on without it.
    fn in_play(&self, _seat: u8) -> bool {
        true
    }

    /// A seat and its teammates.
    fn team_of(&self, seat: u8) -> SeatSet {
        SeatSet::only(seat)
    }

    /// Whether a record made now would give away what the players can't see.
    fn withholds_record(&self) -> bool {
        false
    }

    /// Whether the pieces are still being set out, which a person may leave to the computer.
    fn in_setup(&self) -> bool {
        false
    }

    /// How a daily challenge stands, with the seats called by these colours.
    fn challenge(&self, _colours: &[Colour]) -> Option<Challenge> {
        None
    }

    /// How another table reaches this point with only what a seat knows, if one can. `dice` deal the rest.
    fn resumption(&self, _setup: &Setup, _seat: u8, _dice: &mut Dice) -> Option<Resumption> {
        None
    }
}

/// A set-up, and each seat's actions from there.
pub struct Resumption {
    pub setup: Setup,
    pub actions: Vec<(u8, String)>,
}

/// Who the game waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// The seats whose turn it is. They act in any order.
    Turn(SeatSet),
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
    /// The seats that have a choice to make.
    pub fn seats(&self) -> SeatSet {
        match *self {
            Self::Turn(seats) => seats,
            Self::Aside { seat, .. } => SeatSet::only(seat),
            Self::Automatic(..) | Self::Nobody => SeatSet::NONE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Only by a seat that the game waits for, at a version that is current for that seat.
    InTurn,
    /// At any time, and it changes the game for everyone.
    Resignation,
    /// At any time, and play goes on meanwhile.
    Offer,
    /// Like an offer, and applied however often it is sent.
    StandingOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeout {
    /// The seat takes this action, which loses.
    Loses(&'static str),
    ComputerPlays,
}

/// What a table has to know of a step of the game.
pub struct Report {
    /// The action in full, such as a capture with its whole route. Empty for a step that is no seat's action.
    pub action: String,
    /// The seats that have to look again before they act.
    pub outdates: SeatSet,
    /// The actions that it took back, the latest first.
    pub undone: Vec<(u8, String)>,
    pub step: Box<dyn Step>,
}

impl Report {
    pub fn new(action: String, outdates: SeatSet, step: impl Step + 'static) -> Self {
        Self { action, outdates, undone: Vec::new(), step: Box::new(step) }
    }
}

/// What happened, secrets included. A table keeps every one, so it should be small.
pub trait Step: Send + Sync {
    /// The game's part of the event for a seat, or with `None` for a spectator. If it names a seat, then who
    /// really acted, and for what cause, is kept from this viewer.
    fn seen_by(&self, viewer: Option<u8>) -> Event;

    /// For a game whose record is written step by step. Until the game is over it holds no secret.
    fn record_line(&self, _game_over: bool) -> Option<String> {
        None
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
    /// The steps' lines, each with its line break.
    pub lines: String,
    pub billing: Option<Billing<'a>>,
    /// Each seat's seconds for the game, and what a move adds.
    pub game_clock: Option<(u32, u32)>,
}

/// A game's place in a club's event. Rounds, and the games of a pairing, count from 1.
pub struct Billing<'a> {
    pub event: &'a str,
    pub club: &'a str,
    pub round: u32,
    pub game: u32,
}

/// Each seat's place, given a score for each in which more is better.
pub fn places<T: Ord>(scores: &[T]) -> Vec<u8> {
    scores.iter().map(|own| 1 + scores.iter().filter(|&other| other > own).count() as u8).collect()
}
