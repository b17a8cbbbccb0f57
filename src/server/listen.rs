//! Accepting connections, and letting them finish when the server stops.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;

use super::network::Network;
use super::{App, PublicUrl, router};
use crate::hub::Hub;

const BACKLOG: u32 = 4096;
/// How long a connection may take over a request's head, or sit idle before one.
const SLOWEST_HEAD: Duration = Duration::from_secs(30);
const LONGEST_GOODBYE: Duration = Duration::from_secs(5);

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub SocketAddr);

/// A port that is ours, before anything is served on it.
pub struct Listening {
    listener: TcpListener,
    pub address: SocketAddr,
}

pub fn listen(address: SocketAddr) -> Result<Listening> {
    let bound =
        bind(address).and_then(|listener| Ok(Listening { address: listener.local_addr()?, listener }));
    bound.map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {} is already in use at {}. If that is Crownfield, open http://{address}; \
             otherwise choose another port with --listen, such as --listen 127.0.0.1:0 for any free one",
            address.port(),
            address.ip()
        ),
        _ => anyhow!("can't listen on {address}: {cause}. Choose another address with --listen"),
    })
}

pub(super) fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same flag would let a second program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

impl Listening {
    /// Serves until `stop` resolves, then gives requests under way a moment to be answered.
    pub async fn serve(self, hub: Arc<Hub>, public_url: Option<PublicUrl>, stop: impl Future<Output = ()>) {
        let app = Arc::new(App { hub, public_url, network: Network::new(self.address) });
        let door = Door::open(self.listener, &app);
        stop.await;
        app.hub.stop();
        let mut doors = app.network.take_doors();
        doors.push(door);
        let closing = futures_util::future::join_all(doors.into_iter().map(Door::close));
        let _ = tokio::time::timeout(LONGEST_GOODBYE, closing).await;
    }
}

/// One listener and its connections. Dropping it ends them, once their requests are answered.
pub(super) struct Door(watch::Sender<()>);

impl Door {
    pub fn open(listener: TcpListener, app: &Arc<App>) -> Self {
        let (door, closing) = watch::channel(());
        tokio::spawn(accept(listener, router(app.clone()), closing));
        Self(door)
    }

    async fn close(self) {
        self.0.send_replace(());
        self.0.closed().await;
    }
}

async fn accept(listener: TcpListener, router: axum::Router, mut closing: watch::Receiver<()>) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = closing.changed() => return,
        };
        let Ok((stream, peer)) = accepted else {
            // Most likely out of file descriptors, which time alone mends.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service =
            TowerToHyperService::new(tower_layer::Layer::layer(&Extension(Peer(peer)), router.clone()));
        let mut closing = closing.clone();
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(SLOWEST_HEAD);
            let mut connection =
                std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            tokio::select! {
                _ = connection.as_mut() => return,
                _ = closing.changed() => connection.as_mut().graceful_shutdown(),
            }
            let _ = connection.await;
        });
    }
}
