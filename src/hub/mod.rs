//! The tables that a running server has in memory. A change is stored first, and only then adopted and announced.

mod cluster;
mod commit;
mod duties;
mod health;
mod live;
mod presence;
mod thinkers;
mod turnstiles;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub use health::Health;
pub use live::Live;
pub use presence::Visit;
pub use thinkers::{Thinkers, on_behalf_of};

use crate::store::{LONGEST_TICK_MS, Store, StoreError};
use crate::table::secrets::Secret;
use crate::table::{Damage, Millis, Table};
use crate::wire::{ErrorCode, Problem};
use turnstiles::Turnstiles;

/// How long a server that took on a table's duty has it to itself. If two take it on, the log's key picks one.
const LEASE: Millis = 5_000;

pub struct Hub {
    store: Arc<dyn Store>,
    tables: Mutex<HashMap<String, Arc<Live>>>,
    /// However many ask for a table at once, its log is replayed once.
    loading: Turnstiles<String>,
    elsewhere: Mutex<cluster::Elsewhere>,
    /// The store's running time at the last tick, and when that was.
    last_tick: Mutex<(Millis, Instant)>,
    stopping: AtomicBool,
    pub health: Health,
    pub thinkers: Thinkers,
}

impl Hub {
    /// Also starts the tasks that resume computers' turns, enforce clocks and follow other servers.
    pub async fn start(store: Arc<dyn Store>) -> Result<Arc<Self>, StoreError> {
        let hub = Arc::new(Self {
            last_tick: Mutex::new((store.tick().await?, Instant::now())),
            store,
            tables: Default::default(),
            loading: Turnstiles::new(1),
            elsewhere: Default::default(),
            stopping: Default::default(),
            health: Health::new(),
            thinkers: Thinkers::new(),
        });
        tokio::spawn(duties::keep_watch(hub.clone()));
        cluster::join(&hub);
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

    pub fn tables_in_memory(&self) -> usize {
        lock(&self.tables).len()
    }

    /// Stores a file for good. Name it by its content: a name that is taken keeps its bytes.
    pub async fn put_file(&self, name: &str, bytes: Vec<u8>) -> Result<(), Problem> {
        self.store.put_file(name, bytes).await.map_err(|error| self.health.refusal(&error))
    }

    pub async fn file(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        if name.contains('\0') {
            return Ok(None);
        }
        self.store.file(name).await.map_err(|error| self.health.refusal(&error))
    }

    /// The table, with every change that any server had acknowledged when this was called.
    pub async fn table(&self, id: &str) -> Result<Arc<Live>, Problem> {
        let live = match self.in_memory(id) {
            Some(live) => live,
            None => Box::pin(self.load(id)).await?,
        };
        live.touch();
        self.refresh(&live).await?;
        Ok(live)
    }

    /// Folds in whatever other servers have added.
    pub async fn refresh(&self, live: &Live) -> Result<(), Problem> {
        if self.store.cluster().is_none() && !live.may_be_behind.load(Ordering::SeqCst) {
            return Ok(());
        }
        // Read without the lock, so that a silent database makes requests wait side by side, not in line.
        let (first, rows) = self.unseen_rows(live).await?;
        if rows.is_empty() {
            return Ok(());
        }
        let _writing = live.writing.lock().await;
        live.fold_in(first, &rows)
    }

    /// The rows that follow those in memory, and the first one's sequence number.
    async fn unseen_rows(&self, live: &Live) -> Result<(u32, Vec<String>), Problem> {
        let first = live.read().commits();
        Ok((first, self.store.read(&live.id, first).await.map_err(|error| self.health.refusal(&error))?))
    }

    fn in_memory(&self, id: &str) -> Option<Arc<Live>> {
        lock(&self.tables).get(id).cloned()
    }

    async fn load(&self, id: &str) -> Result<Arc<Live>, Problem> {
        let unknown =
            || ErrorCode::NotFound.because("There is no such table. Check the link, or start a new game.");
        if id.len() > 64 || !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(unknown());
        }
        let asked = Instant::now();
        let turn = self.loading.enter(id.to_owned()).await;
        if let Some(live) = self.in_memory(id) {
            return Ok(live);
        }
        self.health.unless_failed_since(asked)?;
        let log = self.store.read(id, 0).await.map_err(|error| self.health.refusal(&error))?;
        if log.is_empty() {
            return Err(unknown());
        }
        let owned = id.to_owned();
        // The work keeps its turn even if its caller hangs up.
        let replaying = tokio::task::spawn_blocking(move || (Table::replay(owned, &log), turn));
        let (replayed, _turn) = replaying.await.map_err(|_| interrupted())?;
        Ok(self.keep(replayed.map_err(|damage| damaged(id, &damage))?))
    }

    fn keep(&self, table: Table) -> Arc<Live> {
        let id = table.id().to_owned();
        let live = lock(&self.tables).entry(id).or_insert_with(|| Arc::new(Live::new(table))).clone();
        self.show_presence_elsewhere(&live);
        live
    }
}

/// Every critical section here leaves its data whole, so a panic elsewhere needn't spread.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn interrupted() -> Problem {
    ErrorCode::Unavailable.because("The server was interrupted. Read the table, then try again.")
}

fn damaged(table: &str, damage: &Damage) -> Problem {
    tracing::error!(table, %damage, "a table is damaged");
    ErrorCode::Damaged
        .because(format!("This table can't be opened: {damage}. Its host can restore a backup."))
}
