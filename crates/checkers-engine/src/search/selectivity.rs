//! What is not worth searching, or not so deeply. `margins` holds the numbers and explains their scales.

use super::{MAX_EVALUATION, Margins};
use crate::network::{Evaluation, PROMISE_ONE};

/// The scale of the margins' fractions.
const ONE: i32 = 64;
/// No position is judged by its evaluation alone further than this from the horizon.
const MAX_LEAD_DEPTH: i32 = 8;
const MAX_SKIP_DEPTH: i32 = 4;
/// From this depth a shallow search is worth its cost.
const DEEP: i32 = 4;

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    margins: &'a Margins,
    pub depth: i32,
    /// The side to move has to capture, and then there is no evaluation.
    pub capturing: bool,
    /// The opponent could capture, were it their move.
    pub threatened: bool,
    pub evaluation: Evaluation,
    /// The evaluation's score, bettered by what the table remembers.
    pub estimate: i32,
}

/// A step that isn't its position's first choice.
#[derive(Clone, Copy)]
pub(super) struct Late {
    /// How many moves came before it.
    pub tried: usize,
    pub gap: i32,
    pub offers_capture: bool,
    /// From [`Node::deficit`].
    pub deficit: i32,
}

impl<'a> Node<'a> {
    #[inline(always)]
    pub fn new(margins: &'a Margins, depth: i32, capturing: bool, threatened: bool) -> Self {
        Self { margins, depth, capturing, threatened, evaluation: Evaluation::default(), estimate: 0 }
    }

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

    /// In sixteenths of a point, when the estimate is compared with `bound`.
    #[inline(always)]
    fn unit(&self, bound: i32) -> i32 {
        let Margins { unit_floor, unit_per_bound, .. } = self.margins;
        (16 * self.evaluation.spread() + unit_floor + bound.abs() * unit_per_bound / 16).max(16)
    }

    #[inline(always)]
    fn points(&self, margin: i32, bound: i32) -> i32 {
        margin * self.unit(bound) / (16 * ONE)
    }

    /// Reverse futility: so far ahead that no search of this depth would bring the score under `beta`.
    #[inline(always)]
    pub fn is_far_above(&self, beta: i32) -> bool {
        let Margins { lead_base, lead_per_ply, lead_if_threatened, .. } = self.margins;
        let lead = lead_base + lead_per_ply * self.depth + lead_if_threatened * i32::from(self.threatened);
        self.depth <= MAX_LEAD_DEPTH
            && beta.abs() < MAX_EVALUATION
            && self.estimate - self.points(lead.max(0), beta) >= beta
    }

    /// ProbCut: the depth and raised bound of a shallow search that, if it holds, stands for the deep one.
    #[inline(always)]
    pub fn shallow_test(&self, beta: i32) -> Option<(i32, i32)> {
        let Margins { shallow_base, shallow_per_ply, shallow_depth, .. } = self.margins;
        let likely = self.depth >= DEEP && beta.abs() < MAX_EVALUATION && self.estimate >= beta;
        likely.then(|| {
            let lead = self.points((shallow_base + shallow_per_ply * self.depth).max(0), beta);
            ((self.depth * shallow_depth / ONE).min(self.depth - 1), beta + lead)
        })
    }

    /// A position for which the table has no move has not mattered so far, and gets a ply less.
    #[inline(always)]
    pub fn demote(&mut self) {
        self.depth -= i32::from(self.depth >= DEEP);
    }

    /// How far the estimate lies below `alpha`, in 64ths of a unit.
    #[inline(always)]
    pub fn deficit(&self, alpha: i32) -> i32 {
        if alpha.abs() >= MAX_EVALUATION {
            return 0;
        }
        ((alpha - self.estimate) * 16 * ONE / self.unit(alpha)).clamp(-ONE, 6 * ONE)
    }

    /// Futility: an unlikely move near the horizon won't make up the deficit.
    #[inline(always)]
    pub fn is_futile(&self, late: Late, alpha: i32) -> bool {
        let Margins { skip_base, skip_per_ply, skip_if_offer, skip_per_unit, .. } = self.margins;
        let enough = skip_base + skip_per_ply * self.depth + skip_if_offer * i32::from(late.offers_capture);
        self.depth <= MAX_SKIP_DEPTH
            && alpha < MAX_EVALUATION
            && late.gap + late.deficit * skip_per_unit / ONE >= enough
    }

    /// Late move reduction: the plies taken off a move's first search.
    #[inline(always)]
    pub fn reduction(&self, late: Late, principal: bool) -> i32 {
        if self.depth < 2 {
            return 0;
        }
        let margins = self.margins;
        let per_gap =
            margins.reduce_per_gap + margins.reduce_per_deep_gap * log(self.depth as usize) / LOG_ONE;
        let reduction = margins.reduce_base
            + margins.reduce_late * lateness(self.depth, late.tried) / LOG_ONE
            + per_gap * late.gap.min(8 * PROMISE_ONE) / PROMISE_ONE
            + margins.reduce_per_unit * late.deficit / ONE
            + margins.reduce_if_offer * i32::from(late.offers_capture)
            + margins.reduce_if_principal * i32::from(principal);
        (reduction / ONE).clamp(0, self.depth - 1)
    }
}

/// The plies taken off the first search of a move at the root.
pub(super) fn root_reduction(margins: &Margins, depth: i32, tried: usize) -> i32 {
    ((ONE / 2 + margins.reduce_root * lateness(depth, tried) / LOG_ONE) / ONE).clamp(0, (depth - 2).max(0))
}

#[inline(always)]
fn lateness(depth: i32, tried: usize) -> i32 {
    log(depth as usize) * log(tried + 1) / LOG_ONE
}

const LOG_ONE: i32 = 64;

/// About `LOG_ONE` times the natural logarithm.
#[inline(always)]
fn log(n: usize) -> i32 {
    static LOGS: [i32; 64] = {
        let mut logs = [0; 64];
        let (mut n, mut sum) = (2, 0);
        while n < 64 {
            sum += 2 * 1024 * LOG_ONE as usize / (2 * n - 1);
            logs[n] = (sum / 1024) as i32;
            n += 1;
        }
        logs
    };
    LOGS[n.min(63)]
}
