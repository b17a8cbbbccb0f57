//! Uploaded maps and their pictures. Each is a file in the store, named by its content, so it never changes.
//! A table copies its map, but holds only its picture's name.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use crownfield_risk::{Map, MapFile};
use imagesize::ImageType;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::games::Setup;
use crate::games::risk::{self, show};
use crate::server::extract::{Query, RawBody, path_part};
use crate::server::front::MayUpload;
use crate::server::{Answer, App, Shared};
use crate::wire::maps::{BuiltInMap, MapUpload, UploadedMap};
use crate::wire::risk::RiskMap;
use crate::wire::{ErrorCode, GameKind, NewTable, Problem};

const MAP_PREFIX: &str = "upload-";
const PICTURE_PREFIX: &str = "picture-";

const LARGEST_PICTURE: usize = 10 << 20;
/// A small file can unpack into more than a guest's phone can hold.
const MOST_MEGAPIXELS: u64 = 50;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredMap {
    format: u32,
    map: RiskMap,
}

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/maps", get(built_in).post(upload).layer(DefaultBodyLimit::max(MapFile::MAX_BYTES)))
        .route("/maps/{name}/picture", post(add_picture).layer(DefaultBodyLimit::max(LARGEST_PICTURE)))
        .route("/pictures/{name}", get(picture))
}

/// A built-in or uploaded map.
pub async fn named(app: &App, name: &str) -> Result<RiskMap, Problem> {
    if !name.starts_with(MAP_PREFIX) {
        return risk::built_in_map(name);
    }
    let absent = || ErrorCode::NotFound.because("This server doesn't have that map: upload its file again.");
    let bytes = app.hub.file(name).await?.ok_or_else(absent)?;
    let stored = serde_json::from_slice::<StoredMap>(&bytes).ok().filter(|stored| stored.format == FORMAT);
    stored.map(|stored| stored.map).ok_or_else(|| {
        ErrorCode::Damaged.because("That map is damaged, or is a newer Crownfield's: upload its file again.")
    })
}

/// The set-up of a new table, if its `map` option names an upload.
pub async fn setup_on_upload(app: &App, request: &NewTable) -> Result<Option<Setup>, Problem> {
    let options = request.options.clone().filter(|_| request.game == GameKind::Risk).unwrap_or_default();
    let name = options.get("map").map(ToString::to_string).filter(|name| name.starts_with(MAP_PREFIX));
    let Some(name) = name else { return Ok(None) };
    let map = named(app, &name).await.map_err(|problem| match problem.error {
        ErrorCode::NotFound => ErrorCode::Malformed.because(problem.message),
        _ => problem,
    })?;
    risk::setup_on_upload(map, request.seats.len(), &options).map(Some)
}

async fn built_in() -> Answer<Vec<BuiltInMap>> {
    let describe = |&name: &&str| {
        let map = risk::built_in_map(name)?;
        Ok(BuiltInMap {
            name: name.into(),
            title: if map.name == "classic" { "The world".into() } else { map.name },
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
    body: Result<RawBody, Problem>,
) -> Answer<UploadedMap> {
    let bytes = within_limit(body, "map", MapFile::MAX_BYTES)?;
    let read = app.hub.thinkers.reckon(move || MapFile::read(&bytes, &title.unwrap_or_default())).await?;
    let file = read.map_err(|fault| ErrorCode::AgainstTheRules.because(fault.to_string()))?;
    keep(&app, show::map(file.map()), file.warnings().iter().map(ToString::to_string).collect()).await
}

async fn add_picture(
    app: Shared,
    _: MayUpload,
    mut parts: Parts,
    body: Result<RawBody, Problem>,
) -> Answer<UploadedMap> {
    let bytes = within_limit(body, "picture", LARGEST_PICTURE)?;
    let map = named(&app, &path_part(&mut parts, "name").await).await?;
    let checked = move || picture_type(&bytes).map(|_| (name_for(PICTURE_PREFIX, &bytes), bytes));
    let (name, bytes) = app.hub.thinkers.reckon(checked).await??;
    app.hub.put_file(&name, bytes.into()).await?;
    keep(&app, RiskMap { picture: Some(name), ..map }, Vec::new()).await
}

async fn picture(app: Shared, mut parts: Parts) -> Result<impl IntoResponse, Problem> {
    let name = path_part(&mut parts, "name").await;
    let bytes = if name.starts_with(PICTURE_PREFIX) { app.hub.file(&name).await? } else { None };
    let bytes = bytes.ok_or_else(|| ErrorCode::NotFound.because("There is no such picture."))?;
    let for_good = (header::CACHE_CONTROL, "private, max-age=31536000, immutable");
    Ok(([(header::CONTENT_TYPE, picture_type(&bytes)?), for_good], bytes))
}

async fn keep(app: &App, map: RiskMap, warnings: Vec<String>) -> Answer<UploadedMap> {
    let stored = StoredMap { format: FORMAT, map };
    let bytes = serde_json::to_vec(&stored).expect("a map is plain data");
    let name = name_for(MAP_PREFIX, &bytes);
    app.hub.put_file(&name, bytes).await?;
    Ok(Json(UploadedMap { name, map: stored.map, warnings }))
}

fn name_for(prefix: &str, bytes: &[u8]) -> String {
    format!("{prefix}{}", hex::encode(&Sha256::digest(bytes)[..20]))
}

fn within_limit(body: Result<RawBody, Problem>, what: &str, most: usize) -> Result<Bytes, Problem> {
    body.map(|RawBody(bytes)| bytes).map_err(|problem| match problem.error {
        ErrorCode::TooLarge => ErrorCode::TooLarge
            .because(format!("The file is over the limit of {} MB for a {what}.", most >> 20)),
        _ => problem,
    })
}

/// Judged by the bytes alone, so that nothing which could hold a script is ever served.
fn picture_type(bytes: &[u8]) -> Result<&'static str, Problem> {
    let unknown = || {
        ErrorCode::AgainstTheRules.because("That is no picture: choose a PNG, JPEG, GIF, BMP or WebP file.")
    };
    let media_type = match imagesize::image_type(bytes) {
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Gif) => "image/gif",
        Ok(ImageType::Bmp) => "image/bmp",
        Ok(ImageType::Webp) => "image/webp",
        _ => return Err(unknown()),
    };
    let size = imagesize::blob_size(bytes).map_err(|_| unknown())?;
    // A bitmap that is stored top row first has a negative height.
    let pixels = |side: usize| u64::from((side as i32).unsigned_abs());
    match pixels(size.width) * pixels(size.height) {
        0 => Err(unknown()),
        area if area > MOST_MEGAPIXELS * 1_000_000 => Err(ErrorCode::TooLarge
            .because(format!("The picture is over the limit of {MOST_MEGAPIXELS} megapixels."))),
        _ => Ok(media_type),
    }
}
