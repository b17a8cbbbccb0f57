//! The routes for maps: listing the built-in ones, and uploading.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use crownfield_core::games::risk;
use crownfield_core::wire::maps::{BuiltInMap, MapUpload, UploadedMap};
use crownfield_core::wire::{ErrorCode, Problem};
use crownfield_risk::{Map, MapFile};

use crate::maps::{self, LARGEST_PICTURE, Upload};
use crate::server::extract::{Query, RawBody, path_part};
use crate::server::front::{MayUpload, Peer};
use crate::server::room::Held;
use crate::server::showing::Written;
use crate::server::{Answer, App, Refusal, Shared};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/maps", get(built_in).post(upload))
        .route("/maps/{name}/picture", post(add_picture))
        .route("/pictures/{name}", get(picture))
}

async fn built_in() -> Answer<Vec<BuiltInMap>> {
    let describe = |&name: &&str| {
        let board = risk::built_in_board(name)?;
        let map = board.map.data();
        Ok(BuiltInMap {
            name: name.into(),
            title: if map.name == "classic" { "The world".into() } else { map.name.clone() },
            territories: map.territories.len() as u32,
            continents: map.continents.len() as u32,
        })
    };
    Map::BUILT_IN.iter().map(describe).collect::<Result<_, _>>().map(Json)
}

async fn upload(
    app: Shared,
    _: MayUpload,
    Query(MapUpload { title }): Query<MapUpload>,
    body: Result<RawBody<{ MapFile::MAX_BYTES }>, Refusal>,
) -> Result<Written<UploadedMap>, Refusal> {
    let file = within_limit(body, "map")?;
    answer(&app, maps::upload(&app.hub, file, title.unwrap_or_default()).await?).await
}

async fn add_picture(
    app: Shared,
    _: MayUpload,
    mut parts: Parts,
    body: Result<RawBody<LARGEST_PICTURE>, Refusal>,
) -> Result<Written<UploadedMap>, Refusal> {
    let picture = within_limit(body, "picture")?;
    answer(&app, maps::add_picture(&app.hub, &path_part(&mut parts, "name").await, picture).await?).await
}

/// A roomful of guests may all want the same large picture, so each waits for room, and isn't refused.
async fn picture(
    app: Shared,
    Extension(peer): Extension<Peer>,
    mut parts: Parts,
) -> Result<impl IntoResponse, Refusal> {
    let held = Held::in_turn(&peer.place.client.rooms, LARGEST_PICTURE).await?;
    let (media_type, bytes) = maps::picture(&app.hub, &path_part(&mut parts, "name").await).await?;
    let for_good = (header::CACHE_CONTROL, "private, max-age=31536000, immutable");
    Ok(([(header::CONTENT_TYPE, media_type), for_good], Extension(held), bytes))
}

async fn answer(
    app: &App,
    Upload { name, board, warnings }: Upload,
) -> Result<Written<UploadedMap>, Refusal> {
    Ok(app
        .hub
        .thinkers
        .toil(move || Written::of(&UploadedMap { name, map: board.to_wire(), warnings }))
        .await?)
}

fn within_limit<const MOST: usize>(
    body: Result<RawBody<MOST>, Refusal>,
    what: &str,
) -> Result<Bytes, Problem> {
    body.map(|RawBody(bytes)| bytes).map_err(|Refusal { problem, .. }| match problem.error {
        ErrorCode::TooLarge => ErrorCode::TooLarge
            .because(format!("The file is over the limit of {} MB for a {what}.", MOST >> 20)),
        _ => problem,
    })
}
