//! Checkers review, analysis and game files. Nothing is kept between requests.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use crownfield_checkers::pdn::Reader;
use crownfield_checkers_engine::Limits;
use crownfield_checkers_engine::review::Review;
use tokio::sync::Semaphore;

use crate::games::checkers::endgames;
use crate::server::extract::{Body, RawBody};
use crate::server::{Answer, App, Shared};
use crate::study::files::{self, LARGEST_FILE};
use crate::study::{self, thinking, tree};
use crate::wire::study::{
    BestLines, LinesQuestion, ReviewQuestion, StudyGame, StudyMoves, StudyText, Verdict,
};
use crate::wire::{ErrorCode, Problem};

const LARGEST_GAME: usize = 4 * 1024 * 1024;
/// The nodes searched at each effort.
const EFFORTS: [u64; 3] = [60_000, 500_000, 4_000_000];
const LINES: usize = 3;
const HASH_MEGABYTES: usize = 16;
/// No request holds a core for long, so that games under way keep their computer players.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);
const REVIEW_SLICE: Duration = Duration::from_millis(300);

/// A large file and its list take some hundred megabytes, so only a few are read at once.
static LARGE_FILES: Semaphore = Semaphore::const_new(2);

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(games).layer(DefaultBodyLimit::max(LARGEST_FILE)))
        .route("/open", post(open).layer(DefaultBodyLimit::max(LARGEST_GAME)))
        .route("/export", post(export).layer(DefaultBodyLimit::max(LARGEST_GAME)))
        .route("/moves", post(moves))
        .route("/lines", post(lines))
        .route("/review", post(review))
}

/// Takes a file's own bytes, since only the reader can tell their encoding.
async fn games(app: Shared, request: Request) -> Result<impl IntoResponse, Problem> {
    let too_large =
        || ErrorCode::TooLarge.because("The file is larger than 50 MB: split it into smaller files.");
    let length =
        request.headers().get(header::CONTENT_LENGTH).and_then(|value| value.to_str().ok()?.parse().ok());
    let busy = |_| ErrorCode::TooFast.because("Other large files are being read: try again in a moment.");
    let turn = match length.unwrap_or(LARGEST_FILE) {
        ..=LARGEST_GAME => None,
        length if length > LARGEST_FILE => return Err(too_large()),
        _ => Some(LARGE_FILES.try_acquire().map_err(busy)?),
    };
    let RawBody(file) = RawBody::from_request(request, &())
        .await
        .map_err(|problem| if problem.error == ErrorCode::TooLarge { too_large() } else { problem })?;
    // The list is turned into JSON here too, as it may be long.
    let listed =
        app.hub.thinkers.request(move || (files::list(&file).map(|list| Json(list).into_response()), turn).0);
    listed.await?
}

async fn open(app: Shared, Body(StudyText { pdn }): Body<StudyText>) -> Answer<StudyGame> {
    let opened = app.hub.thinkers.reckon(move || match Reader::new(pdn.as_bytes()).next() {
        Some(Ok(record)) => tree::from_record(&record),
        Some(Err(error)) => Err(ErrorCode::AgainstTheRules.because(error.message())),
        None => Err(ErrorCode::Malformed.because("There is no game in that.")),
    });
    opened.await?.map(Json)
}

async fn export(app: Shared, Body(game): Body<StudyGame>) -> Answer<StudyText> {
    let written = app.hub.thinkers.reckon(move || tree::to_record(&game).map(|record| record.to_string()));
    written.await?.map(|pdn| Json(StudyText { pdn }))
}

async fn moves(app: Shared, Body(asked): Body<StudyMoves>) -> Answer<StudyGame> {
    let played =
        app.hub.thinkers.reckon(move || tree::from_record(&study::line(&asked.fen, &asked.moves)?.into()));
    played.await?.map(Json)
}

async fn lines(app: Shared, Body(asked): Body<LinesQuestion>) -> Answer<BestLines> {
    let position = study::line(&asked.fen, &[])?.start();
    let nodes = EFFORTS.get(usize::from(asked.effort));
    let nodes = *nodes.ok_or_else(|| ErrorCode::Malformed.because("The effort is 0, 1 or 2."))?;
    let limits = Limits::new().nodes(nodes).time(LONGEST_SEARCH).lines(LINES);
    think(&app, move |stop| thinking::best_lines(position, &limits, endgames(), HASH_MEGABYTES, stop)).await
}

async fn review(app: Shared, Body(asked): Body<ReviewQuestion>) -> Answer<Vec<Verdict>> {
    let line = study::line(&asked.fen, &asked.moves)?;
    let judge = move |stop: &AtomicBool| {
        let (moves, started, mut verdicts) = (Vec::from_iter(line.moves()), Instant::now(), Vec::new());
        for verdict in Review::new(line.start(), &moves, endgames(), stop).from_ply(asked.from as usize) {
            verdicts.push(thinking::verdict(&verdict));
            if started.elapsed() > REVIEW_SLICE {
                break;
            }
        }
        verdicts
    };
    think(&app, judge).await
}

/// Runs a search on the pool, and stops it if the caller hangs up.
async fn think<T: Send + 'static>(
    app: &App,
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> Answer<T> {
    struct StopOnDrop(Arc<AtomicBool>);
    impl Drop for StopOnDrop {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    let guard = StopOnDrop(Arc::default());
    let stop = guard.0.clone();
    app.hub.thinkers.request(move || work(&stop)).await.map(Json)
}
