//! Which campaigns are worth working out.

use crownfield_risk::Territory;

use super::{Search, keep_best};
use crate::front::best_by;
use crate::plan::allowance::Allowance;
use crate::plan::campaign::{Campaign, Manner};
use crate::plan::line::Line;
use crate::sketch::Sketch;
use crate::value::Quest;

/// What an army spent on a detour counts for, against one drawn from the reserve: little for a campaign
/// that uses the stacks it has, and much for one that places new armies beside its targets.
const DIRECT: f32 = 0.3;
const THRIFTY: f32 = 2.0;

/// A forest of this many targets is often grown badly, so it is tried in other orders until it has this chance.
const LONG_CAMPAIGN: usize = 6;
const GOOD_ENOUGH: f32 = 0.9;

/// Even the last elimination of a chain is chosen among this many.
const FEWEST_HUNTS: usize = 2;

/// The nearest and smallest are kept. The classic board seldom offers more.
const MOST_CONTINENT_CAMPAIGNS: usize = 8;

impl Search<'_, '_> {
    /// Campaigns that eliminate a player or reach the goal, and those that the cards won then pay for.
    pub(super) fn hunt(&mut self, start: &Line, depth: usize, found: &mut Vec<Line>) {
        let (view, sketch) = (self.judge.view, &start.sketch);
        if depth == 0 || start.wins() {
            return;
        }
        let foreign = || self.map.territories().filter(|&at| sketch.is_hostile(at));
        let mut lists: Vec<Vec<Territory>> = (0..view.players())
            .map(|victim| foreign().filter(|&at| sketch[at].owner() == victim).collect())
            .collect();
        if let Quest::Hold { choices, .. } = self.judge.quest() {
            lists.extend(
                choices.iter().map(|list| list.iter().copied().filter(|&at| sketch.is_hostile(at)).collect()),
            );
        }
        let mut lines: Vec<Line> = lists
            .into_iter()
            .filter_map(|targets| self.wage(start, &Campaign { targets, any: false }, Allowance::Hunts))
            .collect();
        keep_best(&mut lines, depth.max(FEWEST_HUNTS));
        for line in lines {
            self.hunt(&line, depth - 1, found);
            found.push(line);
        }
    }

    /// Completing each continent, and breaking each that a rival holds.
    pub(super) fn continent_campaigns(&self, sketch: &Sketch) -> Vec<Campaign> {
        let mut campaigns = Vec::new();
        for continent in self.map.continents().filter(|&continent| self.map.bonus(continent) > 0) {
            let members = self.map.members(continent);
            let targets: Vec<Territory> = members.iter().copied().filter(|&at| !sketch.is_own(at)).collect();
            if !targets.iter().all(|&at| sketch.is_hostile(at)) {
                continue;
            }
            let owner = sketch[members[0]].owner();
            if owner != self.judge.seat && members.iter().all(|&at| sketch[at].owner() == owner) {
                campaigns.push(Campaign { targets: targets.clone(), any: true });
            }
            if targets.len() > 1 {
                campaigns.push(Campaign { targets, any: false });
            }
        }
        let borders = |at: &Territory| self.map.approaches(*at).iter().any(|&from| sketch.is_own(from));
        campaigns.sort_by_key(|campaign| (!campaign.targets.iter().any(borders), campaign.targets.len()));
        campaigns.truncate(MOST_CONTINENT_CAMPAIGNS);
        campaigns
    }

    /// The best of a few ways to wage a campaign.
    pub(super) fn wage(&mut self, start: &Line, campaign: &Campaign, allowance: Allowance) -> Option<Line> {
        if allowance.is_spent(self.judge) {
            return None;
        }
        let sketch = &start.sketch;
        let stacks = self.map.territories().filter(|&at| sketch.is_own(at)).map(|at| sketch[at].armies - 1.0);
        if !campaign.is_conceivable(sketch, sketch.reserve as f32 + stacks.sum::<f32>()) {
            return None;
        }
        let mut best: Option<Line> = None;
        let mut attempt = |search: &mut Self, thrift, whim| {
            if let Some(mut line) = campaign.wage(search.judge, start, Manner { thrift, whim }, allowance) {
                line.appraise(search.judge);
                best = best_by(best.take().into_iter().chain([line]), Line::value);
            }
            best.as_ref()
                .map(|line| (line.strikes().count() - start.strikes().count(), line.chance / start.chance))
        };
        let mut found = attempt(self, DIRECT, 0);
        if found.is_none_or(|(conquests, _)| conquests > campaign.targets.len()) {
            found = attempt(self, THRIFTY, 0);
        }
        let retries = if matches!(allowance, Allowance::Hunts) && campaign.targets.len() >= LONG_CAMPAIGN {
            self.effort.retries
        } else {
            0
        };
        for whim in 1..=retries {
            if found.is_none_or(|(_, chance)| chance < GOOD_ENOUGH) && !allowance.is_spent(self.judge) {
                found = attempt(self, [DIRECT, THRIFTY][whim as usize % 2], whim);
            }
        }
        best
    }
}
