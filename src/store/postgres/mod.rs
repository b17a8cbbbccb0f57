//! The shared store: any number of servers on one PostgreSQL database.

mod news;
mod pool;
pub(super) mod schema;
mod tls;
mod url;
mod writer;

use anyhow::Context;
use async_trait::async_trait;
use tokio::sync::broadcast;

pub(super) use pool::explain;
pub use url::DatabaseUrl;

use super::{Append, Cluster, LONGEST_TICK_MS, News, Seats, Store, StoreError};
use news::Listener;
use pool::Pool;
use writer::Writer;

pub struct Postgres {
    pool: Pool,
    writer: Writer,
    listener: Listener,
    salt: [u8; 32],
}

impl Postgres {
    /// Connects, and makes the schema if the database has none.
    pub async fn open(url: &DatabaseUrl) -> anyhow::Result<Self> {
        let salt = schema::prepare(&mut url.connect().await?)
            .await
            .with_context(|| format!("can't open the saved games in {url}"))?;
        let pool = Pool::new(url)?;
        Ok(Self { writer: Writer::start(pool.clone()), pool, listener: Listener::start(url).await?, salt })
    }
}

#[async_trait]
impl Store for Postgres {
    async fn append(&self, append: Append) -> Result<(), StoreError> {
        self.writer.append(append).await
    }

    async fn read(&self, table: &str, from: u32) -> Result<Vec<String>, StoreError> {
        let select =
            "SELECT body FROM crownfield_log WHERE table_id = $1 AND sequence >= $2 ORDER BY sequence";
        self.pool.column(select, &[&table, &(from as i32)]).await
    }

    async fn put_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), StoreError> {
        let insert = "INSERT INTO crownfield_files (name, bytes) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.pool.query(insert, &[&name, &bytes]).await.map(drop)
    }

    async fn file(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.pool.column("SELECT bytes FROM crownfield_files WHERE name = $1", &[&name]).await?.pop())
    }

    /// Timed by the database, so the servers' own clocks need not agree.
    async fn tick(&self) -> Result<u64, StoreError> {
        let advance = "UPDATE crownfield_meta SET (running, beat) = (
                SELECT running + CASE WHEN now - beat BETWEEN 0 AND $1 THEN now - beat ELSE 0 END, now
                FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint) AS clock (now)
            ) RETURNING running";
        let running = self.pool.column::<i64>(advance, &[&LONGEST_TICK_MS]).await?.pop();
        running.map(|ms| ms as u64).ok_or_else(|| StoreError::Unavailable("the database was emptied".into()))
    }

    async fn claim_due(&self, now: u64, leased_until: u64, most: u32) -> Result<Vec<String>, StoreError> {
        let claim = "WITH free AS MATERIALIZED (
                SELECT table_id FROM crownfield_due WHERE at <= $1 AND leased_until <= $1
                ORDER BY at DESC LIMIT $3 FOR UPDATE SKIP LOCKED
            ) UPDATE crownfield_due SET leased_until = $2 WHERE table_id IN (TABLE free) RETURNING table_id";
        self.pool.column(claim, &[&(now as i64), &(leased_until as i64), &i64::from(most)]).await
    }

    fn salt(&self) -> [u8; 32] {
        self.salt
    }

    fn cluster(&self) -> Option<&dyn Cluster> {
        Some(self)
    }
}

#[async_trait]
impl Cluster for Postgres {
    fn news(&self) -> broadcast::Receiver<News> {
        self.listener.subscribe()
    }

    async fn grown(&self, tables: Vec<(String, u32)>) -> Result<Vec<String>, StoreError> {
        let (ids, known): (Vec<_>, Vec<_>) = tables.into_iter().map(|(id, rows)| (id, rows as i32)).unzip();
        let select = "SELECT table_id FROM unnest($1::text[], $2::int[]) AS next (table_id, sequence)
            JOIN crownfield_log USING (table_id, sequence)";
        self.pool.column(select, &[&ids, &known]).await
    }

    async fn tell_presence(&self, tables: Vec<(String, Seats)>) -> Result<(), StoreError> {
        self.pool.query(news::NOTIFY, &[&self.listener.presence_notices(&tables)]).await.map(drop)
    }
}
