//! What every request passes through, before and after its route.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::HttpBody;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use hyper::Request;
use hyper::body::Incoming;
use tower_service::Service;
use tracing::Level;

use super::clients::{Place, Refusal};
use super::patience::{PacedBody, SLOWEST_BODY};
use super::{App, guard};
use crate::hub::on_behalf_of;

/// The other end of a request.
#[derive(Clone)]
pub struct Peer {
    /// Where the connection comes from, which may be a proxy.
    pub address: IpAddr,
    pub place: Arc<Place>,
}

pub async fn answer(
    app: Arc<App>,
    router: Router,
    peer: Peer,
    request: Request<Incoming>,
) -> Result<Response, Infallible> {
    let logged = tracing::enabled!(Level::DEBUG)
        .then(|| (request.method().clone(), without_secrets(request.uri().path()), Instant::now()));
    let mut response = route(&app, router, peer, request).await;
    guard::lock_down(response.headers_mut());
    let status = response.status().as_u16();
    app.metrics.count_answer(status);
    if let Some((method, path, start)) = logged {
        tracing::debug!(%method, path, status, ms = start.elapsed().as_millis() as u64, "request");
    }
    Ok(response)
}

async fn route(app: &App, mut router: Router, mut peer: Peer, request: Request<Incoming>) -> Response {
    // First, so that another site's page can't use up its visitor's allowance.
    let admitted = guard::admit(request.headers(), app.public_url.as_ref());
    match admitted.and_then(|()| app.clients.behind_proxy(peer.address, request.headers())) {
        Ok(Some(place)) => peer.place = Arc::new(place),
        Ok(None) => {}
        Err(problem) => return problem.into_response(),
    }
    let place = peer.place.clone();
    if let Err(refusal) = place.client.spend_request() {
        return refusal.into_response();
    }
    let mut request = request.map(|body| PacedBody::new(body, place.client.clone(), SLOWEST_BODY));
    request.extensions_mut().insert(peer);
    let Ok(response) = on_behalf_of(place.client.address, router.call(request)).await;
    place.client.charge_for_bytes(response.body().size_hint().lower() as usize);
    response
}

/// No route has a secret in its path, but a caller may put one there by mistake. A table's id is shorter.
fn without_secrets(path: &str) -> String {
    let parts = path.split('/').take(8).map(|part| if part.len() > 24 { "…" } else { part });
    parts.collect::<Vec<_>>().join("/")
}

/// Takes `TABLES` from the caller's allowance of new tables.
pub struct Spends<const TABLES: u32>;

pub type MayCreate = Spends<1>;
pub type MayUpload = Spends<5>;

impl<const TABLES: u32, S: Sync> FromRequestParts<S> for Spends<TABLES> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let peer = parts.extensions.get::<Peer>();
        peer.map_or(Ok(()), |peer| peer.place.client.spend_tables(TABLES)).map(|()| Self)
    }
}
