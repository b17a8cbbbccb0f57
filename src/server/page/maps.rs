//! The routes for maps: listing the built-in ones, uploading, and the shelves.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use crownfield_core::maps::{LARGEST_PACK, LARGEST_PICTURE, OWN_SHELF, Upload, too_large};
use crownfield_core::wire::maps::{BuiltInMap, MapShelves, MapUpload, UploadedMap};
use crownfield_core::wire::players::Done;
use crownfield_core::wire::{ErrorCode, Problem};

use crate::maps;
use crate::maps::shelves::Shelves;
use crate::server::credentials::{AsPlayer, Visiting};
use crate::server::extract::{Named, Query, RawBody, Within, path_part};
use crate::server::front::{MayUpload, Peer};
use crate::server::room::Held;
use crate::server::showing::Written;
use crate::server::{Answer, App, Refusal, Shared};

const FOR_GOOD: (header::HeaderName, &str) = (header::CACHE_CONTROL, "private, max-age=31536000, immutable");

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/maps", get(built_in).post(upload))
        .route("/maps/{name}/picture", post(add_picture))
        .route("/pictures/{name}", get(picture))
        .route("/outlines/{name}", get(outlines))
        .route("/shelves", get(shelves))
        .route("/shelves/{id}/maps/{map}", post(shelve).delete(unshelve))
}

async fn built_in() -> Answer<Vec<BuiltInMap>> {
    Ok(Json(crownfield_core::maps::built_in()?))
}

async fn upload(
    app: Shared,
    _: MayUpload,
    visitor: Visiting,
    Query(wish): Query<MapUpload>,
    body: Result<RawBody<LARGEST_PACK>, Refusal>,
) -> Result<Written<UploadedMap>, Refusal> {
    let file = within_limit(body, "map with its pictures")?;
    let upload = maps::upload(&app.hub, file, wish.title.clone().unwrap_or_default()).await?;
    keep(&app, &visitor, &wish, upload).await
}

async fn add_picture(
    app: Shared,
    _: MayUpload,
    visitor: Visiting,
    Query(wish): Query<MapUpload>,
    mut parts: Parts,
    body: Result<RawBody<LARGEST_PICTURE>, Refusal>,
) -> Result<Written<UploadedMap>, Refusal> {
    let picture = within_limit(body, "picture")?;
    let upload = maps::add_picture(&app.hub, &path_part(&mut parts, "name").await, picture).await?;
    keep(&app, &visitor, &wish, upload).await
}

/// A roomful of guests may all want the same large picture, so each waits for room, and isn't refused.
async fn picture(
    app: Shared,
    Extension(peer): Extension<Peer>,
    mut parts: Parts,
) -> Result<impl IntoResponse, Refusal> {
    let held = Held::in_turn(&peer.place.client.rooms, LARGEST_PICTURE).await?;
    let (media_type, bytes) = maps::picture(&app.hub, &path_part(&mut parts, "name").await).await?;
    Ok(([(header::CONTENT_TYPE, media_type), FOR_GOOD], Extension(held), bytes))
}

async fn outlines(
    app: Shared,
    Extension(peer): Extension<Peer>,
    mut parts: Parts,
) -> Result<impl IntoResponse, Refusal> {
    let held = Held::in_turn(&peer.place.client.rooms, LARGEST_PICTURE).await?;
    let json = maps::outlines(&app.hub, &path_part(&mut parts, "name").await).await?;
    Ok(([(header::CONTENT_TYPE, "application/json"), FOR_GOOD], Extension(held), json))
}

async fn shelves(app: Shared, visitor: Visiting) -> Answer<MapShelves> {
    let Some(player) = visitor.id() else { return Ok(Json(MapShelves { shelves: Vec::new() })) };
    Ok(Json(Shelves::of(player, &app.clubs).list().await?))
}

async fn shelve(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Named(shelf): Named,
    Within(map): Within,
) -> Answer<Done> {
    Shelves::of(&me.person.id, &app.clubs).add(&shelf, &map, None).await?;
    Ok(Json(Done {}))
}

async fn unshelve(
    app: Shared,
    AsPlayer(me): AsPlayer,
    Named(shelf): Named,
    Within(map): Within,
) -> Answer<Done> {
    Shelves::of(&me.person.id, &app.clubs).remove(&shelf, &map).await?;
    Ok(Json(Done {}))
}

/// A player's upload is shelved before it is answered, so a lost answer loses no map.
async fn keep(
    app: &App,
    visitor: &Visiting,
    MapUpload { club, replaces, .. }: &MapUpload,
    mut upload: Upload,
) -> Result<Written<UploadedMap>, Refusal> {
    if let Some(player) = visitor.id() {
        let shelf = club.as_deref().unwrap_or(OWN_SHELF);
        let shelving = Shelves::of(player, &app.clubs).add(shelf, &upload.name, replaces.as_deref()).await;
        upload
            .setbacks
            .extend(shelving.err().map(|problem| format!("The map isn't on the shelf. {}", problem.message)));
    }
    let write = move || Written::of(&upload.shown());
    Ok(app.hub.thinkers.toil(write).await?)
}

fn within_limit<const MOST: usize>(
    body: Result<RawBody<MOST>, Refusal>,
    what: &str,
) -> Result<Bytes, Problem> {
    body.map(|RawBody(bytes)| bytes).map_err(|Refusal { problem, .. }| match problem.error {
        ErrorCode::TooLarge => too_large(MOST, what),
        _ => problem,
    })
}
