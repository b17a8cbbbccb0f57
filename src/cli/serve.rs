//! `serve`: the page and the API.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::data_folder::DataFolder;
use crate::games::checkers;
use crate::hub::Hub;
use crate::server::{self, PublicUrl};
use crate::store::Sqlite;

#[derive(clap::Args)]
pub struct Serve {
    /// The address and port to listen on; port 0 picks a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:7878", env = "CROWNFIELD_LISTEN", value_parser = address)]
    listen: SocketAddr,
    #[command(flatten)]
    data: DataFolder,
    /// Where distant players reach this server, such as https://games.example.org
    #[arg(long, value_name = "URL", env = "CROWNFIELD_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// Don't open the browser
    #[arg(long, env = "CROWNFIELD_NO_OPEN", value_parser = clap::builder::FalseyValueParser::new())]
    no_open: bool,
    /// Don't limit how fast a client may send requests or make tables
    #[arg(long, env = "CROWNFIELD_NO_RATE_LIMIT", value_parser = clap::builder::FalseyValueParser::new())]
    no_rate_limit: bool,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("write it as HOST:PORT, such as 127.0.0.1:7878")
}

impl Serve {
    pub fn run(self) -> Result<ExitCode> {
        tracing_subscriber::fmt().with_writer(io::stderr).init();
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(self.serve());
        // A computer that is still thinking takes its turn again after the restart.
        runtime.shutdown_timeout(Duration::from_secs(2));
        served.map(|()| ExitCode::SUCCESS)
    }

    async fn serve(self) -> Result<()> {
        let listening = server::listen(self.listen)?;
        let data = self.data.create()?;
        let store = Arc::new(Sqlite::open(&data.join("crownfield.db"))?);
        checkers::use_endgames_in(&data);
        let hub = Hub::start(store).await?;
        let stop = stop_signal()?;

        let mut here = listening.address;
        if here.ip().is_unspecified() {
            here.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let url = format!("http://{here}");
        // Whoever started the server may have stopped reading, which is no reason to stop serving.
        let _ = writeln!(io::stdout(), "Crownfield is ready at {url}");
        let _ = writeln!(io::stderr(), "Games are saved in {}. Press Ctrl+C to stop.", data.display());
        if !self.no_open {
            std::thread::spawn(move || webbrowser::open(&url));
        }
        listening.serve(hub, self.public_url, stop).await;
        Ok(())
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
