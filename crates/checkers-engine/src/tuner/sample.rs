//! Positions with what the network should say of them.
//!
//! A value runs from -1 to 1 for the side to move, and shrinks a little with each ply until the win, so
//! that the network learns to make progress.

use crownfield_checkers::{Position, Side};

use crate::endgame::Value;
use crate::network::SCORE_ONE;
use crate::search::{LIKELY_WIN, MAX_EVALUATION, PROVED, WIN};

pub(super) const DISCOUNT: f32 = 0.996;

fn discount(plies: usize) -> f32 {
    (0..plies).fold(1.0, |value, _| value * DISCOUNT)
}

/// Short of 1 even for a win at hand, which no output could reach.
pub(super) fn win_in(plies: usize) -> f32 {
    discount(plies + 4)
}

/// From the network's output to a value.
#[inline(always)]
pub(super) fn squash(output: f32) -> f32 {
    output / (1.0 + output * output).sqrt()
}

#[inline(always)]
pub(super) fn unsquash(value: f32) -> f32 {
    value / (1.0 - value * value).sqrt()
}

/// The value of a search's score, which was found at the end of a line of `plies`.
pub(super) fn value_of(score: i32, plies: usize) -> f32 {
    match score.abs() {
        ..=MAX_EVALUATION => squash(score as f32 / SCORE_ONE) * discount(plies),
        size => {
            let plies = if size > PROVED { WIN } else { LIKELY_WIN } - size;
            score.signum() as f32 * win_in(plies.max(0) as usize)
        }
    }
}

pub(super) fn value_in_tables(value: Value) -> f32 {
    match value {
        Value::Win(plies) => win_in(plies.into()),
        Value::Loss(plies) => -win_in(plies.into()),
        Value::Draw => 0.0,
    }
}

/// The side to move has a step, and no capture.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub position: Position,
    /// What the rest of the game showed it to be worth.
    pub value: f32,
    /// What its own search made of it.
    pub searched: f32,
    /// An index into its moves.
    pub best: Option<usize>,
}

/// Three bitboards, then the value (13 bits), the searched value (13), the best move (5) and the turn.
pub(super) type Packed = [u32; 4];

const VALUE_ONE: f32 = 4096.0;
const NO_MOVE: usize = 31;

impl Sample {
    pub fn pack(&self) -> Packed {
        let Self { position, value, searched, best } = *self;
        let bits = |value: f32| ((value + 1.0) * VALUE_ONE).round().clamp(1.0, 2.0 * VALUE_ONE - 1.0) as u32;
        let best = best.unwrap_or(NO_MOVE).min(NO_MOVE) as u32;
        let labels = bits(value) | bits(searched) << 13 | best << 26 | (position.turn().index() as u32) << 31;
        [position.pieces(Side::Black), position.pieces(Side::White), position.kings(), labels]
    }

    #[inline(always)]
    pub fn unpack([black, white, kings, labels]: Packed) -> Self {
        let value = |bits: u32| (bits & 0x1FFF) as f32 / VALUE_ONE - 1.0;
        let turn = Side::BOTH[labels as usize >> 31];
        Self {
            position: Position::from_bitboards(black, white, kings, turn).expect("a packed position"),
            value: value(labels),
            searched: value(labels >> 13),
            best: Some(labels as usize >> 26 & NO_MOVE).filter(|&index| index != NO_MOVE),
        }
    }
}
