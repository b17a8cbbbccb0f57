//! The routes under `/api/v1`.

use std::time::Duration;

use axum::Json;
use axum::http::request::Parts;

use super::extract::{AtSeat, AtTable, Body, Query, SeatNumber, path_part};
use super::front::MayCreate;
use super::page::maps;
use super::routes::{Made, Roomy, Routes};
use super::{Answer, Shared, socket};
use crate::hub::Visit;
use crate::table::Founding;
use crate::wire::risk::RiskMap;
use crate::wire::*;

const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub fn routes() -> Routes {
    Routes::under("/api/v1")
        .post("/tables", create, "Make a table")
        .get("/tables/{id}", read, "Read a table, or wait for it to change")
        .post("/tables/{id}/actions", act, "Take an action")
        .get("/tables/{id}/hint", hint, "Suggest an action, unless another person is playing")
        .get("/tables/{id}/record", record, "The record: PDN for checkers, an action a line for Risk")
        .get("/tables/{id}/map", table_map, "A Risk table's map")
        .get("/tables/{id}/ws", socket::upgrade, "Follow and play a table over a WebSocket")
        .post("/tables/{id}/join", join, "Take an open seat")
        .post("/tables/{id}/start", start, "Begin a game that waits in its lobby")
        .post("/tables/{id}/pause", pause, "Stop or restart play and the clock")
        .post(
            "/tables/{id}/seats/{seat}",
            change_seat,
            "Give a seat to the computer, take it back or open it",
        )
        .post("/tables/{id}/seats/{seat}/link", make_link, "Make a one-time code that moves a seat")
        .post("/tables/{id}/claim", claim, "Take over a seat by its one-time code")
        .post(
            "/tables/{id}/finish-setup",
            finish_setup,
            "Let the computer place the caller's starting armies",
        )
        .post("/tables/{id}/votes", vote, "Propose or answer a takeback or a last round")
        .post("/tables/{id}/redo", redo, "Play again what the last takeback undid")
        .post("/tables/{id}/chat", chat, "Say something to the table")
        .post("/tables/{id}/contribute", contribute, "Add randomness to the dice")
        .post("/tables/{id}/rematch", rematch, "Open a table with the same seats and settings")
        .get("/maps/{name}", named_map, "A Risk map")
}

async fn create(app: Shared, _: MayCreate, Body(request): Body<NewTable>) -> Result<Made<Created>, Problem> {
    let (founding, created) = match maps::setup_on_upload(&app, &request).await? {
        Some(setup) => Founding::with_setup(setup, &request, &app.hub.salt(), app.hub.now())?,
        None => Founding::new(&request, &app.hub.salt(), app.hub.now())?,
    };
    app.hub.found(founding).await?;
    Ok(Made(created))
}

async fn read(at: AtTable, Query(Reading { after, since }): Query<Reading>) -> Result<Roomy<Table>, Problem> {
    if let Some(after) = after {
        let _visit = at.caller.seat().map(|seat| Visit::poll(&at.live, seat));
        let mut changes = at.live.changes();
        let news = changes.wait_for(|()| at.live.read().version() > after || at.app.hub.is_stopping());
        let _ = tokio::time::timeout(LONGEST_WAIT, news).await;
    }
    at.view(after.or(since)).map(Roomy)
}

async fn act(AtSeat(at): AtSeat, Body(request): Body<Act>) -> Result<Roomy<Table>, Problem> {
    at.change(move |table, draft, caller| table.act(draft, caller, &request)).await?;
    at.view(None).map(Roomy)
}

async fn hint(at: AtTable) -> Answer<Hint> {
    let question = at.live.read().hint_question(at.caller)?;
    let hint = at.app.hub.thinkers.request(move || question.hint()).await?;
    hint.map(Json).ok_or_else(|| ErrorCode::Conflict.because("There is nothing to hint at just now."))
}

async fn record(at: AtTable) -> String {
    at.live.read().record()
}

async fn table_map(at: AtTable) -> Answer<RiskMap> {
    let map = at.live.read().setup().map.clone();
    map.map(Json).ok_or_else(|| ErrorCode::NotFound.because("Only a Risk table has a map."))
}

async fn named_map(app: Shared, mut parts: Parts) -> Answer<RiskMap> {
    maps::named(&app, &path_part(&mut parts, "name").await).await.map(Json)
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

async fn rematch(at: AtTable, _: MayCreate, Body(Rematch { swap }): Body<Rematch>) -> Answer<Table> {
    let founding = at.live.read().rematch(at.caller, swap == Some(true), at.app.hub.now())?;
    let id = founding.table.id().to_owned();
    match at.app.hub.found(founding).await {
        // Someone else has just asked, with the seats the other way round.
        Ok(_) | Err(Problem { error: ErrorCode::Conflict, .. }) => {}
        Err(problem) => return Err(problem),
    }
    at.change_and_view(move |_, draft, caller| draft.announce_rematch(caller, &id)).await
}
