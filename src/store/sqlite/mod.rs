//! The embedded store: one file, one program.

mod open;
mod writer;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use async_trait::async_trait;
use rusqlite::{Connection, ErrorCode, params};

use super::{Append, DueChange, LONGEST_TICK_MS, Store, StoreError};
use writer::Writer;

pub struct Sqlite {
    writer: Writer,
    reader: Arc<Mutex<Connection>>,
    salt: [u8; 32],
    /// Declared last, so that it is released after the connections close.
    _lock: File,
}

impl Sqlite {
    /// Opens or makes the file, and keeps other programs from serving it meanwhile.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let lock = open::lock(path)?;
        let (writing, salt) = open::for_writing(path)?;
        let reader = Arc::new(Mutex::new(open::for_reading(path)?));
        Ok(Self { writer: Writer::start(writing)?, reader, salt, _lock: lock })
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
                    db.prepare_cached("DELETE FROM due WHERE table_id = ?")?.execute([table])?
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
        let (reader, table) = (self.reader.clone(), table.to_owned());
        let rows = tokio::task::spawn_blocking(move || {
            let db = reader.lock().unwrap_or_else(PoisonError::into_inner);
            let select =
                "SELECT CAST(body AS BLOB) FROM log WHERE table_id = ? AND sequence >= ? ORDER BY sequence";
            // A row that isn't text is passed on as it is: its checksum marks that one table as damaged.
            let text =
                |row: &rusqlite::Row| Ok(String::from_utf8_lossy(row.get_ref(0)?.as_blob()?).into_owned());
            db.prepare_cached(select)?.query_map(params![table, from], text)?.collect::<rusqlite::Result<_>>()
        });
        rows.await
            .map_err(|error| StoreError::Unavailable(error.to_string()))?
            .map_err(|error| unavailable(&error))
    }

    async fn tick(&self) -> Result<u64, StoreError> {
        let running = self.writer.run(|db| {
            // With nothing due there is nothing to time, and an idle laptop's disk stays quiet.
            let advance = "UPDATE clock SET running = running + iif(now - beat BETWEEN 0 AND ?, now - beat, 0), beat = now
                FROM (SELECT CAST(unixepoch('subsec') * 1000 AS INTEGER) AS now) WHERE EXISTS (SELECT 1 FROM due)";
            db.prepare_cached(advance)?.execute([LONGEST_TICK_MS])?;
            db.prepare_cached("SELECT running FROM clock")?.query_row([], |row| row.get::<_, i64>(0))
        });
        Ok(running.await? as u64)
    }

    async fn claim_due(&self, now: u64, leased_until: u64, most: u32) -> Result<Vec<String>, StoreError> {
        let claim = "UPDATE due SET leased_until = ?2 WHERE table_id IN
            (SELECT table_id FROM due WHERE at <= ?1 AND leased_until <= ?1 LIMIT ?3) RETURNING table_id";
        let values = (now as i64, leased_until as i64, most);
        self.writer
            .run(move |db| db.prepare_cached(claim)?.query_map(values, |row| row.get(0))?.collect())
            .await
    }

    fn salt(&self) -> [u8; 32] {
        self.salt
    }
}

fn unavailable(error: &rusqlite::Error) -> StoreError {
    StoreError::Unavailable(match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "the disk is full".to_owned(),
        Some(ErrorCode::SystemIoFailure) => "the disk is full or failing".to_owned(),
        _ => error.to_string(),
    })
}
