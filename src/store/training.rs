//! A player's progress in training: one document, replaced only if its version still stands.

use crownfield_core::training::challenge::attempts::Attempts;
use crownfield_core::training::progress::Progress;

use super::sql::sql;
use super::{Store, StoreError, Stored};

impl dyn Store {
    pub async fn progress(&self, player: &str) -> Result<Stored<Progress>, StoreError> {
        let rows =
            self.query(sql!("SELECT version, body FROM {training} WHERE player_id = $1", player)).await?;
        let Some(row) = rows.first() else { return Ok(Stored { version: 0, it: Progress::default() }) };
        let damaged =
            || StoreError::Damaged("a player's training is damaged, or a newer Crownfield wrote it".into());
        Ok(Stored {
            version: row[0].number() as u32,
            it: Progress::decode(&row[1].text()).ok_or_else(damaged)?,
        })
    }

    /// Each present member's, with their id. One whose training is damaged is passed over.
    pub async fn attempts_in(&self, club: &str) -> Result<Vec<(String, Attempts)>, StoreError> {
        let select = "SELECT own.player_id, body FROM {members} AS own JOIN {training} ON {training}.player_id = own.player_id
            WHERE club_id = $1 AND present = 1";
        let rows = self.query(sql!(select, club)).await?;
        Ok(rows
            .iter()
            .filter_map(|row| Some((row[0].text(), Attempts::in_progress(&row[1].text())?)))
            .collect())
    }

    /// `version` is the one that was read. Nothing is kept for a player who has gone.
    pub async fn save_progress(
        &self,
        player: &str,
        version: u32,
        progress: &Progress,
    ) -> Result<(), StoreError> {
        let changed =
            "SELECT 1 WHERE coalesce((SELECT version FROM {training} WHERE player_id = $1), 0) <> $2";
        let save = "INSERT INTO {training} SELECT id, $2, $3 FROM {players} WHERE id = $1
            ON CONFLICT (player_id) DO UPDATE SET version = excluded.version, body = excluded.body";
        self.transact(vec![
            sql!("LOCK {training} IN SHARE ROW EXCLUSIVE MODE"),
            sql!(changed, player, u64::from(version)).forbidden(),
            sql!(save, player, u64::from(version) + 1, &progress.encode()),
        ])
        .await
        .map(drop)
    }
}
