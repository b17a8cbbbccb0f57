//! The one thread that writes. Whatever queues up during a sync shares the next transaction, and so the next sync.

use std::sync::mpsc;
use std::thread::JoinHandle;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::unavailable;
use crate::store::StoreError;

const MOST_JOBS_A_COMMIT: usize = 1024;

/// A job's statements.
type Work = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

struct Job {
    work: Work,
    committed: oneshot::Sender<Result<(), StoreError>>,
}

pub struct Writer {
    queue: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(mut db: Connection) -> std::io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Job>();
        let thread = std::thread::Builder::new().name("sqlite".into()).spawn(move || {
            while let Ok(first) = jobs.recv() {
                let group = std::iter::once(first).chain(jobs.try_iter()).take(MOST_JOBS_A_COMMIT);
                let (work, waiting): (Vec<_>, Vec<_>) = group.map(|job| (job.work, job.committed)).unzip();
                let result = commit(&mut db, work).map_err(|error| unavailable(&error));
                for committed in waiting {
                    let _ = committed.send(result.clone());
                }
            }
        })?;
        Ok(Self { queue: Some(queue), thread: Some(thread) })
    }

    /// Runs statements in the next transaction, and returns their result once that is on disk.
    pub async fn run<T: Send + 'static>(
        &self,
        statements: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let stopped = || StoreError::Unavailable("the database's writer has stopped".into());
        let (answer, mut value) = oneshot::channel();
        let (committed, result) = oneshot::channel();
        let work: Work = Box::new(move |db| statements(db).map(|value| drop(answer.send(value))));
        self.queue.as_ref().and_then(|queue| queue.send(Job { work, committed }).ok()).ok_or_else(stopped)?;
        result.await.map_err(|_| stopped())??;
        value.try_recv().map_err(|_| stopped())
    }
}

fn commit(db: &mut Connection, work: Vec<Work>) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    work.into_iter().try_for_each(|work| work(&transaction))?;
    transaction.commit()
}

impl Drop for Writer {
    /// Finishes what is queued and closes the file.
    fn drop(&mut self) {
        self.queue = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
