//! Where tables' logs are kept. A store knows rows of text, and nothing of games.

mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;
pub mod transfer;

use async_trait::async_trait;
use tokio::sync::broadcast;

pub use postgres::{DatabaseUrl, Postgres};
pub use sqlite::Sqlite;

/// A longer silence than this between two ticks means that no server was running.
pub const LONGEST_TICK_MS: i64 = 3_000;

/// Whatever queues up during one sync shares the next, up to this many writes.
const MOST_WRITES_A_COMMIT: usize = 1024;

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
    /// Nothing was written.
    #[error("{0}")]
    Unavailable(String),
    /// The database was lost after it was told to commit, so the row may be there or not.
    #[error("{0}")]
    InDoubt(String),
}

#[async_trait]
pub trait Store: Send + Sync {
    /// Returns once the row is on disk.
    async fn append(&self, append: Append) -> Result<(), StoreError>;

    /// A table's rows from a sequence number on, in order.
    async fn read(&self, table: &str, from: u32) -> Result<Vec<String>, StoreError>;

    /// Returns once the file is on disk. Files never change: a name that is taken keeps its bytes.
    async fn put_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError>;

    async fn file(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError>;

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

/// What servers that share a store need of it besides.
#[async_trait]
pub trait Cluster: Send + Sync {
    /// News is only a wake-up, and may be lost.
    fn news(&self) -> broadcast::Receiver<News>;

    /// Of these tables, each with the number of rows known, those that have more.
    async fn grown(&self, tables: Vec<(String, u32)>) -> Result<Vec<String>, StoreError>;

    /// Tells the other servers which seats of these tables are connected here.
    async fn tell_presence(&self, tables: Vec<(String, Seats)>) -> Result<(), StoreError>;
}

/// A bit for each seat.
pub type Seats = u8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// By any server, this one too.
    Appended { table: String, sequence: u32 },
    /// From another server.
    Present { server: u64, table: String, seats: Seats },
    /// The line was down for a while.
    Missed,
}

fn new_salt() -> anyhow::Result<[u8; 32]> {
    let mut salt = [0; 32];
    getrandom::fill(&mut salt).map_err(|cause| anyhow::anyhow!("no random bytes: {cause}"))?;
    Ok(salt)
}

fn refuse_newer(found: u32, known: u32) -> anyhow::Result<()> {
    anyhow::ensure!(
        found <= known,
        "a newer Crownfield wrote them (format {found}). They are untouched: upgrade to open them"
    );
    Ok(())
}
