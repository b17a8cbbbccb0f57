//! Checkers review, analysis and game files. Nothing is kept between requests.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::body::HttpBody;
use axum::extract::Request;
use axum::routing::post;
use axum::{Json, Router};
use crownfield_checkers::pdn::Reader;
use crownfield_checkers_engine::Limits;
use crownfield_checkers_engine::review::Review;
use crownfield_core::study::files::{self, LARGEST_FILE};
use crownfield_core::study::{self, thinking, tree};
use crownfield_core::wire::ErrorCode;
use crownfield_core::wire::study::{
    BestLines, GameList, LinesQuestion, ReviewQuestion, Reviewed, StudyGame, StudyMoves, StudyText, Turning,
    Verdict,
};

use super::spool::Spooled;
use super::{Reckoned, reckon};
use crate::server::extract::{Body, RawBody};
use crate::server::showing::Written;
use crate::server::{Answer, App, Shared};

const LARGEST_GAME: usize = 4 * 1024 * 1024;
/// The nodes searched at each effort.
const EFFORTS: [u64; 3] = [60_000, 500_000, 4_000_000];
const LINES: usize = 3;
const HASH_MEGABYTES: usize = 16;
/// No request holds a core for long, so that games under way keep their computer players.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);
const REVIEW_SLICE: Duration = Duration::from_millis(300);

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(games))
        .route("/open", post(open))
        .route("/export", post(export))
        .route("/moves", post(moves))
        .route("/lines", post(lines))
        .route("/review", post(review))
        .route("/turning", post(turning))
}

/// Takes a file's own bytes, since only the reader can tell their encoding.
async fn games(app: Shared, request: Request) -> Reckoned<GameList> {
    let body = request.into_body();
    let fits = body.size_hint().lower() <= LARGEST_FILE as u64;
    let file = if fits { Spooled::take_in(body, LARGEST_FILE).await? } else { None };
    let file = file.ok_or_else(|| {
        ErrorCode::TooLarge.because("The file is larger than 50 MB: split it into smaller files.")
    })?;
    let (is_large, thinkers) = (file.is_large(), &app.hub.thinkers);
    let list = move || files::list(&file.into_bytes()?).map(|list| Written::of(&list));
    Ok(if is_large { thinkers.read_large_file(list).await } else { thinkers.reckon(list).await }??)
}

async fn open(app: Shared, body: RawBody<LARGEST_GAME>) -> Reckoned<StudyGame> {
    let open = |StudyText { pdn }| match Reader::new(pdn.as_bytes()).next() {
        Some(Ok(record)) => tree::from_record(&record),
        Some(Err(error)) => Err(ErrorCode::AgainstTheRules.because(error.message())),
        None => Err(ErrorCode::Malformed.because("There is no game in that.")),
    };
    reckon(&app, body, open).await
}

async fn export(app: Shared, body: RawBody<LARGEST_GAME>) -> Reckoned<StudyText> {
    reckon(&app, body, |game: StudyGame| Ok(StudyText { pdn: tree::to_record(&game)?.to_string() })).await
}

async fn moves(app: Shared, body: RawBody) -> Reckoned<StudyGame> {
    reckon(&app, body, |asked: StudyMoves| tree::from_record(&study::line(&asked.fen, &asked.moves)?.into()))
        .await
}

async fn lines(app: Shared, Body(asked): Body<LinesQuestion>) -> Answer<BestLines> {
    let position = study::line(&asked.fen, &[])?.start();
    let nodes = EFFORTS.get(usize::from(asked.effort));
    let nodes = *nodes.ok_or_else(|| ErrorCode::Malformed.because("The effort is 0, 1 or 2."))?;
    let limits = Limits::new().nodes(nodes).time(LONGEST_SEARCH).lines(LINES);
    let endgames = app.hub.aids.endgames.clone();
    think(&app, move |stop| thinking::best_lines(position, &limits, &endgames, HASH_MEGABYTES, stop)).await
}

async fn review(app: Shared, Body(asked): Body<ReviewQuestion>) -> Answer<Vec<Verdict>> {
    let line = study::line(&asked.fen, &asked.moves)?;
    let from = asked.from as usize;
    let instead = match asked.instead {
        Some(tried) => {
            let path = Vec::from_iter(asked.moves.into_iter().take(from).chain([tried]));
            study::line(&asked.fen, &path)?.moves().last()
        }
        None => None,
    };
    let endgames = app.hub.aids.endgames.clone();
    let judge = move |stop: &AtomicBool| {
        let (moves, started, mut verdicts) = (Vec::from_iter(line.moves()), Instant::now(), Vec::new());
        let mut review = Review::new(line.start(), &moves, &endgames, stop).from_ply(from);
        if let Some(tried) = instead {
            return review.judge(tried).iter().map(thinking::verdict).collect();
        }
        for verdict in review {
            verdicts.push(thinking::verdict(&verdict));
            if started.elapsed() > REVIEW_SLICE {
                break;
            }
        }
        verdicts
    };
    think(&app, judge).await
}

async fn turning(app: Shared, body: RawBody<LARGEST_GAME>) -> Reckoned<Option<Turning>> {
    reckon(&app, body, |Reviewed { verdicts }| Ok(study::turning::find(&verdicts))).await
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
    Ok(Json(app.hub.thinkers.analyse(move || work(&stop)).await?))
}
