//! The recursion: principal variation search, with quiescence at depth 0 and below.

use crownfield_checkers::{Move, MoveList, Position};

use super::order::Order;
use super::selectivity::{Late, Node};
use super::table::{Bound, Entry, Table};
use super::{Frame, INFINITE, MAX_EVALUATION, MAX_PLY, PROVED, Searcher, WIN};
use crate::network::inputs::path_of;

impl Searcher<'_> {
    /// Plays `mv` and fills in the next ply's frame.
    #[inline(always)]
    pub(super) fn enter(&mut self, position: &Position, mv: Move, depth: i32, ply: usize) -> Position {
        let next = position.play(mv);
        let key = next.key();
        self.table_for(depth).prefetch(key);
        let quiet = if position.is_reversible(mv) { self.frames[ply].quiet + 1 } else { 0 };
        self.frames[ply + 1] = Frame { key, quiet, path: path_of(mv) };
        next
    }

    /// Scores the move that led to `next`, for the side that made it. Any but the first has to beat
    /// `alpha` in cheaper searches before it gets the full one.
    #[inline(always)]
    pub(super) fn search_move<const PV: bool>(
        &mut self,
        next: &Position,
        first: bool,
        depth: i32,
        reduction: i32,
        (alpha, beta): (i32, i32),
        ply: usize,
    ) -> i32 {
        if !first {
            let mut score = -self.search::<false>(next, depth - reduction, -alpha - 1, -alpha, ply);
            if score > alpha && reduction > 0 {
                score = -self.search::<false>(next, depth, -alpha - 1, -alpha, ply);
            }
            if !PV || score <= alpha {
                return score;
            }
        }
        -self.search::<PV>(next, depth, -beta, -alpha, ply)
    }

    fn search<const PV: bool>(
        &mut self,
        position: &Position,
        depth: i32,
        alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        self.count_node();
        if PV {
            self.memory.lines[ply].clear();
        }
        let capturing = position.must_capture();
        if !capturing && !position.can_move() {
            return ply as i32 - WIN;
        }
        if self.stopped || self.is_drawn(ply) {
            return 0;
        }
        if let Some(score) = self.table_score(position, depth, ply) {
            return score;
        }
        if ply == MAX_PLY {
            return self.evaluate(position).score;
        }
        // No win from here can be shorter than one already found.
        if WIN - ply as i32 <= alpha {
            return alpha;
        }

        let mut moves = MoveList::new();
        if capturing {
            position.fill_moves(&mut moves);
            if let [only] = moves[..] {
                // A forced move is no choice, so it costs no depth and no table entry.
                let next = self.enter(position, only, depth, ply);
                let score = -self.search::<PV>(&next, depth, -beta, -alpha, ply + 1);
                if PV {
                    self.extend_line(only, ply);
                }
                return score;
            }
        }

        let Frame { key, quiet, .. } = self.frames[ply];
        let mut entry = self.recall(key, depth);
        let remembered = entry.map_or(0, |entry| from_table(entry.score(), ply));
        if entry.is_some_and(|entry| !PV && entry.depth() >= depth && entry.settles(remembered >= beta))
            && !self.clock_matters(quiet, depth)
        {
            return remembered;
        }

        let threatened = position.with_turn(!position.turn()).must_capture();
        let mut node = Node::new(self.margins, depth, capturing, threatened);
        if !capturing {
            node.evaluation = match entry {
                Some(entry) => entry.evaluation(),
                None => self.evaluate(position),
            };
            node.estimate = self.fade(node.evaluation.score, quiet);
            if remembered.abs() < MAX_EVALUATION
                && entry.is_some_and(|entry| entry.settles(remembered > node.estimate))
            {
                node.estimate = remembered;
            }
            if node.is_leaf() || !PV && node.is_far_above(beta) {
                if entry.is_none() {
                    self.table_for(0).put(key, Entry::new(0, node.evaluation, 0, None, Bound::None));
                }
                return node.estimate;
            }
            if !PV && let Some((shallow, raised)) = node.shallow_test(beta) {
                let score = self.search::<false>(position, shallow, raised - 1, raised, ply);
                if score >= raised {
                    return if score > PROVED { score } else { score - (raised - beta) };
                }
                entry = self.recall(key, depth);
            }
            position.fill_moves(&mut moves);
        }
        self.search_moves::<PV>(position, &moves, node, entry.and_then(Entry::best), (alpha, beta), ply)
    }

    #[inline(always)]
    fn search_moves<const PV: bool>(
        &mut self,
        position: &Position,
        moves: &[Move],
        mut node: Node,
        favourite: Option<usize>,
        (mut alpha, beta): (i32, i32),
        ply: usize,
    ) -> i32 {
        if favourite.is_none() {
            node.demote();
        }
        let Frame { key, path, .. } = self.frames[ply];
        let mut order = Order::new(position, moves, favourite, node.threatened, path);
        let (mut best, mut best_index, mut bound) = (-INFINITE, favourite, Bound::Upper);
        let mut deficit = 0;
        for tried in 0..moves.len() {
            let (index, gap) = order.pick(tried, self);
            let mut reduction = 0;
            if !node.capturing && tried > 0 {
                // Only in a principal node does `alpha` move.
                if PV || tried == 1 {
                    deficit = node.deficit(alpha);
                }
                let late = Late { tried, gap, offers_capture: order.offers_capture(index), deficit };
                // While every move so far loses, skipping one would make a false proof.
                if !PV && best > -MAX_EVALUATION && node.is_futile(late, alpha) {
                    best = best.max(node.estimate.min(alpha));
                    continue;
                }
                reduction = node.reduction(late, PV);
            }
            let next = self.enter(position, moves[index], node.next_depth() - reduction, ply);
            let score = self.search_move::<PV>(
                &next,
                tried == 0,
                node.next_depth(),
                reduction,
                (alpha, beta),
                ply + 1,
            );
            if self.stopped {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_index, bound) = (score, Some(index), Bound::Exact);
                if PV {
                    self.extend_line(moves[index], ply);
                }
                if score >= beta {
                    bound = Bound::Lower;
                    order.learn_from_cutoff(index, tried, node.depth, self);
                    break;
                }
            }
        }
        self.table_for(node.depth)
            .put(key, Entry::new(to_table(best, ply), node.evaluation, node.depth, best_index, bound));
        best
    }

    /// Most nodes lie near the horizon, where a wait for the large table's memory costs more than it saves.
    #[inline(always)]
    fn table_for(&self, depth: i32) -> &Table {
        if depth >= self.margins.shared_depth { self.table } else { &self.memory.shallow }
    }

    #[inline(always)]
    fn recall(&self, key: u64, depth: i32) -> Option<Entry> {
        let entry = self.table_for(depth).get(key);
        if entry.is_none() && depth >= self.margins.shared_depth {
            self.memory.shallow.get(key)
        } else {
            entry
        }
    }

    fn extend_line(&mut self, mv: Move, ply: usize) {
        if let [line, rest, ..] = &mut self.memory.lines[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }
}

/// The table counts a win's plies from its own position, not from the root.
#[inline(always)]
fn to_table(score: i32, ply: usize) -> i32 {
    if score.abs() > MAX_EVALUATION { score + score.signum() * ply as i32 } else { score }
}

#[inline(always)]
fn from_table(score: i32, ply: usize) -> i32 {
    if score.abs() > MAX_EVALUATION { score - score.signum() * ply as i32 } else { score }
}
