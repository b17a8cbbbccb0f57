//! What happens with nobody asking: computers' turns, clocks running out, and idle tables leaving memory.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::{Hub, LEASE, Live, lock};
use crate::games::Memory;
use crate::store::StoreError;
use crate::table::Duty;
use crate::table::secrets::random_number;
use crate::wire::{ErrorCode, Problem};

const TICK: Duration = Duration::from_millis(500);
const TICKS_BETWEEN_TIDYING: u32 = 6;
const MOST_CLAIMS_A_TICK: u32 = 500;
const IDLE: Duration = Duration::from_secs(120);

pub async fn keep_watch(hub: Arc<Hub>) {
    let mut failing = false;
    for tick in (0..TICKS_BETWEEN_TIDYING).cycle().take_while(|_| !hub.is_stopping()) {
        let result = hub.attend_to_due_tables().await;
        if let (Err(cause), false) = (&result, failing) {
            tracing::error!(%cause, "clocks and computer turns wait for the store");
        }
        failing = result.is_err();
        if tick == 0 {
            hub.tidy();
        }
        tokio::time::sleep(TICK).await;
    }
}

impl Hub {
    async fn attend_to_due_tables(self: &Arc<Self>) -> Result<(), StoreError> {
        let now = self.store.tick().await?;
        *lock(&self.last_tick) = (now, Instant::now());
        for id in self.store.claim_due(now, now + LEASE, MOST_CLAIMS_A_TICK).await? {
            let hub = self.clone();
            // A failure is logged where it arises, and the table comes up again when its lease ends.
            tokio::spawn(async move {
                let live = hub.table(&id).await?;
                *live.writing.lock().await = true;
                hub.change(&live, |_, draft| draft.enforce_clock()).await
            });
        }
        Ok(())
    }

    /// A table that nobody holds can go: its log and its row among the due bring it back.
    fn tidy(&self) {
        lock(&self.tables).retain(|_, live| {
            live.change_presence(|_| {});
            Arc::strong_count(live) > 1 || live.idle_for() < IDLE
        });
    }

    /// Sets the table's computers playing, if it is their turn and they aren't already.
    pub(super) fn take_up_duty(self: &Arc<Self>, live: &Arc<Live>) {
        let has_duty = matches!(live.read().duty(), Some(Duty::Think { .. }));
        if !has_duty || self.is_stopping() || live.thinking.swap(true, Ordering::SeqCst) {
            return;
        }
        let (hub, live) = (self.clone(), live.clone());
        tokio::spawn(async move {
            let played = hub.play_computers(&live).await;
            live.thinking.store(false, Ordering::SeqCst);
            match played {
                // A person may have handed the turn back just now.
                Ok(()) => hub.take_up_duty(&live),
                Err(problem) => {
                    tracing::error!(table = live.read().id(), %problem, "a computer's turn failed")
                }
            }
        });
    }

    async fn play_computers(&self, live: &Live) -> Result<(), Problem> {
        let mut memories: HashMap<u8, Memory> = HashMap::new();
        while !self.is_stopping() {
            let (duty, seat, level, version, question) = {
                let table = live.read();
                let Some(duty @ Duty::Think { seat, level }) = table.duty() else { break };
                (duty, seat, level, table.version(), table.question(seat))
            };
            let mut memory = memories.remove(&seat).flatten();
            let thinking = move || (question.answer(level, random_number(), &mut memory), memory);
            let (action, memory) = self.thinkers.think(thinking).await?;
            memories.insert(seat, memory);
            let action = action.ok_or_else(|| ErrorCode::Unavailable.because("It found no action."))?;
            self.commit(live, move |_, draft| draft.play_for_computer(duty, version, action.clone())).await?;
        }
        Ok(())
    }
}
