//! What a planner carries from one search of a turn to the next.

use crownfield_risk::{Seat, View};

use super::Effort;
use super::line::{Line, Step};

/// On a map up to this size, a turn takes as many searches as it needs.
const LARGE_MAP: usize = 128;

#[derive(Clone, Debug, Default)]
pub(crate) struct TurnMemory {
    turn: (u32, Seat),
    /// As in [`Judge::steps`](crate::value::Judge::steps), over all of the turn's searches.
    pub steps: u64,
    pub(super) plan: Vec<Step>,
}

impl TurnMemory {
    /// Forgets any other turn than this view's.
    pub(super) fn begin(&mut self, view: &View<'_>) {
        let turn = (view.round(), view.turn());
        if self.turn != turn {
            *self = Self { turn, ..Self::default() };
        }
    }

    pub(super) fn keep(&mut self, line: &Line) {
        self.plan.clone_from(&line.steps);
    }

    /// Goes back to an earlier plan. The steps since then stay spent.
    pub fn recall(&mut self, earlier: &Self) {
        self.plan.clone_from(&earlier.plan);
    }

    /// Both a turn's conquests and the cost of a search grow with the map. So that its time doesn't grow with the
    /// square, a turn on a large map has an allowance, after which its remaining attacks are made by rule of thumb.
    pub(super) fn is_spent(&self, view: &View<'_>, effort: Effort) -> bool {
        let size = view.map().territory_count();
        size > LARGE_MAP && self.steps > effort.turn_steps * size as u64
    }
}
