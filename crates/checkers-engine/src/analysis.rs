//! What a search finds.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;
use std::time::Duration;

use crownfield_checkers::Move;

/// How good a position is for the side to move. Better scores compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// The search's estimate, where 100 is about a man.
    Estimate(i32),
    /// A win in at most this many plies, proved by the search or the tables.
    Win(u16),
    /// A loss in at most this many plies, proved by the search or the tables.
    Loss(u16),
    /// A draw, proved by the tables.
    Draw,
}

impl Score {
    /// The score as one number, where 100 is about a man. Wins lie above 10,000 and losses below -10,000.
    pub fn points(self) -> i32 {
        match self {
            Self::Estimate(points) => points,
            Self::Win(plies) => 100_000 - i32::from(plies),
            Self::Loss(plies) => i32::from(plies) - 100_000,
            Self::Draw => 0,
        }
    }

    /// Whether it is proved, not estimated.
    pub(crate) fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.points(), self.is_proved()).cmp(&(other.points(), other.is_proved()))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The same score for the other side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Estimate(points) => Self::Estimate(points.saturating_neg()),
            Self::Win(plies) => Self::Loss(plies),
            Self::Loss(plies) => Self::Win(plies),
            Self::Draw => Self::Draw,
        }
    }
}

/// `+0.35` (in men), `win in 61 plies`, `loss in 4 plies` or `draw`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Estimate(points) => format!("{:+.2}", f64::from(points) / 100.0),
            Self::Win(1) => "win in 1 ply".to_owned(),
            Self::Win(plies) => format!("win in {plies} plies"),
            Self::Loss(plies) => format!("loss in {plies} plies"),
            Self::Draw => "draw".to_owned(),
        })
    }
}

/// A first move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(crate) score: Score,
    pub(crate) moves: Vec<Move>,
}

impl Line {
    /// The score for the side that makes the first move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The first move.
    pub fn first(&self) -> Move {
        self.moves[0]
    }

    /// The moves of both sides: at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// The state of a search after a depth, or at its end.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub(crate) lines: Vec<Line>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl Analysis {
    /// The lines asked for, best first. A finished game has none.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The best line, unless the game is over.
    pub fn best(&self) -> Option<&Line> {
        self.lines.first()
    }

    /// The last depth finished, in plies.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited by all threads, quiescence included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
