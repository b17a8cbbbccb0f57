//! The collections that are in memory. Each is indexed when first asked for, and let go when nobody asks.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crownfield_core::study::collection::Collection;
use crownfield_core::study::library::{no_collection, unpack};
use crownfield_core::wire::Problem;
use crownfield_core::wire::library::CollectionHead;
use tokio::sync::watch;

use super::Library;
use crate::hub::lock;

/// A game in memory takes about 2 kB. Past this many, the collections longest unused are let go.
const MOST_GAMES: u32 = 300_000;
const IDLE: Duration = Duration::from_secs(30 * 60);
/// A caller waits this long for the index, and is then told how far it has got.
const PATIENCE: Duration = Duration::from_millis(400);

type Index = Option<Result<Arc<Mutex<Collection>>, Problem>>;

struct Open {
    head: CollectionHead,
    indexed: AtomicU32,
    index: watch::Sender<Index>,
    used: Mutex<Instant>,
}

/// By player and id.
#[derive(Default)]
pub(super) struct Desk(Mutex<HashMap<(String, String), Arc<Open>>>);

pub enum Opened<T> {
    /// In percent.
    Indexing(u32),
    Ready(T),
}

impl Desk {
    fn find(&self, player: &str, id: &str) -> Option<Arc<Open>> {
        let open = lock(&self.0).get(&(player.to_owned(), id.to_owned())).cloned();
        open.inspect(|open| *lock(&open.used) = Instant::now())
    }

    /// Says too whether it is new, and so has to be indexed.
    fn find_or_add(&self, player: &str, head: CollectionHead) -> (Arc<Open>, bool) {
        let (mut all, key) = (lock(&self.0), (player.to_owned(), head.id.clone()));
        if let Some(open) = all.get(&key) {
            *lock(&open.used) = Instant::now();
            return (open.clone(), false);
        }
        while all.values().map(|open| open.head.games).sum::<u32>() + head.games > MOST_GAMES {
            let oldest = all.iter().min_by_key(|(_, open)| *lock(&open.used)).map(|(key, _)| key.clone());
            if oldest.and_then(|oldest| all.remove(&oldest)).is_none() {
                break;
            }
        }
        let (index, used) = (watch::Sender::new(None), Mutex::new(Instant::now()));
        let open = Arc::new(Open { head, indexed: AtomicU32::new(0), index, used });
        all.insert(key, open.clone());
        (open, true)
    }

    pub(super) fn close(&self, player: &str, id: &str) {
        lock(&self.0).remove(&(player.to_owned(), id.to_owned()));
    }
}

impl Library {
    pub(super) fn open_unkept(&self, player: &str, head: CollectionHead, body: Vec<u8>) {
        self.desk.close(player, &head.id);
        self.open(player, head, Some(body));
    }

    /// With no body given, it is read from the store.
    fn open(&self, player: &str, head: CollectionHead, body: Option<Vec<u8>>) -> Arc<Open> {
        let (open, is_new) = self.desk.find_or_add(player, head);
        if !is_new {
            return open;
        }
        let (players, desk, player, filling) =
            (self.players.clone(), self.desk.clone(), player.to_owned(), open.clone());
        tokio::spawn(async move {
            let counted = filling.clone();
            let indexing = async {
                let _turn = players.hub.turn_to_read().await;
                let body = match body {
                    Some(body) => body,
                    None => players
                        .ask(players.hub.store.collection_body(&player, &filling.head.id))
                        .await?
                        .ok_or_else(no_collection)?,
                };
                let index = move || {
                    Ok(Collection::index(unpack(&body)?, |done| counted.indexed.store(done as u32, Relaxed)))
                };
                players.hub.thinkers.index(index).await?
            };
            let indexed = indexing.await.map(|collection| Arc::new(Mutex::new(collection)));
            let (has_failed, id) = (indexed.is_err(), filling.head.id.clone());
            filling.index.send_replace(Some(indexed));
            let held = Arc::downgrade(&filling);
            drop(filling);
            // A failure is told to those who wait now. The next caller tries afresh.
            while let Some(idle) = held.upgrade().map(|open| lock(&open.used).elapsed()) {
                if has_failed || idle >= IDLE {
                    return desk.close(&player, &id);
                }
                tokio::time::sleep(IDLE - idle).await;
            }
        });
        open
    }

    /// Runs some work on a collection, with the player's edits as they stand now.
    pub async fn with_collection<T: Send + 'static>(
        &self,
        player: Option<&str>,
        id: &str,
        work: impl FnOnce(&Collection) -> Result<T, Problem> + Send + 'static,
    ) -> Result<(CollectionHead, Opened<T>), Problem> {
        let player = player.unwrap_or_default();
        let (head, open) = match self.kept(player, id).await? {
            Some(head) => (head.clone(), self.open(player, head, None)),
            None => {
                let open = self
                    .desk
                    .find(player, id)
                    .filter(|open| open.head.unkept.is_some())
                    .ok_or_else(no_collection)?;
                (open.head.clone(), open)
            }
        };
        let mut index = open.index.subscribe();
        let _ = tokio::time::timeout(PATIENCE, index.wait_for(Option::is_some)).await;
        let Some(collection) = index.borrow().clone() else {
            return Ok((
                head,
                Opened::Indexing((100 * open.indexed.load(Relaxed) / open.head.games.max(1)).min(99)),
            ));
        };
        let collection = collection?;
        let edits = self.edits_to_make(player, id, &collection).await?;
        let working = move || {
            let mut collection = lock(&collection);
            edits.into_iter().for_each(|(number, edit)| collection.edit(number, edit));
            work(&collection)
        };
        Ok((head, Opened::Ready(self.players.hub.thinkers.reckon(working).await??)))
    }

    /// As [`Self::with_collection`], for a caller that has no way to show progress.
    pub async fn with_whole_collection<T: Send + 'static>(
        &self,
        player: Option<&str>,
        id: &str,
        work: impl FnOnce(&Collection) -> Result<T, Problem> + Clone + Send + 'static,
    ) -> Result<(CollectionHead, T), Problem> {
        loop {
            if let (head, Opened::Ready(done)) = self.with_collection(player, id, work.clone()).await? {
                return Ok((head, done));
            }
        }
    }

    /// Another server may have stored them, so the store is asked each time.
    async fn edits_to_make(
        &self,
        player: &str,
        id: &str,
        collection: &Arc<Mutex<Collection>>,
    ) -> Result<Vec<(u32, Option<(String, String)>)>, Problem> {
        let (prefix, held) = (format!("{id}-"), collection.clone());
        let stored = self.players.ask(self.store().studies(player, &prefix)).await?;
        let mut made = self.players.hub.thinkers.reckon(move || lock(&held).edits()).await?;
        let mut edits = Vec::new();
        for row in stored {
            let Ok(number) = row.id[prefix.len()..].parse() else { continue };
            if made.remove(&number) != Some(row.version) {
                let study = self.players.ask(self.store().study(player, &row.id)).await?;
                edits.push((number, study.map(|(row, pdn)| (row.version, pdn))));
            }
        }
        Ok(edits.into_iter().chain(made.into_keys().map(|withdrawn| (withdrawn, None))).collect())
    }
}
