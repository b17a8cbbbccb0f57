//! The routes under `/page`, which let the page do without rules of its own.

pub mod maps;
mod study;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::extract::{Body, Query};
use super::{Answer, App, Shared, network};
use crate::games::{self, checkers, risk};
use crate::table::practise;
use crate::wire::page::{Odds, OddsQuestion, Opening, Practice, Replay, Verified, Verify};
use crate::wire::{ErrorCode, Table};

const LARGEST_RECORD: usize = 8 * 1024 * 1024;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/verify", post(verify))
        .route("/replay", post(replay))
        .layer(DefaultBodyLimit::max(LARGEST_RECORD))
        .merge(maps::routes())
        .nest("/study", study::routes())
        .route("/practice", post(practice))
        .route("/odds", get(odds))
        .route("/openings", get(openings))
        .route("/network", get(network::describe).post(network::set))
}

async fn practice(app: Shared, Body(request): Body<Practice>) -> Answer<Table> {
    app.hub.thinkers.reckon(move || practise(&request)).await?.map(Json)
}

async fn odds(app: Shared, Query(question): Query<OddsQuestion>) -> Answer<Odds> {
    app.hub.thinkers.reckon(move || risk::odds(&question)).await?.map(Json)
}

async fn openings() -> Json<Vec<Opening>> {
    Json(checkers::openings())
}

async fn verify(app: Shared, Body(Verify { record }): Body<Verify>) -> Answer<Verified> {
    let verified = app.hub.thinkers.reckon(move || games::verify(record.as_bytes())).await?;
    verified.map(Json).map_err(|fault| ErrorCode::AgainstTheRules.because(fault))
}

async fn replay(app: Shared, Body(Verify { record }): Body<Verify>) -> Answer<Replay> {
    let replayed = app.hub.thinkers.reckon(move || {
        let text = risk::record::recognise(record.as_bytes());
        risk::record::replay(&text.ok_or("That isn't a Risk record, which starts with \"seed-hash\".")?)
    });
    replayed.await?.map(Json).map_err(|fault| ErrorCode::AgainstTheRules.because(fault))
}
