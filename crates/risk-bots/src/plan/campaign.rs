//! Takes a whole set of territories, such as a player's or a continent's.
//!
//! The attacks form a forest: each tree grows from one of the planner's stacks, which splits where it branches.

use crownfield_risk::{Map, Territory};

use super::allowance::Allowance;
use super::line::Line;
use crate::front::best_by;
use crate::random::Random;
use crate::sketch::Sketch;
use crate::value::{Judge, LOOSE_END, conquest_cost};

/// The widest safety margin, in square roots of a tree's cost, that the reserve is spent on.
const AMPLE_MARGIN: f32 = 4.0;

/// The armies that each target beyond a territory adds to the price of going there first.
const RELUCTANCE_PRICE: f32 = 0.3;

/// The most that a whim adds to a territory's targets beyond.
const WIDEST_WHIM: f32 = 3.0;

/// A campaign with less chance than this is given up.
const FORLORN: f32 = 0.12;

#[derive(Clone, Debug)]
pub(super) struct Campaign {
    pub targets: Vec<Territory>,
    /// Whether taking any one of the targets is enough.
    pub any: bool,
}

/// How a forest is grown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Manner {
    /// How dear a detour through unwanted territories is, against drawing on the reserve.
    pub thrift: f32,
    /// Unless it is 0, this seeds a whim for or against each territory, and so another order of conquests.
    pub whim: u64,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// How many more targets are pretended to lie beyond it.
    whim: f32,
    wanted: bool,
    /// Set once the territory is the planner's or in the forest: the stack that gets there.
    root: Option<Territory>,
    parent: Option<Territory>,
    has_child: bool,
    /// At a root: the armies that its tree hasn't used yet.
    spare: f32,
    /// The armies that the attacks onward from here need.
    onward: f32,
}

/// The best way found so far to a territory outside the forest.
#[derive(Clone, Copy)]
struct Way {
    from: Territory,
    price: f32,
    spare: f32,
}

struct Forest<'a> {
    map: &'a Map,
    sketch: &'a Sketch,
    nodes: Vec<Node>,
    /// The conquests, each after its parent.
    taken: Vec<Territory>,
    thrift: f32,
    /// As in [`Judge::steps`].
    steps: u64,
}

impl Campaign {
    /// Whether the planner has about enough armies in all.
    pub fn is_conceivable(&self, sketch: &Sketch, force: f32) -> bool {
        let costs = self.targets.iter().map(|&at| conquest_cost(sketch[at].armies));
        let cost = if self.any { costs.fold(f32::INFINITY, f32::min) } else { costs.sum() };
        !self.targets.is_empty() && cost < force + 1.2 * force.sqrt()
    }

    /// The line that goes on with this campaign, not yet appraised, if it has a fair chance.
    /// Once the allowance is spent, it is the part that has been worked out.
    pub fn wage(
        &self,
        judge: &mut Judge<'_>,
        start: &Line,
        manner: Manner,
        allowance: Allowance,
    ) -> Option<Line> {
        let mut forest = Forest::new(judge.view.map(), &start.sketch, &self.targets, manner);
        for _ in 0..if self.any { 1 } else { self.targets.len() } {
            let grown = forest.grow();
            judge.steps += std::mem::take(&mut forest.steps);
            grown?;
            if allowance.is_spent(judge) {
                break;
            }
        }
        forest.add_up_needs();
        let mut line = start.clone();
        for (root, armies) in forest.share_reserve()? {
            line.place(root, armies);
        }
        let mut open: Vec<Territory> = forest.roots().collect();
        while let Some(from) = open.pop() {
            let mut children: Vec<Territory> = forest.children(from).collect();
            children.sort_by(|&a, &b| forest.need(a).total_cmp(&forest.need(b)));
            let mut behind = forest.nodes[from.index()].onward;
            for (index, &to) in children.iter().enumerate() {
                let fight = line.fight(from, to, 0);
                if line.sketch[from].armies < 1.9 || line.chance * fight.chance < FORLORN * start.chance {
                    return None;
                }
                behind -= forest.need(to);
                let ahead = forest.nodes[to.index()].onward;
                let share = if index + 1 < children.len() {
                    split(fight.survivors, ahead, behind)
                } else {
                    let dead_end =
                        forest.map.neighbours(to).iter().all(|&next| !line.sketch.is_hostile(next));
                    if dead_end { 0.0 } else { 1.0 }
                };
                if Allowance::Attacks.is_spent(judge) {
                    return Some(line);
                }
                line.risk(judge, from, to, fight);
                line.move_in(judge, from, to, fight, share);
            }
            open.extend(children);
        }
        Some(line)
    }
}

/// The share of a stack to send on, so that both parts have the same safety margin.
fn split(armies: f32, ahead: f32, behind: f32) -> f32 {
    let (weight_ahead, weight_behind) = (ahead.sqrt(), behind.max(0.1).sqrt());
    let sent = 1.0 + ahead + (armies - 1.0 - ahead - behind) * weight_ahead / (weight_ahead + weight_behind);
    (sent / armies).clamp(0.0, 1.0)
}

impl<'a> Forest<'a> {
    fn new(map: &'a Map, sketch: &'a Sketch, targets: &[Territory], Manner { thrift, whim }: Manner) -> Self {
        let mut random = Random::new(whim);
        let node = |at| Node {
            root: Some(at).filter(|&at| sketch.is_own(at)),
            spare: sketch[at].armies - 1.0,
            whim: if whim == 0 { 0.0 } else { WIDEST_WHIM * random.fraction() },
            ..Node::default()
        };
        let mut nodes: Vec<Node> = map.territories().map(node).collect();
        targets.iter().for_each(|at| nodes[at.index()].wanted = true);
        Self { map, sketch, nodes, taken: Vec::new(), thrift, steps: 0 }
    }

    fn cost(&self, at: Territory) -> f32 {
        conquest_cost(self.sketch[at].armies)
    }

    fn is_left(&self, at: Territory) -> bool {
        self.nodes[at.index()].wanted && self.nodes[at.index()].root.is_none()
    }

    /// Going first where the fewest targets lie beyond leaves the fewest loose ends.
    fn reluctance(&self, at: Territory) -> f32 {
        self.map.neighbours(at).iter().filter(|&&next| self.is_left(next)).count() as f32
            + self.nodes[at.index()].whim
    }

    /// Adds one more target, with the way to it.
    fn grow(&mut self) -> Option<()> {
        if let Some(&tip) = self.taken.last() {
            let next = self.map.neighbours(tip).iter().copied().filter(|&next| self.is_left(next));
            let spare = self.nodes[self.nodes[tip.index()].root?.index()].spare;
            if let Some(next) =
                best_by(next, |&next| -self.reluctance(next)).filter(|&at| self.cost(at) <= spare)
            {
                return self.attach(tip, next);
            }
        }
        let ways = self.find_ways();
        let reached = self
            .map
            .territories()
            .filter(|&at| self.is_left(at))
            .filter_map(|at| Some((at, ways[at.index()]?)));
        let (target, _) = best_by(reached, |&(at, way)| {
            self.cost(at) - way.price - RELUCTANCE_PRICE * self.reluctance(at)
        })?;
        let mut path = vec![target];
        while let Some(way) = ways[path[path.len() - 1].index()] {
            path.push(way.from);
        }
        path.windows(2).rev().try_for_each(|pair| self.attach(pair[1], pair[0]))
    }

    /// A way's price is what it draws from the reserve, plus its detours and loose ends.
    fn find_ways(&mut self) -> Vec<Option<Way>> {
        let mut ways: Vec<Option<Way>> = vec![None; self.nodes.len()];
        let mut open: Vec<Territory> =
            self.map.territories().filter(|at| self.nodes[at.index()].root.is_some()).collect();
        let mut visited = 0;
        while let Some(&from) = open.get(visited) {
            visited += 1;
            self.steps += 2 + self.map.neighbours(from).len() as u64;
            let node = self.nodes[from.index()];
            let (price, spare) = match (node.root, ways[from.index()]) {
                (Some(root), _) => {
                    let is_tip = node.parent.is_some() && !node.has_child;
                    let spare = self.nodes[root.index()].spare;
                    let supplied = self.sketch[root].open && self.sketch.reserve > 0;
                    let price = if is_tip { 0.0 } else { LOOSE_END }
                        + if supplied || spare > 2.0 { 0.0 } else { 50.0 };
                    (price, spare.max(0.0))
                }
                (None, Some(way)) => (way.price, way.spare),
                (None, None) => continue,
            };
            let is_ahead =
                |&&to: &&Territory| self.nodes[to.index()].root.is_none() && self.sketch.is_hostile(to);
            for &to in self.map.neighbours(from).iter().filter(is_ahead) {
                let (cost, wanted) = (self.cost(to), self.nodes[to.index()].wanted);
                let price = price + (cost - spare).max(0.0) + if wanted { 0.0 } else { self.thrift * cost };
                if ways[to.index()].is_none_or(|way| price < way.price - 0.01) {
                    ways[to.index()] = Some(Way { from, price, spare: (spare - cost).max(0.0) });
                    open.extend((!wanted).then_some(to));
                }
            }
        }
        ways
    }

    fn attach(&mut self, parent: Territory, child: Territory) -> Option<()> {
        let root = self.nodes[parent.index()].root?;
        let branches = std::mem::replace(&mut self.nodes[parent.index()].has_child, true);
        self.nodes[root.index()].spare -= self.cost(child) + if branches { LOOSE_END } else { 0.0 };
        (self.nodes[child.index()].root, self.nodes[child.index()].parent) = (Some(root), Some(parent));
        self.taken.push(child);
        Some(())
    }

    fn need(&self, at: Territory) -> f32 {
        let node = self.nodes[at.index()];
        self.cost(at) + if node.has_child { node.onward } else { LOOSE_END / 2.0 }
    }

    fn add_up_needs(&mut self) {
        for index in (0..self.taken.len()).rev() {
            let at = self.taken[index];
            if let Some(parent) = self.nodes[at.index()].parent {
                self.nodes[parent.index()].onward += self.need(at);
            }
        }
    }

    fn roots(&self) -> impl Iterator<Item = Territory> + '_ {
        self.map.territories().filter(|&at| self.sketch.is_own(at) && self.nodes[at.index()].has_child)
    }

    fn children(&self, of: Territory) -> impl Iterator<Item = Territory> + '_ {
        self.map.neighbours(of).iter().copied().filter(move |at| self.nodes[at.index()].parent == Some(of))
    }

    /// Hands out the reserve so that the trees have like margins. `None` if one of them falls far short.
    fn share_reserve(&self) -> Option<Vec<(Territory, u32)>> {
        let margin = |&(root, given): &(Territory, u32)| {
            let need = self.nodes[root.index()].onward;
            (self.sketch[root].armies - 1.0 + given as f32 - need) / need.sqrt()
        };
        let mut shares: Vec<(Territory, u32)> = self.roots().map(|root| (root, 0)).collect();
        let mut left = self.sketch.reserve;
        while left > 0 {
            let open =
                shares.iter_mut().filter(|share| self.sketch[share.0].open && margin(share) < AMPLE_MARGIN);
            let Some(neediest) = best_by(open, |share| -margin(share)) else { break };
            let lump = left.div_ceil(32);
            neediest.1 += lump;
            left -= lump;
        }
        shares.iter().all(|share| margin(share) > -1.6).then_some(shares)
    }
}
