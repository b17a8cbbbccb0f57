//! HTTP and WebSocket over the hub, and the built-in page.

mod api;
mod assets;
mod clients;
mod extract;
mod front;
mod guard;
mod json;
mod listen;
mod monitoring;
mod network;
mod page;
mod patience;
mod routes;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

pub use clients::Limits;
pub use guard::PublicUrl;
pub use listen::listen;

use crate::hub::Hub;
use crate::wire::{ErrorCode, Problem};

/// What every request can reach.
pub struct App {
    hub: Arc<Hub>,
    public_url: Option<PublicUrl>,
    network: network::Network,
    clients: clients::Clients,
    metrics: monitoring::Metrics,
}

type Shared = axum::extract::State<Arc<App>>;
type Answer<T> = Result<axum::Json<T>, Problem>;

fn router(app: Arc<App>) -> Router {
    let no_route = async || ErrorCode::NotFound.because("There is no such route: see /api/v1/openapi.json.");
    let wrong_method = async || ErrorCode::MethodNotAllowed.because("That route takes another method.");
    monitoring::add_to(api::routes())
        .described_at("/api/v1/openapi.json")
        .nest("/api/v1", Router::new().fallback(no_route))
        .nest("/page", page::routes().fallback(no_route))
        .fallback(assets::serve)
        .method_not_allowed_fallback(wrong_method)
        .layer(DefaultBodyLimit::max(extract::LARGEST_BODY))
        .with_state(app)
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status =
            StatusCode::from_u16(self.error.http_status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let extra = match self.error {
            ErrorCode::Unauthorized => Some([(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))]),
            ErrorCode::TooFast | ErrorCode::Unavailable => {
                Some([(header::RETRY_AFTER, HeaderValue::from(1))])
            }
            _ => None,
        };
        (status, extra, axum::Json(self)).into_response()
    }
}
