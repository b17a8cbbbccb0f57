//! A beam search over the attacks of a turn, seeded with whole campaigns and with the runs of large stacks.

mod attacks;
mod campaigns;
mod earlier;
mod sweep;

use crownfield_risk::{Map, Territory};

use super::allowance::Allowance;
use super::effort::Effort;
use super::finish::{self, place_reserve};
use super::line::{Line, Step, Strike};
use super::reply;
use crate::front::best_by;
use crate::random::Random;
use crate::sketch::Sketch;
use crate::value::{Judge, WON};

/// Efforts are given for the classic board, which has this many territories. A larger one gets fewer valuations.
const CLASSIC_SIZE: f32 = 42.0;

/// A campaign that is worth this much all but wins the game, and nothing else is looked at.
const ALL_BUT_WON: f32 = 0.97 * WON;

/// No chance is higher, so a line that is worth more beats stopping, however the turn is finished.
const CERTAIN: f32 = 1.0;

/// This many first targets, and more with a wider beam, stay worth trying in every line.
const FEWEST_PROMISING: usize = 2;

/// A line that is behind the best by more than this chance is not worth a look at the reply.
const WORTH_A_REPLY: f32 = 0.04;

struct Search<'a, 'b> {
    judge: &'a mut Judge<'b>,
    map: &'b Map,
    effort: Effort,
    /// The targets of the best first attacks, which stay worth trying later in any line.
    promising: Vec<Territory>,
}

/// The best way to play on from a sketch, with all of its reserve placed. `earlier` is this turn's plan so far.
pub(super) fn best_line(
    judge: &mut Judge<'_>,
    effort: Effort,
    sketch: Sketch,
    fallback: Territory,
    earlier: &[Step],
) -> Line {
    let map: &Map = judge.view.map();
    let limit =
        judge.work + (effort.work as f32 * (CLASSIC_SIZE / map.territory_count() as f32).min(1.0)) as u32;
    let mut root = Line::new(sketch, fallback);
    if root.sketch.reserve > 0 {
        let places = finish::places(map, &root.sketch);
        root.home = best_by(places, |&at| root.value_with_reserve_at(judge, at)).unwrap_or(fallback);
    }
    root.appraise(judge);
    let mut search = Search { judge, map, effort, promising: Vec::new() };
    let mut finalists = search.explore(&root, limit, earlier);
    if finalists.first().is_none_or(|best| best.value() < CERTAIN) {
        finalists.push(root);
    }
    let finish = |(rank, mut line): (usize, Line)| {
        if rank > 0 && Allowance::Finalists.is_spent(judge) {
            line.place(line.home, line.sketch.reserve);
            return line;
        }
        let mut line = place_reserve(judge, line);
        finish::maneuver(judge, &mut line, false);
        line
    };
    let mut finished: Vec<Line> = finalists.into_iter().enumerate().map(finish).collect();
    if effort.replies > 0 && !judge.view.options().fog {
        hear_replies(judge, &mut finished, effort.replies);
    }
    best_by(finished, Line::value).expect("stopping is always a finalist unless a win is")
}

/// Keeps the best lines, and values them again by what the next player would do.
fn hear_replies(judge: &mut Judge<'_>, lines: &mut Vec<Line>, most: usize) {
    lines.sort_by(|a, b| b.value().total_cmp(&a.value()));
    let least = lines[0].value() - WORTH_A_REPLY;
    let mut heard = 0;
    for line in lines.iter_mut().take(most).take_while(|line| line.value() > least) {
        if Allowance::Replies.is_spent(judge) {
            break;
        }
        line.standing = reply::outlook(judge, &line.sketch, line.standing);
        heard += 1;
    }
    lines.truncate(heard.max(1));
}

/// Sorts lines best first, and keeps `count` that differ in more than the order of their attacks.
fn keep_best(lines: &mut Vec<Line>, count: usize) {
    lines.sort_by(|a, b| b.value().total_cmp(&a.value()));
    let mut seen = Vec::new();
    lines.retain(|line| {
        if seen.len() == count {
            return false;
        }
        // A sum doesn't depend on the order, and one of scrambled numbers is all but never shared by chance.
        let taken = line
            .strikes()
            .map(|strike| Random::new(strike.to.index() as u64).bits())
            .fold(0, u64::wrapping_add);
        let most_moved_in = |last: Strike| (last.to, last.share > 0.5);
        let key = (taken, line.strikes().next_back().map(most_moved_in), line.sketch.reserve > 0);
        let fresh = !seen.contains(&key);
        seen.extend(fresh.then_some(key));
        fresh
    });
}

impl Search<'_, '_> {
    fn explore(&mut self, root: &Line, limit: u32, earlier: &[Step]) -> Vec<Line> {
        let mut campaigns = Vec::from_iter(self.follow(root, earlier));
        self.hunt(root, self.effort.eliminations, &mut campaigns);
        keep_best(&mut campaigns, self.effort.width);
        if campaigns.first().is_some_and(|best| best.value() > ALL_BUT_WON) {
            campaigns.truncate(1);
            return campaigns;
        }
        for campaign in self.continent_campaigns(&root.sketch) {
            campaigns.extend(self.wage(root, &campaign, Allowance::Continents));
        }
        keep_best(&mut campaigns, self.effort.width.div_ceil(2));

        let mut beam = Vec::new();
        self.attack_each(root, self.map.territories().collect(), &mut beam);
        beam.sort_by(|a, b| b.value().total_cmp(&a.value()));
        for to in beam.iter().flat_map(Line::strikes).map(|strike| strike.to) {
            if !self.promising.contains(&to)
                && self.promising.len() < FEWEST_PROMISING + self.effort.width / 2
            {
                self.promising.push(to);
            }
        }
        let mut sweeps = self.sweep(&beam, self.effort.sweeps);
        keep_best(&mut beam, self.effort.width);
        beam.append(&mut campaigns);

        let (mut finalists, mut best, mut barren) = (Vec::new(), root.value(), 0);
        while let Some(top) = beam.iter().map(Line::value).reduce(f32::max) {
            barren = if top > best { 0 } else { barren + 1 };
            best = best.max(top);
            let mut deeper = Vec::new();
            for line in &beam {
                if barren <= self.effort.patience && self.judge.work < limit {
                    self.extend(line, &mut deeper);
                }
            }
            keep_best(&mut deeper, self.effort.width);
            finalists.append(&mut beam);
            keep_best(&mut finalists, self.effort.finalists);
            beam = deeper;
        }
        sweeps.extend(self.sweep(&finalists, self.effort.sweeps.min(1)));
        finalists.append(&mut sweeps);
        keep_best(&mut finalists, self.effort.finalists);
        finalists
    }
}
