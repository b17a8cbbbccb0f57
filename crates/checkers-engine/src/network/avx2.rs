//! The sums on x86-64 processors with AVX2, 32 bytes at a time.

use std::arch::x86_64::*;
use std::mem::transmute;

use crownfield_checkers::Position;

use super::head::FIRST;
use super::inputs::{BLOCKS, MoveSlot};
use super::{Evaluation, Features, Kernel, Network, PARTS, Row};

/// Proof that the processor has AVX2 and POPCNT.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn evaluate(self, network: &Network, position: &Position) -> Evaluation {
        #[target_feature(enable = "avx2,popcnt")]
        fn compiled(kernel: Avx2, network: &Network, position: &Position) -> Evaluation {
            network.evaluate_with(kernel, position)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(self, network, position) }
    }

    #[inline(always)]
    pub(super) fn rate(
        self,
        network: &Network,
        position: &Position,
        slots: &[MoveSlot],
        promises: &mut [i32],
    ) {
        #[target_feature(enable = "avx2,popcnt")]
        fn compiled(
            kernel: Avx2,
            network: &Network,
            position: &Position,
            slots: &[MoveSlot],
            out: &mut [i32],
        ) {
            network.rate_with(kernel, position, slots, out);
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(self, network, position, slots, promises) }
    }

    #[inline(always)]
    fn dot_in_lanes(self, features: &Features, weights: &Features) -> __m256i {
        // SAFETY: `self` proves AVX2. Features are plain integers with the size and alignment of vectors.
        unsafe {
            let [features, weights] =
                transmute::<[&Features; 2], [&[__m256i; PARTS]; 2]>([features, weights]);
            let mut sums = _mm256_setzero_si256();
            for part in 0..PARTS {
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(features[part], weights[part]));
            }
            sums
        }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn features(self, rows: [&Row; BLOCKS]) -> Features {
        // SAFETY: `self` proves AVX2. Rows and features are plain integers with the size and alignment of vectors.
        unsafe {
            let rows = transmute::<[&Row; BLOCKS], [&[[__m256i; 2]; PARTS]; BLOCKS]>(rows);
            let mut features = [_mm256_setzero_si256(); PARTS];
            for (part, features) in features.iter_mut().enumerate() {
                let [mut gates, mut values] = rows[0][part];
                for row in &rows[1..] {
                    gates = _mm256_adds_epi8(gates, row[part][0]);
                    values = _mm256_adds_epi8(values, row[part][1]);
                }
                *features = _mm256_maddubs_epi16(_mm256_max_epi8(gates, _mm256_setzero_si256()), values);
            }
            transmute::<[__m256i; PARTS], Features>(features)
        }
    }

    #[inline(always)]
    fn dot(self, features: &Features, weights: &Features) -> i32 {
        // SAFETY: plain integers of one size.
        let lanes = unsafe { transmute::<__m256i, [i32; 8]>(self.dot_in_lanes(features, weights)) };
        lanes.into_iter().fold(0, i32::wrapping_add)
    }

    #[inline(always)]
    fn first_layer(self, features: &Features, weights: &[Features; FIRST]) -> [i32; FIRST] {
        // SAFETY: `self` proves AVX2, and the totals are plain integers of one size.
        unsafe {
            let mut totals = [_mm256_setzero_si256(); FIRST / 8];
            for (totals, weights) in totals.iter_mut().zip(weights.as_chunks::<8>().0) {
                let mut sums = [_mm256_setzero_si256(); 8];
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = self.dot_in_lanes(features, weights);
                }
                // Each vector's eight lanes become one lane of the totals.
                let [a, b, c, d, e, f, g, h] = sums;
                let low = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
                let high = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
                *totals = _mm256_add_epi32(
                    _mm256_blend_epi32::<0xF0>(low, high),
                    _mm256_permute2x128_si256::<0x21>(low, high),
                );
            }
            transmute::<[__m256i; FIRST / 8], [i32; FIRST]>(totals)
        }
    }
}
