//! Computing, off the async threads, bounded by the number of cores and shared out between clients.

use std::net::IpAddr;
use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Semaphore;

use super::turnstiles::Turnstiles;
use crate::wire::{ErrorCode, Level, Problem};

/// Requests that may be waiting or running in a lane. Computer turns wait without a limit, one for each table.
const MOST_REQUESTS: usize = 256;
const MOST_REQUESTS_A_CLIENT: usize = 64;

/// `None` is the server itself, as when it resumes a table after a restart.
pub type Client = Option<IpAddr>;

tokio::task_local! {
    static CLIENT: IpAddr;
}

/// Any thinking that `work` asks for or sets off waits in that client's queue.
pub fn on_behalf_of<F: Future>(client: IpAddr, work: F) -> impl Future<Output = F::Output> {
    CLIENT.scope(client, work)
}

pub(super) fn client() -> Client {
    CLIENT.try_with(|&client| client).ok()
}

/// Separate lanes, so that quick work never waits behind a long search, nor a person behind a game of computers.
pub struct Thinkers {
    sums: Lane,
    with_people: Lanes,
    without_people: Lanes,
    /// Computer turns that are waiting or under way.
    pub turns: Gauge,
}

struct Lanes {
    quick: Lane,
    searches: Lane,
}

impl Thinkers {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let lanes = |threads| Lanes { quick: Lane::new(threads), searches: Lane::new(threads) };
        // Three let one client analyse while it plays, and still leave a thread for the next.
        let (with_people, without_people) = (lanes(cores.max(3)), lanes(cores.div_ceil(2)));
        Self { sums: Lane::new(cores.max(2)), with_people, without_people, turns: Gauge::default() }
    }

    /// A search that a caller asked for, such as a hint. It is refused when too many are waiting.
    pub async fn request<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.with_people.searches.request(work).await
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
        client: Client,
        level: Level,
        people_play: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let lanes = if people_play { &self.with_people } else { &self.without_people };
        let lane = if level == Level::Expert { &lanes.searches } else { &lanes.quick };
        self.turns.inc();
        let thought = lane.run(client, work).await;
        self.turns.dec();
        thought
    }
}

struct Lane {
    threads: Arc<Semaphore>,
    /// Only the head of each client's queue waits for a thread, so clients take turns however much one asks.
    clients: Turnstiles<Client>,
    requests: Semaphore,
    clients_requests: Turnstiles<Client>,
}

impl Lane {
    fn new(threads: usize) -> Self {
        Self {
            threads: Arc::new(Semaphore::new(threads)),
            clients: Turnstiles::new((threads - 1).max(1)),
            requests: Semaphore::new(MOST_REQUESTS),
            clients_requests: Turnstiles::new(MOST_REQUESTS_A_CLIENT),
        }
    }

    async fn request<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let busy =
            || ErrorCode::TooFast.because("The computer has a lot to think about: ask again in a moment.");
        let _own_place = self.clients_requests.enter_at_once(client()).ok_or_else(busy)?;
        let _place = self.requests.try_acquire().map_err(|_| busy())?;
        self.run(client(), work).await
    }

    async fn run<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        // The work keeps its thread even if its caller hangs up.
        let permits = (self.clients.enter(client).await, self.threads.clone().acquire_owned().await);
        let running = tokio::task::spawn_blocking(move || (work(), permits).0);
        running.await.map_err(|_| ErrorCode::Unavailable.because("The computer stopped thinking: ask again."))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    const GREEDY: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(127, 0, 0, 2));
    const MODEST: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(127, 0, 0, 3));

    /// Work that ends only when the sender is dropped.
    fn endless() -> (mpsc::Sender<()>, impl FnOnce() + Send) {
        let (hold, held) = mpsc::channel();
        (hold, move || held.recv().unwrap_or_default())
    }

    #[tokio::test]
    async fn one_clients_many_tables_hold_up_nobody_else() {
        let thinkers = Thinkers::new();
        let mut queued = Vec::new();
        for people_play in [true, false].repeat(500) {
            let (hold, work) = endless();
            let mut turn = Box::pin(thinkers.think(Some(GREEDY), Level::Expert, people_play, work));
            assert!(tokio::task::unconstrained(&mut turn).now_or_never().is_none());
            queued.push((hold, turn));
        }
        assert_eq!(thinkers.think(Some(MODEST), Level::Expert, true, || 1).await, Ok(1));
        assert_eq!(thinkers.think(Some(GREEDY), Level::Club, true, || 2).await, Ok(2));
        assert_eq!(on_behalf_of(MODEST, thinkers.request(|| 3)).await, Ok(3));
    }

    #[tokio::test]
    async fn only_the_client_who_asks_too_much_is_refused() {
        let thinkers = Thinkers::new();
        let mut queued = Vec::new();
        for _ in 0..MOST_REQUESTS_A_CLIENT {
            let (hold, work) = endless();
            let mut request = Box::pin(on_behalf_of(GREEDY, thinkers.request(work)));
            assert!((&mut request).now_or_never().is_none());
            queued.push((hold, request));
        }
        let refusal = on_behalf_of(GREEDY, thinkers.request(|| ())).await.unwrap_err();
        assert_eq!(refusal.error, ErrorCode::TooFast);
        assert_eq!(on_behalf_of(MODEST, thinkers.request(|| ())).await, Ok(()));
    }
}
