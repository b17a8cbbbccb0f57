//! A table: seats, a clock and a game, as the fold of an append-only log. Nothing here waits or stores.
//!
//! A request is worked out on a [`Draft`], which is sealed into an [`Entry`]. The table adopts that once it is on disk.

mod banks;
mod card;
mod clock;
mod computers;
mod create;
mod curfew;
mod draft;
mod fixture;
mod fold;
mod history;
pub mod limits;
mod lobby;
mod log;
mod players;
mod playing;
mod practice;
mod rematch;
mod repeats;
mod requests;
mod result;
mod seating;
mod seats;
pub mod secrets;
mod spare;
mod state;
mod summary;
mod talk;
#[cfg(test)]
mod tests;
mod time;
mod view;
mod voting;
mod waiting;

use std::sync::Arc;

pub use card::{Card, Cards, Stage};
pub use computers::{Choice, ComputerTurn};
pub use create::{Company, Founding, Occasion};
pub use draft::{Draft, Entry};
pub use fixture::{Turnout, Wish};
pub(crate) use log::terms;
pub use log::{Damage, Fixture, Revision, Venue, is_spoilt, revise};
pub use practice::practise;
pub use result::{Finisher, GameResult};
pub use seats::{Caller, Occupant, Person, tidy_name};
pub use spare::DEVICE_PLAYER;
pub use state::Duty;
pub use summary::Summary;
pub use time::{LONGEST_TICK, Millis, Moment, WallTime, read_rfc_3339, rfc_3339};
pub(crate) use waiting::roughly;
pub use waiting::{Due, Reminder, Topic};

use crate::wire::Problem;
use history::History;
use log::{Commit, Header};
use state::State;

pub struct Table {
    id: String,
    state: State,
    history: History,
    tip: Tip,
}

/// The end of a table's log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tip {
    /// How many rows there are, which is also the next one's sequence number.
    pub rows: u32,
    /// How the last row starts.
    pub mark: String,
    /// The running time of the last row.
    pub running: Millis,
    wall: Option<WallTime>,
    bytes: u64,
    revisions: u32,
}

/// A table some rows on, worked out apart so that its readers need not wait.
pub struct Advance {
    state: State,
    history: History,
    tip: Tip,
}

impl Table {
    fn blank(id: String, header: Arc<Header>, now: Moment) -> Result<Self, Problem> {
        Ok(Self { id, state: State::new(header, now)?, history: History::default(), tip: Tip::default() })
    }

    /// Rebuilds a table from its whole log, in time proportional to the log's length.
    pub fn replay(id: String, log: &[String]) -> Result<Self, Damage> {
        let first = Commit::decode(log.first().map_or("", String::as_str), 0)?;
        let header = first.header.clone().ok_or_else(|| Damage::at(0, "the header is missing"))?;
        let mut table = Self::blank(id, header, first.moment()).map_err(|problem| Damage::at(0, problem))?;
        table.adopt(table.follow(log)?);
        Ok(table)
    }

    /// Folds in the rows that follow the last one known.
    pub fn follow(&self, rows: &[String]) -> Result<Advance, Damage> {
        let (mut state, mut history, mut tip) = (self.state.clone(), History::default(), self.tip.clone());
        for row in rows {
            let commit = Commit::decode(row, tip.rows)?;
            for change in &commit.changes {
                state
                    .fold(change, commit.moment(), &mut history)
                    .map_err(|problem| Damage::at(tip.rows, problem))?;
            }
            state.note_waits();
            history.requests.extend(commit.request);
            tip = tip.followed_by(row, commit.moment());
            tip.revisions += commit.revised.unwrap_or(0);
        }
        Ok(Advance { state, history, tip })
    }

    pub fn draft(&self, now: Moment) -> Draft {
        Draft::new(self.state.clone(), self.tip.clone(), now)
    }

    pub fn adopt(&mut self, Advance { state, history, tip }: Advance) {
        (self.state, self.tip) = (state, tip);
        self.history.extend(history);
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn version(&self) -> u32 {
        self.state.version
    }

    pub fn is_over(&self) -> bool {
        self.state.is_over()
    }

    pub fn is_rated(&self) -> bool {
        self.state.header.rated
    }

    /// How often a player has been taken out of its log.
    pub fn revisions(&self) -> u32 {
        self.tip.revisions
    }

    pub fn tip(&self) -> &Tip {
        &self.tip
    }

    /// Whether a view of it may take more than a millisecond or so.
    pub fn is_large(&self) -> bool {
        self.state.game.is_large()
    }

    pub fn duty(&self) -> Option<Duty> {
        self.state.duty()
    }
}

impl Tip {
    fn followed_by(&self, row: &str, Moment { running, wall }: Moment) -> Self {
        Self {
            rows: self.rows + 1,
            mark: log::mark(row),
            running,
            wall,
            bytes: self.bytes + row.len() as u64,
            revisions: self.revisions,
        }
    }

    /// Whether a listing made at `earlier` is still right to a minute and 4 kB. Most moves then write one row, not two.
    fn is_near(&self, earlier: &Self) -> bool {
        let roughly = |tip: &Self| (tip.wall.map(|wall| wall / 60_000), tip.bytes / 4096);
        earlier.rows > 0 && roughly(self) == roughly(earlier)
    }
}
