//! A table's running time. It passes only while a tab has the table open, so nobody loses on time to a phone in a pocket.

use crownfield_core::table::{LONGEST_TICK, Millis, Moment, WallTime};
use crownfield_core::wire::Problem;

use crate::Pocket;
use crate::device::{Batch, Device};
use crate::layout::{TIMES, key};

/// The running time when it was last noted.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    running: Millis,
    noted_at: Option<WallTime>,
}

impl Stopwatch {
    pub fn moment(self, device: &Device) -> Moment {
        let wall = device.wall_time();
        let passed = self.noted_at.map_or(0, |then| wall.saturating_sub(then).min(LONGEST_TICK));
        Moment { running: self.running.saturating_add(passed), wall: Some(wall) }
    }

    pub fn note(batch: &Batch, table: &str, Moment { running, wall }: Moment) {
        batch.put_record(&key(TIMES, table), &(running, wall));
    }
}

impl Pocket {
    pub(crate) async fn stopwatch(&self, table: &str) -> Result<Stopwatch, Problem> {
        let noted = self.device.text(&key(TIMES, table)).await?;
        let (running, noted_at) = noted.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        Ok(Stopwatch { running, noted_at })
    }
}
