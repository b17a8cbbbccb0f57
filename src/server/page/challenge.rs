//! Tables that begin from a position in Risk: a turn tried again, and the daily challenge.

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};
use crownfield_core::games::risk::retry;
use crownfield_core::table::{Company, Founding};
use crownfield_core::training::challenge::Challenge;
use crownfield_core::wire::challenge::*;
use crownfield_core::wire::page::TryAgain;
use crownfield_core::wire::training::Today;
use crownfield_core::wire::{Created, ErrorCode, read_json};

use super::LARGEST_RECORD;
use super::training::believed;
use crate::server::credentials::{AsPlayer, Credentials, Visiting};
use crate::server::extract::{Body, Named, Query, RawBody};
use crate::server::front::MayCreate;
use crate::server::routes::Made;
use crate::server::{Answer, App, Refusal, Shared};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/try-again", post(try_again))
        .route("/challenge", get(whole_day).post(begin))
        .route("/challenge/today", get(today))
        .route("/challenge/results/{id}", get(result))
}

async fn try_again(
    app: Shared,
    _: MayCreate,
    credentials: Credentials,
    RawBody(json): RawBody<LARGEST_RECORD>,
) -> Result<Made<Created>, Refusal> {
    let maker = credentials.holder(&app).await?.map(|holder| holder.person);
    let request: TryAgain = app.hub.thinkers.reckon(move || read_json(&json)).await??;
    let played_with = match &request.table {
        Some(id) => match app.hub.table(id).await {
            Err(problem) if problem.error == ErrorCode::Unavailable => return Err(problem.into()),
            live => live.ok().map(|live| live.read().setup().clone()),
        },
        None => None,
    };
    let (setup, wanted) = app.hub.thinkers.reckon(move || retry::try_again(&request, played_with)).await??;
    let company = Company { maker, ..Company::default() };
    let (founding, created) = Founding::for_players(setup, &wanted, &company, &app.hub.occasion())?;
    app.hub.found(founding).await?;
    Ok(Made(created))
}

async fn today(app: Shared, visitor: Visiting, Query(Today { day }): Query<Today>) -> Answer<ChallengeToday> {
    let day = believed(day);
    Ok(Json(Challenge::of_the_day(day)?.today(&app.players.attempts(visitor.id(), day).await?)))
}

async fn whole_day(
    app: Shared,
    visitor: Visiting,
    Query(Today { day }): Query<Today>,
) -> Answer<ChallengeDay> {
    let day = believed(day);
    let challenge = Challenge::of_the_day(day)?;
    let today = challenge.today(&app.players.attempts(visitor.id(), day).await?);
    let clubs = match visitor.id() {
        Some(player) => app.clubs.challenge_marks(player, day).await?,
        None => Vec::new(),
    };
    Ok(Json(ChallengeDay { today, preview: challenge.preview(), clubs }))
}

async fn begin(
    app: Shared,
    _: MayCreate,
    AsPlayer(me): AsPlayer,
    Body(BeginChallenge { day, practice, key }): Body<BeginChallenge>,
) -> Answer<BegunChallenge> {
    let table = if practice {
        app.players.practise_challenge(me.person, believed(day), key).await?
    } else {
        app.players.begin_challenge(me.person, believed(day)).await?
    };
    Ok(Json(BegunChallenge { table }))
}

async fn result(app: Shared, visitor: Visiting, Named(id): Named) -> Answer<ChallengeResult> {
    Ok(Json(app.players.challenge_result(visitor.id(), &id).await?))
}
