//! Positions with the value that the network should give them.
//!
//! A value runs from -1 to 1 for the side to move, and shrinks a little with each ply until the win, so
//! that the network learns to make progress. Only exactly rounded float operations are used, never `exp`
//! or `powf`, so that every machine learns the same weights.

use crownfield_checkers::{Position, Side};

use crate::network::{BLOCKS, SCORE_ONE, phase_of, rows_of};

pub const DISCOUNT: f32 = 0.996;

pub fn discount(plies: usize) -> f32 {
    (0..plies).fold(1.0, |value, _| value * DISCOUNT)
}

/// From the network's output to a value.
#[inline(always)]
pub fn squash(output: f32) -> f32 {
    output / (1.0 + output * output).sqrt()
}

pub fn value_of(score: i32) -> f32 {
    squash(score as f32 / SCORE_ONE)
}

pub fn score_of(value: f32) -> i32 {
    (value / (1.0 - value * value).sqrt() * SCORE_ONE) as i32
}

/// Seen as if Black were to move.
#[derive(Clone, Copy)]
pub struct Sample {
    position: Position,
    value: f32,
}

impl Sample {
    pub fn new(position: Position, value: f32) -> Self {
        Self { position: if position.turn() == Side::Black { position } else { position.flipped() }, value }
    }

    #[inline(always)]
    pub fn rows(&self) -> [usize; BLOCKS] {
        rows_of(&self.position)
    }

    #[inline(always)]
    pub fn phase(&self) -> usize {
        phase_of(&self.position)
    }

    pub fn value(&self) -> f32 {
        self.value
    }

    pub fn pack(&self) -> Packed {
        let Self { position, value } = self;
        [position.pieces(Side::Black), position.pieces(Side::White), position.kings(), value.to_bits()]
    }

    pub fn unpack([black, white, kings, value]: Packed) -> Self {
        let position = Position::from_bitboards(black, white, kings, Side::Black).expect("a packed position");
        Self { position, value: f32::from_bits(value) }
    }
}

pub type Packed = [u32; 4];
