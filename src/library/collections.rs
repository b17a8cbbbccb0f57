//! Taking in a file, and keeping it as a collection.

use crownfield_core::study::library::{self, Intake, unpack};
use crownfield_core::table::secrets::Secret;
use crownfield_core::wire::library::{CollectionHead, FileName, OpenedFile};
use crownfield_core::wire::{ErrorCode, Problem};

use super::{Addition, Library};
use crate::outside::wall_time;
use crate::store::CollectionRow;

pub(super) fn head(row: &CollectionRow) -> CollectionHead {
    CollectionHead { id: row.id.clone(), title: row.title.clone(), games: row.games, unkept: None }
}

impl Library {
    /// A collection that can't be kept still opens.
    pub async fn take_in(
        &self,
        player: Option<&str>,
        wish: FileName,
        is_large: bool,
        file: impl FnOnce() -> Result<Vec<u8>, Problem> + Send + 'static,
        may_keep: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<OpenedFile, Problem> {
        let salt = Secret(self.store().salt());
        let reading = move || library::take_in(&file()?, wish, &salt);
        let thinkers = &self.players.hub.thinkers;
        let read =
            if is_large { thinkers.read_large_file(reading).await } else { thinkers.reckon(reading).await };
        let (CollectionHead { id, title, games, .. }, body) = match read?? {
            Intake::Game(game) => return Ok(OpenedFile { game: Some(game), collection: None }),
            Intake::Collection(head, body) => (head, body),
        };
        let row = CollectionRow { id, title, games, bytes: body.len() as u64 };
        let head = match self.keep(player, &row, &body, may_keep).await {
            Ok(head) => head,
            Err(refusal) => {
                let head = CollectionHead { unkept: Some(refusal.message), ..head(&row) };
                self.open_unkept(player.unwrap_or_default(), head.clone(), body);
                head
            }
        };
        Ok(OpenedFile { game: None, collection: Some(head) })
    }

    async fn keep(
        &self,
        player: Option<&str>,
        row: &CollectionRow,
        body: &[u8],
        may_keep: impl FnOnce() -> Result<(), Problem>,
    ) -> Result<CollectionHead, Problem> {
        let player = player
            .ok_or_else(|| ErrorCode::Unauthorized.because("A library needs cookies to be allowed."))?;
        if let Some(kept) = self.kept(player, &row.id).await? {
            return Ok(kept);
        }
        may_keep()?;
        self.check_room(player, Addition::Collection, row.bytes).await?;
        self.players.ask(self.store().add_collection(player, row, body.to_vec(), wall_time())).await?;
        Ok(head(row))
    }

    pub(super) async fn kept(&self, player: &str, id: &str) -> Result<Option<CollectionHead>, Problem> {
        Ok(self
            .players
            .ask(self.store().collections(player))
            .await?
            .iter()
            .find(|row| row.id == id)
            .map(head))
    }

    /// The games that were edited stay, as studies.
    pub async fn remove_collection(&self, player: &str, id: &str) -> Result<(), Problem> {
        self.players.ask(self.store().remove_collection(player, id)).await?;
        self.desk.close(player, id);
        self.players.change_progress(player, |progress| progress.forget_set(id)).await.map(drop)
    }

    /// As its file had it, for a player's export.
    pub async fn pdn_of(&self, player: &str, id: &str) -> Result<String, Problem> {
        let body = self.players.ask(self.store().collection_body(player, id)).await?.unwrap_or_default();
        self.players
            .hub
            .thinkers
            .toil(move || unpack(&body).map(|contents| contents.games.join("\n")))
            .await?
    }
}
