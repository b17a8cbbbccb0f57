//! Where tables' logs are kept. A store knows rows of text, and nothing of games.

mod sqlite;

use async_trait::async_trait;

pub use sqlite::Sqlite;

/// A longer silence than this between two ticks means that no server was running.
pub const LONGEST_TICK_MS: i64 = 3_000;

/// The next row of one table's log.
pub struct Append {
    pub table: String,
    pub sequence: u32,
    pub body: String,
    pub due: DueChange,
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
    /// The log already has a row with that sequence number.
    #[error("another writer got there first")]
    Conflict,
    #[error("{0}")]
    Unavailable(String),
}

#[async_trait]
pub trait Store: Send + Sync {
    /// Returns once the row is on disk.
    async fn append(&self, append: Append) -> Result<(), StoreError>;

    /// A table's rows from a sequence number on, in order.
    async fn read(&self, table: &str, from: u32) -> Result<Vec<String>, StoreError>;

    /// Advances and returns the running time: the milliseconds for which some table was waiting on a live server.
    async fn tick(&self) -> Result<u64, StoreError>;

    /// Leases up to `most` of the tables that are due at `now`.
    async fn claim_due(&self, now: u64, leased_until: u64, most: u32) -> Result<Vec<String>, StoreError>;

    /// The random bytes that were chosen when the store was made.
    fn salt(&self) -> [u8; 32];
}
