//! A large stack's run across the board, which is longer than the beam can see.

use crownfield_risk::Territory;

use super::Search;
use crate::front::best_by;
use crate::plan::allowance::Allowance;
use crate::plan::line::Line;

/// A smaller stack is spent within the beam's depth.
const LARGE_STACK: f32 = 12.0;

/// A run is given up after this many conquests that brought nothing better.
const PATIENCE: usize = 4;

impl Search<'_, '_> {
    /// Follows the best of these lines that have a large stack left, each to another territory.
    pub(super) fn sweep(&mut self, lines: &[Line], most: usize) -> Vec<Line> {
        let mut tips = Vec::new();
        let is_new_and_large = |line: &&Line| {
            let Some(last) = line.strikes().next_back().filter(|last| !tips.contains(&last.to)) else {
                return false;
            };
            let is_large = line.sketch[last.to].armies + line.sketch.reserve as f32 >= LARGE_STACK;
            tips.extend(is_large.then_some(last.to));
            is_large
        };
        lines.iter().filter(is_new_and_large).take(most).filter_map(|line| self.run_on(line)).collect()
    }

    /// Takes the best next attack again and again, and returns the best line on the way if it beats this one.
    fn run_on(&mut self, start: &Line) -> Option<Line> {
        let (mut line, mut best, mut barren) = (start.clone(), None::<Line>, 0);
        while barren < PATIENCE && !line.wins() && !Allowance::Attacks.is_spent(self.judge) {
            let mut onward = Vec::new();
            self.attack_each(&line, self.map.neighbours(spearhead(&line)?).to_vec(), &mut onward);
            // A run that walls its stack in is over, so it does that last.
            let goes_on = |line: &Line| {
                spearhead(line).is_some_and(|at| {
                    self.map.neighbours(at).iter().any(|&next| line.sketch.is_hostile(next))
                })
            };
            let highest = best.as_ref().unwrap_or(start).value();
            let better =
                best_by(onward.iter().filter(|line| line.value() > highest), |line| line.value()).cloned();
            barren = if better.is_some() { 0 } else { barren + 1 };
            best = better.or(best);
            let Some(next) = best_by(onward.into_iter().filter(goes_on), Line::value) else { break };
            line = next;
        }
        best
    }
}

/// Where most of the armies of the line's last battle are.
fn spearhead(line: &Line) -> Option<Territory> {
    let last = line.strikes().next_back()?;
    best_by([last.to, last.from], |&at| line.sketch[at].armies)
}
