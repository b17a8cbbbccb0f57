//! What is not worth searching, or not so deeply. Margins are in the network's units and were set by matches.

use super::MAX_EVALUATION;

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    /// The side to move has to capture, and then there is no evaluation.
    pub capturing: bool,
    /// The opponent could capture, were it their move.
    pub threatened: bool,
    pub evaluation: i32,
    /// The evaluation, bettered by what the table remembers.
    pub estimate: i32,
}

impl Node {
    /// A threat at the horizon gets one ply to be answered.
    #[inline(always)]
    pub fn is_leaf(&self) -> bool {
        self.depth < 0 || self.depth == 0 && !self.threatened
    }

    /// Captures past the horizon are all played out.
    #[inline(always)]
    pub fn next_depth(&self) -> i32 {
        if self.capturing && self.depth <= 0 { self.depth } else { self.depth - 1 }
    }

    /// Reverse futility: so far ahead that no search of this depth would bring the score under `beta`.
    #[inline(always)]
    pub fn is_far_above(&self, beta: i32) -> bool {
        let margin = 4 + 14 * self.depth + if self.threatened { 40 } else { 0 } + noise(beta);
        self.depth <= 8 && beta.abs() < MAX_EVALUATION && self.estimate - margin >= beta
    }

    /// ProbCut: the depth and raised bound of a shallow search that, if it holds, stands for the deep one.
    #[inline(always)]
    pub fn shallow_test(&self, beta: i32) -> Option<(i32, i32)> {
        let likely = self.depth >= 4 && beta.abs() < MAX_EVALUATION && self.estimate >= beta;
        likely.then(|| (self.depth * 7 / 16, beta + 20 + 3 * self.depth + noise(beta)))
    }

    /// A position for which the table has no move has not mattered so far, and gets a ply less.
    #[inline(always)]
    pub fn doubt(&mut self) {
        self.depth -= i32::from(self.depth >= 4);
    }

    /// Futility: a calm move near the horizon can't make up this much.
    #[inline(always)]
    pub fn is_futile(&self, offers_capture: bool, alpha: i32) -> bool {
        let calm = !self.threatened && !offers_capture;
        calm && self.depth <= 3
            && alpha < MAX_EVALUATION
            && self.estimate + 20 * self.depth + 10 + noise(alpha) <= alpha
    }

    /// Late move reduction: the plies taken off a move's first search.
    #[inline(always)]
    pub fn reduction(
        &self,
        principal: bool,
        tried: usize,
        merit: i32,
        offers_capture: bool,
        alpha: i32,
    ) -> i32 {
        if self.depth < 2 {
            return 0;
        }
        let late = LOGS[self.depth.min(63) as usize] * LOGS[(tried + 1).min(63)] * 10 / 1024;
        let behind = if alpha < MAX_EVALUATION {
            (alpha - self.estimate - noise(alpha)).clamp(0, 128) * 11 / 32
        } else {
            0
        };
        // A sacrifice that works shows it in forced moves, which cost no depth.
        let sacrifice = if offers_capture && !self.threatened { 16 } else { 0 };
        let sixteenths = 8 + late + behind + sacrifice - merit / 1024 - if principal { 12 } else { 0 };
        (sixteenths / 16).clamp(0, self.depth - 1)
    }
}

/// The network tells one won position from another less surely than it tells level ones apart.
#[inline(always)]
fn noise(bound: i32) -> i32 {
    bound.abs() * 3 / 16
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
