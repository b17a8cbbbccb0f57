//! The single attacks that can lengthen a line.

use crownfield_risk::Territory;

use super::Search;
use crate::front::best_by;
use crate::plan::allowance::Allowance;
use crate::plan::line::Line;

/// No single attack is begun with less chance than this.
const LONG_SHOT: f32 = 0.35;

/// The chance that a stack is brought up to when the rest of the reserve is kept for something else.
const COMFORTABLE: f32 = 0.88;

/// No more targets than this are tried from one line. The classic board has fewer territories.
const MOST_TARGETS: usize = 48;

/// The extra armies for an attack are tried one by one up to this many, and by halving from there.
const COUNTED_EXTRAS: u32 = 128;

/// The armies on a territory, the one that stays behind included.
const CAN_ATTACK: f32 = 2.0;
const ROLLS_TWO_DICE: f32 = 3.0;

/// Three armies must move in. With more survivors than this, the rest may stay behind instead of following;
/// and with more than the second, half of them may, as both halves can then roll three dice.
const WORTH_HOLDING_BACK: f32 = 4.0;
const WORTH_SPLITTING: f32 = 9.0;

impl Search<'_, '_> {
    /// Adds each line that goes on from this one with one more attack.
    pub(super) fn extend(&mut self, line: &Line, found: &mut Vec<Line>) {
        let Some(last) = line.strikes().next_back() else { return };
        if line.wins() {
            return;
        }
        let map = self.map;
        let onward = [last.to, last.from].into_iter().filter(|&at| line.sketch[at].armies >= CAN_ATTACK);
        let mut targets: Vec<Territory> =
            onward.flat_map(|at| map.neighbours(at)).chain(&self.promising).copied().collect();
        targets.sort_unstable();
        targets.dedup();
        self.attack_each(line, targets, found);
    }

    /// Of many targets, only those that are most outnumbered are tried.
    pub(super) fn attack_each(&mut self, line: &Line, mut targets: Vec<Territory>, found: &mut Vec<Line>) {
        let (map, sketch) = (self.map, &line.sketch);
        let sources = |to| map.approaches(to).iter().filter(|&&from| sketch.is_own(from));
        targets.retain(|&to| sketch.is_hostile(to) && sources(to).next().is_some());
        if targets.len() > MOST_TARGETS {
            let strongest = |to| sources(to).map(|&from| sketch[from].armies).fold(0.0, f32::max);
            targets.sort_by_cached_key(|&to| (sketch[to].armies - strongest(to)) as i64);
            targets.truncate(MOST_TARGETS);
        }
        for to in targets {
            if !found.is_empty() && Allowance::Attacks.is_spent(self.judge) {
                break;
            }
            self.attack_from_best_sources(line, to, found);
        }
    }

    /// Attacks from the strongest neighbour, and as a first move from the second strongest too.
    fn attack_from_best_sources(&mut self, line: &Line, to: Territory, found: &mut Vec<Line>) {
        let sketch = &line.sketch;
        let force =
            |&at: &Territory| sketch[at].armies + if sketch[at].open { sketch.reserve as f32 } else { 0.0 };
        let sources = || self.map.approaches(to).iter().copied().filter(|&from| sketch.is_own(from));
        let Some(strongest) = best_by(sources(), force) else { return };
        let second = best_by(sources().filter(|&from| from != strongest && line.steps.is_empty()), force);
        for from in
            [strongest].into_iter().chain(second.filter(|&from| sketch[from].armies >= ROLLS_TWO_DICE))
        {
            let reserve = if sketch[from].open { sketch.reserve } else { 0 };
            let least = (sketch[to].armies - sketch[from].armies).max(0.0) as u32;
            let enough = fewest(least, reserve, |extra| line.fight(from, to, extra).chance >= COMFORTABLE);
            for extra in enough.into_iter().chain([reserve]) {
                self.attack(line, from, to, extra, found);
            }
        }
    }

    fn attack(&mut self, line: &Line, from: Territory, to: Territory, extra: u32, found: &mut Vec<Line>) {
        let fight = line.fight(from, to, extra);
        if fight.chance < LONG_SHOT || line.sketch[from].armies + (extra as f32) < CAN_ATTACK {
            return;
        }
        let mut won = line.clone();
        won.place(from, extra);
        won.risk(self.judge, from, to, fight);
        let exposed = |at: Territory, besides: Territory| {
            self.map.neighbours(at).iter().any(|&next| next != besides && line.sketch.is_hostile(next))
        };
        let shares: &[f32] = match (exposed(from, to), exposed(to, from)) {
            (true, true) if fight.survivors > WORTH_SPLITTING && self.effort.splits => &[0.0, 0.5, 1.0],
            (true, true) if fight.survivors > WORTH_HOLDING_BACK => &[0.0, 1.0],
            (_, false) => &[0.0],
            _ => &[1.0],
        };
        for (mut child, &share) in std::iter::repeat_n(won, shares.len()).zip(shares) {
            child.move_in(self.judge, from, to, fight, share);
            child.appraise(self.judge);
            found.push(child);
        }
    }
}

/// The fewest armies from `least` and below `limit` that are enough, given that more are never worse.
fn fewest(least: u32, limit: u32, is_enough: impl Fn(u32) -> bool) -> Option<u32> {
    let counted = least.saturating_add(COUNTED_EXTRAS).min(limit);
    (least..counted).find(|&armies| is_enough(armies)).or_else(|| {
        let (mut low, mut high) = (counted, limit);
        while low < high {
            let middle = low.midpoint(high);
            if is_enough(middle) { high = middle } else { low = middle + 1 }
        }
        (low < limit).then_some(low)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fewest_armies_are_found_among_millions_in_a_few_tries() {
        for needed in [0, 7, 134, 135, 136, 5_000_000, 9_999_999, 10_000_000] {
            let tries = std::cell::Cell::new(0);
            let found = fewest(7, 10_000_000, |armies| {
                tries.set(tries.get() + 1);
                armies >= needed
            });
            assert_eq!(found, (needed < 10_000_000).then_some(needed.max(7)));
            assert!(tries.get() < 200);
        }
        assert_eq!(fewest(u32::MAX, 5, |_| true), None);
    }
}
