//! The sums in WebAssembly, 16 bytes at a time.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::head::FIRST;
use super::inputs::BLOCKS;
use super::{FEATURES, Features, Kernel, PARTS, Row};

const VECTORS: usize = FEATURES / 8;

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Kernel for Simd128 {
    #[inline(always)]
    fn features(self, rows: [&Row; BLOCKS]) -> Features {
        // SAFETY: rows are plain integers with the size and alignment of vectors.
        let rows = unsafe { transmute::<[&Row; BLOCKS], [&[[[v128; 2]; 2]; PARTS]; BLOCKS]>(rows) };
        let mut features = [[i16x8_splat(0); 2]; PARTS];
        for (part, features) in features.iter_mut().enumerate() {
            // Four sums side by side, since each waits for its own last step.
            let mut sums = rows[0][part];
            for row in &rows[1..] {
                for (sum, more) in sums.as_flattened_mut().iter_mut().zip(row[part].as_flattened()) {
                    *sum = i8x16_add_sat(*sum, *more);
                }
            }
            let [gates, values] = sums;
            *features = [multiply(gates[0], values[0]), multiply(gates[1], values[1])];
        }
        // SAFETY: plain integers of one size.
        unsafe { transmute::<[[v128; 2]; PARTS], Features>(features) }
    }

    #[inline(always)]
    fn dot(self, features: &Features, weights: &Features) -> i32 {
        let mut lanes = i32x4_splat(0);
        for (&feature, &weight) in vectors(features).iter().zip(vectors(weights)) {
            lanes = i32x4_add(lanes, i32x4_dot_i16x8(feature, weight));
        }
        let halves = i32x4_add(lanes, i32x4_shuffle::<2, 3, 2, 3>(lanes, lanes));
        i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
    }

    #[inline(always)]
    fn first_layer(self, features: &Features, weights: &[Features; FIRST]) -> [i32; FIRST] {
        let mut totals = [[i32x4_splat(0); 2]; FIRST / 8];
        for (totals, weights) in totals.iter_mut().zip(weights.as_chunks::<8>().0) {
            // Eight sums and a feature fit the registers, where all the features wouldn't.
            let mut sums = [i32x4_splat(0); 8];
            for (vector, &feature) in vectors(features).iter().enumerate() {
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = i32x4_add(*sum, i32x4_dot_i16x8(feature, vectors(weights)[vector]));
                }
            }
            let [a, b, c, d, e, f, g, h] = sums;
            *totals =
                [add_pairs(add_pairs(a, b), add_pairs(c, d)), add_pairs(add_pairs(e, f), add_pairs(g, h))];
        }
        // SAFETY: plain integers of one size.
        unsafe { transmute::<[[v128; 2]; FIRST / 8], [i32; FIRST]>(totals) }
    }
}

/// No instruction multiplies bytes in pairs, so the two bytes of each lane are taken apart.
#[inline(always)]
fn multiply(gates: v128, values: v128) -> v128 {
    let gates = i8x16_max(gates, i8x16_splat(0));
    let low = i16x8_mul(v128_and(gates, i16x8_splat(0xff)), i16x8_shr(i16x8_shl(values, 8), 8));
    i16x8_add(low, i16x8_mul(u16x8_shr(gates, 8), i16x8_shr(values, 8)))
}

#[inline(always)]
fn add_pairs(a: v128, b: v128) -> v128 {
    i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b))
}

#[inline(always)]
fn vectors(features: &Features) -> &[v128; VECTORS] {
    // SAFETY: features are plain integers with the size and alignment of vectors.
    unsafe { transmute::<&Features, &[v128; VECTORS]>(features) }
}
