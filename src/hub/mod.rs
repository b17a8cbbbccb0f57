//! The tables that a running server has in memory. A change is stored first, and only then adopted and announced.

mod duties;
mod live;
mod presence;
mod thinkers;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub use live::Live;
pub use presence::Visit;
pub use thinkers::Thinkers;

use crate::store::{Append, DueChange, LONGEST_TICK_MS, Store, StoreError};
use crate::table::secrets::Secret;
use crate::table::{Damage, Draft, Duty, Founding, Millis, Table};
use crate::wire::{ErrorCode, Problem};

/// How long a server that took on a table's duty has it to itself.
const LEASE: Millis = 10_000;

/// How often a change is worked out again after another server wrote first.
const RACES: usize = 8;

pub struct Hub {
    store: Arc<dyn Store>,
    tables: Mutex<HashMap<String, Arc<Live>>>,
    /// The store's running time at the last tick, and when that was.
    last_tick: Mutex<(Millis, Instant)>,
    stopping: AtomicBool,
    pub thinkers: Thinkers,
}

impl Hub {
    /// Also starts the task that resumes computers' turns and enforces clocks, until [`Hub::stop`].
    pub async fn start(store: Arc<dyn Store>) -> Result<Arc<Self>, StoreError> {
        let last_tick = Mutex::new((store.tick().await?, Instant::now()));
        let (tables, stopping) = Default::default();
        let hub = Arc::new(Self { store, tables, last_tick, stopping, thinkers: Thinkers::new() });
        tokio::spawn(duties::keep_watch(hub.clone()));
        Ok(hub)
    }

    /// Starts no more work of its own, and wakes everyone who waits on a table.
    pub fn stop(&self) {
        self.stopping.store(true, Ordering::SeqCst);
        lock(&self.tables).values().for_each(|live| live.announce());
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    pub fn now(&self) -> Millis {
        let (running, since) = *lock(&self.last_tick);
        running + (since.elapsed().as_millis() as Millis).min(LONGEST_TICK_MS as Millis)
    }

    pub fn salt(&self) -> Secret {
        Secret(self.store.salt())
    }

    /// Stores a new table. If its id is taken, the request is a repeat, and the table is the earlier one.
    pub async fn found(self: &Arc<Self>, founding: Founding) -> Result<Arc<Live>, Problem> {
        let id = founding.table.id().to_owned();
        match self.store.append(self.row(&id, &founding.draft, None)).await {
            Ok(()) => {
                let live = self.keep(founding.into_table());
                self.take_up_duty(&live);
                Ok(live)
            }
            Err(StoreError::Conflict) => {
                let live = self.table(&id).await?;
                let alike = live.read().was_founded_like(&founding.table);
                let message = "That key has made a different table: use a new random key for each.";
                alike.then_some(live).ok_or_else(|| ErrorCode::Conflict.because(message))
            }
            Err(error) => Err(unavailable(error)),
        }
    }

    /// The table, from memory or else from its log.
    pub async fn table(self: &Arc<Self>, id: &str) -> Result<Arc<Live>, Problem> {
        if let Some(live) = lock(&self.tables).get(id) {
            live.touch();
            return Ok(live.clone());
        }
        let is_an_id = id.len() <= 64 && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let log = if is_an_id { self.store.read(id, 0).await.map_err(unavailable)? } else { Vec::new() };
        if log.is_empty() {
            return Err(
                ErrorCode::NotFound.because("There is no such table. Check the link, or start a new game.")
            );
        }
        let owned = id.to_owned();
        let replayed =
            tokio::task::spawn_blocking(move || Table::replay(owned, &log)).await.map_err(unavailable)?;
        Ok(self.keep(replayed.map_err(|damage| damaged(id, &damage))?))
    }

    fn keep(&self, table: Table) -> Arc<Live> {
        lock(&self.tables).entry(table.id().to_owned()).or_insert_with(|| Arc::new(Live::new(table))).clone()
    }

    /// Lets `decide` work on a draft of the table, and returns its answer once the draft is on disk.
    pub async fn change<T, F>(self: &Arc<Self>, live: &Arc<Live>, decide: F) -> Result<T, Problem>
    where
        T: Send + 'static,
        F: Fn(&Table, &mut Draft) -> Result<T, Problem> + Send + 'static,
    {
        let (hub, live) = (self.clone(), live.clone());
        // A task of its own: a caller who hangs up must not stop it between storing and adopting.
        let committing = tokio::spawn(async move {
            let answer = hub.commit(&live, decide).await?;
            hub.take_up_duty(&live);
            Ok(answer)
        });
        committing.await.map_err(unavailable)?
    }

    async fn commit<T>(
        &self,
        live: &Live,
        decide: impl Fn(&Table, &mut Draft) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut may_be_behind = live.writing.lock().await;
        for _ in 0..RACES {
            if *may_be_behind {
                self.catch_up(live).await?;
            }
            let (answer, draft, row) = {
                let table = live.read();
                let mut draft = table.draft(self.now());
                let answer = decide(&table, &mut draft)?;
                if draft.is_empty() {
                    return Ok(answer);
                }
                let row = self.row(table.id(), &draft, table.duty());
                (answer, draft, row)
            };
            let stored = self.store.append(row).await;
            // A write that failed may still have reached the log.
            *may_be_behind = stored.is_err();
            match stored {
                Ok(()) => {
                    live.update(|table| table.adopt(draft));
                    return Ok(answer);
                }
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(unavailable(error)),
            }
        }
        Err(unavailable("the table is very busy"))
    }

    /// Folds in what the log has gained. The caller holds the table's `writing` lock.
    async fn catch_up(&self, live: &Live) -> Result<(), Problem> {
        let (id, known) = {
            let table = live.read();
            (table.id().to_owned(), table.commits())
        };
        let log = self.store.read(&id, known).await.map_err(unavailable)?;
        if log.is_empty() {
            return Ok(());
        }
        live.update(|table| table.catch_up(&log)).map_err(|damage| damaged(&id, &damage))
    }

    fn row(&self, table: &str, draft: &Draft, duty_before: Option<Duty>) -> Append {
        let due = match (draft.duty(), duty_before) {
            (Some(Duty::Think { .. }), _) => DueChange::Set { at: 0, leased_until: self.now() + LEASE },
            (Some(Duty::Deadline(at)), _) => DueChange::Set { at, leased_until: 0 },
            (None, Some(_)) => DueChange::Clear,
            (None, None) => DueChange::None,
        };
        Append { table: table.to_owned(), sequence: draft.sequence(), body: draft.encode(), due }
    }
}

/// Every critical section here leaves its data whole, so a panic elsewhere needn't spread.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unavailable(cause: impl std::fmt::Display) -> Problem {
    tracing::error!(%cause, "the store failed");
    ErrorCode::Unavailable.because(format!(
        "The server can't use its saved games just now: {cause}. Nothing changed; try again shortly."
    ))
}

fn damaged(table: &str, damage: &Damage) -> Problem {
    tracing::error!(table, %damage, "a table is damaged");
    ErrorCode::Damaged
        .because(format!("This table can't be opened: {damage}. Its host can restore a backup."))
}
