//! What a table says of a position.

use std::fmt;

/// The result of a position for the side to move under perfect play, with the draw rules ignored.
///
/// A distance counts plies until the loser has no move, with the winner hurrying and the loser holding out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The side to move wins in this many plies, an odd number.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// The side to move loses in this many plies, an even number.
    Loss(u16),
}

impl Value {
    /// The distance to the end of the game, unless it is drawn.
    pub fn plies(self) -> Option<u16> {
        match self {
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
            Value::Draw => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.plies() == Some(1) { "ply" } else { "plies" };
        match self {
            Value::Win(plies) => write!(f, "win in {plies} {unit}"),
            Value::Draw => f.write_str("draw"),
            Value::Loss(plies) => write!(f, "loss in {plies} {unit}"),
        }
    }
}

/// A [`Value`] as a number that the side to move wants high: quick wins first, quick losses last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(pub(super) i16);

impl Score {
    pub(super) const DRAW: Score = Score(0);
    /// The side to move has no move.
    pub(super) const LOST: Score = Score(-i16::MAX);

    /// The winner moves last, so the parity of a distance says who wins.
    pub(super) fn decided_in(plies: u16) -> Score {
        let size = i16::MAX - plies.min(i16::MAX as u16 - 1) as i16;
        Score(if plies % 2 == 1 { size } else { -size })
    }

    pub(super) fn plies(self) -> Option<u16> {
        (self != Score::DRAW).then(|| (i16::MAX - self.0.abs()) as u16)
    }

    /// What moving into this position is worth to the other side.
    pub(super) fn backed_up(self) -> Score {
        Score(self.0.signum() - self.0)
    }

    pub(super) fn value(self) -> Value {
        match self.plies() {
            None => Value::Draw,
            Some(plies) if self > Score::DRAW => Value::Win(plies),
            Some(plies) => Value::Loss(plies),
        }
    }
}
