//! A player's collections and studies, and a study that somebody has shared.

use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::Request;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use crownfield_core::study::collection::Collection;
use crownfield_core::study::files::LARGEST_FILE;
use crownfield_core::study::library::{self, ProblemSet};
use crownfield_core::study::tree;
use crownfield_core::wire::library::*;
use crownfield_core::wire::players::Done;
use crownfield_core::wire::study::{StudyGame, StudyText};
use crownfield_core::wire::training::PosedProblem;
use crownfield_core::wire::{ErrorCode, read_json};

use super::spool::Spooled;
use super::study::LARGEST_GAME;
use super::{Reckoned, think};
use crate::library::Opened;
use crate::server::credentials::{AsPlayer, Visiting};
use crate::server::extract::{Body, Named, Query, RawBody, Within};
use crate::server::front::Asker;
use crate::server::showing::Written;
use crate::server::{Answer, App, Shared};

/// Keeping a file costs the caller as much as so many new tables.
const TABLES_A_FILE: u32 = 5;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(list))
        .route("/files", post(take_in))
        .route("/collections/{id}", delete(remove_collection))
        .route("/collections/{id}/search", post(search))
        .route("/collections/{id}/export", post(export))
        .route("/collections/{id}/games/{number}", get(game))
        .route("/collections/{id}/problems/{number}", get(problem))
        .route("/studies/{id}", get(study).post(save_study).delete(remove_study))
        .route("/studies/{id}/sharing", post(share))
        .route("/shared/{id}", get(shared))
}

async fn list(app: Shared, visitor: Visiting) -> Answer<Library> {
    Ok(Json(app.library.list(visitor.id()).await?))
}

/// Takes a file's own bytes, since only the reader can tell their encoding.
async fn take_in(
    app: Shared,
    Asker(client): Asker,
    visitor: Visiting,
    Query(wish): Query<FileName>,
    request: Request,
) -> Answer<OpenedFile> {
    let body = request.into_body();
    let fits = body.size_hint().lower() <= LARGEST_FILE as u64;
    let file = if fits { Spooled::take_in(body, LARGEST_FILE).await? } else { None };
    let file = file.ok_or_else(library::too_large)?;
    let may_keep = || {
        let refusal = |_| ErrorCode::Forbidden.because("This server's host has turned uploads off.");
        app.hub.check_takes_uploads().map_err(refusal)?;
        client.spend_tables(TABLES_A_FILE).map_err(|refusal| refusal.problem)
    };
    Ok(Json(
        app.library.take_in(visitor.id(), wish, file.is_large(), move || file.into_bytes(), may_keep).await?,
    ))
}

async fn remove_collection(app: Shared, AsPlayer(me): AsPlayer, Named(id): Named) -> Answer<Done> {
    app.library.remove_collection(&me.person.id, &id).await?;
    Ok(Json(Done {}))
}

async fn search(
    app: Shared,
    visitor: Visiting,
    Named(id): Named,
    Body(query): Body<GameQuery>,
) -> Answer<Searched> {
    let solved = app.players.progress(visitor.id()).await?.solved_in(&id);
    let search = move |collection: &Collection| collection.search(&query, |number| solved.contains(number));
    Ok(Json(match app.library.with_collection(visitor.id(), &id, search).await? {
        (head, Opened::Indexing(percent)) => Searched { head, indexing: Some(percent), found: None },
        (head, Opened::Ready(found)) => Searched { head, indexing: None, found: Some(found) },
    }))
}

async fn export(
    app: Shared,
    visitor: Visiting,
    Named(id): Named,
    Body(query): Body<GameQuery>,
) -> Reckoned<StudyText> {
    let export =
        move |collection: &Collection| collection.export(&query).map(|pdn| Written::of(&StudyText { pdn }));
    Ok(app.library.with_whole_collection(visitor.id(), &id, export).await?.1)
}

async fn game(
    app: Shared,
    visitor: Visiting,
    Named(id): Named,
    Within(number): Within,
) -> Reckoned<StudyGame> {
    let number = number.parse().unwrap_or(0);
    let open = move |collection: &Collection| {
        tree::from_record(&collection.original(number)?).map(|it| Written::of(&it))
    };
    Ok(app.library.with_whole_collection(visitor.id(), &id, open).await?.1)
}

async fn problem(
    app: Shared,
    visitor: Visiting,
    Named(id): Named,
    Within(number): Within,
) -> Answer<PosedProblem> {
    let solved = app.players.progress(visitor.id()).await?.solved_in(&id);
    let (head, ()) = app.library.with_whole_collection(visitor.id(), &id, |_| Ok(())).await?;
    let set = ProblemSet { head, solved };
    let (number, aids) = (set.number(&number), app.hub.aids.clone());
    let (_, record) =
        app.library.with_whole_collection(visitor.id(), &id, move |it| it.original(number)).await?;
    let pose = move |stop: &_| set.pose(number, &record, &aids.endgames_for(&record.line().start()), stop);
    Ok(Json(think(&app, pose).await?))
}

async fn study(app: Shared, visitor: Visiting, Named(id): Named) -> Answer<Option<KeptStudy>> {
    Ok(Json(app.library.study(visitor.id().unwrap_or_default(), &id).await?))
}

async fn save_study(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Named(id): Named,
    RawBody(json): RawBody<LARGEST_GAME>,
) -> Answer<StudyHead> {
    let change = app.hub.thinkers.reckon(move || read_json(&json)).await??;
    Ok(Json(app.library.save_study(&me.person.id, &id, change).await?))
}

async fn remove_study(app: Shared, AsPlayer(me): AsPlayer, Named(id): Named) -> Answer<Done> {
    app.library.remove_study(&me.person.id, &id).await?;
    Ok(Json(Done {}))
}

async fn share(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Named(id): Named,
    Body(Sharing { shared }): Body<Sharing>,
) -> Answer<StudyHead> {
    Ok(Json(app.library.share_study(&me.person.id, &id, shared).await?))
}

async fn shared(app: Shared, Named(link): Named) -> Answer<SharedStudy> {
    Ok(Json(app.library.shared_study(&link).await?))
}
