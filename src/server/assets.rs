//! The built page, from inside the binary.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use axum::body::Bytes;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use crownfield_core::wire::ErrorCode;

use super::Refusal;
use crate::page::{self, File};

pub async fn serve(method: Method, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    // The page has paths of its own, such as /t/ID. A missing file is never one of those.
    let is_page_route = !path.contains('.') && !path.starts_with("api/");
    let wanted = if is_page_route { "index.html" } else { path }.to_owned();
    // The module's files come packed, which takes a while the first time.
    let is_packed = wanted.ends_with(".bin");
    let file = if is_packed {
        tokio::task::spawn_blocking(move || page::find(&wanted)).await.ok().flatten()
    } else {
        page::find(&wanted)
    };
    let Some(file) = file.filter(|_| path != page::SITE_FRONT_PAGE) else {
        return Refusal::from(ErrorCode::NotFound.because("There is nothing at that address."))
            .into_response();
    };
    if method != Method::GET && method != Method::HEAD {
        return Refusal::from(
            ErrorCode::MethodNotAllowed.because("The page is only for reading: the API is at /api/v1."),
        )
        .into_response();
    }
    let tag = format!("W/\"{}\"", hex::encode(&file.digest[..12]));
    let mentions = |name, word: &str| {
        request.get(name).and_then(|it| it.to_str().ok()).is_some_and(|it| it.contains(word))
    };
    let kind = &file.media_type;
    let kind = if kind.starts_with("text/") { format!("{kind}; charset=utf-8") } else { kind.to_owned() };
    // The build names each file in that folder by its content.
    let caching = if path.starts_with("assets/") && !is_page_route {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, caching.to_owned()),
        (header::VARY, "accept-encoding".to_owned()),
        (header::ETAG, tag.clone()),
    ];
    if mentions(header::IF_NONE_MATCH, &tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if !is_packed && mentions(header::ACCEPT_ENCODING, "gzip") {
        (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped(&file)).into_response()
    } else {
        (headers, file.bytes).into_response()
    }
}

fn gzipped(file: &File) -> Bytes {
    static PACKED: LazyLock<Mutex<HashMap<[u8; 32], Bytes>>> = LazyLock::new(Mutex::default);
    let mut packed = PACKED.lock().unwrap_or_else(PoisonError::into_inner);
    packed.entry(file.digest).or_insert_with(|| page::gzip(&file.bytes).into()).clone()
}
