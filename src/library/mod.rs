//! A player's library: collections of games, which are searched in memory, and studies, which may be shared.

mod collections;
mod open;
mod studies;

use std::sync::Arc;

use crownfield_core::wire::library::{self, ShelvedCollection};
use crownfield_core::wire::{ErrorCode, Problem};

pub use open::Opened;

use crate::players::Players;
use crate::store::Store;

/// For each player. A collection is compressed to about a quarter of its file.
const MOST_BYTES: u64 = 64 << 20;
const MOST_COLLECTIONS: usize = 100;
const MOST_STUDIES: usize = 2_000;

pub struct Library {
    players: Arc<Players>,
    desk: Arc<open::Desk>,
}

/// What is about to be stored.
enum Addition<'a> {
    Collection,
    Study { id: &'a str },
}

impl Library {
    pub fn new(players: Arc<Players>) -> Self {
        Self { players, desk: Arc::default() }
    }

    fn store(&self) -> &(dyn Store + 'static) {
        &*self.players.hub.store
    }

    pub async fn list(&self, player: Option<&str>) -> Result<library::Library, Problem> {
        let player = player.unwrap_or_default();
        let collections = self.players.ask(self.store().collections(player)).await?;
        let studies = self.players.ask(self.store().studies(player, "")).await?;
        let progress = self.players.progress(Some(player)).await?;
        let shelved = |row| ShelvedCollection {
            head: collections::head(row),
            solved: progress.solved_in(&row.id).count(),
        };
        Ok(library::Library {
            bytes: collections.iter().map(|it| it.bytes).chain(studies.iter().map(|it| it.bytes)).sum(),
            most_bytes: Some(MOST_BYTES),
            collections: collections.iter().map(shelved).collect(),
            studies: studies.iter().map(studies::head).collect(),
        })
    }

    /// Against the player's limits, and then the host's. A study that is no larger than it was always fits.
    async fn check_room(&self, player: &str, addition: Addition<'_>, bytes: u64) -> Result<(), Problem> {
        let collections = self.players.ask(self.store().collections(player)).await?;
        let studies = self.players.ask(self.store().studies(player, "")).await?;
        let used: u64 = collections.iter().map(|it| it.bytes).chain(studies.iter().map(|it| it.bytes)).sum();
        let replaced = match addition {
            Addition::Study { id } => studies.iter().find(|it| it.id == id).map(|it| it.bytes),
            Addition::Collection => None,
        };
        let growth = bytes.saturating_sub(replaced.unwrap_or(0));
        let limit = match addition {
            _ if growth == 0 => return Ok(()),
            Addition::Collection if collections.len() >= MOST_COLLECTIONS => {
                format!("{MOST_COLLECTIONS} collections")
            }
            Addition::Study { .. } if replaced.is_none() && studies.len() >= MOST_STUDIES => {
                format!("{MOST_STUDIES} studies")
            }
            _ if used + growth > MOST_BYTES => format!("{} MB", MOST_BYTES >> 20),
            _ => return self.players.hub.claim_room_for_a_library(growth).await,
        };
        Err(ErrorCode::TooLarge
            .because(format!("A library holds up to {limit}: delete something from yours.")))
    }
}
