//! Checkers review and analysis.

use std::sync::Arc;
use std::time::Instant;

use axum::routing::post;
use axum::{Json, Router};
use crownfield_core::study::answers::{self, REVIEW_SLICE};
use crownfield_core::wire::study::{BestLines, LinesQuestion, ReviewQuestion, Verdict};

use super::{reckoning, think};
use crate::server::extract::{Body, LARGEST_BODY};
use crate::server::{Answer, App, Shared};

pub const LARGEST_GAME: usize = 4 * 1024 * 1024;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/theory", reckoning::<LARGEST_BODY, _, _>(answers::theory))
        .route("/open", reckoning::<LARGEST_GAME, _, _>(answers::open))
        .route("/export", reckoning::<LARGEST_GAME, _, _>(answers::export))
        .route("/moves", reckoning::<LARGEST_BODY, _, _>(answers::moves))
        .route("/turning", reckoning::<LARGEST_GAME, _, _>(answers::turning))
        .route("/lines", post(lines))
        .route("/review", post(review))
}

async fn lines(app: Shared, Body(asked): Body<LinesQuestion>) -> Answer<BestLines> {
    let endgames = app.hub.aids.now().endgames;
    Ok(Json(think(&app, move |stop| answers::lines(&asked, &endgames, stop)).await??))
}

async fn review(app: Shared, Body(asked): Body<ReviewQuestion>) -> Answer<Vec<Verdict>> {
    let endgames = app.hub.aids.now().endgames;
    let judging = think(&app, move |stop| {
        let started = Instant::now();
        answers::review(asked, &endgames, stop, || started.elapsed() > REVIEW_SLICE)
    });
    Ok(Json(judging.await??))
}
