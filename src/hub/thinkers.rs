//! Computing, off the async threads and bounded by the number of cores.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::wire::{ErrorCode, Problem};

/// Requests that may be waiting or running in a lane. Computer turns wait without a limit, one for each table.
const MOST_REQUESTS: usize = 64;

/// Two lanes, so that a quick sum never waits behind a long search.
pub struct Thinkers {
    searches: Lane,
    sums: Lane,
}

impl Thinkers {
    pub(super) fn new() -> Self {
        Self { searches: Lane::new(), sums: Lane::new() }
    }

    /// A search that a caller asked for, such as a hint. It is refused when too many are waiting.
    pub async fn request<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.searches.request(work).await
    }

    /// Work that is usually over at once, such as odds. It is refused when too much is waiting.
    pub async fn reckon<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.sums.request(work).await
    }

    /// A computer's turn, which waits for as long as it takes.
    pub(super) async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.searches.run(work).await
    }
}

struct Lane {
    cores: Arc<Semaphore>,
    requests: Semaphore,
}

impl Lane {
    fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { cores: Arc::new(Semaphore::new(cores)), requests: Semaphore::new(MOST_REQUESTS) }
    }

    async fn request<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let busy =
            |_| ErrorCode::TooFast.because("The computer has a lot to think about: ask again in a moment.");
        let _place = self.requests.try_acquire().map_err(busy)?;
        self.run(work).await
    }

    async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        // The work keeps its core even if its caller hangs up.
        let core = self.cores.clone().acquire_owned().await;
        let running = tokio::task::spawn_blocking(move || (work(), core).0);
        running.await.map_err(|_| ErrorCode::Unavailable.because("The computer stopped thinking: ask again."))
    }
}
