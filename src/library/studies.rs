//! Saving a study without undoing what another device saved, and sharing it.

use crownfield_core::study::library::{changed_elsewhere, read_study, write_study};
use crownfield_core::table::rfc_3339;
use crownfield_core::wire::library::{KeptStudy, SharedStudy, StudyChange, StudyHead};
use crownfield_core::wire::{ErrorCode, Problem};

use super::{Addition, Library};
use crate::outside::{random_secret, wall_time};
use crate::store::{StoreError, StudyRow};

const LINK_CHARACTERS: usize = 32;

pub(super) fn head(row: &StudyRow) -> StudyHead {
    let StudyRow { id, title, version, link, changed_at, .. } = row;
    let changed_at = rfc_3339(*changed_at);
    StudyHead {
        id: id.clone(),
        title: title.clone(),
        version: version.clone(),
        link: link.clone(),
        changed_at,
    }
}

fn absent() -> Problem {
    ErrorCode::NotFound.because("Your library has no such study.")
}

impl Library {
    pub async fn study(&self, player: &str, id: &str) -> Result<Option<KeptStudy>, Problem> {
        let Some((row, pdn)) = self.players.ask(self.store().study(player, id)).await? else {
            return Ok(None);
        };
        let game = self.players.hub.thinkers.reckon(move || read_study(&pdn)).await??;
        Ok(Some(KeptStudy { head: head(&row), game }))
    }

    pub async fn save_study(
        &self,
        player: &str,
        id: &str,
        change: StudyChange,
    ) -> Result<StudyHead, Problem> {
        let (name, version, over) = (id.to_owned(), change.version.clone(), change.over.clone());
        let (title, pdn) = self.players.hub.thinkers.reckon(move || write_study(&name, &change)).await??;
        let (link, present) = match self.players.ask(self.store().study(player, id)).await? {
            Some((row, _)) if row.version == version => return Ok(head(&row)),
            Some((row, _)) if !over.contains(&row.version) => return Err(changed_elsewhere()),
            Some((row, _)) => (row.link, row.version),
            None => (None, String::new()),
        };
        let row = StudyRow {
            id: id.into(),
            title,
            version,
            link,
            changed_at: wall_time(),
            bytes: pdn.len() as u64,
        };
        self.check_room(player, Addition::Study { id }, row.bytes).await?;
        match self.store().save_study(player, &row, &pdn, &present).await {
            Err(StoreError::Conflict) => Err(changed_elsewhere()),
            saved => saved.map(|()| head(&row)).map_err(|error| self.players.refusal(error)),
        }
    }

    pub async fn share_study(&self, player: &str, id: &str, shared: bool) -> Result<StudyHead, Problem> {
        let link = shared.then(|| String::from(random_secret())[..LINK_CHARACTERS].to_owned());
        self.players.ask(self.store().link_study(player, id, link.as_deref())).await?;
        Ok(head(&self.players.ask(self.store().study(player, id)).await?.ok_or_else(absent)?.0))
    }

    pub async fn shared_study(&self, link: &str) -> Result<SharedStudy, Problem> {
        let gone =
            || ErrorCode::NotFound.because("That study is no longer shared, or its link is cut short.");
        let (player, id) = self.players.ask(self.store().study_at(link)).await?.ok_or_else(gone)?;
        let KeptStudy { head, game } = self.study(&player, &id).await?.ok_or_else(gone)?;
        let author =
            self.players.ask(self.store().player(&player)).await?.and_then(|(person, _)| person.name);
        Ok(SharedStudy { version: head.version, author, game })
    }

    pub async fn remove_study(&self, player: &str, id: &str) -> Result<(), Problem> {
        self.players.ask(self.store().remove_study(player, id)).await
    }
}
