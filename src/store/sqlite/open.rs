//! Opening the file: its lock, its schema and its version.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use rusqlite::{Connection, OpenFlags};

use crate::store::{new_salt, refuse_newer};

/// Kept in `PRAGMA user_version`.
const SCHEMA_VERSION: u32 = 1;

const SCHEMA: &str = "
    CREATE TABLE log (table_id TEXT NOT NULL, sequence INTEGER NOT NULL, body TEXT NOT NULL, UNIQUE (table_id, sequence));
    CREATE TABLE due (table_id TEXT PRIMARY KEY, at INTEGER NOT NULL, leased_until INTEGER NOT NULL) WITHOUT ROWID;
    CREATE INDEX due_by_time ON due (at);
    CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB NOT NULL);
    CREATE TABLE clock (running INTEGER NOT NULL);
    CREATE TABLE salt (bytes BLOB NOT NULL);
    INSERT INTO clock VALUES (0);";

/// A checkpoint holds up every move for two syncs, so it comes less often than SQLite would have it.
const PAGES_BETWEEN_CHECKPOINTS: u32 = 4_000;

const PATIENCE: Duration = Duration::from_secs(2);

pub fn lock(database: &Path) -> Result<File> {
    let path = database.with_extension("lock");
    let file = writable(&path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "another Crownfield is using {}. Use that one, stop it, or name another folder with --data DIR",
            database.display()
        ),
        Err(TryLockError::Error(cause)) => {
            Err(cause).with_context(|| format!("can't lock {}", path.display()))
        }
    }
}

/// The database holds the seeds of games under way, so other users of the machine may not read it.
pub fn owner_only(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

fn writable(path: &Path) -> Result<File> {
    owner_only(path).map_err(|cause| {
        anyhow!(
            "can't write {}: {cause}. Make it writable, or name another folder with --data DIR",
            path.display()
        )
    })
}

pub fn for_writing(path: &Path) -> Result<(Connection, [u8; 32])> {
    writable(path)?;
    prepare(path).with_context(|| format!("can't open the saved games in {}", path.display()))
}

fn prepare(path: &Path) -> Result<(Connection, [u8; 32])> {
    let version = known_version(&for_reading(path)?)?;
    let mut db = Connection::open(path)?;
    db.busy_timeout(PATIENCE)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")?;
    db.pragma_update(None, "wal_autocheckpoint", PAGES_BETWEEN_CHECKPOINTS)?;
    if version == 0 {
        let creation = db.transaction()?;
        creation.execute_batch(SCHEMA)?;
        creation.execute("INSERT INTO salt VALUES (?)", [new_salt()?])?;
        creation.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        creation.commit()?;
    }
    // Whoever held these leases has stopped, or the lock wouldn't be ours.
    db.execute("UPDATE due SET leased_until = 0 WHERE leased_until > 0", [])?;
    let salt = db.query_row("SELECT bytes FROM salt", [], |row| row.get(0))?;
    Ok((db, salt))
}

/// The file's format, or 0 for a new file.
pub fn known_version(db: &Connection) -> Result<u32> {
    let version = db
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .map_err(|cause| anyhow!("{cause}. Restore a backup, or move the file away to start afresh"))?;
    refuse_newer(version, SCHEMA_VERSION).map(|()| version)
}

pub fn for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}
