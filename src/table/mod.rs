//! A table: seats, a clock and a game, as the fold of an append-only log. Nothing here waits or stores.
//!
//! A request is worked out on a [`Draft`], which the table adopts once the draft's commit is on disk.

mod clock;
mod create;
mod draft;
mod fold;
pub mod limits;
mod log;
mod playing;
mod practice;
mod seating;
mod seats;
pub mod secrets;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod voting;

use std::collections::HashSet;
use std::sync::Arc;

pub use create::Founding;
pub use draft::Draft;
pub use log::Damage;
pub use practice::practise;
pub use seats::{Caller, Player};
pub use state::Duty;

use fold::{Happening, Receipt};
use log::{Commit, Header};
use state::State;

/// Milliseconds for which servers have been running. Clocks count these, so they stop while the server is down.
pub type Millis = u64;

pub struct Table {
    id: String,
    state: State,
    /// How many commits the log holds, which is also the next one's sequence number.
    commits: u32,
    /// The happening of version `n` is at `n - 1`.
    history: Vec<Happening>,
    receipts: HashSet<Receipt>,
}

impl Table {
    fn blank(id: String, header: Header, at: Millis) -> Result<Self, crate::wire::Problem> {
        let state = State::new(Arc::new(header), at)?;
        Ok(Self { id, state, commits: 0, history: Vec::new(), receipts: HashSet::new() })
    }

    /// Rebuilds a table from its whole log.
    pub fn replay(id: String, log: &[String]) -> Result<Self, Damage> {
        let first = Commit::decode(log.first().map_or("", String::as_str), 0)?;
        let header = first.header.ok_or_else(|| Damage::at(0, "the header is missing"))?;
        let mut table = Self::blank(id, header, first.at).map_err(|problem| Damage::at(0, problem))?;
        table.catch_up(log)?;
        Ok(table)
    }

    /// Folds in the commits that follow the last one known.
    pub fn catch_up(&mut self, log: &[String]) -> Result<(), Damage> {
        for text in log {
            let commit = Commit::decode(text, self.commits)?;
            let mut draft = self.draft(commit.at);
            for change in commit.changes {
                draft.push(change).map_err(|problem| Damage::at(self.commits, problem))?;
            }
            self.adopt(draft);
        }
        Ok(())
    }

    pub fn draft(&self, now: Millis) -> Draft {
        Draft::new(self.state.clone(), self.commits, now)
    }

    pub fn adopt(&mut self, draft: Draft) {
        self.state = draft.state;
        self.commits += 1;
        self.history.extend(draft.happenings);
        self.receipts.extend(draft.receipts);
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn version(&self) -> u32 {
        self.state.version
    }

    pub fn commits(&self) -> u32 {
        self.commits
    }

    /// Whether a person is still playing, and so waiting for the computers.
    pub fn people_play(&self) -> bool {
        self.state.numbered_seats().any(|(seat, it)| it.computer.is_none() && self.state.game.in_play(seat))
    }

    pub fn duty(&self) -> Option<Duty> {
        self.state.duty()
    }
}
