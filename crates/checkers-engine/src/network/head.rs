//! The layers after the first, which are small enough to leave as floats. They add in a fixed order and never
//! fuse, so every processor gives the same answer.

use super::{FEATURE_ONE, WEIGHT_ONE};

pub(crate) const FIRST: usize = 16;
pub(crate) const SECOND: usize = 32;

#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Head {
    pub(crate) first_bias: [f32; FIRST],
    pub(crate) second: [[f32; SECOND]; FIRST],
    pub(crate) second_bias: [f32; SECOND],
    pub(crate) score: [f32; SECOND],
    pub(crate) doubt: [f32; SECOND],
    /// Straight from the first layer to the score.
    pub(crate) skip: [f32; FIRST],
}

#[cfg_attr(not(feature = "tuner"), allow(dead_code, reason = "only the trainer reads the layers"))]
pub(crate) struct Outputs {
    pub(crate) first: [f32; FIRST],
    pub(crate) second: [f32; SECOND],
    pub(crate) score: f32,
    pub(crate) doubt: f32,
}

impl Head {
    pub(crate) const LEN: usize = 2 * FIRST + (FIRST + 3) * SECOND;

    /// In the order of the fields. Weights that are missing are zero.
    pub(crate) fn from_weights(mut weights: impl Iterator<Item = f32>) -> Self {
        let mut next = || weights.next().unwrap_or(0.0);
        Self {
            first_bias: std::array::from_fn(|_| next()),
            second: std::array::from_fn(|_| std::array::from_fn(|_| next())),
            second_bias: std::array::from_fn(|_| next()),
            score: std::array::from_fn(|_| next()),
            doubt: std::array::from_fn(|_| next()),
            skip: std::array::from_fn(|_| next()),
        }
    }

    #[cfg(any(test, feature = "tuner"))]
    pub(crate) fn weights(&self) -> Vec<f32> {
        let Self { first_bias, second, second_bias, score, doubt, skip } = self;
        [first_bias, second.as_flattened(), second_bias, score, doubt, skip].concat()
    }

    #[inline(always)]
    pub(crate) fn run(&self, sums: [i32; FIRST]) -> Outputs {
        let (mut first, mut open) = ([0.0; FIRST], [0.0; FIRST]);
        for i in 0..FIRST {
            first[i] = sums[i] as f32 / (FEATURE_ONE * WEIGHT_ONE) as f32 + self.first_bias[i];
            open[i] = rectify(first[i]);
        }
        whole(&mut open);
        // Two sums side by side wait half as long for each other as one.
        let (mut even, mut odd) = (self.second_bias, [0.0; SECOND]);
        for i in (0..FIRST).step_by(2) {
            for j in 0..SECOND {
                even[j] += open[i] * self.second[i][j];
                odd[j] += open[i + 1] * self.second[i + 1][j];
            }
        }
        let mut second = [0.0; SECOND];
        for j in 0..SECOND {
            second[j] = rectify(even[j] + odd[j]);
        }
        let score = total(add_products(add_products([0.0; _], &first, &self.skip), &second, &self.score));
        let doubt = total(add_products([0.0; _], &second, &self.doubt));
        Outputs { first, second, score, doubt }
    }
}

/// Makes the compiler work these out as whole vectors, which it would otherwise split to suit their next use.
#[inline(always)]
fn whole<const N: usize>(numbers: &mut [f32; N]) {
    std::hint::black_box(numbers);
}

#[inline(always)]
fn rectify(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

#[inline(always)]
fn add_products<const N: usize>(mut lanes: [f32; 8], inputs: &[f32; N], weights: &[f32; N]) -> [f32; 8] {
    for (inputs, weights) in inputs.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += inputs[lane] * weights[lane];
        }
    }
    lanes
}

#[inline(always)]
pub(crate) fn total(mut lanes: [f32; 8]) -> f32 {
    whole(&mut lanes);
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
