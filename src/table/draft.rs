//! Changes worked out on a copy of a table, so that a refusal or a failed write leaves the table as it was.

use super::fold::{Happening, Receipt};
use super::log::{Change, Commit, Header};
use super::state::{Duty, State};
use super::{Millis, limits};
use crate::games::Next;
use crate::wire::{Cause, ErrorCode, Problem, Status};

pub struct Draft {
    pub(super) state: State,
    pub(super) happenings: Vec<Happening>,
    pub(super) receipts: Vec<Receipt>,
    sequence: u32,
    commit: Commit,
}

impl Draft {
    pub(super) fn new(state: State, sequence: u32, at: Millis) -> Self {
        let header = (sequence == 0).then(|| Header::clone(&state.header));
        let commit = Commit { at, header, changes: Vec::new() };
        Self { state, happenings: Vec::new(), receipts: Vec::new(), sequence, commit }
    }

    pub(super) fn now(&self) -> Millis {
        self.commit.at
    }

    pub(super) fn push(&mut self, change: Change) -> Result<(), Problem> {
        let happening = self.state.fold(&change, self.commit.at, &mut self.receipts)?;
        self.happenings.push(happening);
        self.commit.changes.push(change);
        Ok(())
    }

    /// Makes a change that somebody asked for, and all that follows from it.
    pub(super) fn make(&mut self, change: Change) -> Result<(), Problem> {
        let resigns = matches!(&change, Change::Act { action, .. } if action == "resign");
        if self.state.is_full_of_events() && !resigns {
            return Err(ErrorCode::TooLarge.because(format!(
                "This table has reached its limit of {} events. Resign, or start a new game.",
                limits::EVENTS
            )));
        }
        self.push(change)?;
        self.settle()
    }

    /// Takes every step that needs nobody's decision.
    pub(super) fn settle(&mut self) -> Result<(), Problem> {
        while let Some(change) = self.consequence() {
            self.push(change)?;
        }
        Ok(())
    }

    fn consequence(&self) -> Option<Change> {
        let state = &self.state;
        if state.starts_itself() {
            return Some(Change::Start);
        }
        if state.vote.as_ref().is_some_and(|vote| state.yet_to_vote(vote).is_empty()) {
            return Some(Change::Carry);
        }
        let (seat, action) = match state.game.next() {
            _ if state.status() != Status::Playing => return None,
            Next::Automatic(seat, action) => (seat, action),
            Next::Aside { seat, usual, .. } if state.computer_at(seat).is_some() => (seat, usual),
            _ => return None,
        };
        Some(Change::Act { seat, action, sent: None, cause: Some(Cause::Automatic) })
    }

    /// Whether there is nothing to store, as after a repeated request.
    pub fn is_empty(&self) -> bool {
        self.sequence > 0 && self.commit.changes.is_empty()
    }

    pub fn sequence(&self) -> u32 {
        self.sequence
    }

    /// The row to append to the log.
    pub fn encode(&self) -> String {
        self.commit.encode(self.sequence)
    }

    /// What the table will need once it adopts this draft.
    pub fn duty(&self) -> Option<Duty> {
        self.state.duty()
    }
}
