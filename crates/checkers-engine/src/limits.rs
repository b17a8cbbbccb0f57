use std::time::Duration;

use crownfield_checkers::Move;

/// When a search ends, and what it looks at. It ends at the first limit reached, but always finishes depth 1.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) extra_lines: usize,
    pub(crate) only: Vec<Move>,
    pub(crate) move_only: bool,
}

impl Limits {
    /// No limit but the stop flag, and one best line.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends after this many plies.
    #[must_use]
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: Some(plies), ..self }
    }

    /// Ends after about this many nodes. On one thread the result is repeatable.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Ends after this long.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Gives this many best lines, each with its own first move.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { extra_lines: lines.saturating_sub(1), ..self }
    }

    /// Looks at these first moves only. If none of them is legal, it looks at all.
    #[must_use]
    pub fn only(self, moves: &[Move]) -> Self {
        Self { only: moves.to_vec(), ..self }
    }

    /// Wants a move and not its score, so a forced move is answered at once.
    #[must_use]
    pub fn move_only(self) -> Self {
        Self { move_only: true, ..self }
    }
}
