//! Puzzles, drills, ballots and a player's own blunders. A visitor can solve them all, and a player's progress is kept.

use std::sync::Arc;

use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use crownfield_core::training::{DAY_MS, Day, drills, exercises, judge, puzzles};
use crownfield_core::wire::training::*;
use crownfield_core::wire::{ErrorCode, Hint};

use super::think;
use crate::outside::wall_time;
use crate::server::credentials::{AsPlayer, Visiting};
use crate::server::extract::{Body, Named, Query};
use crate::server::front::Peer;
use crate::server::{Answer, App, Refusal, Shared, network};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(overview))
        .route("/daily", get(daily))
        .route("/copy", get(copy))
        .route("/deeds", post(record))
        .route("/puzzles", get(next_puzzle))
        .route("/puzzles/{id}", get(puzzle))
        .route("/blunders", get(next_blunder))
        .route("/look-back", post(look_back))
        .route("/drills", get(all_drills))
        .route("/drills/{id}", get(drill))
        .route("/ballots/{id}", get(ballot))
        .route("/judge", post(judge_try))
        .route("/hint", post(hint))
        .route("/tables", get(tables).post(build_tables))
}

/// A device says what its date is, and is believed as far as a time zone could explain it.
pub(super) fn believed(day: Day) -> Day {
    let here = (wall_time() / DAY_MS) as Day;
    day.clamp(here.saturating_sub(1), here + 1)
}

async fn overview(app: Shared, visitor: Visiting, Query(Today { day }): Query<Today>) -> Answer<Training> {
    Ok(Json(app.players.progress(visitor.id()).await?.shown(believed(day))))
}

async fn daily(app: Shared, visitor: Visiting, Query(Today { day }): Query<Today>) -> Answer<Daily> {
    Ok(Json(app.players.progress(visitor.id()).await?.daily(believed(day))))
}

/// As it is stored, for the page's module to go on from with no connection.
async fn copy(app: Shared, visitor: Visiting) -> Result<String, Refusal> {
    Ok(app.players.progress(visitor.id()).await?.encode())
}

async fn record(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Body(Deeds { day, deeds }): Body<Deeds>,
) -> Answer<Training> {
    let today = believed(day);
    let recording =
        app.players.change_progress(&me.person.id, |it| deeds.iter().for_each(|deed| it.record(deed, today)));
    Ok(Json(recording.await?.shown(today)))
}

async fn next_puzzle(app: Shared, visitor: Visiting, Query(wish): Query<PuzzleWish>) -> Answer<PosedPuzzle> {
    let progress = app.players.progress(visitor.id()).await?;
    let lot = app.players.lot(visitor.id()).wrapping_add(wish.skip.unwrap_or(0).into());
    let puzzle = progress.next_puzzle(wish.theme.as_deref(), lot, believed(wish.day))?;
    Ok(Json(puzzle.posed(progress.has_tried(puzzle))))
}

async fn puzzle(app: Shared, visitor: Visiting, Named(id): Named) -> Answer<PosedPuzzle> {
    let puzzle = puzzles::find(&id)?;
    Ok(Json(puzzle.posed(app.players.progress(visitor.id()).await?.has_tried(puzzle))))
}

async fn next_blunder(
    app: Shared,
    visitor: Visiting,
    Query(Today { day }): Query<Today>,
) -> Answer<Option<PosedBlunder>> {
    let progress = app.players.progress(visitor.id()).await?;
    Ok(Json(progress.blunders.due(believed(day)).find_map(|blunder| blunder.posed())))
}

async fn look_back(app: Shared, AsPlayer(me): AsPlayer) -> Answer<LookedBack> {
    Ok(Json(LookedBack { more: app.players.look_back(&me.person.id).await? }))
}

async fn all_drills(app: Shared) -> Answer<Vec<Drill>> {
    let endgames = app.hub.aids.now().endgames;
    Ok(Json(
        app.hub.thinkers.reckon(move || drills::ALL.iter().map(|it| it.shown(&endgames)).collect()).await?,
    ))
}

async fn drill(app: Shared, Named(id): Named) -> Answer<Exercise> {
    let (drill, aids) = (drills::find(&id)?, app.hub.aids.clone());
    Ok(Json(think(&app, move |_| drill.exercise(&aids.endgames_for(&drill.start()))).await??))
}

async fn ballot(app: Shared, Named(number): Named, Query(wish): Query<BallotWish>) -> Answer<Exercise> {
    let endgames = app.hub.aids.now().endgames;
    Ok(Json(think(&app, move |stop| exercises::ballot(&number, &wish, &endgames, stop)).await??))
}

async fn judge_try(app: Shared, Body(attempt): Body<Attempt>) -> Answer<Judged> {
    let (aids, start) = (app.hub.aids.clone(), judge::start_of(&attempt)?);
    Ok(Json(think(&app, move |stop| judge::judge(&attempt, &aids.endgames_for(&start), stop)).await??))
}

async fn hint(app: Shared, Body(attempt): Body<Attempt>) -> Answer<Hint> {
    let (aids, start) = (app.hub.aids.clone(), judge::start_of(&attempt)?);
    Ok(Json(think(&app, move |_| judge::hint(&attempt, &aids.endgames_for(&start))).await??))
}

async fn tables(app: Shared, Extension(peer): Extension<Peer>, headers: HeaderMap) -> Answer<TablesState> {
    let (aids, may_build) =
        (app.hub.aids.clone(), app.data.is_some() && network::is_at_the_machine(&app, &peer, &headers));
    Ok(Json(app.hub.thinkers.reckon(move || aids.state(may_build)).await?))
}

async fn build_tables(
    app: Shared,
    peer: Extension<Peer>,
    headers: HeaderMap,
    Body(TablesWish { pieces }): Body<TablesWish>,
) -> Answer<TablesState> {
    let refusal =
        || ErrorCode::Forbidden.because("Only the person at the server's own machine can build its tables.");
    let data =
        app.data.clone().filter(|_| network::is_at_the_machine(&app, &peer, &headers)).ok_or_else(refusal)?;
    app.hub.aids.build(data, pieces)?;
    tables(app, peer, headers).await
}
