//! The routes behind the page's screens for a player: devices, codes, settings and the profile.

use std::sync::Arc;

use axum::routing::{delete, get, post};
use axum::{Json, Router};
use crownfield_core::wire::players::{Done, Player};
use crownfield_core::wire::profile::*;
use crownfield_core::wire::{ErrorCode, GameKind, SeatLink};

use crate::server::credentials::{AsPlayer, Credentials, WithCookie};
use crate::server::extract::{AtTable, Body, Named, Query};
use crate::server::front::Asker;
use crate::server::{Answer, App, Refusal, Shared};
use crate::store::CodeKind;

const RIVALS: u64 = 12;

type Cookied<T> = Result<WithCookie<Json<T>>, Refusal>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/code", post(owner_of_code))
        .route("/sign-in", post(sign_in))
        .route("/tables/{id}/invite", get(invite))
        .route("/tables/{id}/spare", get(spare))
        .route("/me", get(visitor))
        .route("/me/settings", post(change_settings))
        .route("/me/link", post(|app, me, body| issue_code(app, me, CodeKind::Link, body)))
        .route("/me/recovery", post(|app, me, body| issue_code(app, me, CodeKind::Recovery, body)))
        .route("/me/devices/{id}", delete(sign_out))
        .route("/me/devices/{id}/push", delete(unsubscribe))
        .route("/me/tables/{id}/hide", post(hide_table))
        .route("/me/rivals", get(rivals))
        .route("/me/career/{id}", get(career))
        .route("/me/games", get(games))
        .route("/me/games/{id}/accuracy", post(note_accuracy))
}

async fn visitor(app: Shared, credentials: Credentials) -> Cookied<Visitor> {
    Ok(match credentials.holder(&app).await? {
        Some(holder) => {
            credentials.renew_cookie(&app, Json(Visitor { me: Some(app.players.describe(&holder).await?) }))
        }
        // Clearing the cookie could undo a sign-in that another tab has just made.
        None => WithCookie::unchanged(Json(Visitor { me: None })),
    })
}

async fn change_settings(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Body(change): Body<SettingsChange>,
) -> Answer<Done> {
    app.players.change_settings(&me.person.id, &change.values).await?;
    Ok(Json(Done {}))
}

async fn issue_code(
    app: Shared,
    AsPlayer(me): AsPlayer,
    kind: CodeKind,
    Body(request): Body<NewCode>,
) -> Answer<IssuedCode> {
    Ok(Json(app.players.issue_code(&me.person.id, kind, request.key.as_deref()).await?))
}

async fn owner_of_code(app: Shared, Asker(client): Asker, Body(Code { code }): Body<Code>) -> Answer<Player> {
    let owner = client.guess(app.players.owner_of_code(&code)).await?;
    Ok(Json(app.players.with_ratings(owner).await?))
}

async fn sign_in(
    app: Shared,
    Asker(client): Asker,
    credentials: Credentials,
    Body(request): Body<SignIn>,
) -> Cookied<SignedIn> {
    if !credentials.uses_cookie() {
        return Err(ErrorCode::Malformed
            .because("Signing in sets a cookie: send \"X-Player: cookie\".")
            .into());
    }
    let present = credentials.holder(&app).await?;
    let (signed_in, token) =
        client.guess(app.players.sign_in(&request, present, &credentials.user_agent)).await?;
    Ok(credentials.set_cookie(&app, Some(&token), Json(signed_in)))
}

async fn sign_out(
    app: Shared,
    credentials: Credentials,
    AsPlayer(me): AsPlayer,
    Named(device): Named,
) -> Cookied<Done> {
    let done = Json(Done {});
    app.players.sign_out(&me.person.id, &device).await?;
    Ok(if device == me.device {
        credentials.set_cookie(&app, None, done)
    } else {
        WithCookie::unchanged(done)
    })
}

async fn unsubscribe(app: Shared, AsPlayer(me): AsPlayer, Named(device): Named) -> Answer<Done> {
    app.players.ask(app.hub.store.unsubscribe_device(&me.person.id, &device)).await?;
    Ok(Json(Done {}))
}

async fn hide_table(app: Shared, AsPlayer(me): AsPlayer, Named(table): Named) -> Answer<Done> {
    app.players.ask(app.hub.store.hide_table(&me.person.id, &table)).await?;
    Ok(Json(Done {}))
}

async fn invite(at: AtTable) -> Answer<SeatLink> {
    Ok(Json(SeatLink { code: at.live.read().invite_for(at.caller)? }))
}

async fn spare(at: AtTable) -> Answer<Option<String>> {
    let (caller, occasion) = (at.caller, at.app.hub.occasion());
    Ok(Json(at.look(Some(0), move |table| table.spare(caller, &occasion)).await??))
}

async fn rivals(app: Shared, AsPlayer(me): AsPlayer) -> Answer<Rivals> {
    Ok(Json(Rivals { rivals: app.players.ask(app.hub.store.rivals(&me.person.id, RIVALS)).await? }))
}

async fn career(app: Shared, AsPlayer(me): AsPlayer, Named(name): Named) -> Answer<Career> {
    let game = GameKind::ALL.into_iter().find(|game| game.name() == name);
    let game = game.ok_or_else(|| ErrorCode::NotFound.because("There is no such game."))?;
    Ok(Json(app.players.career(&me.person.id, game).await?))
}

async fn games(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Query(filter): Query<GamesFilter>,
) -> Answer<PlayedGames> {
    Ok(Json(app.players.games(&me.person.id, &filter).await?))
}

async fn note_accuracy(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Named(table): Named,
    Body(Accuracy { accuracy }): Body<Accuracy>,
) -> Answer<Done> {
    if !(0.0..=100.0).contains(&accuracy) {
        return Err(ErrorCode::Malformed.because("An accuracy runs from 0 to 100.").into());
    }
    let is_theirs = app.players.ask(app.hub.store.note_accuracy(&me.person.id, &table, accuracy)).await?;
    Ok(is_theirs
        .then_some(Json(Done {}))
        .ok_or_else(|| ErrorCode::NotFound.because("That is no finished game of yours."))?)
}
