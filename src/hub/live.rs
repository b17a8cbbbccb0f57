//! One table in memory, with the means to wait for it.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::presence::Presence;
use super::thinkers::Client;
use super::{damaged, lock};
use crate::table::{Caller, Millis, Table};
use crate::wire;

pub struct Live {
    pub(super) id: String,
    table: RwLock<Table>,
    /// Held from deciding a change until it is adopted.
    pub(super) writing: tokio::sync::Mutex<()>,
    /// After a write that failed, which may still have reached the log.
    pub(super) may_be_behind: AtomicBool,
    /// Who last changed the table. Its computers think in that client's queue.
    pub(super) last_client: Mutex<Client>,
    /// Whether a task is playing this table's computers.
    pub(super) thinking: AtomicBool,
    pub(super) presence: Mutex<Presence>,
    changes: watch::Sender<()>,
    last_used: Mutex<Instant>,
}

impl Live {
    pub(super) fn new(table: Table) -> Self {
        Self {
            id: table.id().to_owned(),
            table: RwLock::new(table),
            may_be_behind: Default::default(),
            last_client: Default::default(),
            writing: Default::default(),
            thinking: Default::default(),
            presence: Default::default(),
            changes: Default::default(),
            last_used: Mutex::new(Instant::now()),
        }
    }

    pub fn read(&self) -> RwLockReadGuard<'_, Table> {
        self.table.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The table as the holder of `token` may see it now. A seat can change hands, so the token is checked each time.
    pub fn view(
        &self,
        token: Option<&str>,
        after: Option<u32>,
        now: Millis,
    ) -> Result<wire::Table, wire::Problem> {
        let table = self.read();
        Ok(self.with_presence(table.view(table.identify(token)?, after, now)))
    }

    pub fn caller(&self, token: Option<&str>) -> Result<Caller, wire::Problem> {
        self.read().identify(token)
    }

    fn with_presence(&self, mut view: wire::Table) -> wire::Table {
        let connected = lock(&self.presence).connected();
        view.seats
            .iter_mut()
            .enumerate()
            .for_each(|(number, seat)| seat.connected = connected >> number & 1 == 1);
        view
    }

    /// Signals each change to the table, or to who is connected, from now on.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    pub(super) fn update<T>(&self, change: impl FnOnce(&mut Table) -> T) -> T {
        let result = change(&mut self.table.write().unwrap_or_else(PoisonError::into_inner));
        self.announce();
        result
    }

    /// Folds in those of the rows, numbered from `first`, that are new. The caller holds `writing`.
    pub(super) fn fold_in(&self, first: u32, rows: &[String]) -> Result<(), wire::Problem> {
        let known = (self.read().commits() - first) as usize;
        match rows.get(known..) {
            None | Some([]) => Ok(()),
            Some(new) => {
                self.update(|table| table.catch_up(new)).map_err(|damage| damaged(&self.id, &damage))
            }
        }
    }

    /// Whether a request, a socket or a computer has it, besides the hub.
    pub(super) fn is_held(self: &Arc<Self>) -> bool {
        Arc::strong_count(self) > 1
    }

    pub(super) fn announce(&self) {
        self.changes.send_replace(());
    }

    pub(super) fn touch(&self) {
        *lock(&self.last_used) = Instant::now();
    }

    pub(super) fn idle_for(&self) -> Duration {
        lock(&self.last_used).elapsed()
    }
}
