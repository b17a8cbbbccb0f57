//! Tables and their stored logs. A row is taken only if it continues the log, so two tabs can't fork a game.

use crownfield_core::table::{Card, Cards, Damage, Draft, Entry, Founding, Moment, Table, WallTime};
use crownfield_core::wire::{ErrorCode, Problem};

use super::Stopwatch;
use crate::device::{Batch, too_busy};
use crate::layout::{CARDS, Span, TIMES, key, row};
use crate::request::{Reply, done};
use crate::{Pocket, RACES};

const MOST_RECENT: usize = 4;

/// The tables last used, the latest last, so that a move replays no log.
pub type Recent = Vec<Table>;

type Decide<'a> = &'a dyn Fn(&Table, &mut Draft) -> Result<(), Problem>;

pub fn put_card(batch: &Batch, table: &str, Cards { card, changed_at, .. }: &Cards) {
    batch.put_record(&key(CARDS, table), &(changed_at, card));
}

impl Batch {
    /// The first entry of a batch has to follow what is stored. Later ones follow it.
    pub(crate) fn continue_log(&self, table: &str, Entry { sequence, after, .. }: &Entry) {
        self.expect(&row(table, *sequence), None);
        if let Some(before) = sequence.checked_sub(1) {
            self.expect(&row(table, before), after.as_deref());
        }
    }

    pub(crate) fn append(&self, table: &str, entry: &Entry, now: Moment) {
        self.put(&row(table, entry.sequence), &entry.row);
        entry.cards.iter().for_each(|cards| put_card(self, table, cards));
        Stopwatch::note(self, table, now);
    }
}

fn damaged(damage: Damage) -> Problem {
    ErrorCode::Damaged.because(format!("This game can't be opened: {damage}."))
}

impl Pocket {
    pub(crate) async fn rows(&self, id: &str, first: u32) -> Result<Vec<String>, Problem> {
        Ok(self.device.texts(&Span::log(id, first)).await?.into_iter().map(|(_, row)| row).collect())
    }

    /// The table as it is stored now. It is out of memory until it is given to [`Self::keep`].
    pub(crate) async fn take_table(&mut self, id: &str) -> Result<Table, Problem> {
        if let Some(at) = self.tables.iter().position(|table| table.id() == id) {
            let mut table = self.tables.remove(at);
            let rows = self.rows(id, table.tip().rows - 1).await?;
            if rows.first().is_some_and(|last| last.starts_with(&table.tip().mark)) {
                if rows.len() > 1 {
                    table.adopt(table.follow(&rows[1..]).map_err(damaged)?);
                }
                return Ok(table);
            }
        }
        let rows = self.rows(id, 0).await?;
        if rows.is_empty() {
            return Err(ErrorCode::NotFound.because("That game isn't on this device."));
        }
        Table::replay(id.into(), &rows).map_err(damaged)
    }

    pub(crate) fn keep(&mut self, table: Table) -> &Table {
        self.tables.drain(..self.tables.len().saturating_sub(MOST_RECENT - 1));
        self.tables.push(table);
        &self.tables[self.tables.len() - 1]
    }

    pub(crate) async fn table(&mut self, id: &str) -> Result<&Table, Problem> {
        let table = self.take_table(id).await?;
        Ok(self.keep(table))
    }

    /// Stores a new table, and gives its id. If that is taken, the request is a repeat.
    pub(crate) async fn found(&mut self, Founding { table, draft }: Founding) -> Result<String, Problem> {
        let (id, now) = (table.id().to_owned(), Stopwatch::default().moment(&self.device));
        let is_new = self.store(&id, &draft.seal()?, now).await?;
        if !is_new && !self.table(&id).await?.was_founded_like(&table) {
            return Err(ErrorCode::Conflict.because("That key has made a different table."));
        }
        Ok(id)
    }

    /// Lets `decide` work on a draft, and returns once that is stored.
    pub(crate) async fn change(&mut self, id: &str, decide: Decide<'_>) -> Result<(), Problem> {
        for _ in 0..RACES {
            let now = self.stopwatch(id).await?.moment(&self.device);
            let table = self.table(id).await?;
            let mut draft = table.draft(now);
            decide(table, &mut draft)?;
            if draft.is_empty() {
                return Ok(());
            }
            let entry = draft.seal()?;
            if self.store(id, &entry, now).await? {
                self.tables.last_mut().expect("it was just used").adopt(entry.advance);
                return Ok(());
            }
        }
        Err(too_busy())
    }

    async fn store(&self, id: &str, entry: &Entry, now: Moment) -> Result<bool, Problem> {
        let batch = self.device.begin();
        batch.continue_log(id, entry);
        batch.append(id, entry, now);
        self.store_and_announce(id, batch).await
    }

    pub(crate) async fn store_and_announce(&self, id: &str, batch: Batch) -> Result<bool, Problem> {
        let is_stored = batch.store().await?;
        if is_stored {
            self.device.announce(id);
        }
        Ok(is_stored)
    }

    pub(crate) async fn remove_table(&self, id: &str) -> Reply {
        let batch = self.device.begin();
        for span in [Span::log(id, 0), Span::only(&key(CARDS, id)), Span::only(&key(TIMES, id))] {
            batch.remove(&span);
        }
        self.store_and_announce(id, batch).await.and(done())
    }

    /// Each table's id, last change and card.
    pub(crate) async fn cards(&self) -> Result<Vec<(String, WallTime, Card)>, Problem> {
        let cards = self.device.records(&Span::under(CARDS)).await?;
        Ok(cards.into_iter().map(|(id, (changed_at, card))| (id, changed_at, card)).collect())
    }
}
