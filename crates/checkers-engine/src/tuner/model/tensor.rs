//! Float weights that descend by Adam, and the arithmetic on them.

use std::ops::Range;

use crate::network::head::total;

/// Weights with their gradient and Adam's two running means.
pub(in crate::tuner) struct Tensor {
    pub weights: Vec<f32>,
    pub gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub rate: f32,
    pub decay: f32,
    /// Gradients well below this move a weight in proportion, so one sample can't move a rare row far.
    pub floor: f32,
    pub limit: f32,
}

impl Tensor {
    pub(super) fn new(len: usize, weight: impl FnMut(usize) -> f32) -> Self {
        let zeros = || vec![0.0; len];
        Self { weights: (0..len).map(weight).collect(), gradient: zeros(), mean: zeros(), square: zeros() }
    }

    /// All that has to be saved for a run to go on.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.weights, &mut self.mean, &mut self.square].into_iter().flatten()
    }

    #[inline(always)]
    pub(super) fn descend(&mut self, range: Range<usize>, step: Step) {
        let moments = self.mean[range.clone()].iter_mut().zip(&mut self.square[range.clone()]);
        let weights = self.weights[range.clone()].iter_mut().zip(&mut self.gradient[range]);
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            // The tiny terms keep idle weights clear of slow subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-15;
            *square = 0.99 * *square + 0.01 * *gradient * *gradient + 1e-15;
            let change = *mean / (square.sqrt() + step.floor) + step.decay * *weight;
            *weight = (*weight - step.rate * change).clamp(-step.limit, step.limit);
            *gradient = 0.0;
        }
    }

    #[inline(always)]
    pub(super) fn descend_whole(&mut self, step: Step) {
        self.descend(0..self.weights.len(), step);
    }
}

/// The `index`th run of `N` numbers.
#[inline(always)]
pub(super) fn nth<const N: usize>(numbers: &[f32], index: usize) -> &[f32; N] {
    &numbers.as_chunks().0[index]
}

#[inline(always)]
pub(super) fn nth_mut<const N: usize>(numbers: &mut [f32], index: usize) -> &mut [f32; N] {
    &mut numbers.as_chunks_mut().0[index]
}

#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    // Whole copies tell the compiler that the two don't overlap.
    for (sums, &terms) in sums.as_chunks_mut::<8>().0.iter_mut().zip(terms.as_chunks::<8>().0) {
        let mut lanes = *sums;
        for lane in 0..8 {
            lanes[lane] = terms[lane].mul_add(factor, lanes[lane]);
        }
        *sums = lanes;
    }
}

#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] = a[lane].mul_add(b[lane], lanes[lane]);
        }
    }
    total(lanes)
}

/// The nearest whole number of `one`ths. Adding and taking away a large power of two rounds it.
#[inline(always)]
pub(super) fn fixed(weight: f32, one: i32, limit: f32) -> i32 {
    const ROUNDER: f32 = (3 << 22) as f32;
    ((weight * one as f32).clamp(-limit, limit) + ROUNDER)
        .to_bits()
        .wrapping_sub(ROUNDER.to_bits())
        .cast_signed()
}
