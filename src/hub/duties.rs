//! What happens with nobody asking: computers' turns, clocks running out, and idle tables leaving memory.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crownfield_core::games::Memory;
use crownfield_core::table::Duty;
use crownfield_core::wire::{ErrorCode, Problem};

use super::{Hub, LEASE, Live, lock, on_behalf_of};
use crate::store::StoreError;

const TICK: Duration = Duration::from_millis(500);
const TICKS_BETWEEN_TIDYING: u32 = 6;
const MOST_CLAIMS_A_TICK: u32 = 500;
const IDLE: Duration = Duration::from_secs(120);

pub async fn keep_watch(hub: Arc<Hub>) {
    let mut last_tick = Instant::now();
    for tick in (0..TICKS_BETWEEN_TIDYING).cycle().take_while(|_| !hub.is_stopping()) {
        let quiet_since = std::mem::replace(&mut last_tick, Instant::now());
        match hub.attend_to_due_tables().await {
            Ok(()) => hub.health.recover(quiet_since),
            Err(error) => drop(hub.health.failure(&error)),
        }
        if tick == 0 {
            hub.tidy(IDLE);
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
                hub.change(&live, |_, draft| draft.enforce_clock()).await
            });
        }
        Ok(())
    }

    /// Sets the table's computers playing, if it is their turn and they aren't already.
    pub(super) fn take_up_duty(self: &Arc<Self>, live: &Arc<Live>) {
        let has_duty = matches!(live.read().duty(), Some(Duty::Think { .. }));
        if !has_duty || self.is_stopping() || live.thinking.swap(true, Ordering::SeqCst) {
            return;
        }
        let (hub, live) = (self.clone(), live.clone());
        tokio::spawn(async move {
            let client = *lock(&live.last_client);
            let played = on_behalf_of(client, hub.play_computers(&live)).await;
            live.thinking.store(false, Ordering::SeqCst);
            match played {
                // A person may have handed the turn back just now.
                Ok(()) => hub.take_up_duty(&live),
                // Either way it is tried again when its lease ends. The store's failures are logged once for all.
                Err(problem) if hub.health.check().and(live.check_still_there()).is_ok() => {
                    tracing::error!(table = live.id, %problem, "a computer's turn failed");
                }
                Err(_) => {}
            }
        });
    }

    async fn play_computers(&self, live: &Arc<Live>) -> Result<(), Problem> {
        let mut memories: HashMap<u8, Memory> = HashMap::new();
        while !self.is_stopping() {
            let Some(turn) = live.read().computer_turn() else { break };
            let (seat, level, people_play, aids) = (turn.seat, turn.level, turn.people_play, self.aids.now());
            let mut memory = memories.remove(&seat).flatten();
            let thinking = move |time| (turn.think(&aids, time, &mut memory), memory);
            let client = *lock(&live.last_client);
            let (choice, memory) = self.thinkers.think(client, level, people_play, thinking).await?;
            memories.insert(seat, memory);
            let choice = choice.ok_or_else(|| ErrorCode::Unavailable.because("It found no action."))?;
            self.commit(live, move |_, draft| draft.play_for_computer(choice.clone())).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Sqlite;
    use crownfield_checkers_engine::endgame::Endgames;
    use crownfield_core::games::Aids;
    use crownfield_core::table::Founding;
    use crownfield_core::wire::{GameKind, NewTable};

    #[tokio::test]
    async fn an_idle_table_leaves_memory_and_its_clock_still_runs_out() {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Sqlite::open(&folder.path().join(Sqlite::FILE)).unwrap());
        let hub =
            Hub::start(store, Aids { endgames: Endgames::built_in() }, Default::default()).await.unwrap();
        // The test keeps watch itself, so that nothing takes hold of a table while they are counted.
        hub.stop();
        let found = async |turn_seconds| {
            let request =
                NewTable { turn_seconds, ..NewTable::plain(GameKind::Checkers, vec!["me".into(); 2]) };
            hub.found(Founding::new(&request, &hub.occasion()).unwrap().0).await.unwrap()
        };
        let _held = found(None).await;
        let timed = found(Some(1)).await.id.clone();
        hub.tidy(IDLE);
        assert_eq!(hub.tables_in_memory(), 2);
        hub.tidy(Duration::ZERO);
        assert_eq!(hub.tables_in_memory(), 1);

        while hub.store.read(&timed).await.unwrap().len() < 2 {
            hub.attend_to_due_tables().await.unwrap();
            tokio::time::sleep(TICK / 10).await;
        }
        let live = hub.table(&timed).await.unwrap();
        // A row is stored before the table in memory adopts it.
        drop(live.writing.lock().await);
        assert!(live.read().record().unwrap().contains("0-1"));
    }
}
