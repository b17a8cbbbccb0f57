//! Iterative deepening over the first moves.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use crownfield_checkers::{Move, Position};

use super::{INFINITE, MAX_DEPTH, MAX_EVALUATION, PROVED, Searcher, WIN};
use crate::endgame::Value;
use crate::{Analysis, Line, Score};

/// What the network gives for a man more in the middle game.
const MAN: i32 = 170;
const ASPIRATION: i32 = 12;
/// Once a result is proved, this many more depths look for a shorter way to it.
const DEPTHS_AFTER_PROOF: u32 = 8;

struct Candidate {
    score: i32,
    line: Vec<Move>,
    /// The tables call the position after it a draw.
    drawn: bool,
}

impl Searcher<'_> {
    /// Searches ever deeper until a limit is reached. Only the main thread has `report`.
    pub(crate) fn deepen(&mut self, mut report: Option<&mut dyn FnMut(&Analysis)>) -> Analysis {
        let (position, limits) = (self.job.game.position(), self.job.limits);
        let mut candidates = self.candidates(&position);
        let wanted = candidates.len().min(limits.extra_lines.saturating_add(1));
        let last_depth = limits.depth.map_or(MAX_DEPTH, |depth| depth.clamp(1, MAX_DEPTH as u32) as i32);
        let (mut finished, mut proved_depths) = (0, 0);
        self.may_stop = report.is_none();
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
            if let Some(report) = &mut report {
                report(&self.analysis(&candidates[..wanted], depth));
            }
            let proved = candidates[..wanted].iter().all(|candidate| candidate.score.abs() > PROVED);
            proved_depths = if proved { proved_depths + 1 } else { 0 };
            if self.stopped || proved_depths > DEPTHS_AFTER_PROOF || limits.move_only && candidates.len() == 1
            {
                break;
            }
        }
        self.poll();
        self.analysis(&candidates[..wanted], finished)
    }

    fn candidates(&mut self, position: &Position) -> Vec<Candidate> {
        let mut moves = position.legal_moves().to_vec();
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
        let (guess, mut width) = (candidates[0].score, ASPIRATION);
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
            let next = self.enter(position, mv, 0);
            let reduction = i32::from(depth >= 4 && tried >= 2);
            let score = self.search_move::<true>(&next, tried == 0, depth - 1, reduction, (alpha, beta), 1);
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                candidates[tried].score = score;
                candidates[tried].line = [&[mv], &self.lines[1][..]].concat();
                candidates[..=tried].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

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
            nodes: self.job.nodes.load(Relaxed),
            elapsed: self.job.started.elapsed(),
        }
    }
}
