//! The sums in plain Rust. This is what they mean: the other kernels must give the same answers.

use super::head::FIRST;
use super::inputs::BLOCKS;
use super::{FEATURES, Features, Kernel, LANES, Row};

#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "another kernel may take its place"))]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn features(self, rows: [&Row; BLOCKS]) -> Features {
        multiply(&add_rows(rows))
    }

    #[inline(always)]
    fn dot(self, features: &Features, weights: &Features) -> i32 {
        dot(features, weights)
    }

    #[inline(always)]
    fn first_layer(self, features: &Features, weights: &[Features; FIRST]) -> [i32; FIRST] {
        let mut sums = [0; FIRST];
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = dot(features, weights);
        }
        sums
    }
}

/// Adds in order, and a sum that leaves a byte's range stops at its edge.
#[inline(always)]
pub(crate) fn add_rows(rows: [&Row; BLOCKS]) -> Row {
    let mut sums = *rows[0];
    for (part, sum) in sums.iter_mut().enumerate() {
        for row in &rows[1..] {
            for lane in 0..LANES {
                sum.gates[lane] = sum.gates[lane].saturating_add(row[part].gates[lane]);
                sum.values[lane] = sum.values[lane].saturating_add(row[part].values[lane]);
            }
        }
    }
    sums
}

#[inline(always)]
pub(crate) fn multiply(sums: &Row) -> Features {
    let mut features = Features([0; _]);
    for (features, part) in features.0.as_chunks_mut::<{ LANES / 2 }>().0.iter_mut().zip(sums) {
        let mut products = [0; LANES];
        for (lane, product) in products.iter_mut().enumerate() {
            *product = i16::from(part.gates[lane].max(0)) * i16::from(part.values[lane]);
        }
        for (feature, [left, right]) in features.iter_mut().zip(products.as_chunks().0) {
            *feature = left + right;
        }
    }
    features
}

#[inline(always)]
pub(crate) fn dot(features: &Features, weights: &Features) -> i32 {
    let mut sum = 0_i32;
    for i in 0..FEATURES {
        sum = sum.wrapping_add(i32::from(features.0[i]) * i32::from(weights.0[i]));
    }
    sum
}
