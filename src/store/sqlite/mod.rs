//! The embedded store: one file, one program.

pub(super) mod open;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use async_trait::async_trait;
use rusqlite::{Connection, ErrorCode, OptionalExtension, params};

use super::{Append, DueChange, LONGEST_TICK_MS, Store, StoreError};
use writer::Writer;

pub struct Sqlite {
    /// Closed before the writer, which as the last to close folds the write-ahead log into the file.
    reader: Arc<Mutex<Connection>>,
    writer: Writer,
    last_tick: Mutex<Instant>,
    salt: [u8; 32],
    /// Declared last, so that it is released after the connections close.
    _lock: File,
}

impl Sqlite {
    /// The server's file in a data folder.
    pub const FILE: &str = "crownfield.db";

    /// Opens or makes the file, and keeps other programs from serving it meanwhile.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let lock = open::lock(path)?;
        let (writing, salt) = open::for_writing(path)?;
        let reader = Arc::new(Mutex::new(open::for_reading(path)?));
        let last_tick = Mutex::new(Instant::now());
        Ok(Self { reader, writer: Writer::start(writing)?, last_tick, salt, _lock: lock })
    }

    async fn query<T: Send + 'static>(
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
    async fn append(&self, Append { table, sequence, body, due }: Append) -> Result<(), StoreError> {
        let inserted = self.writer.run(move |db| {
            let insert = "INSERT INTO log (table_id, sequence, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
            if db.prepare_cached(insert)?.execute(params![table, sequence, body])? == 0 {
                return Ok(false);
            }
            match due {
                DueChange::None => 0,
                DueChange::Clear => {
                    db.prepare_cached("DELETE FROM due WHERE table_id = ?")?.execute([&table])?
                }
                DueChange::Set { at, leased_until } => db
                    .prepare_cached("REPLACE INTO due (table_id, at, leased_until) VALUES (?, ?, ?)")?
                    .execute(params![table, at as i64, leased_until as i64])?,
            };
            Ok(true)
        });
        if inserted.await? { Ok(()) } else { Err(StoreError::Conflict) }
    }

    async fn read(&self, table: &str, from: u32) -> Result<Vec<String>, StoreError> {
        let table = table.to_owned();
        let select =
            "SELECT CAST(body AS BLOB) FROM log WHERE table_id = ? AND sequence >= ? ORDER BY sequence";
        self.query(move |db| {
            db.prepare_cached(select)?.query_map(params![table, from], |row| body_in(row, 0))?.collect()
        })
        .await
    }

    async fn put_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError> {
        let name = name.to_owned();
        let insert = "INSERT INTO files (name, bytes) VALUES (?, ?) ON CONFLICT DO NOTHING";
        self.writer.run(move |db| db.execute(insert, params![name, bytes]).map(drop)).await
    }

    async fn file(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let name = name.to_owned();
        let select = "SELECT bytes FROM files WHERE name = ?";
        self.query(move |db| db.query_row(select, [name], |row| row.get(0)).optional()).await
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

/// A body that isn't text is passed on as best it can be: its checksum marks that one table as damaged.
pub(super) fn body_in(row: &rusqlite::Row, column: usize) -> rusqlite::Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_blob_or_null()?.unwrap_or_default()).into_owned())
}

fn unavailable(error: &rusqlite::Error) -> StoreError {
    StoreError::Unavailable(match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "the disk is full".to_owned(),
        Some(ErrorCode::SystemIoFailure) => "the disk is full or failing".to_owned(),
        _ => error.to_string(),
    })
}
