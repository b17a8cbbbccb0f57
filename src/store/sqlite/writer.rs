//! The one thread that writes. Whatever queues up during a sync shares the next transaction, and so the next sync.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::oneshot;

use super::{unavailable, wal};
use crate::store::{MOST_WRITES_A_COMMIT, StoreError};

/// A commit of this many writes shows that the server is busy.
const BUSY: usize = 4;
/// A busy server on a quick disk would spend its processors on many small commits, so they are spaced.
const BETWEEN_BUSY_COMMITS: Duration = Duration::from_millis(1);

trait Job: Send {
    /// May run again, if its transaction is rolled back.
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()>;

    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

struct Statements<F, T> {
    statements: F,
    value: Option<T>,
    caller: oneshot::Sender<Result<T, StoreError>>,
}

impl<F: Fn(&Connection) -> rusqlite::Result<T> + Send, T: Send> Job for Statements<F, T> {
    fn run(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.value = Some((self.statements)(db)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<(), StoreError>) {
        let Self { value, caller, .. } = *self;
        let _ = caller.send(committed.and_then(|()| value.ok_or_else(stopped)));
    }
}

pub struct Writer {
    queue: Option<mpsc::Sender<Box<dyn Job>>>,
    thread: Option<JoinHandle<()>>,
    failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(mut db: Connection) -> std::io::Result<Self> {
        let (queue, jobs) = mpsc::channel();
        let failing = Arc::new(AtomicBool::new(false));
        let flag = failing.clone();
        let thread = std::thread::Builder::new().name("sqlite".into()).spawn(move || {
            while let Ok(first) = jobs.recv() {
                let group: Vec<_> =
                    std::iter::once(first).chain(jobs.try_iter()).take(MOST_WRITES_A_COMMIT).collect();
                let (is_busy, started) =
                    ((BUSY..MOST_WRITES_A_COMMIT).contains(&group.len()), Instant::now());
                write(&mut db, group, &flag);
                if is_busy {
                    std::thread::sleep(BETWEEN_BUSY_COMMITS.saturating_sub(started.elapsed()));
                }
            }
        })?;
        Ok(Self { queue: Some(queue), thread: Some(thread), failing })
    }

    /// Runs statements in the next transaction, and returns their result once that is on disk.
    pub async fn run<T: Send + 'static>(
        &self,
        statements: impl Fn(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (caller, answer) = oneshot::channel();
        let job = Box::new(Statements { statements, value: None, caller });
        self.queue.as_ref().and_then(|queue| queue.send(job).ok()).ok_or_else(stopped)?;
        answer.await.map_err(|_| stopped())?
    }

    /// Whether the last transaction failed.
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }
}

fn write(db: &mut Connection, mut group: Vec<Box<dyn Job>>, failing: &AtomicBool) {
    let committed = commit(db, &mut group);
    let code = committed.as_ref().err().and_then(rusqlite::Error::sqlite_error_code);
    if code == Some(ErrorCode::DatabaseCorrupt) && group.len() > 1 {
        // A damaged page must fail only the tables that are on it.
        return group.into_iter().for_each(|job| write(db, vec![job], failing));
    }
    failing.store(committed.is_err(), Ordering::Relaxed);
    if matches!(code, Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure)) {
        // If the write-ahead log can be folded into the file, its space is free to use again.
        let _ = db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
    }
    let committed = committed.map_err(|error| unavailable(&error));
    group.into_iter().for_each(|job| job.answer(committed.clone()));
}

fn commit(db: &mut Connection, group: &mut [Box<dyn Job>]) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let changes = transaction.total_changes();
    group.iter_mut().try_for_each(|job| job.run(&transaction))?;
    if transaction.total_changes() != changes {
        wal::raise_stamp(&transaction)?;
    }
    transaction.commit()
}

fn stopped() -> StoreError {
    StoreError::Unavailable("the database's writer has stopped".into())
}

impl Drop for Writer {
    /// Finishes what is queued and closes the file.
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
