//! The sums on 64-bit Arm processors, 16 bytes at a time.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::head::FIRST;
use super::inputs::BLOCKS;
use super::{FEATURES, Features, Kernel, PARTS, Row};

const VECTORS: usize = FEATURES / 8;

#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Kernel for Neon {
    #[inline(always)]
    fn features(self, rows: [&Row; BLOCKS]) -> Features {
        // SAFETY: this module is built only where NEON is. Rows and features are plain integers with the size
        // and alignment of vectors.
        unsafe {
            let rows = transmute::<[&Row; BLOCKS], [&[[[int8x16_t; 2]; 2]; PARTS]; BLOCKS]>(rows);
            let mut features = [vdupq_n_s16(0); VECTORS];
            for (vector, features) in features.iter_mut().enumerate() {
                let (part, half) = (vector / 2, vector % 2);
                let (mut gates, mut values) = (rows[0][part][0][half], rows[0][part][1][half]);
                for row in &rows[1..] {
                    gates = vqaddq_s8(gates, row[part][0][half]);
                    values = vqaddq_s8(values, row[part][1][half]);
                }
                let gates = vmaxq_s8(gates, vdupq_n_s8(0));
                let low = vmull_s8(vget_low_s8(gates), vget_low_s8(values));
                *features = vpaddq_s16(low, vmull_high_s8(gates, values));
            }
            transmute::<[int16x8_t; VECTORS], Features>(features)
        }
    }

    #[inline(always)]
    fn dot(self, features: &Features, weights: &Features) -> i32 {
        // SAFETY: this module is built only where NEON is.
        unsafe { vaddvq_s32(dot_in_lanes(features, weights)) }
    }

    #[inline(always)]
    fn first_layer(self, features: &Features, weights: &[Features; FIRST]) -> [i32; FIRST] {
        // SAFETY: this module is built only where NEON is, and the totals are plain integers of one size.
        unsafe {
            let mut totals = [vdupq_n_s32(0); FIRST / 4];
            for (totals, [a, b, c, d]) in totals.iter_mut().zip(weights.as_chunks().0) {
                *totals = vpaddq_s32(
                    vpaddq_s32(dot_in_lanes(features, a), dot_in_lanes(features, b)),
                    vpaddq_s32(dot_in_lanes(features, c), dot_in_lanes(features, d)),
                );
            }
            transmute::<[int32x4_t; FIRST / 4], [i32; FIRST]>(totals)
        }
    }
}

#[inline(always)]
fn dot_in_lanes(features: &Features, weights: &Features) -> int32x4_t {
    // SAFETY: this module is built only where NEON is. Features are plain integers with the size and alignment
    // of vectors.
    unsafe {
        let [features, weights] =
            transmute::<[&Features; 2], [&[int16x8_t; VECTORS]; 2]>([features, weights]);
        let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
        for vector in 0..VECTORS {
            low = vmlal_s16(low, vget_low_s16(features[vector]), vget_low_s16(weights[vector]));
            high = vmlal_high_s16(high, features[vector], weights[vector]);
        }
        vaddq_s32(low, high)
    }
}
