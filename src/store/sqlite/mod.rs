//! The embedded store: one file, one program.

pub(super) mod open;
pub(super) mod statements;
mod wal;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use async_trait::async_trait;
use rusqlite::{Connection, ErrorCode, params};

use super::sql::{Row, Statement};
use super::{Append, DueChange, LONGEST_TICK_MS, Store, StoreError};
use writer::Writer;

pub struct Sqlite {
    /// Closed before the writer, which as the last to close folds the write-ahead log into the file.
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    last_tick: Mutex<Instant>,
    salt: [u8; 32],
    /// Declared last, so that it is released after the connections close.
    lock: Option<File>,
}

impl Sqlite {
    /// The server's file in a data folder.
    pub const FILE: &str = "crownfield.db";

    /// Opens or makes the file, and keeps other programs from serving it meanwhile.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let lock = open::lock(path)?;
        Self::new(path, open::for_writing(path)?, Some(lock))
    }

    /// Opens a file that has to exist, whether a server is using it or not.
    pub fn open_to_administer(path: &Path) -> anyhow::Result<Self> {
        drop(open::existing(path)?);
        let (lock, db) = match open::lock(path) {
            Ok(lock) => (Some(lock), open::for_writing(path)?),
            Err(_) if open::is_in_use(path) => (None, open::beside_its_server(path)?),
            Err(error) => return Err(error),
        };
        Self::new(path, db, lock)
    }

    pub fn has_a_server(&self) -> bool {
        self.lock.is_none()
    }

    fn new(path: &Path, db: Connection, lock: Option<File>) -> anyhow::Result<Self> {
        let salt = db.query_row("SELECT bytes FROM salt", [], |row| row.get(0));
        let salt =
            salt.map_err(|error| anyhow::anyhow!("can't open {}: {}", path.display(), unavailable(&error)))?;
        let reader = Arc::new(Mutex::new(open::for_reading(path)?));
        Ok(Self { reader, writer: Writer::start(db)?, last_tick: Mutex::new(Instant::now()), salt, lock })
    }

    async fn select<T: Send + 'static>(
        &self,
        select: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let reader = self.reader.clone();
        tokio::task::spawn_blocking(move || select(&reader.lock().unwrap_or_else(PoisonError::into_inner)))
            .await
            .map_err(|error| StoreError::Unavailable(error.to_string()))?
            .map_err(|error| unavailable(&error))
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn append(&self, row: Append) -> Result<(), StoreError> {
        let row = Arc::new(row);
        let insert_at = |end| {
            let row = row.clone();
            self.writer.run(move |db| insert(db, &row, end))
        };
        let inserted = match insert_at(End::Last).await {
            Err(StoreError::Damaged(_)) => insert_at(End::First).await,
            inserted => inserted,
        };
        if inserted? { Ok(()) } else { Err(StoreError::Conflict) }
    }

    async fn rows(&self, table: &str, from: u32, shorten: u32) -> Result<Vec<String>, StoreError> {
        let table = table.to_owned();
        let select =
            "SELECT CAST(CASE sequence WHEN ?2 THEN substr(body, 1, ?3) ELSE body END AS BLOB) FROM log
            WHERE table_id = ?1 AND sequence >= ?2 ORDER BY sequence";
        self.select(move |db| {
            db.prepare_cached(select)?
                .query_map(params![table, from, shorten], |row| body_in(row, 0))?
                .collect()
        })
        .await
    }

    async fn query(&self, select: Statement) -> Result<Vec<Row>, StoreError> {
        self.select(move |db| statements::run(db, &select)).await
    }

    async fn transact(&self, all: Vec<Statement>) -> Result<Vec<Row>, StoreError> {
        let transaction = move |db: &Connection| {
            let mut rows = Vec::new();
            for statement in &all {
                rows = statements::run(db, statement)?;
                if statement.is_guard && !rows.is_empty() {
                    return Ok(Err(StoreError::Conflict));
                }
            }
            Ok(Ok(rows))
        };
        self.writer.run(transaction).await?
    }

    async fn tick(&self) -> Result<u64, StoreError> {
        let last = std::mem::replace(
            &mut *self.last_tick.lock().unwrap_or_else(PoisonError::into_inner),
            Instant::now(),
        );
        let passed = i64::try_from(last.elapsed().as_millis()).ok().filter(|&ms| ms <= LONGEST_TICK_MS);
        // With nothing due there is nothing to time, and an idle laptop's disk stays quiet.
        // After a failure it writes anyway, to learn when the disk is back.
        let values = (passed.unwrap_or(0).max(1), self.writer.is_failing());
        let advance = "UPDATE clock SET running = running + ? WHERE ? OR EXISTS (SELECT 1 FROM due)";
        let running = self.writer.run(move |db| {
            db.prepare_cached(advance)?.execute(values)?;
            db.prepare_cached("SELECT running FROM clock")?.query_row([], |row| row.get::<_, i64>(0))
        });
        Ok(running.await? as u64)
    }

    async fn claim_due(&self, now: u64, leased_until: u64, most: u32) -> Result<Vec<String>, StoreError> {
        let claim = "UPDATE due SET leased_until = ?2 WHERE table_id IN
            (SELECT table_id FROM due WHERE at <= ?1 AND leased_until <= ?1 ORDER BY at DESC LIMIT ?3)
            RETURNING table_id";
        let values = (now as i64, leased_until as i64, most);
        self.writer
            .run(move |db| db.prepare_cached(claim)?.query_map(values, |row| row.get(0))?.collect())
            .await
    }

    fn salt(&self) -> [u8; 32] {
        self.salt
    }
}

/// Where in the file a new row goes. If the last page is damaged, every game can still go on from the first.
#[derive(Clone, Copy)]
enum End {
    Last,
    First,
}

/// False if the row doesn't continue its log.
fn insert(db: &Connection, row: &Append, end: End) -> rusqlite::Result<bool> {
    let Append { table, sequence, after, body, due, also } = row;
    let id: Option<i64> = match end {
        End::Last => None,
        End::First => db.query_row("SELECT min(rowid) - 1 FROM log NOT INDEXED", [], |row| row.get(0))?,
    };
    // Asked apart, because an insert that reads its own relation makes SQLite set up a temporary one.
    let before =
        "SELECT 1 FROM log WHERE table_id = ?1 AND sequence = ?2 - 1 AND substr(body, 1, length(?3)) = ?3";
    if after.is_some() && !db.prepare_cached(before)?.exists(params![table, sequence, after])? {
        return Ok(false);
    }
    let insert =
        "INSERT INTO log (rowid, table_id, sequence, body) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING";
    if db.prepare_cached(insert)?.execute(params![id, table, sequence, body])? == 0 {
        return Ok(false);
    }
    match *due {
        DueChange::None => 0,
        DueChange::Clear => db.prepare_cached("DELETE FROM due WHERE table_id = ?")?.execute([table])?,
        DueChange::Set { at, leased_until } => db
            .prepare_cached("REPLACE INTO due (table_id, at, leased_until) VALUES (?, ?, ?)")?
            .execute(params![table, at as i64, leased_until as i64])?,
    };
    also.iter().try_for_each(|statement| statements::run(db, statement).map(drop))?;
    Ok(true)
}

/// A body that isn't text is passed on as best it can be: its checksum marks that one table as damaged.
fn body_in(row: &rusqlite::Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_blob_or_null()?.unwrap_or_default()).into_owned())
}

fn unavailable(error: &rusqlite::Error) -> StoreError {
    StoreError::Unavailable(match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt) => {
            return StoreError::Damaged(
                "a page of the database is damaged. `crownfield backup` saves all that is sound".into(),
            );
        }
        Some(ErrorCode::DiskFull) => "the disk is full".to_owned(),
        Some(ErrorCode::SystemIoFailure) => "the disk is full or failing".to_owned(),
        _ => error.to_string(),
    })
}
