//! The routes under `/api/v1`.

use std::sync::Arc;
use std::time::Duration;

use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::extract::{AtSeat, AtTable, Body, Query, SeatNumber, path_part};
use super::{Answer, App, Shared, socket};
use crate::games::risk;
use crate::hub::Visit;
use crate::table::Founding;
use crate::wire::risk::RiskMap;
use crate::wire::*;

const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/tables", post(create))
        .route("/tables/{id}", get(read))
        .route("/tables/{id}/actions", post(act))
        .route("/tables/{id}/hint", get(hint))
        .route("/tables/{id}/record", get(record))
        .route("/tables/{id}/map", get(table_map))
        .route("/tables/{id}/ws", get(socket::upgrade))
        .route("/tables/{id}/join", post(join))
        .route("/tables/{id}/start", post(start))
        .route("/tables/{id}/pause", post(pause))
        .route("/tables/{id}/seats/{seat}", post(change_seat))
        .route("/tables/{id}/seats/{seat}/link", post(make_link))
        .route("/tables/{id}/claim", post(claim))
        .route("/tables/{id}/finish-setup", post(finish_setup))
        .route("/tables/{id}/votes", post(vote))
        .route("/tables/{id}/redo", post(redo))
        .route("/tables/{id}/chat", post(chat))
        .route("/tables/{id}/contribute", post(contribute))
        .route("/tables/{id}/rematch", post(rematch))
        .route("/maps/{name}", get(named_map))
}

async fn create(app: Shared, Body(request): Body<NewTable>) -> Result<(StatusCode, Json<Created>), Problem> {
    let (founding, created) = Founding::new(&request, &app.hub.salt(), app.hub.now())?;
    app.hub.found(founding).await?;
    Ok((StatusCode::CREATED, Json(created)))
}

async fn read(at: AtTable, Query(Reading { after, since }): Query<Reading>) -> Answer<Table> {
    if let Some(after) = after {
        let _visit = at.caller.seat().map(|seat| Visit::poll(&at.live, seat));
        let mut changes = at.live.changes();
        let news = changes.wait_for(|()| at.live.read().version() > after || at.app.hub.is_stopping());
        let _ = tokio::time::timeout(LONGEST_WAIT, news).await;
    }
    at.view(after.or(since)).map(Json)
}

async fn act(AtSeat(at): AtSeat, Body(request): Body<Act>) -> Answer<Table> {
    at.change_and_view(move |table, draft, caller| table.act(draft, caller, &request)).await
}

async fn hint(at: AtTable) -> Answer<Hint> {
    let question = at.live.read().hint_question(at.caller)?;
    let hint = at.app.hub.thinkers.request(move || question.hint()).await?;
    hint.map(Json).ok_or_else(|| ErrorCode::Conflict.because("There is nothing to hint at just now."))
}

async fn record(at: AtTable) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; charset=utf-8")], at.live.read().record())
}

async fn table_map(at: AtTable) -> Answer<RiskMap> {
    let map = at.live.read().setup().map.clone();
    map.map(Json).ok_or_else(|| ErrorCode::NotFound.because("Only a Risk table has a map."))
}

async fn named_map(mut parts: Parts) -> Answer<RiskMap> {
    risk::built_in_map(&path_part(&mut parts, "name").await).map(Json)
}

async fn join(at: AtTable, Body(request): Body<Join>) -> Answer<Seated> {
    at.change(move |_, draft, _| draft.join(&request)).await.map(Json)
}

async fn start(at: AtTable) -> Answer<Table> {
    at.change_and_view(|_, draft, caller| draft.start(caller)).await
}

async fn pause(at: AtTable, Body(Pause { paused }): Body<Pause>) -> Answer<Table> {
    at.change_and_view(move |_, draft, caller| draft.pause(caller, paused)).await
}

async fn change_seat(
    at: AtTable,
    SeatNumber(seat): SeatNumber,
    request: Result<Body<SeatChange>, Problem>,
) -> Answer<Table> {
    let player = request.and_then(|Body(request)| request.player.parse());
    at.change_and_view(move |_, draft, caller| {
        draft.check_may_manage(caller, seat)?;
        draft.change_seat(caller, seat, player.clone()?)
    })
    .await
}

async fn make_link(at: AtTable, SeatNumber(seat): SeatNumber) -> Answer<SeatLink> {
    at.change(move |_, draft, caller| draft.make_link(caller, seat)).await.map(Json)
}

async fn claim(at: AtTable, Body(request): Body<Claim>) -> Answer<Seated> {
    at.change(move |_, draft, _| draft.claim(&request)).await.map(Json)
}

async fn finish_setup(at: AtTable) -> Answer<Table> {
    at.change_and_view(|_, draft, caller| draft.finish_setup(caller)).await
}

async fn vote(AtSeat(at): AtSeat, Body(ballot): Body<Ballot>) -> Answer<Table> {
    at.change_and_view(move |table, draft, caller| table.vote(draft, caller, &ballot)).await
}

async fn redo(AtSeat(at): AtSeat, Body(Redo { version }): Body<Redo>) -> Answer<Table> {
    at.change_and_view(move |_, draft, caller| draft.redo(caller, version)).await
}

async fn chat(AtSeat(at): AtSeat, Body(Chat { text }): Body<Chat>) -> Answer<Table> {
    at.change_and_view(move |_, draft, caller| draft.chat(caller, &text)).await
}

async fn contribute(AtSeat(at): AtSeat, Body(Contribute { randomness }): Body<Contribute>) -> Answer<Table> {
    at.change_and_view(move |_, draft, caller| draft.contribute(caller, &randomness)).await
}

async fn rematch(at: AtTable, Body(Rematch { swap }): Body<Rematch>) -> Answer<Table> {
    let founding = at.live.read().rematch(at.caller, swap == Some(true), at.app.hub.now())?;
    let id = founding.table.id().to_owned();
    match at.app.hub.found(founding).await {
        // Someone else has just asked, with the seats the other way round.
        Ok(_) | Err(Problem { error: ErrorCode::Conflict, .. }) => {}
        Err(problem) => return Err(problem),
    }
    at.change_and_view(move |_, draft, caller| draft.announce_rematch(caller, &id)).await
}
