//! For Crownfield's own review and challenges, and no promise: what a turn did to everyone's chances, and what the
//! expert would have done.

mod ledger;
mod plan;
mod rounds;

use crownfield_risk::{Action, Chance, Next, Seat, State, View};

pub use self::plan::Plan;
use crate::plan::{Effort, Mind, Secrets, Study, TurnMemory};
use crate::sketch::Sketch;
use crate::value::{Lanes, School, Taste};

/// What a turn is judged with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// What its player could know.
    Own,
    /// Every card and mission, and the whole board.
    All,
}

/// One thing that happened in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Anyone's action, with the chance that followed it.
    Act(Seat, Action, Vec<Chance>),
    /// The table made this round the last.
    LastRound,
}

/// A turn as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedTurn {
    /// The game before the seat on turn has done anything.
    pub start: State,
    /// In order. A move that the rules refuse ends the turn there.
    pub moves: Vec<Move>,
}

/// A turn in chances of winning, from 0 to 1. A seat's chance is its team's.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Each seat's before the turn, if all play like the expert from there.
    pub chances: Vec<f32>,
    /// Each seat's after it. The mover's has changed by `choice` and `luck`.
    pub after: Vec<f32>,
    /// What the mover's decisions did, beside the expert's.
    pub choice: f32,
    /// What the dice and the cards did, and anything else that the mover had no say in.
    pub luck: f32,
}

impl PlayedTurn {
    /// A turn in which nothing has happened yet.
    pub fn new(start: State) -> Self {
        Self { start, moves: Vec::new() }
    }

    /// Whose turn it is.
    pub fn seat(&self) -> Seat {
        self.start.view_of_whole_board().turn()
    }

    /// One turn always gets one verdict.
    pub fn judge(&self, sight: Sight) -> Verdict {
        ledger::judge(Coach { seat: self.seat(), sight, effort: Effort::REVIEW }, self)
    }

    /// The game after the last move.
    pub fn end(&self) -> State {
        let mut state = self.start.clone();
        let _ = self.moves.iter().try_for_each(|step| step.make(&mut state));
        state
    }
}

impl Move {
    fn make(&self, state: &mut State) -> Option<()> {
        match self {
            Self::Act(seat, action, chances) => {
                state.apply(*seat, *action).ok()?;
                chances.iter().try_for_each(|chance| state.resolve(chance).ok())
            }
            Self::LastRound => {
                state.end_after_this_round();
                Some(())
            }
        }
    }
}

/// The expert, looking over one seat's shoulder.
#[derive(Clone, Copy, Debug)]
struct Coach {
    seat: Seat,
    sight: Sight,
    effort: Effort,
}

impl Coach {
    fn in_sight(self, state: &State) -> State {
        let mut state = state.clone();
        if self.sight == Sight::All {
            state.lift_fog();
        }
        state
    }

    fn with_mind<T>(self, state: &State, think: impl FnOnce(Mind<'_>, View<'_>) -> T) -> T {
        let view = state.view(Some(self.seat));
        let secrets = (self.sight == Sight::All).then(|| Secrets::of(state));
        let taste = Taste::expert(School::of(view.options()));
        think(Mind { taste, effort: self.effort, secrets: secrets.as_ref() }, view)
    }

    fn study(self, state: &State, memory: &mut TurnMemory) -> Option<Study> {
        self.with_mind(state, |mind, _| mind.study(state, self.seat, memory))
    }

    /// The board as it is left if the seat does no more.
    fn sketch(self, mind: &Mind<'_>, view: &View<'_>) -> Sketch {
        if view.turn() != self.seat {
            return mind.informed(Sketch::before_turn(view, self.seat));
        }
        mind.informed(Sketch::if_turn_ends(view, self.seat))
    }

    /// Everyone's chances if the seat does no more in this turn.
    fn glance(self, state: &State) -> Lanes {
        let view = state.view_of_whole_board();
        let Next::Over(outcome) = state.next() else {
            return self.with_mind(state, |mind, view| {
                mind.judge(view, self.seat).outlook(&self.sketch(&mind, &view)).chances
            });
        };
        let mut chances = Lanes::default();
        outcome.winner.filter(|&winner| winner < view.players()).inspect(|&winner| chances[winner] = 1.0);
        chances
    }
}

/// A seat's share and its teammates'.
fn side_chance(view: &View<'_>, chances: Lanes, seat: Seat) -> f32 {
    (0..view.players()).filter(|&ally| view.are_allied(seat, ally)).map(|ally| chances[ally]).sum()
}
