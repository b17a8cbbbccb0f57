//! What a position is worth without searching it: draws, endgame tables and the network.

use crownfield_checkers::{Game, Position};

use super::{Frame, LIKELY_WIN, MAX_EVALUATION, Searcher, WIN};
use crate::endgame::Value;
use crate::network::Evaluation;

impl Searcher<'_> {
    /// C12. Within the line one repetition is enough: whoever could do better would have done so.
    #[inline(always)]
    pub(super) fn is_drawn(&self, ply: usize) -> bool {
        let Frame { key, quiet, .. } = self.frames[ply];
        quiet >= 4
            && (self.draws && quiet >= Game::QUIET_PLIES_TO_DRAW
                || (4..=quiet.min(ply)).step_by(2).any(|back| self.frames[ply - back].key == key)
                || quiet > ply && self.seen_twice.contains(&key))
    }

    /// Whether the 40-move rule is within reach, so that a score found at another count may be wrong.
    #[inline(always)]
    pub(super) fn clock_matters(&self, quiet: usize, depth: i32) -> bool {
        self.draws && quiet as i32 + depth >= Game::QUIET_PLIES_TO_DRAW as i32
    }

    /// The score is even and bounded, to fit a table entry.
    #[inline(always)]
    pub(super) fn evaluate(&self, position: &Position) -> Evaluation {
        let Evaluation { score, doubt } = self.network.evaluate(position);
        Evaluation { score: score.clamp(-MAX_EVALUATION, MAX_EVALUATION) / 2 * 2, doubt }
    }

    /// An advantage shrinks while nothing happens, which presses the stronger side to get on.
    #[inline(always)]
    pub(super) fn fade(&self, evaluation: i32, quiet: usize) -> i32 {
        evaluation * (256 - 2 * quiet.min(Game::QUIET_PLIES_TO_DRAW) as i32) / 256
    }

    #[inline(always)]
    pub(super) fn probe(&self, position: &Position) -> Option<Value> {
        if self.table_pieces == 0 || position.piece_count() > self.table_pieces {
            return None;
        }
        self.job.knowledge.endgames?.probe(position)
    }

    /// The tables ignore the 40-move rule, so a win that may come too late is searched further.
    #[inline(always)]
    pub(super) fn table_score(&self, position: &Position, depth: i32, ply: usize) -> Option<i32> {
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
