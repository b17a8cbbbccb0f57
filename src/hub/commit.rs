//! Changing a table: decide on a draft, store it, adopt it.
//!
//! A store takes a row only if it continues the log as this server knows it. That one rule settles a race between
//! servers, a write whose outcome was never heard, and a database that has come back behind: catch up, and decide again.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use crownfield_core::table::{Draft, Duty, Entry, Founding, Table};
use crownfield_core::wire::{ErrorCode, Problem};

use super::{Hub, LEASE, Live, interrupted, lock, thinkers};
use crate::store::{Append, DueChange, StoreError};

/// How often a change is worked out again after another server wrote first.
const RACES: usize = 64;

enum Attempt<T> {
    Stored(T),
    /// A refusal or a repeat. No row tested whether this copy of the table is current.
    NothingToStore(Result<T, Problem>),
    Outdated,
}

impl Hub {
    /// Stores a new table. If its id is taken, the request is a repeat, and the table is the earlier one.
    pub async fn found(
        self: &Arc<Self>,
        Founding { mut table, draft }: Founding,
    ) -> Result<Arc<Live>, Problem> {
        let used = || {
            ErrorCode::Conflict.because("That key has made a different table: use a new random key for each.")
        };
        match self.store.was_removed(table.id()).await {
            Ok(true) => return Err(used()),
            Ok(false) | Err(StoreError::Damaged(_)) => {}
            Err(error) => return Err(self.health.refusal(&error)),
        }
        let room = self.check_room_for_a_table().await;
        let mut entry = self.seal(draft, table.is_large()).await?;
        if room.is_ok() && self.append(table.id(), &mut entry, None).await? {
            table.adopt(entry.advance);
            let live = self.keep(table);
            *lock(&live.last_client) = thinkers::client();
            self.take_up_duty(&live);
            return Ok(live);
        }
        let live = self.table(table.id()).await.map_err(|absent| room.err().unwrap_or(absent))?;
        let alike = live.read().was_founded_like(&table);
        alike.then_some(live).ok_or_else(used)
    }

    /// Lets `decide` work on a draft of the table, and returns its answer once the draft is on disk.
    pub async fn change<T, F>(self: &Arc<Self>, live: &Arc<Live>, decide: F) -> Result<T, Problem>
    where
        T: Send + 'static,
        F: Fn(&Table, &mut Draft) -> Result<T, Problem> + Send + Sync + 'static,
    {
        let (hub, live, client) = (self.clone(), live.clone(), thinkers::client());
        // A task of its own: a caller who hangs up must not stop it between storing and adopting.
        // It is large, and spawning would copy it several times if it weren't boxed.
        let committing = tokio::spawn(thinkers::on_behalf_of(
            client,
            Box::pin(async move {
                let answer = hub.commit(&live, decide).await?;
                if client.is_some() {
                    *lock(&live.last_client) = client;
                }
                hub.take_up_duty(&live);
                Ok(answer)
            }),
        ));
        committing.await.map_err(|_| interrupted())?
    }

    pub(super) async fn commit<T>(
        &self,
        live: &Arc<Live>,
        decide: impl Fn(&Table, &mut Draft) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let writing = self.turn_to_write(live).await?;
        let mut is_current = self.is_surely_current(live);
        for _ in 0..RACES {
            match self.attempt(live, &decide).await? {
                Attempt::Stored(answer) => return Ok(answer),
                Attempt::NothingToStore(verdict) if is_current => return verdict,
                Attempt::NothingToStore(_) | Attempt::Outdated => self.catch_up(live, &writing).await?,
            }
            is_current = true;
        }
        Err(ErrorCode::TooFast.because("This table is very busy: try again in a moment."))
    }

    async fn attempt<T>(
        &self,
        live: &Live,
        decide: &impl Fn(&Table, &mut Draft) -> Result<T, Problem>,
    ) -> Result<Attempt<T>, Problem> {
        let (answer, draft, duty_before) = {
            let table = live.read();
            let mut draft = table.draft(self.now());
            match decide(&table, &mut draft) {
                Ok(answer) if !draft.is_empty() => (answer, draft, table.duty()),
                verdict => return Ok(Attempt::NothingToStore(verdict)),
            }
        };
        let mut entry = self.seal(draft, false).await?;
        let stored = self.append(&live.id, &mut entry, duty_before).await;
        live.may_be_behind.store(stored != Ok(true), Ordering::SeqCst);
        if !stored? {
            return Ok(Attempt::Outdated);
        }
        live.update(|table| table.adopt(entry.advance)).await;
        Ok(Attempt::Stored(answer))
    }

    /// Works out all that follows from a draft, off the async threads if that is much.
    async fn seal(&self, mut draft: Draft, is_large: bool) -> Result<Entry, Problem> {
        if !is_large && draft.settles_at_once()? {
            draft.seal()
        } else {
            self.thinkers.toil(|| draft.seal()).await?
        }
    }

    /// False if the row doesn't continue the stored log.
    async fn append(
        &self,
        table: &str,
        entry: &mut Entry,
        duty_before: Option<Duty>,
    ) -> Result<bool, Problem> {
        let due = match (entry.duty, duty_before) {
            (Some(Duty::Think { .. }), _) => {
                DueChange::Set { at: 0, leased_until: self.now().running + LEASE }
            }
            (Some(Duty::Deadline(at)), _) => DueChange::Set { at, leased_until: 0 },
            (None, Some(_)) => DueChange::Clear,
            (None, None) => DueChange::None,
        };
        self.quota.count(entry.row.len());
        let start = Instant::now();
        match self.store.append(Append::of(table, entry, due)).await {
            Ok(()) => {
                self.health.count_commit(start.elapsed());
                Ok(true)
            }
            Err(StoreError::Conflict) => Ok(false),
            Err(error) => Err(self.health.failure(&error)),
        }
    }
}
