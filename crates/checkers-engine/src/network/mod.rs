//! A small network that sees the board as the side to move does, and says who stands better, how sure that
//! is, and which moves look right.
//!
//! The board is cut into eight blocks of four squares. Each block's contents choose a row of weights, and
//! the eight rows are added, so there is no state to carry through the search. Half of the sums are gates that
//! multiply the other half, which gives the features. Two small layers, chosen by the number of pieces, turn
//! those into the evaluation; one more product rates a move.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod file;
pub(crate) mod head;
pub(crate) mod inputs;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
pub(crate) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use crownfield_checkers::Position;

use head::{FIRST, Head};
use inputs::{BLOCKS, MOVE_SLOTS, MoveSlot, PHASES, ROWS, phase_of, rows_of};

/// A row is this many parts, each of which fills a cache line.
pub(crate) const PARTS: usize = 7;
/// A part's gates, and its values.
pub(crate) const LANES: usize = 32;
/// A feature is the sum of two neighbouring products of a gate and a value.
pub(crate) const FEATURES: usize = PARTS * LANES / 2;

/// What stands for 1.0 in a row.
pub(crate) const ROW_ONE: i32 = 128;
pub(crate) const FEATURE_ONE: i32 = ROW_ONE * ROW_ONE;
/// What stands for 1.0 in the weights that multiply features.
pub(crate) const WEIGHT_ONE: i32 = 256;
/// The score of an output of 1.0.
pub(crate) const SCORE_ONE: f32 = 256.0;
/// A move whose promise is this much higher is `e` times as likely to be the best.
pub(crate) const PROMISE_ONE: i32 = 64;
/// The steps of [`Evaluation::doubt`] in an output of 1.0.
const DOUBT_ONE: f32 = 20.0;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Part {
    pub(crate) gates: [i8; LANES],
    pub(crate) values: [i8; LANES],
}

pub(crate) type Row = [Part; PARTS];
pub(crate) const EMPTY_ROW: Row = [Part { gates: [0; _], values: [0; _] }; _];

/// A position's features, or the weights that multiply them.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Features(pub(crate) [i16; FEATURES]);

/// The layers for one range of the number of pieces.
#[derive(Clone)]
pub(crate) struct Phase {
    pub(crate) first: [Features; FIRST],
    pub(crate) head: Head,
}

/// What the network makes of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evaluation {
    /// For the side to move.
    pub(crate) score: i32,
    /// From 0 to [`Self::MAX_DOUBT`]: the root of how far a short search is likely to differ.
    pub(crate) doubt: u8,
}

impl Evaluation {
    pub(crate) const MAX_DOUBT: u8 = 15;

    /// How far a short search is likely to differ from the score.
    #[inline(always)]
    pub(crate) fn spread(self) -> i32 {
        i32::from(self.doubt).pow(2) * SCORE_ONE as i32 / (DOUBT_ONE * DOUBT_ONE) as i32
    }
}

/// The sums that are worth writing for each kind of processor. All give the same answers.
trait Kernel: Copy {
    fn features(self, rows: [&Row; BLOCKS]) -> Features;
    fn dot(self, features: &Features, weights: &Features) -> i32;
    fn first_layer(self, features: &Features, weights: &[Features; FIRST]) -> [i32; FIRST];
}

/// The best kernel that every processor of this kind has.
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use neon::Neon as Baseline;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
use portable::Portable as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use simd128::Simd128 as Baseline;

pub(crate) struct Network {
    pub(crate) rows: Box<[Row; ROWS]>,
    pub(crate) phases: Box<[Phase; PHASES]>,
    pub(crate) move_weights: Box<[Features; MOVE_SLOTS]>,
    /// In units of promise.
    pub(crate) move_biases: [i16; MOVE_SLOTS],
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
}

impl Network {
    /// Every weight is zero.
    pub(crate) fn blank() -> Self {
        fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
            vec![item; N].try_into().unwrap_or_else(|_| unreachable!("it has N items"))
        }
        let zeros = Features([0; _]);
        Self {
            rows: boxed(EMPTY_ROW),
            phases: boxed(Phase { first: [zeros; _], head: Head::from_weights(std::iter::empty()) }),
            move_weights: boxed(zeros),
            move_biases: [0; _],
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
        }
    }

    /// The side to move should have no capture.
    // A browser's compiler runs out of registers if this is part of the search.
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn evaluate(&self, position: &Position) -> Evaluation {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.evaluate(self, position);
        }
        self.evaluate_with(Baseline, position)
    }

    /// Writes the promise of each of the position's steps.
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    pub(crate) fn rate(&self, position: &Position, slots: &[MoveSlot], promises: &mut [i32]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.rate(self, position, slots, promises);
        }
        self.rate_with(Baseline, position, slots, promises);
    }

    #[inline(always)]
    fn features(&self, kernel: impl Kernel, position: &Position) -> Features {
        let mut rows = [&self.rows[0]; BLOCKS];
        for (row, index) in rows.iter_mut().zip(rows_of(position)) {
            *row = &self.rows[index];
        }
        kernel.features(rows)
    }

    #[inline(always)]
    fn evaluate_with(&self, kernel: impl Kernel, position: &Position) -> Evaluation {
        let phase = &self.phases[phase_of(position)];
        let outputs = phase.head.run(kernel.first_layer(&self.features(kernel, position), &phase.first));
        Evaluation {
            score: (outputs.score * SCORE_ONE) as i32,
            doubt: ((outputs.doubt * DOUBT_ONE + 0.5) as u8).min(Evaluation::MAX_DOUBT),
        }
    }

    #[inline(always)]
    fn rate_with(&self, kernel: impl Kernel, position: &Position, slots: &[MoveSlot], promises: &mut [i32]) {
        let features = self.features(kernel, position);
        for (promise, slot) in promises.iter_mut().zip(slots) {
            let sum = kernel.dot(&features, &self.move_weights[slot.index()]);
            *promise =
                sum / (FEATURE_ONE * WEIGHT_ONE / PROMISE_ONE) + i32::from(self.move_biases[slot.index()]);
        }
    }
}

#[cfg(test)]
mod tests;
