//! The routes under `/api/v1`.

use std::time::Duration;

use axum::Json;
use axum::http::request::Parts;
use crownfield_core::table::Founding;
use crownfield_core::wire::risk::RiskMap;
use crownfield_core::wire::*;

use super::credentials::{Credentials, no_player};
use super::extract::{AtSeat, AtTable, Body, OptionalBody, Proof, Query, SeatNumber, path_part};
use super::front::MayCreate;
use super::routes::{Made, Routes};
use super::showing::Written;
use super::{Answer, Refusal, Shared, socket};
use crate::hub::Visit;
use crate::maps;
use crate::outside::random_secret;

pub const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// The table, once a change to it is on disk.
type Changed = Result<Written<Table>, Refusal>;

pub fn routes() -> Routes {
    Routes::under("/api/v1")
        .post("create", "/tables", create, "Make a table")
        .get("read", "/tables/{id}", read, "Read a table, or wait for it to change")
        .post("act", "/tables/{id}/actions", act, "Take an action")
        .post(
            "act_in_order",
            "/tables/{id}/batch",
            act_in_order,
            "Take several actions: all of them, or none",
        )
        .get("hint", "/tables/{id}/hint", hint, "Suggest an action, unless another person is playing")
        .get(
            "record",
            "/tables/{id}/record",
            record,
            "The record: PDN for checkers, an action a line for Risk",
        )
        .get("table_map", "/tables/{id}/map", table_map, "A Risk table's map")
        .get("upgrade", "/tables/{id}/ws", socket::upgrade, "Follow and play a table over a WebSocket")
        .post("join", "/tables/{id}/join", join, "Take an open seat")
        .post(
            "change_profile",
            "/tables/{id}/profile",
            change_profile,
            "Change the caller's name or colour in the lobby",
        )
        .post("leave", "/tables/{id}/leave", leave, "Give up the caller's seat in the lobby")
        .post("start", "/tables/{id}/start", start, "Begin a game that waits in its lobby")
        .post("pause", "/tables/{id}/pause", pause, "Stop or restart play and the clock")
        .post(
            "change_seat",
            "/tables/{id}/seats/{seat}",
            change_seat,
            "Give a seat to the computer, take it back or open it",
        )
        .post(
            "make_link",
            "/tables/{id}/seats/{seat}/link",
            make_link,
            "Make a one-time code that moves a seat",
        )
        .post("claim", "/tables/{id}/claim", claim, "Take over a seat by its one-time code")
        .post(
            "finish_setup",
            "/tables/{id}/finish-setup",
            finish_setup,
            "Let the computer place the caller's starting armies",
        )
        .post("vote", "/tables/{id}/votes", vote, "Propose or answer a takeback or a last round")
        .post("redo", "/tables/{id}/redo", redo, "Play again what the last takeback undid")
        .post("chat", "/tables/{id}/chat", chat, "Say something to the table")
        .post("contribute", "/tables/{id}/contribute", contribute, "Add randomness to the dice")
        .post("rematch", "/tables/{id}/rematch", rematch, "Open a table with the same seats and settings")
        .post("tie", "/tables/{id}/tie", tie, "Give the calling player what the token holds")
        .post("accept", "/tables/{id}/accept", accept, "Accept a challenge or a rematch")
        .post("nudge", "/tables/{id}/nudge", nudge, "Remind the players who are waited for")
        .get("named_map", "/maps/{name}", named_map, "A Risk map")
}

async fn create(
    app: Shared,
    _: MayCreate,
    credentials: Credentials,
    Body(request): Body<NewTable>,
) -> Result<Made<Created>, Refusal> {
    let maker = credentials.holder(&app).await?.map(|holder| holder.person);
    let setup = maps::setup_for(&app.hub, &request).await?;
    let company = app.clubs.company_for(maker, &request).await?;
    let (founding, created) = Founding::for_players(setup, &request, &company, &app.hub.occasion())?;
    app.hub.found(founding).await?;
    Ok(Made(created))
}

async fn read(
    at: AtTable,
    Query(Reading { after, since, away }): Query<Reading>,
) -> Result<Written<Table>, Refusal> {
    let (live, rewinds) = (&at.live, at.live.rewinds());
    let is_lost = |seen| live.rewinds() != rewinds || live.read().version() < seen;
    if let Some(after) = after {
        let _visit = at.caller.seat().map(|seat| Visit::poll(live, seat));
        let _look = (away != Some(true)).then(|| at.begin_looking());
        let has_news = || live.read().version() > after;
        let is_cut_short = || {
            (live.rewinds() > 0 && is_lost(after))
                || live.check_still_there().is_err()
                || at.app.hub.is_stopping()
        };
        let (mut changes, mut closing) = (live.changes(), at.closing.clone());
        tokio::select! {
            _ = tokio::time::timeout(LONGEST_WAIT, changes.wait_for(|()| has_news() || is_cut_short())) => {}
            _ = closing.changed() => {}
        }
    }
    let rewound = after.or(since).is_some_and(is_lost);
    Ok(at.answer(after.or(since), rewound).await?)
}

async fn act(AtSeat(at): AtSeat, Body(request): Body<Act>) -> Changed {
    at.change_and_view(move |table, draft, caller| table.act(draft, caller, &request)).await
}

async fn act_in_order(AtSeat(at): AtSeat, Body(batch): Body<Batch>) -> Changed {
    at.change_and_view(move |table, draft, caller| table.act_in_order(draft, caller, &batch)).await
}

async fn hint(at: AtTable) -> Answer<Hint> {
    let (question, aids) = (at.live.read().hint_question(at.caller)?, at.app.hub.aids.now());
    let hint = at.app.hub.thinkers.hint(move || question.hint(&aids)).await?;
    Ok(Json(hint.ok_or_else(|| ErrorCode::Conflict.because("There is nothing to hint at just now."))?))
}

async fn record(at: AtTable) -> Result<String, Refusal> {
    Ok(at.look(Some(0), |table| table.record()).await??)
}

async fn table_map(at: AtTable) -> Result<Written<RiskMap>, Refusal> {
    let map = at
        .look(None, |table| table.setup().board.as_ref().map(|board| Written::of(&board.to_wire())))
        .await?;
    Ok(map.ok_or_else(|| ErrorCode::NotFound.because("Only a Risk table has a map."))?)
}

async fn named_map(app: Shared, mut parts: Parts) -> Result<Written<RiskMap>, Refusal> {
    let board = maps::named(&app.hub, &path_part(&mut parts, "name").await).await?;
    Ok(app.hub.thinkers.toil(move || Written::of(&board.to_wire())).await?)
}

async fn join(at: AtTable, Body(request): Body<Join>) -> Answer<Seated> {
    let person = at.proof.person.clone();
    Ok(Json(at.change(move |_, draft, _| draft.join(&request, person.as_deref(), &random_secret())).await?))
}

async fn change_profile(AtSeat(at): AtSeat, Body(profile): Body<Profile>) -> Changed {
    at.change_and_view(move |table, draft, caller| table.change_profile(draft, caller, &profile)).await
}

async fn leave(AtSeat(at): AtSeat) -> Changed {
    at.change(|_, draft, caller| draft.leave(caller)).await?;
    Ok(at.with_proof(Proof::default())?.answer(None, false).await?)
}

async fn start(at: AtTable) -> Changed {
    at.change_and_view(|_, draft, caller| draft.start(caller)).await
}

async fn pause(at: AtTable, Body(pause): Body<Pause>) -> Changed {
    at.change_and_view(move |table, draft, caller| table.pause(draft, caller, &pause)).await
}

async fn change_seat(
    at: AtTable,
    SeatNumber(seat): SeatNumber,
    request: Result<Body<SeatChange>, Refusal>,
) -> Changed {
    let request = request.map(|Body(request)| request).map_err(|refusal| refusal.problem);
    at.change_and_view(move |table, draft, caller| {
        draft.check_may_manage(caller, seat)?;
        table.change_seat(draft, caller, seat, &request.clone()?)
    })
    .await
}

async fn make_link(
    at: AtTable,
    SeatNumber(seat): SeatNumber,
    OptionalBody(request): OptionalBody<NewLink>,
) -> Answer<SeatLink> {
    let key = request.and_then(|request| request.key);
    Ok(Json(
        at.change(move |_, draft, caller| draft.make_link(caller, seat, key.as_deref(), &random_secret()))
            .await?,
    ))
}

async fn claim(at: AtTable, Body(request): Body<Claim>) -> Answer<Seated> {
    let person = at.proof.person.clone();
    Ok(Json(at.change(move |_, draft, _| draft.claim(&request, person.as_deref(), &random_secret())).await?))
}

async fn tie(at: AtTable) -> Changed {
    let person = at.proof.person.clone().ok_or_else(no_player)?;
    at.change_and_view(move |_, draft, caller| draft.tie(caller, &person.id)).await
}

async fn accept(AtSeat(at): AtSeat) -> Changed {
    at.change_and_view(|_, draft, caller| draft.accept(caller)).await
}

async fn nudge(at: AtTable) -> Changed {
    at.change_and_view(|_, draft, caller| draft.nudge(caller)).await
}

async fn finish_setup(at: AtTable) -> Changed {
    at.change_and_view(|_, draft, caller| draft.finish_setup(caller)).await
}

async fn vote(AtSeat(at): AtSeat, Body(ballot): Body<Ballot>) -> Changed {
    at.change_and_view(move |table, draft, caller| table.vote(draft, caller, &ballot)).await
}

async fn redo(AtSeat(at): AtSeat, Body(redo): Body<Redo>) -> Changed {
    at.change_and_view(move |table, draft, caller| table.redo(draft, caller, &redo)).await
}

async fn chat(AtSeat(at): AtSeat, Body(chat): Body<Chat>) -> Changed {
    at.change_and_view(move |table, draft, caller| table.say(draft, caller, &chat)).await
}

async fn contribute(AtSeat(at): AtSeat, Body(Contribute { randomness }): Body<Contribute>) -> Changed {
    at.change_and_view(move |_, draft, caller| draft.contribute(caller, &randomness)).await
}

async fn rematch(at: AtTable, _: MayCreate, Body(request): Body<Rematch>) -> Changed {
    let founding = at.live.read().rematch(at.caller, &request, &at.app.hub.occasion())?;
    let id = founding.table.id().to_owned();
    match at.app.hub.found(founding).await {
        // Someone else has just asked, with the seats the other way round.
        Ok(_) | Err(Problem { error: ErrorCode::Conflict, .. }) => {}
        Err(problem) => return Err(problem.into()),
    }
    at.change_and_view(move |_, draft, caller| draft.announce_rematch(caller, &id)).await
}
