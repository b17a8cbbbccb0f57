//! The routes under `/page`, which let the page do without rules of its own.

mod challenge;
mod library;
mod maps;
mod me;
mod spool;
mod study;
mod training;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use crownfield_core::games::{answers, risk};
use crownfield_core::study::answers::REVIEW_SLICE;
use crownfield_core::table::practise;
use crownfield_core::wire::coach::RiskReview;
use crownfield_core::wire::page::{Odds, OddsQuestion, Opening};
use crownfield_core::wire::{Problem, read_json};

use super::extract::{LARGEST_BODY, Query, RawBody};
use super::showing::Written;
use super::{Answer, App, Refusal, Shared, network};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Reckoned<T> = Result<Written<T>, Refusal>;

const LARGEST_RECORD: usize = 8 * 1024 * 1024;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/verify", reckoning::<LARGEST_RECORD, _, _>(answers::verify))
        .route("/replay", reckoning::<LARGEST_RECORD, _, _>(answers::replay))
        .route("/review", post(review))
        .merge(maps::routes())
        .merge(me::routes())
        .merge(challenge::routes())
        .nest("/study", study::routes())
        .nest("/training", training::routes())
        .nest("/library", library::routes())
        .route("/practice", reckoning::<LARGEST_BODY, _, _>(|request| practise(&request)))
        .route("/odds", get(odds))
        .route("/openings", get(openings))
        .route("/network", get(network::describe).post(network::set))
}

/// Reads a request, answers it and writes the answer, all off the async threads, since any of the three may be long.
fn reckoning<const MOST: usize, Q: DeserializeOwned + 'static, A: Serialize + 'static>(
    work: fn(Q) -> Result<A, Problem>,
) -> MethodRouter<Arc<App>> {
    post(async move |app: Shared, RawBody(json): RawBody<MOST>| -> Reckoned<A> {
        Ok(app.hub.thinkers.reckon(move || work(read_json(&json)?).map(|it| Written::of(&it))).await??)
    })
}

/// Runs a search on the pool, and stops it if the caller hangs up.
async fn think<T: Send + 'static>(
    app: &App,
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> Result<T, Problem> {
    struct StopOnDrop(Arc<AtomicBool>);
    impl Drop for StopOnDrop {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    let guard = StopOnDrop(Arc::default());
    let stop = guard.0.clone();
    app.hub.thinkers.analyse(move || work(&stop)).await
}

async fn odds(app: Shared, Query(question): Query<OddsQuestion>) -> Answer<Odds> {
    Ok(Json(app.hub.thinkers.reckon(move || risk::odds(&question)).await??))
}

async fn openings() -> Json<Vec<Opening>> {
    Json(crownfield_core::study::openings::ballots())
}

async fn review(app: Shared, RawBody(json): RawBody<LARGEST_RECORD>) -> Answer<RiskReview> {
    let weighing = think(&app, move |stop| {
        let started = Instant::now();
        answers::review(read_json(&json)?, || started.elapsed() > REVIEW_SLICE || stop.load(Relaxed))
    });
    Ok(Json(weighing.await??))
}
