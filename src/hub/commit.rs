//! Changing a table: decide on a draft, store it, adopt it. The log's key settles a race between servers.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::{Hub, LEASE, Live, interrupted, lock, thinkers};
use crate::store::{Append, DueChange, StoreError};
use crate::table::{Draft, Duty, Founding, Table};
use crate::wire::{ErrorCode, Problem};

/// How often a change is worked out again after another server wrote first.
const RACES: usize = 64;

impl Hub {
    /// Stores a new table. If its id is taken, the request is a repeat, and the table is the earlier one.
    pub async fn found(self: &Arc<Self>, founding: Founding) -> Result<Arc<Live>, Problem> {
        let id = founding.table.id().to_owned();
        if self.append(self.row(&id, &founding.draft, None)).await? {
            let live = self.keep(founding.into_table());
            *lock(&live.last_client) = thinkers::client();
            self.take_up_duty(&live);
            return Ok(live);
        }
        let live = self.table(&id).await?;
        let alike = live.read().was_founded_like(&founding.table);
        let message = "That key has made a different table: use a new random key for each.";
        alike.then_some(live).ok_or_else(|| ErrorCode::Conflict.because(message))
    }

    /// Lets `decide` work on a draft of the table, and returns its answer once the draft is on disk.
    pub async fn change<T, F>(self: &Arc<Self>, live: &Arc<Live>, decide: F) -> Result<T, Problem>
    where
        T: Send + 'static,
        F: Fn(&Table, &mut Draft) -> Result<T, Problem> + Send + 'static,
    {
        let (hub, live, client) = (self.clone(), live.clone(), thinkers::client());
        // A task of its own: a caller who hangs up must not stop it between storing and adopting.
        let committing = tokio::spawn(async move {
            let answer = hub.commit(&live, decide).await?;
            if client.is_some() {
                *lock(&live.last_client) = client;
            }
            hub.take_up_duty(&live);
            Ok(answer)
        });
        committing.await.map_err(|_| interrupted())?
    }

    pub(super) async fn commit<T>(
        &self,
        live: &Live,
        decide: impl Fn(&Table, &mut Draft) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let asked = Instant::now();
        let _writing = match live.writing.try_lock() {
            Ok(writing) => writing,
            Err(_) => {
                let writing = live.writing.lock().await;
                self.health.unless_failed_since(asked)?;
                writing
            }
        };
        let mut reread = live.may_be_behind.load(Ordering::SeqCst);
        for _ in 0..RACES {
            if reread {
                let (first, rows) = self.unseen_rows(live).await?;
                live.fold_in(first, &rows)?;
            }
            let is_current = std::mem::replace(&mut reread, true) || self.store.cluster().is_none();
            let (answer, draft, row) = {
                let table = live.read();
                let mut draft = table.draft(self.now());
                match decide(&table, &mut draft) {
                    Ok(answer) if !draft.is_empty() => {
                        let row = self.row(table.id(), &draft, table.duty());
                        (answer, draft, row)
                    }
                    verdict if is_current => return verdict,
                    // With nothing to append, the log's key can't show that this copy is stale.
                    _ => continue,
                }
            };
            let stored = self.append(row).await;
            live.may_be_behind.store(stored != Ok(true), Ordering::SeqCst);
            if stored? {
                live.update(|table| table.adopt(draft));
                return Ok(answer);
            }
        }
        Err(ErrorCode::TooFast.because("This table is very busy: try again in a moment."))
    }

    /// False if another writer got there first.
    async fn append(&self, row: Append) -> Result<bool, Problem> {
        let start = Instant::now();
        match self.store.append(row).await {
            Ok(()) => {
                self.health.commit_seconds.observe(start.elapsed().as_secs_f64());
                Ok(true)
            }
            Err(StoreError::Conflict) => Ok(false),
            Err(error) => Err(self.health.refusal(&error)),
        }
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
