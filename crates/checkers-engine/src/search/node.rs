//! The recursion: principal variation search with pruning, reductions and quiescence.

use crownfield_checkers::{Game, Move, MoveList, Position};

use super::history::{Slots, path_of};
use super::table::{Bound, Entry};
use super::{Frame, INFINITE, LIKELY_WIN, MAX_EVALUATION, MAX_PLY, PROVED, Searcher, WIN};
use crate::endgame::Value;

impl Searcher<'_> {
    /// Plays `mv` and fills in the next ply's frame.
    #[inline(always)]
    pub(super) fn enter(&mut self, position: &Position, mv: Move, ply: usize) -> Position {
        let next = position.play(mv);
        let key = next.key();
        self.table.prefetch(key);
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
            self.lines[ply].clear();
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
            return self.evaluate(position);
        }
        if WIN - ply as i32 <= alpha {
            return alpha;
        }

        let mut moves = MoveList::new();
        if capturing {
            position.fill_moves(&mut moves);
            if let [only] = moves[..] {
                // A forced move is no choice, so it costs no depth and no table entry.
                let next = self.enter(position, only, ply);
                let score = -self.search::<PV>(&next, depth, -beta, -alpha, ply + 1);
                if PV {
                    self.extend_line(only, ply);
                }
                return score;
            }
        }

        let Frame { key, quiet, .. } = self.frames[ply];
        let entry = self.table.get(key);
        let remembered = entry.map_or(0, |entry| from_table(entry.score(), ply));
        if let Some(entry) = entry
            && !PV
            && entry.depth() >= depth
            && if remembered >= beta { entry.is_floor() } else { entry.is_ceiling() }
            && !self.clock_matters(quiet, depth)
        {
            return remembered;
        }

        let threatened = position.with_turn(!position.turn()).must_capture();
        let mut evaluation = 0;
        if !capturing {
            evaluation = entry.map_or_else(|| self.evaluate(position), Entry::evaluation);
            let mut estimate = self.fade(evaluation, quiet);
            if let Some(entry) = entry
                && remembered.abs() < MAX_EVALUATION
                && if remembered > estimate { entry.is_floor() } else { entry.is_ceiling() }
            {
                estimate = remembered;
            }
            let margin = 10 + 16 * depth + if threatened { 40 } else { 0 };
            let far_ahead = !PV && depth <= 8 && beta.abs() < MAX_EVALUATION && estimate - margin >= beta;
            if far_ahead || depth < 0 || depth == 0 && !threatened {
                if entry.is_none() {
                    self.table.put(key, Entry::new(0, evaluation, 0, None, Bound::None));
                }
                return estimate;
            }
            // A shallow search that wins by a margin stands for the deep one.
            let raised = beta + 20 + 3 * depth;
            if !PV && depth >= 4 && beta.abs() < MAX_EVALUATION && estimate >= beta {
                let score = self.search::<false>(position, depth * 7 / 16, raised - 1, raised, ply);
                if score >= raised {
                    return if score > PROVED { score } else { score - (raised - beta) };
                }
            }
            position.fill_moves(&mut moves);
        }
        let entry = if depth >= 4 { self.table.get(key) } else { entry };
        let favourite = entry.and_then(Entry::best);

        let mut order = [0; MoveList::CAPACITY];
        let order = &mut order[..moves.len()];
        let previous = self.frames[ply].path;
        let rank = |this: &Self, index: usize| {
            let mv = moves[index];
            let merit = if capturing {
                (mv.captured().count_ones() << 12) as i32
            } else {
                this.history.merit(Slots::of(position, mv, threatened, previous))
            };
            merit << 8 | index as i32
        };
        let mut ranked = false;
        let (mut alpha, mut best, mut best_index, mut bound) = (alpha, -INFINITE, favourite, Bound::Upper);
        for tried in 0..moves.len() {
            match favourite {
                Some(index) if tried == 0 && index < moves.len() => order[0] = index as i32,
                _ => {
                    if !ranked {
                        ranked = true;
                        let rest = (0..moves.len()).filter(|&index| Some(index) != favourite);
                        for (slot, index) in order[tried..].iter_mut().zip(rest) {
                            *slot = rank(self, index);
                        }
                    }
                    for later in tried + 1..order.len() {
                        (order[tried], order[later]) =
                            (order[tried].max(order[later]), order[tried].min(order[later]));
                    }
                }
            }
            let index = (order[tried] & 255) as usize;
            let mv = moves[index];
            let next = self.enter(position, mv, ply);
            let mut reduction = 0;
            if !capturing && tried > 0 && depth >= 2 {
                let base = LOGS[depth.min(63) as usize] * LOGS[(tried + 1).min(63)] * 8 / 1024;
                let sixteenths = base - (order[tried] >> 8) * 8 / 8192 - if PV { 12 } else { 0 };
                reduction = (sixteenths / 16).clamp(0, depth - 1);
            }
            let next_depth = if capturing && depth <= 0 { depth } else { depth - 1 };
            let score =
                self.search_move::<PV>(&next, tried == 0, next_depth, reduction, (alpha, beta), ply + 1);
            if self.stopped {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_index, bound) = (score, Some(index), Bound::Exact);
                if PV {
                    self.extend_line(mv, ply);
                }
                if score >= beta {
                    bound = Bound::Lower;
                    if !capturing {
                        let bonus = (64 * (depth + 1)).min(1024);
                        self.history.reward(Slots::of(position, mv, threatened, previous), bonus);
                        for failed in &order[..tried] {
                            let failed = moves[(failed & 255) as usize];
                            self.history.reward(Slots::of(position, failed, threatened, previous), -bonus);
                        }
                    }
                    break;
                }
            }
        }
        self.table.put(key, Entry::new(to_table(best, ply), evaluation, depth, best_index, bound));
        best
    }

    fn extend_line(&mut self, mv: Move, ply: usize) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(mv);
            line.extend_from_slice(rest);
        }
    }

    /// C12. Within the line one repetition is enough: whoever could do better would have done so.
    #[inline(always)]
    fn is_drawn(&self, ply: usize) -> bool {
        let Frame { key, quiet, .. } = self.frames[ply];
        quiet >= 4
            && (self.draws && quiet >= Game::QUIET_PLIES_TO_DRAW
                || (4..=quiet.min(ply)).step_by(2).any(|back| self.frames[ply - back].key == key)
                || quiet > ply && self.seen_twice.contains(&key))
    }

    /// Whether the 40-move rule is within reach, so that a score found at another count may be wrong.
    #[inline(always)]
    fn clock_matters(&self, quiet: usize, depth: i32) -> bool {
        self.draws && quiet as i32 + depth >= Game::QUIET_PLIES_TO_DRAW as i32
    }

    #[inline(always)]
    fn evaluate(&self, position: &Position) -> i32 {
        self.network.evaluate(position).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// An advantage shrinks while nothing happens, which presses the stronger side to get on.
    #[inline(always)]
    fn fade(&self, evaluation: i32, quiet: usize) -> i32 {
        evaluation * (256 - 2 * quiet.min(Game::QUIET_PLIES_TO_DRAW) as i32) / 256
    }

    #[inline(always)]
    pub(super) fn probe(&self, position: &Position) -> Option<Value> {
        if self.table_pieces == 0 || position.piece_count() > self.table_pieces {
            return None;
        }
        self.job.endgames?.probe(position)
    }

    /// The tables ignore the 40-move rule, so a win that may come too late is searched further.
    #[inline(always)]
    fn table_score(&self, position: &Position, depth: i32, ply: usize) -> Option<i32> {
        let (sign, plies) = match self.probe(position)? {
            Value::Win(plies) => (1, usize::from(plies)),
            Value::Loss(plies) => (-1, usize::from(plies)),
            Value::Draw => return Some(0),
        };
        let quiet = self.frames[ply].quiet;
        if quiet == 0 || !self.draws || quiet + plies <= Game::QUIET_PLIES_TO_DRAW {
            Some(sign * (WIN - (ply + plies) as i32))
        } else {
            (depth <= 0).then(|| sign * (LIKELY_WIN - (ply + plies) as i32))
        }
    }
}

/// About 32 times the natural logarithm.
static LOGS: [i32; 64] = {
    let mut logs = [0; 64];
    let (mut n, mut sum) = (2, 0);
    while n < 64 {
        sum += 65_536 / (2 * n - 1);
        logs[n] = (sum / 1024) as i32;
        n += 1;
    }
    logs
};

/// The table counts a win's plies from its own position, not from the root.
#[inline(always)]
fn to_table(score: i32, ply: usize) -> i32 {
    if score.abs() > MAX_EVALUATION { score + score.signum() * ply as i32 } else { score }
}

#[inline(always)]
fn from_table(score: i32, ply: usize) -> i32 {
    if score.abs() > MAX_EVALUATION { score - score.signum() * ply as i32 } else { score }
}
