//! Iterative deepening over the first moves.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use crownfield_checkers::{Move, Position};

use super::order::Order;
use super::selectivity::root_reduction;
use super::{INFINITE, Job, MAX_DEPTH, MAX_EVALUATION, PROVED, Searcher, WIN};
use crate::endgame::Value;
use crate::{Analysis, Line, Score};

/// What the network gives for a man more in the middle game.
const MAN: i32 = 190;
/// Once a result is proved, this many more depths look for a shorter way to it.
const DEPTHS_AFTER_PROOF: u32 = 8;

/// A first move, with its score in the search's own units.
pub(crate) struct Candidate {
    pub(crate) score: i32,
    pub(crate) line: Vec<Move>,
    /// The tables call the position after it a draw.
    drawn: bool,
}

impl Searcher<'_> {
    /// The main thread's work. It calls `report` after each depth.
    pub(crate) fn analyse(&mut self, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let job = self.job;
        let (candidates, depth) = self.deepen(&mut |best, depth| report(&job.analysis(best, depth)));
        job.analysis(&candidates, depth)
    }

    /// Another thread's work, which only fills the table, and so may end at any time.
    pub(crate) fn help(&mut self) {
        self.may_stop = true;
        self.deepen(&mut |_, _| {});
    }

    /// Searches ever deeper until a limit is reached. Returns the best candidates and the last whole depth.
    pub(crate) fn deepen(&mut self, report: &mut dyn FnMut(&[Candidate], i32)) -> (Vec<Candidate>, i32) {
        let (position, limits) = (self.job.game.position(), self.job.limits);
        let mut candidates = self.candidates(&position);
        let wanted = candidates.len().min(limits.extra_lines.saturating_add(1));
        let last_depth = limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u32) as i32);
        let (mut finished, mut proved_depths) = (0, 0);
        for depth in 1..=last_depth {
            for rank in 0..wanted {
                self.aspire(&position, &mut candidates[rank..], depth);
            }
            if self.stopped {
                break;
            }
            candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.score));
            (finished, self.may_stop) = (depth, true);
            self.poll();
            report(&candidates[..wanted], depth);
            let proved = candidates[..wanted].iter().all(|candidate| candidate.score.abs() > PROVED);
            proved_depths = if proved { proved_depths + 1 } else { 0 };
            let enough =
                proved_depths > DEPTHS_AFTER_PROOF || self.job.nodes.load(Relaxed) >= self.job.enough_nodes;
            if self.stopped || enough || limits.move_only && candidates.len() == 1 {
                break;
            }
        }
        self.poll();
        candidates.truncate(wanted);
        (candidates, finished)
    }

    fn candidates(&mut self, position: &Position) -> Vec<Candidate> {
        let legal = position.legal_moves();
        let threatened = position.with_turn(!position.turn()).must_capture();
        let mut order = Order::new(position, &legal, None, threatened, 0);
        let mut moves: Vec<_> = (0..legal.len()).map(|tried| legal[order.pick(tried, self).0]).collect();
        let limits = self.job.limits;
        if moves.iter().any(|mv| limits.only.contains(mv)) {
            moves.retain(|mv| limits.only.contains(mv));
        }
        let candidate = |&mv| {
            let drawn = self.probe(&position.play(mv)) == Some(Value::Draw);
            Candidate { score: 0, line: vec![mv], drawn }
        };
        let mut candidates: Vec<_> = moves.iter().map(candidate).collect();
        // To the tables all draws are alike. The network picks the one that gives the opponent most to get wrong.
        let drawn =
            self.probe(position) == Some(Value::Draw) && candidates.iter().any(|candidate| candidate.drawn);
        if drawn && limits.extra_lines == 0 {
            candidates.retain(|candidate| candidate.drawn);
            self.table_pieces = 0;
        }
        candidates
    }

    /// Puts the best candidate first, trying a narrow window round its last score before wider ones.
    fn aspire(&mut self, position: &Position, candidates: &mut [Candidate], depth: i32) {
        let (guess, mut width) = (candidates[0].score, self.margins.aspiration.max(1));
        let sure = depth >= 4 && guess.abs() < MAX_EVALUATION;
        width += guess.abs() / 16;
        let (mut alpha, mut beta) = if sure { (guess - width, guess + width) } else { (-INFINITE, INFINITE) };
        while !self.stopped {
            let score = self.search_root(position, candidates, depth, alpha, beta);
            width *= 2;
            if score <= alpha {
                alpha = (score - width).max(-INFINITE);
            } else if score >= beta {
                beta = (score + width).min(INFINITE);
            } else {
                return;
            }
        }
    }

    fn search_root(
        &mut self,
        position: &Position,
        candidates: &mut [Candidate],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut best = -INFINITE;
        for tried in 0..candidates.len() {
            let mv = candidates[tried].line[0];
            let next = self.enter(position, mv, depth, 0);
            let reduction = root_reduction(self.margins, depth, tried);
            let score = self.search_move::<true>(&next, tried == 0, depth - 1, reduction, (alpha, beta), 1);
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                candidates[tried].score = score;
                candidates[tried].line.splice(1.., self.memory.lines[1].iter().copied());
                candidates[..=tried].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }
}

impl Job<'_> {
    fn analysis(&self, candidates: &[Candidate], depth: i32) -> Analysis {
        let line = |candidate: &Candidate| {
            let score = match candidate.score {
                _ if candidate.drawn => Score::Draw,
                score if score > PROVED => Score::Win((WIN - score) as u16),
                score if score < -PROVED => Score::Loss((WIN + score) as u16),
                score => Score::Estimate(score * 100 / MAN),
            };
            Line { score, moves: candidate.line.clone() }
        };
        Analysis {
            lines: candidates.iter().map(line).collect(),
            depth: depth as u32,
            nodes: self.nodes.load(Relaxed),
            elapsed: self.started.elapsed(),
        }
    }
}
