//! What a server does unasked: computers' turns, and clocks running out. Here the tab that shows a table asks for them.

use std::collections::HashMap;
use std::time::Duration;

use crownfield_core::games::{LONGEST_THOUGHT, Memory};
use crownfield_core::table::{Duty, Millis, Tip, WallTime};
use crownfield_core::wire::pocket::NextDuty;
use crownfield_core::wire::{ErrorCode, Problem};

use crate::Pocket;
use crate::layout::row;
use crate::request::{Reply, done};
use crate::tables::Stopwatch;

/// How often a running clock is noted.
const TICK: Millis = 1_000;
/// Quick actions are stored together for this long, since a phone takes longer to store one than to choose it.
const BURST: Millis = 50;
/// The expert hurries so as to have answered this soon after it was asked, whatever had to be fetched first.
const LONGEST_WAIT: Duration = Duration::from_millis(1_100);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(200);

/// What the computers had in mind when their table's log ended here.
pub struct Plans {
    table: String,
    tip: Tip,
    memories: HashMap<u8, Memory>,
}

impl Pocket {
    /// Enforces the clock, and says what the table needs next.
    pub(crate) async fn attend(&mut self, id: &str) -> Result<NextDuty, Problem> {
        if matches!(self.table(id).await?.duty(), Some(Duty::Deadline(_))) {
            self.change(id, &|_, draft| draft.enforce_clock()).await?;
        }
        let now = self.stopwatch(id).await?.moment(&self.device);
        let table = self.table(id).await?;
        let (duty, tip) = (table.duty(), table.tip().clone());
        let Some(Duty::Deadline(at)) = duty else {
            return Ok(NextDuty { think: duty.is_some(), again_ms: None });
        };
        let batch = self.device.begin();
        // A later row has noted a later time, and a table that is gone needs none.
        batch.expect(&row(id, tip.rows), None);
        batch.expect(&row(id, tip.rows - 1), Some(&tip.mark));
        Stopwatch::note(&batch, id, now);
        batch.store().await?;
        Ok(NextDuty { think: false, again_ms: Some(at.saturating_sub(now.running).min(TICK) as u32) })
    }

    /// Plays the computers' next few actions, unless the table has moved on by then.
    pub(crate) async fn think(&mut self, id: &str, asked_at: WallTime) -> Reply {
        let mut table = self.take_table(id).await?;
        let (aids, stopwatch) = (self.aids_for(table.setup().game).await?, self.stopwatch(id).await?);
        let plans = self.plans.take().filter(|plans| plans.table == id && plans.tip == *table.tip());
        let mut memories = plans.map(|plans| plans.memories).unwrap_or_default();
        let (batch, first, started) = (self.device.begin(), table.tip().rows, self.device.wall_time());
        let waited = Duration::from_millis(started.saturating_sub(asked_at));
        let time = LONGEST_WAIT.saturating_sub(waited).clamp(SHORTEST_THOUGHT, LONGEST_THOUGHT);
        while let Some(turn) = table.computer_turn() {
            let choice = turn.think(&aids, time, memories.entry(turn.seat).or_default());
            let choice =
                choice.ok_or_else(|| ErrorCode::Conflict.because("The computer found no action."))?;
            let now = stopwatch.moment(&self.device);
            let mut draft = table.draft(now);
            draft.play_for_computer(choice)?;
            let entry = draft.seal()?;
            if entry.sequence == first {
                batch.continue_log(id, &entry);
            }
            batch.append(id, &entry, now);
            table.adopt(entry.advance);
            if self.device.wall_time().abs_diff(started) >= BURST {
                break;
            }
        }
        if table.tip().rows == first || self.store_and_announce(id, batch).await? {
            // As on a server, they forget their plans once a person has to act.
            let plans = Plans { table: id.into(), tip: table.tip().clone(), memories };
            self.plans = matches!(table.duty(), Some(Duty::Think { .. })).then_some(plans);
            self.keep(table);
        }
        done()
    }
}
