//! `--database-url`. It may hold a password, so neither it nor an error about it shows its text.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres::{Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{explain, tls};

const FORM: &str = "write --database-url as postgres://USER:PASSWORD@HOST:PORT/DATABASE?sslmode=MODE, \
    with any @ / ? & % in the password as %40 %2F %3F %26 %25";

/// At start-up, where a database that is waking up deserves more patience than a player has.
const SLOWEST_CONNECTION: Duration = Duration::from_secs(10);

/// Commits wait for the disk whatever the database's default is.
pub const DURABLE: &str = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone)]
pub struct DatabaseUrl {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl DatabaseUrl {
    /// `sslmode` and `sslrootcert` mean what they do to `psql`, but `verify-ca` checks the name too.
    pub fn parse(text: &str) -> Result<Self> {
        let has_scheme = text.starts_with("postgres://") || text.starts_with("postgresql://");
        // With a second @, part of the password would be taken for the host, and shown.
        ensure!(has_scheme && text.matches('@').count() <= 1, FORM);
        let host_at = text.find('@').unwrap_or(0);
        let (base, query) = text.split_at(text[host_at..].find('?').map_or(text.len(), |at| host_at + at));
        let (mut mode, mut roots, mut others) = ("prefer", None, Vec::new());
        for setting in query.trim_start_matches('?').split('&').filter(|setting| !setting.is_empty()) {
            match setting.split_once('=') {
                Some(("sslmode", value)) => mode = value,
                Some(("sslrootcert", value)) => {
                    roots = Some(percent_encoding::percent_decode_str(value).decode_utf8_lossy());
                }
                _ => others.push(setting),
            }
        }
        let mut config: Config = format!("{base}?{}", others.join("&")).parse().ok().context(FORM)?;
        let (ssl_mode, verify) = match mode {
            "disable" => (SslMode::Disable, false),
            "allow" | "prefer" => (SslMode::Prefer, roots.is_some()),
            "require" => (SslMode::Require, roots.is_some()),
            "verify-ca" | "verify-full" => (SslMode::Require, true),
            _ => bail!("sslmode is disable, prefer, require or verify-full"),
        };
        config.ssl_mode(ssl_mode);
        if config.get_application_name().is_none() {
            config.application_name("crownfield");
        }
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        let tls = if verify { tls::verifying(roots.as_deref()) } else { tls::encrypting() }?;
        Ok(Self { config, tls })
    }

    /// A connection outside the pool, with no limit on how long its statements take.
    pub(in crate::store) async fn connect(&self) -> Result<Client> {
        let connecting = tokio::time::timeout(SLOWEST_CONNECTION, async {
            let (client, connection) = self.config.connect(self.tls.clone()).await?;
            tokio::spawn(connection);
            client.batch_execute(DURABLE).await.map(|()| client)
        });
        let connected = connecting.await.map_err(|_| "it doesn't answer".to_owned());
        connected.and_then(|result| result.map_err(|error| explain(&error))).map_err(|cause| {
            anyhow!("can't connect to {self}: {cause}. Check that it is running, and check --database-url")
        })
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        write!(out, "the PostgreSQL database \"{name}\"")?;
        match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => {
                write!(out, " at {host}:{}", self.config.get_ports().first().unwrap_or(&5432))
            }
            _ => Ok(()),
        }
    }
}
