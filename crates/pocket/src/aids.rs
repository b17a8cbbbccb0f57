//! What the computer players need, fetched or worked out when it is first wanted.

use std::cell::OnceCell;

use crownfield_checkers::Position;
use crownfield_checkers_engine::endgame::Endgames;
use crownfield_core::games::Aids;
use crownfield_core::supplies::{CHECKERS_NETWORK, SMALL, Supply};
use crownfield_core::training::drills;
use crownfield_core::wire::{GameKind, Problem};

use crate::Pocket;
use crate::device::Device;

#[derive(Default)]
pub struct Workshop {
    for_drills: OnceCell<Endgames>,
}

impl Workshop {
    pub async fn fetch_small_supplies(&self, device: &Device) -> Result<(), Problem> {
        for supply in &SMALL {
            fetch(supply, device).await?;
        }
        Ok(())
    }

    /// No thread can solve the endgame tables here, so a copy that plays checkers does it between requests.
    pub fn prepare(&self) -> bool {
        CHECKERS_NETWORK.slot.get().is_some() && Endgames::solve_a_part()
    }
}

async fn fetch(supply: &Supply, device: &Device) -> Result<(), Problem> {
    if supply.slot.get().is_none() {
        let bytes = device.supply(supply.file).await?;
        supply.slot.get_or_init(|| bytes.leak());
    }
    Ok(())
}

impl Pocket {
    /// Every search in checkers takes these, so this is where the network is fetched.
    pub(crate) async fn endgames(&self) -> Result<Endgames, Problem> {
        fetch(&CHECKERS_NETWORK, &self.device).await.map(|()| Endgames::built_in())
    }

    /// The most that is known of an ending.
    pub(crate) async fn endgames_for(&self, start: &Position) -> Result<Endgames, Problem> {
        let endgames = self.endgames().await?;
        if !drills::needs_tables(start) {
            return Ok(endgames);
        }
        Ok(self.aids.for_drills.get_or_init(|| drills::tables(&endgames)).clone())
    }

    pub(crate) async fn aids_for(&self, game: GameKind) -> Result<Aids, Problem> {
        let endgames = if game == GameKind::Checkers { self.endgames().await? } else { Endgames::built_in() };
        Ok(Aids { endgames })
    }
}
