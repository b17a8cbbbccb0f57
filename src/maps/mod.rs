//! Uploaded Risk maps, their pictures and their outlines, as files in the store.

pub mod shelves;

use std::sync::Arc;

use bytes::Bytes;
use crownfield_core::games::{Board, Setup, risk};
use crownfield_core::maps::*;
use crownfield_core::wire::{ErrorCode, NewTable, Problem};

use crate::hub::Hub;
use crate::store::{Store, StoreError};

/// What a stored file is, in a word.
pub fn kind_of(file: &str) -> &'static str {
    match file {
        _ if is_map(file) => "map",
        _ if file.starts_with(OUTLINES_PREFIX) => "outlines",
        _ => "picture",
    }
}

/// A built-in or uploaded map.
pub async fn named(hub: &Hub, name: &str) -> Result<Arc<Board>, Problem> {
    if !is_map(name) {
        return risk::built_in_board(name);
    }
    let absent = || ErrorCode::NotFound.because("This server doesn't have that map: upload its file again.");
    let _turn = hub.turn_to_read().await;
    let bytes = hub.file(name).await?.ok_or_else(absent)?;
    hub.thinkers.toil(move || decode(&bytes)).await?
}

/// The set-up of a new table, whose `map` option may name an upload.
pub async fn setup_for(hub: &Hub, request: &NewTable) -> Result<Setup, Problem> {
    let (options, players) = (request.options.clone().unwrap_or_default(), request.seats.len());
    let Some(name) = upload_named_in(request) else { return Setup::new(request.game, players, &options) };
    let board = named(hub, &name).await.map_err(|problem| match problem.error {
        ErrorCode::NotFound => ErrorCode::Malformed.because(problem.message),
        _ => problem,
    })?;
    risk::setup_on_board(board, players, &options)
}

/// Takes a map file or a pack.
pub async fn upload(hub: &Hub, file: Bytes, title: String) -> Result<Upload, Problem> {
    let (is_archive, thinkers) = (is_archive(&file), &hub.thinkers);
    let read = move || Upload::read(&file, &title);
    let read = if is_archive { thinkers.read_large_file(read).await } else { thinkers.reckon(read).await };
    put(hub, read??).await
}

pub async fn add_picture(hub: &Hub, map: &str, picture: Bytes) -> Result<Upload, Problem> {
    let board = named(hub, map).await?;
    put(hub, hub.thinkers.reckon(move || Upload::pictured(&board, &picture)).await??).await
}

async fn put(hub: &Hub, mut upload: Upload) -> Result<Upload, Problem> {
    for NewFile { name, bytes } in std::mem::take(&mut upload.files) {
        hub.put_file(&name, bytes).await?;
    }
    Ok(upload)
}

/// As JSON.
pub async fn outlines(hub: &Hub, name: &str) -> Result<Vec<u8>, Problem> {
    let bytes = if name.starts_with(OUTLINES_PREFIX) { hub.file(name).await? } else { None };
    bytes.ok_or_else(|| ErrorCode::NotFound.because("There are no such outlines."))
}

/// Its media type and its bytes.
pub async fn picture(hub: &Hub, name: &str) -> Result<(&'static str, Vec<u8>), Problem> {
    let bytes = if name.starts_with(PICTURE_PREFIX) { hub.file(name).await? } else { None };
    let bytes = bytes.ok_or_else(|| ErrorCode::NotFound.because("There is no such picture."))?;
    Ok((media_type(&bytes)?, bytes))
}

/// An upload as the store has it; `None` for a picture, and for what is missing or damaged.
pub async fn stored(store: &(dyn Store + 'static), name: &str) -> Result<Option<Arc<Board>>, StoreError> {
    Ok(if is_map(name) { store.file(name).await?.and_then(|bytes| decode(&bytes).ok()) } else { None })
}

/// Removes a file, and names what went. A map takes its picture and outlines along, unless another map shows them.
pub async fn remove(store: &(dyn Store + 'static), name: &str) -> Result<Vec<String>, StoreError> {
    let board = stored(store, name).await.ok().flatten();
    let mut artwork: Vec<String> = board.iter().flat_map(|board| board.artwork().cloned()).collect();
    if !store.remove_file(name).await? {
        return Ok(Vec::new());
    }
    for other in store.files().await? {
        if !artwork.is_empty()
            && let Some(other) = stored(store, &other.name).await?
        {
            artwork.retain(|file| other.artwork().all(|shown| shown != file));
        }
    }
    for file in &artwork {
        store.remove_file(file).await?;
    }
    Ok([name.to_owned()].into_iter().chain(artwork).collect())
}
