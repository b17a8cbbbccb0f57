//! The rest of an earlier plan, worked out again for the board as it now is.
//!
//! A search finds a long line partly by chance, and might not find it twice. It would then stop halfway.

use super::Search;
use crate::plan::allowance::Allowance;
use crate::plan::line::{Line, Step};

/// The plan is cut short before a battle with less chance than this.
const FORLORN: f32 = 0.2;

impl Search<'_, '_> {
    pub(super) fn follow(&mut self, root: &Line, earlier: &[Step]) -> Option<Line> {
        let is_done = |step: &Step| matches!(step, Step::Strike(strike) if root.sketch.is_own(strike.to));
        let (done, left) = earlier.split_at(earlier.iter().take_while(|step| !is_ahead(root, step)).count());
        let since = done.iter().rposition(is_done);
        let mut line = root.clone();
        if let Some(Step::Strike(last)) = since.map(|last| done[last])
            && line.sketch[last.to].open
            && self.map.territories().filter(|&at| line.sketch[at].open).count() == 2
        {
            // The reserve is the armies that may yet move in.
            let (reserve, least) = (line.sketch.reserve as f32, line.sketch[last.to].armies);
            line.place(last.to, (last.share * (reserve + least) - least).round().clamp(0.0, reserve) as u32);
            line.place(last.from, if line.sketch[last.from].open { line.sketch.reserve } else { 0 });
        }
        for &step in done[since.map_or(0, |last| last + 1)..].iter().chain(left) {
            match step {
                Step::Place(at, armies) if line.sketch[at].open => {
                    line.place(at, armies.min(line.sketch.reserve))
                }
                Step::Strike(strike) if line.sketch.is_hostile(strike.to) => {
                    let fight = line.fight(strike.from, strike.to, 0);
                    if !line.sketch.is_own(strike.from)
                        || fight.chance < FORLORN
                        || Allowance::Hunts.is_spent(self.judge)
                    {
                        break;
                    }
                    line.risk(self.judge, strike.from, strike.to, fight);
                    line.move_in(self.judge, strike.from, strike.to, fight, strike.share);
                }
                _ => {}
            }
        }
        line.strikes().next()?;
        line.appraise(self.judge);
        Some(line)
    }
}

fn is_ahead(root: &Line, step: &Step) -> bool {
    matches!(step, Step::Strike(strike) if root.sketch.is_hostile(strike.to))
}
