//! Where tables' logs are kept, with their listings, results, players, clubs, libraries, shelves, uploads and jobs. A store knows nothing of any one game.
//!
//! Each database has its own code for the path of a move. All else is written once, in SQL that both run.

mod attendance;
mod cards;
mod clubs;
mod files;
mod jobs;
mod library;
mod listings;
mod players;
mod postgres;
mod relations;
mod schema;
mod shelves;
mod sql;
mod sqlite;
#[cfg(test)]
mod tests;
mod training;
pub mod transfer;

use async_trait::async_trait;
use crownfield_core::table::{Entry, Tip};
use tokio::sync::broadcast;

pub use attendance::Attendance;
pub use clubs::{Awaited, EventChange, Stored};
pub use jobs::{Call, Job, Leased, Telling};
pub use library::{CollectionRow, StudyRow};
pub use listings::Listing;
pub use players::*;
pub use postgres::{DatabaseUrl, Postgres};
pub use shelves::{Shelf, ShelfRow};
pub use sqlite::Sqlite;

use sql::{Row, Statement};

pub const LONGEST_TICK_MS: i64 = crownfield_core::table::LONGEST_TICK as i64;

/// Whatever queues up during one sync shares the next, up to this many writes.
const MOST_WRITES_A_COMMIT: usize = 1024;

/// The next row of one table's log.
pub struct Append {
    pub table: String,
    pub sequence: u32,
    /// How the row before has to start. A database that has come back behind lacks it, or has another.
    pub after: Option<String>,
    pub body: String,
    pub due: DueChange,
    /// What is committed with the row, or not at all. They may run in any order.
    pub also: Vec<Statement>,
}

impl Append {
    /// Takes the entry's row, which may be large.
    pub fn of(table: &str, entry: &mut Entry, due: DueChange) -> Self {
        let also = (entry.summary.iter().flat_map(|summary| listings::upkeep(table, summary)))
            .chain(entry.cards.iter().flat_map(|cards| players::seatings::upkeep(table, cards)))
            .chain(
                entry
                    .cards
                    .iter()
                    .filter(|_| entry.sequence == 0)
                    .filter_map(|it| clubs::tables::await_result(table, it)),
            )
            .chain(entry.reminders.iter().map(|reminder| Job::remind(table, reminder)));
        Self {
            also: also.collect(),
            table: table.to_owned(),
            sequence: entry.sequence,
            after: entry.after.take(),
            body: std::mem::take(&mut entry.row),
            due,
        }
    }
}

/// How the row changes when its table next needs attention. Times are running time: see [`Store::tick`].
#[derive(Clone, Copy)]
pub enum DueChange {
    None,
    Clear,
    Set {
        at: u64,
        /// Until then the writer will attend to it, and nobody else may claim it.
        leased_until: u64,
    },
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The log doesn't end where the writer thought, or a transaction's guard found what it forbids.
    #[error("another writer got there first")]
    Conflict,
    /// Nothing was written.
    #[error("{0}")]
    Unavailable(String),
    /// A page of the database can't be read. The rest of it may be sound.
    #[error("{0}")]
    Damaged(String),
    /// The database was lost after it was told to commit, so the row may be there or not.
    #[error("{0}")]
    InDoubt(String),
}

#[async_trait]
pub trait Store: Send + Sync {
    /// Returns once the row is on disk.
    async fn append(&self, append: Append) -> Result<(), StoreError>;

    /// A table's rows in order, with only the first `shorten` characters of the row `from`.
    async fn rows(&self, table: &str, from: u32, shorten: u32) -> Result<Vec<String>, StoreError>;

    async fn query(&self, select: Statement) -> Result<Vec<Row>, StoreError>;

    /// Runs all the statements or none, and returns the last one's rows once that is on disk.
    async fn transact(&self, statements: Vec<Statement>) -> Result<Vec<Row>, StoreError>;

    /// Advances and returns the running time, in milliseconds. It stands still while no server is up.
    async fn tick(&self) -> Result<u64, StoreError>;

    /// Leases up to `most` of the tables that are due at `now`.
    async fn claim_due(&self, now: u64, leased_until: u64, most: u32) -> Result<Vec<String>, StoreError>;

    /// The random bytes that were chosen when the store was made.
    fn salt(&self) -> [u8; 32];

    /// `None` when no other server can be writing, so that what is in memory is current.
    fn cluster(&self) -> Option<&dyn Cluster> {
        None
    }
}

impl dyn Store {
    pub async fn read(&self, table: &str) -> Result<Vec<String>, StoreError> {
        self.rows(table, 0, i32::MAX as u32).await
    }

    /// The rows that follow a tip, or `None` if the log doesn't pass through it.
    pub async fn read_after(&self, table: &str, tip: &Tip) -> Result<Option<Vec<String>>, StoreError> {
        let mut rows = self.rows(table, tip.rows.saturating_sub(1), tip.mark.chars().count() as u32).await?;
        Ok((rows.first() == Some(&tip.mark)).then(|| rows.split_off(1)))
    }
}

/// What servers that share a store need of it besides.
#[async_trait]
pub trait Cluster: Send + Sync {
    /// News is only a wake-up, and may be lost.
    fn news(&self) -> broadcast::Receiver<News>;

    /// Of these tables, those whose log doesn't end at the tip given.
    async fn moved_on(&self, tables: Vec<(String, Tip)>) -> Result<Vec<String>, StoreError>;

    /// Tells the other servers which seats of these tables are connected here.
    async fn tell_presence(&self, tables: Vec<(String, Attendance)>) -> Result<(), StoreError>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// By any server, this one too.
    Appended { table: String, sequence: u32 },
    /// From another server.
    Present { server: u64, table: String, attendance: Attendance },
    /// The line was down for a while.
    Missed,
}
