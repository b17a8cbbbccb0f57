//! Whole stores copied: backups, and the move into PostgreSQL. Each is one snapshot, and is made whole or not at all.
//! Each returns the number of tables.

use std::fs::{self, File};
use std::path::Path;
use std::pin::pin;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use rusqlite::Connection;
use tokio_postgres::binary_copy::BinaryCopyInWriter;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{IsolationLevel, RowStream, Transaction};

use super::postgres::{DatabaseUrl, explain, schema};
use super::sqlite::{body_in, open};

/// Copies a file that a server may be writing to.
pub fn back_up_sqlite(source: &Path, copy: &Path) -> Result<u64> {
    let db = existing(source)?;
    let unfinished = Unfinished::beside(copy)?;
    let name = std::path::absolute(&unfinished.0)?;
    db.execute("VACUUM INTO ?", [name.to_str().context("the path isn't Unicode")?])
        .with_context(|| format!("can't copy {} to {}", source.display(), copy.display()))?;
    unfinished.finish(copy)
}

/// Copies a database that servers may be writing to, into an SQLite file.
pub async fn back_up_postgres(source: &DatabaseUrl, copy: &Path) -> Result<u64> {
    let mut client = source.connect().await?;
    let snapshot = client.build_transaction().isolation_level(IsolationLevel::RepeatableRead).start().await?;
    ensure!(schema::exists(&snapshot).await?, "{source} holds no saved games");
    let unfinished = Unfinished::beside(copy)?;
    let (mut db, _) = open::for_writing(&unfinished.0)?;
    download(&snapshot, &mut db).await.map_err(plainly).with_context(|| format!("can't copy {source}"))?;
    db.pragma_update(None, "journal_mode", "DELETE")?;
    drop(db);
    unfinished.finish(copy)
}

async fn download(from: &Transaction<'_>, db: &mut Connection) -> Result<()> {
    let rows = async |select| -> Result<std::pin::Pin<Box<RowStream>>> {
        Ok(Box::pin(from.query_raw(select, [0; 0]).await?))
    };
    let to = db.transaction()?;
    let meta = from.query_one("SELECT salt, running FROM crownfield_meta", &[]).await?;
    to.execute("UPDATE salt SET bytes = ?", [meta.try_get::<_, &[u8]>(0)?])?;
    to.execute("UPDATE clock SET running = ?", [meta.try_get::<_, i64>(1)?])?;
    let mut log = rows("SELECT table_id, sequence, body FROM crownfield_log").await?;
    while let Some(row) = log.try_next().await? {
        let values: (&str, i32, &str) = (row.try_get(0)?, row.try_get(1)?, row.try_get(2)?);
        to.prepare_cached("INSERT INTO log VALUES (?, ?, ?)")?.execute(values)?;
    }
    let mut due = rows("SELECT table_id, at FROM crownfield_due").await?;
    while let Some(row) = due.try_next().await? {
        let values: (&str, i64) = (row.try_get(0)?, row.try_get(1)?);
        to.prepare_cached("INSERT INTO due VALUES (?, ?, 0)")?.execute(values)?;
    }
    let mut files = rows("SELECT name, bytes FROM crownfield_files").await?;
    while let Some(row) = files.try_next().await? {
        let values: (&str, &[u8]) = (row.try_get(0)?, row.try_get(1)?);
        to.execute("INSERT INTO files VALUES (?, ?)", values)?;
    }
    Ok(to.commit()?)
}

/// Copies a file that no server is using into a database with no games.
pub async fn migrate(source: &Path, target: &DatabaseUrl) -> Result<u64> {
    let db = existing(source)?;
    let _lock = open::lock(source).context("stop the server first, so that no move is left behind")?;
    let mut client = target.connect().await?;
    let moving = async {
        schema::prepare(&mut client).await?;
        let to = client.transaction().await?;
        to.batch_execute("LOCK crownfield_log IN EXCLUSIVE MODE").await?;
        // Clocks and repeated keys rest on a store's own running time and salt, so two stores can't be merged.
        ensure!(
            to.query_opt("SELECT FROM crownfield_log LIMIT 1", &[]).await?.is_none(),
            "it already holds games. Nothing changed: name an empty database"
        );
        upload(&db, &to).await?;
        Ok(to.commit().await?)
    };
    moving.await.map_err(plainly).with_context(|| format!("can't move the games into {target}"))?;
    count_tables(&db)
}

async fn upload(db: &Connection, to: &Transaction<'_>) -> Result<()> {
    let (salt, running): (Vec<u8>, i64) =
        db.query_row("SELECT bytes, running FROM salt, clock", [], |row| row.try_into())?;
    to.execute("UPDATE crownfield_meta SET salt = $1, running = $2, beat = 0", &[&salt, &running]).await?;

    let writer = async |table, types: &[Type]| -> Result<_> {
        Ok(BinaryCopyInWriter::new(to.copy_in(&format!("COPY {table} FROM STDIN BINARY")).await?, types))
    };
    let mut log = pin!(writer("crownfield_log", &[Type::TEXT, Type::INT4, Type::TEXT]).await?);
    let mut select = db.prepare("SELECT table_id, sequence, CAST(body AS BLOB) FROM log")?;
    for row in select.query_map([], |row| Ok((row.get(0)?, row.get(1)?, body_in(row, 2)?)))? {
        let (table, sequence, body): (String, i32, String) = row?;
        // Only a damaged row has a NUL, which PostgreSQL would refuse along with everything else.
        log.as_mut().write(&[&table, &sequence, &body.replace('\0', "\u{fffd}")]).await?;
    }
    log.finish().await?;

    let mut due = pin!(writer("crownfield_due", &[Type::TEXT, Type::INT8, Type::INT8]).await?);
    for row in db.prepare("SELECT table_id, at FROM due")?.query_map([], |row| row.try_into())? {
        let (table, at): (String, i64) = row?;
        due.as_mut().write(&[&table, &at, &0_i64]).await?;
    }
    due.finish().await?;

    for row in db.prepare("SELECT name, bytes FROM files")?.query_map([], |row| row.try_into())? {
        let (name, bytes): (String, Vec<u8>) = row?;
        let values: [&(dyn ToSql + Sync); 2] = [&name, &bytes];
        to.execute("INSERT INTO crownfield_files VALUES ($1, $2) ON CONFLICT DO NOTHING", &values).await?;
    }
    Ok(())
}

fn plainly(error: anyhow::Error) -> anyhow::Error {
    error.downcast_ref().map(explain).map_or(error, anyhow::Error::msg)
}

fn existing(path: &Path) -> Result<Connection> {
    let missing =
        || format!("there are no saved games in {}. Name their folder with --data DIR", path.display());
    ensure!(path.is_file(), missing());
    let unreadable = || format!("can't open the saved games in {}", path.display());
    let db = open::for_reading(path).with_context(unreadable)?;
    ensure!(open::known_version(&db).with_context(unreadable)? > 0, missing());
    Ok(db)
}

fn count_tables(db: &Connection) -> Result<u64> {
    Ok(db.query_row("SELECT count(*) FROM log WHERE sequence = 0", [], |row| row.get::<_, i64>(0))? as u64)
}

/// A copy under another name, so that half of one is never mistaken for a backup.
struct Unfinished(std::path::PathBuf);

impl Unfinished {
    fn beside(copy: &Path) -> Result<Self> {
        ensure!(!copy.exists(), "{} already exists. Name a new folder for each backup", copy.display());
        let path = copy.with_extension(format!("unfinished-{}", std::process::id()));
        fs::create_dir_all(copy.parent().unwrap_or(copy))
            .and_then(|()| open::owner_only(&path))
            .with_context(|| format!("can't write {}", copy.display()))?;
        Ok(Self(path))
    }

    fn finish(self, copy: &Path) -> Result<u64> {
        let tables = count_tables(&open::for_reading(&self.0)?)?;
        open::owner_only(&self.0)?.sync_all()?;
        fs::rename(&self.0, copy)?;
        // Not every system can sync a folder.
        let _ = File::open(copy.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok(tables)
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
