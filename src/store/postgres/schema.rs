//! The database's tables and their version.

use anyhow::{Context, Result, anyhow, ensure};
use tokio_postgres::{Client, GenericClient};

use super::explain;
use crate::store::{new_salt, refuse_newer};

const VERSION: u32 = 1;

const SCHEMA: &str = r#"
    CREATE TABLE crownfield_meta (format int NOT NULL, salt bytea NOT NULL, running bigint NOT NULL, beat bigint NOT NULL);
    CREATE TABLE crownfield_log (table_id text COLLATE "C", sequence int, body text NOT NULL, PRIMARY KEY (table_id, sequence));
    CREATE TABLE crownfield_due (table_id text COLLATE "C" PRIMARY KEY, at bigint NOT NULL, leased_until bigint NOT NULL);
    CREATE INDEX crownfield_due_by_time ON crownfield_due (at);
    CREATE TABLE crownfield_files (name text COLLATE "C" PRIMARY KEY, bytes bytea NOT NULL);"#;

/// Makes the tables if need be, and returns the salt.
pub async fn prepare(client: &mut Client) -> Result<[u8; 32]> {
    let explained = |error| anyhow!(explain(&error));
    let transaction = client.transaction().await.map_err(explained)?;
    // Servers that start together take turns. The key is arbitrary.
    transaction.batch_execute("SELECT pg_advisory_xact_lock(7878)").await.map_err(explained)?;
    if !exists(&transaction).await? {
        let encoding: String = transaction.query_one("SHOW server_encoding", &[]).await?.try_get(0)?;
        ensure!(
            ["UTF8", "SQL_ASCII"].contains(&encoding.as_str()),
            "its encoding, {encoding}, can't hold every name. Make the database with ENCODING 'UTF8'"
        );
        let may_not = |error| anyhow!("{}. Make this user the database's owner", explain(&error));
        transaction.batch_execute(SCHEMA).await.map_err(may_not)?;
        let insert = "INSERT INTO crownfield_meta VALUES ($1, $2, 0, 0)";
        transaction.execute(insert, &[&(VERSION as i32), &&new_salt()?[..]]).await.map_err(explained)?;
    }
    let salt: Vec<u8> = transaction.query_one("SELECT salt FROM crownfield_meta", &[]).await?.try_get(0)?;
    transaction.commit().await.map_err(explained)?;
    salt.try_into().ok().context("its salt is damaged. Restore a backup")
}

/// Whether the database has the tables. Those of a newer version are an error.
pub async fn exists(client: &impl GenericClient) -> Result<bool> {
    if !client.query_one("SELECT to_regclass('crownfield_meta') IS NOT NULL", &[]).await?.try_get(0)? {
        return Ok(false);
    }
    let format: i32 = client.query_one("SELECT format FROM crownfield_meta", &[]).await?.try_get(0)?;
    refuse_newer(format as u32, VERSION).map(|()| true)
}
