//! Changes worked out on a copy of a table, so that a refusal or a failed write leaves the table as it was.

use std::collections::BTreeSet;

use super::card::{Card, Cards};
use super::history::History;
use super::limits::AUTOMATIC_ACTIONS;
use super::log::terms::Cause;
use super::log::{Change, Commit};
use super::secrets::Hashed;
use super::state::{Duty, State};
use super::summary::Summary;
use super::time::Moment;
use super::waiting::{Before, Reminder};
use super::{Advance, Tip};
use crate::games::Next;
use crate::wire::{Problem, Status};

/// So many consequences take well under a millisecond.
const A_FEW: usize = 64;

pub struct Draft {
    pub(super) state: State,
    history: History,
    commit: Commit,
    tip: Tip,
    was_over: bool,
    /// What its players' lists held before.
    card: Option<Card>,
    before: Before,
    automatic_actions: usize,
}

/// A draft with all its consequences: the row to store, and what the table adopts once that is done.
pub struct Entry {
    pub sequence: u32,
    pub row: String,
    /// The start of the row before, without which this one would make no sense.
    pub after: Option<String>,
    /// What the table will need done.
    pub duty: Option<Duty>,
    /// Present when what a store lists of the table needs bringing up to date.
    pub summary: Option<Summary>,
    /// Present when its players' lists of tables do.
    pub cards: Option<Cards>,
    pub reminders: Vec<Reminder>,
    pub advance: Advance,
}

impl Draft {
    pub(super) fn new(state: State, tip: Tip, now: Moment) -> Self {
        let header = (tip.rows == 0).then(|| state.header.clone());
        let commit = Commit {
            at: now.running,
            wall: now.wall,
            header,
            request: None,
            revised: None,
            changes: Vec::new(),
        };
        Self {
            was_over: state.is_over(),
            card: Card::of(&state),
            before: Before::of(&state),
            state,
            history: History::default(),
            commit,
            tip,
            automatic_actions: 0,
        }
    }

    pub(super) fn now(&self) -> Moment {
        self.commit.moment()
    }

    /// Stores the request's mark along with its changes.
    pub(super) fn answer_to(&mut self, request: Hashed) {
        self.commit.request = Some(request);
        self.history.requests.insert(request);
    }

    /// Makes a change that a caller asked for, within their share of the table.
    pub(super) fn make(&mut self, change: Change) -> Result<(), Problem> {
        let before = self.state.spent;
        self.push(change)?;
        self.state.spent.check_since(&before)
    }

    pub(super) fn push(&mut self, change: Change) -> Result<(), Problem> {
        // The action may end the round, so that has to be called the last first.
        if matches!(change, Change::Act { .. }) {
            self.call_time()?;
        }
        self.state.fold(&change, self.now(), &mut self.history)?;
        self.commit.changes.push(change);
        Ok(())
    }

    pub(super) fn call_time(&mut self) -> Result<(), Problem> {
        self.state.time_up_at(self.now()).map_or(Ok(()), |change| self.push(change))
    }

    /// Whether there is nothing to store, as after a repeated request.
    pub fn is_empty(&self) -> bool {
        self.tip.rows > 0 && self.commit.changes.is_empty()
    }

    /// Takes the first few steps that follow, and says whether that was all. If not, sealing may take a while.
    pub fn settles_at_once(&mut self) -> Result<bool, Problem> {
        self.settle(A_FEW)
    }

    /// Takes up to `most` of the steps that need nobody's decision, and says whether that was all.
    pub(super) fn settle(&mut self, most: usize) -> Result<bool, Problem> {
        for _ in 0..most {
            let Some(change) = self.consequence() else { return Ok(true) };
            self.automatic_actions += usize::from(matches!(change, Change::Act { .. } | Change::Halt));
            self.push(change)?;
        }
        Ok(false)
    }

    pub fn seal(mut self) -> Result<Entry, Problem> {
        self.settle(usize::MAX)?;
        self.state.note_waits();
        let row = self.commit.encode(self.tip.rows);
        let tip = self.tip.followed_by(&row, self.now());
        let ties = self.commit.changes.iter().any(|change| matches!(change, Change::Tie { .. }));
        let is_news = ties || self.was_over != self.state.is_over() || !tip.is_near(&self.tip);
        // A result is written once, unless the rows before are older than results, or it gains a player.
        let has_result = self.was_over && self.tip.wall.is_some() && !ties;
        Ok(Entry {
            sequence: self.tip.rows,
            after: (self.tip.rows > 0).then(|| self.tip.mark.clone()),
            duty: self.state.duty(),
            summary: is_news.then(|| Summary {
                is_reopened: self.was_over && !self.state.is_over(),
                ..Summary::of(&self.state, &tip, !has_result)
            }),
            cards: self.cards(is_news),
            reminders: self.before.reminders(&self.state, self.author(), self.now()),
            advance: Advance { state: self.state, history: self.history, tip },
            row,
        })
    }

    /// Whoever has just left gets one too, which takes the table off their list.
    fn cards(&self, is_news: bool) -> Option<Cards> {
        let card = Card::of(&self.state).filter(|card| is_news || Some(card) != self.card.as_ref())?;
        let players: BTreeSet<_> =
            card.players().chain(self.card.iter().flat_map(Card::players)).cloned().collect();
        Some(Cards {
            players: players.into_iter().collect(),
            card,
            changed_at: self.commit.wall.unwrap_or(0),
        })
    }

    /// The seat whose person asked for this commit, as far as the log can tell.
    fn author(&self) -> Option<u8> {
        match self.tip.rows {
            0 if self.state.fixture().is_some() => None,
            0 => self.state.find_seat(|seat| seat.player.is_some() && seat.invited.is_none()),
            _ => self.commit.changes.iter().find(|change| !matches!(change, Change::TimeUp))?.author(),
        }
    }

    fn consequence(&self) -> Option<Change> {
        let state = &self.state;
        if state.starts_itself() {
            return Some(Change::Start);
        }
        if state.vote.as_ref().is_some_and(|vote| state.yet_to_vote(vote).is_empty()) {
            return Some(Change::Carry);
        }
        if let Some(change) = state.time_up_at(self.now()) {
            return Some(change);
        }
        if state.status() != Status::Playing {
            return None;
        }
        if state.spent.is_played_out() || (state.game.is_going_nowhere() && !state.people_play()) {
            return Some(Change::Stop);
        }
        let (seat, action) = match state.game.next() {
            Next::Automatic(seat, action) => (seat, action),
            Next::Aside { seat, usual, .. } if state.computer_at(seat).is_some() => (seat, usual),
            _ => return None,
        };
        if self.automatic_actions == AUTOMATIC_ACTIONS {
            return Some(Change::Halt);
        }
        Some(Change::act(seat, action, Some(Cause::Automatic)))
    }
}
