//! The same sums as `Network::evaluate_portably`, 32 weights at a time.

use std::arch::x86_64::*;
use std::mem::transmute;

use crownfield_checkers::Position;

use super::{FIRST, FirstLayer, Network, PAIRS, ROW_ONE, Row, phase_of, rows_of, score};

/// Sums are kept 16 times too large, so that a rounding high multiply divides by `ROW_ONE`.
const BOOST: i16 = 16;

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn evaluate(network: &Network, position: &Position) -> i32 {
    // SAFETY: a row has the size and alignment of eight vectors, and any bits make a vector.
    let rows = rows_of(position).map(|row| unsafe { transmute::<&Row, &[__m256i; 8]>(&network.rows[row]) });
    let zero = _mm256_setzero_si256();
    let clip = |sum| _mm256_min_epi16(_mm256_max_epi16(sum, zero), _mm256_set1_epi16(BOOST * ROW_ONE as i16));
    let products = |part: usize| {
        let (mut left, mut right) = (zero, zero);
        for row in rows {
            left = _mm256_add_epi16(left, _mm256_maddubs_epi16(_mm256_set1_epi16(BOOST), row[part]));
            right = _mm256_add_epi16(right, _mm256_maddubs_epi16(_mm256_set1_epi16(BOOST << 8), row[part]));
        }
        _mm256_mulhrs_epi16(clip(left), clip(right))
    };
    let mut packed = [zero; 4];
    for (part, bytes) in packed.iter_mut().enumerate() {
        *bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(
            products(2 * part),
            products(2 * part + 1),
        ));
    }

    let (layer, head) = &network.phases[phase_of(position)];
    // SAFETY: both pairs of types are plain integers of one size, and the layer is aligned for vectors.
    let (inputs, weights) = unsafe {
        (
            transmute::<&[__m256i; 4], &[i32; PAIRS / 4]>(std::hint::black_box(&packed)),
            transmute::<&FirstLayer, &[[__m256i; 2]; PAIRS / 4]>(layer),
        )
    };
    let mut first = [zero; 2];
    for (&four_inputs, weights) in inputs.iter().zip(weights) {
        for (sum, &weights) in first.iter_mut().zip(weights) {
            let pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(four_inputs), weights);
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }
    // SAFETY: plain integers of one size.
    score(head, unsafe { transmute::<[__m256i; 2], [i32; FIRST]>(first) })
}
