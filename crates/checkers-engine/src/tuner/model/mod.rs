//! The network in floats, and gradient descent on it.
//!
//! A row is the sum of its own weights and those of its four squares' contents, so that rare patterns
//! learn from common ones. The forward pass uses the rounded weights, as the engine will.

mod gradient;
mod tensor;

use gradient::Losses;
use tensor::{Step, Tensor, add, fixed, nth, nth_mut};

use super::sample::{Packed, Sample};
use crate::network::head::{FIRST, Head};
use crate::network::inputs::{BLOCKS, CONTENTS, MOVE_SLOTS, PHASES, ROWS, contents_of, rows_of};
use crate::network::{FEATURES, Features, LANES, Network, PARTS, PROMISE_ONE, ROW_ONE, WEIGHT_ONE};
use crate::random::Random;

/// A row's floats: each part's gates, then its values.
const WIDTH: usize = PARTS * 2 * LANES;
const SQUARE_ROWS: usize = BLOCKS * 4 * CONTENTS;

pub(super) struct Model {
    rows: Tensor,
    squares: Tensor,
    /// By phase, output and feature.
    first: Tensor,
    heads: Tensor,
    move_weights: Tensor,
    move_biases: Tensor,
    /// The same weights rounded. A row is brought up to date when a batch needs it.
    rounded: Network,
}

impl Model {
    pub fn new(random: &mut Random) -> Self {
        let mut within = |limit: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * limit;
        let is_empty_square = |index: usize| (index / WIDTH).is_multiple_of(CONTENTS);
        Self {
            rows: Tensor::new(ROWS * WIDTH, |_| 0.0),
            squares: Tensor::new(SQUARE_ROWS * WIDTH, |i| {
                0.005 + within(if is_empty_square(i) { 0.0 } else { 0.1 })
            }),
            first: Tensor::new(PHASES * FIRST * FEATURES, |_| within(0.2)),
            heads: Tensor::new(PHASES * Head::LEN, |_| within(0.2)),
            move_weights: Tensor::new(MOVE_SLOTS * FEATURES, |_| 0.0),
            move_biases: Tensor::new(MOVE_SLOTS, |_| 0.0),
            rounded: Network::blank(),
        }
    }

    pub fn tensors(&mut self) -> [&mut Tensor; 6] {
        let Self { rows, squares, first, heads, move_weights, move_biases, .. } = self;
        [rows, squares, first, heads, move_weights, move_biases]
    }

    pub fn network(&mut self) -> &Network {
        (0..ROWS).for_each(|row| self.round_row(row));
        self.round_layers();
        &self.rounded
    }

    /// One step of descent. Returns the batch's losses before it.
    pub fn learn(&mut self, batch: &[Packed], rate: f32) -> Losses {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("popcnt")
        {
            #[target_feature(enable = "avx2,fma,popcnt")]
            fn fast(model: &mut Model, batch: &[Packed], rate: f32) -> Losses {
                model.step(batch, rate)
            }
            // SAFETY: the processor has the features that `fast` is compiled for.
            return unsafe { fast(self, batch, rate) };
        }
        self.step(batch, rate)
    }

    #[inline(always)]
    fn step(&mut self, batch: &[Packed], rate: f32) -> Losses {
        self.round_layers();
        let mut samples: Vec<_> = batch
            .iter()
            .map(|&packed| Sample::unpack(packed))
            .map(|sample| (rows_of(&sample.position), sample))
            .collect();
        // Like positions side by side find their rows in the cache.
        samples.sort_by_cached_key(|(rows, _)| {
            [0, 1, 6, 7, 2].iter().fold(0, |key, &block| key << 13 | rows[block] as u64)
        });
        let mut used = vec![false; ROWS];
        samples.iter().flat_map(|(rows, _)| rows).for_each(|&row| used[row] = true);
        let used: Vec<_> = (0..ROWS).filter(|&row| used[row]).collect();
        for &row in &used {
            self.round_row(row);
        }
        let mut losses = Losses::default();
        for (rows, sample) in &samples {
            self.add_gradient(sample, *rows, &mut losses);
        }
        for &row in &used {
            for square in squares_of(row) {
                add::<WIDTH>(nth_mut(&mut self.squares.gradient, square), nth(&self.rows.gradient, row), 1.0);
            }
            let step = Step { rate: rate * 0.7, decay: 0.3, floor: 0.02, limit: 1.0 };
            self.rows.descend(row * WIDTH..(row + 1) * WIDTH, step);
        }
        let step = Step { rate, decay: 0.01, floor: 1e-4, limit: 1.98 };
        self.squares.descend_whole(Step { rate: rate * 0.3, ..step });
        self.first.descend_whole(step);
        self.heads.descend_whole(step);
        self.move_weights.descend_whole(Step { rate: rate * 3.0, floor: 0.002, limit: 4.0, ..step });
        self.move_biases.descend_whole(Step { rate: rate * 5.0, floor: 0.002, limit: 8.0, ..step });
        losses
    }

    #[inline(always)]
    fn round_row(&mut self, row: usize) {
        let mut sum: [f32; WIDTH] = *nth(&self.rows.weights, row);
        for square in squares_of(row) {
            add(&mut sum, nth(&self.squares.weights, square), 1.0);
        }
        for (index, part) in self.rounded.rows[row].iter_mut().enumerate() {
            for (half, bytes) in [&mut part.gates, &mut part.values].into_iter().enumerate() {
                for (byte, &weight) in bytes.iter_mut().zip(nth::<LANES>(&sum, 2 * index + half)) {
                    *byte = fixed(weight, ROW_ONE, i8::MAX.into()) as i8;
                }
            }
        }
    }

    #[inline(always)]
    fn round_layers(&mut self) {
        let round = |rounded: &mut Features, weights: &[f32; FEATURES]| {
            for (rounded, &weight) in rounded.0.iter_mut().zip(weights) {
                *rounded = fixed(weight, WEIGHT_ONE, i16::MAX.into()) as i16;
            }
        };
        for (index, phase) in self.rounded.phases.iter_mut().enumerate() {
            for (output, rounded) in phase.first.iter_mut().enumerate() {
                round(rounded, nth(&self.first.weights, index * FIRST + output));
            }
            phase.head = Head::from_weights(nth::<{ Head::LEN }>(&self.heads.weights, index).iter().copied());
        }
        for slot in 0..MOVE_SLOTS {
            round(&mut self.rounded.move_weights[slot], nth(&self.move_weights.weights, slot));
            self.rounded.move_biases[slot] =
                fixed(self.move_biases.weights[slot], PROMISE_ONE, i16::MAX.into()) as i16;
        }
    }
}

#[inline(always)]
fn squares_of(row: usize) -> [usize; 4] {
    let (block, contents) = contents_of(row);
    [0, 1, 2, 3].map(|square| (block * 4 + square) * CONTENTS + contents[square])
}
