//! The network in floats, and gradient descent on it.
//!
//! A row is the sum of its own weights and those of its four squares' contents, so that rare patterns
//! learn from common ones. The forward pass uses weights rounded as the engine will round them.

use crate::network::{
    self, BLOCKS, FIRST, FIRST_ONE, Head, Network, PAIRS, PATTERNS, PHASES, ROW_ONE, SECOND,
};
use crate::random::Random;
use crate::sample::{Sample, squash};

const WIDTH: usize = 2 * PAIRS;
const ROWS: usize = BLOCKS * PATTERNS;
/// Four squares a block, five contents a square.
const SQUARE_ROWS: usize = BLOCKS * 4 * 5;
const FIRST_LEN: usize = FIRST * PAIRS;

/// Weights with their gradient and Adam's two running means.
pub struct Tensor {
    pub weights: Vec<f32>,
    pub mean: Vec<f32>,
    pub square: Vec<f32>,
    gradient: Vec<f32>,
}

#[derive(Clone, Copy)]
struct Step {
    rate: f32,
    decay: f32,
    /// Gradients well below this move a weight in proportion, so one sample can't move a rare row far.
    floor: f32,
    limit: f32,
}

impl Tensor {
    fn new(len: usize, weight: impl FnMut(usize) -> f32) -> Self {
        let zeros = vec![0.0; len];
        Self {
            weights: (0..len).map(weight).collect(),
            mean: zeros.clone(),
            square: zeros.clone(),
            gradient: zeros,
        }
    }

    #[inline(always)]
    fn descend(&mut self, range: std::ops::Range<usize>, step: Step) {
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
}

pub struct Model {
    rows: Tensor,
    squares: Tensor,
    /// Indexed by phase, output, input.
    first: Tensor,
    heads: Tensor,
    /// Whole rounded rows, worked out when a batch first needs them.
    summed: Vec<[f32; WIDTH]>,
}

impl Model {
    pub fn new(random: &mut Random) -> Self {
        let mut within = |limit: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * limit;
        Self {
            rows: Tensor::new(ROWS * WIDTH, |_| 0.0),
            squares: Tensor::new(SQUARE_ROWS * WIDTH, |i| {
                0.008 + within(if (i / WIDTH).is_multiple_of(5) { 0.0 } else { 0.1 })
            }),
            first: Tensor::new(PHASES * FIRST_LEN, |_| within(0.2)),
            heads: Tensor::new(PHASES * Head::LEN, |_| within(0.2)),
            summed: vec![[0.0; WIDTH]; ROWS],
        }
    }

    pub fn tensors(&mut self) -> [&mut Tensor; 4] {
        [&mut self.rows, &mut self.squares, &mut self.first, &mut self.heads]
    }

    /// The weights file.
    pub fn export(&self) -> Vec<u8> {
        let byte = |weight: f32, one: i32| ((rounded(weight, one) * one as f32) as i8).cast_unsigned();
        let mut bytes = Network::HEADER.to_vec();
        for row in (0..ROWS).map(|row| self.sum_row(row)) {
            bytes.extend((0..WIDTH).map(|i| byte(row[i / 2 + i % 2 * PAIRS], ROW_ONE)));
        }
        for (first, head) in self.first.weights.chunks(FIRST_LEN).zip(self.heads.weights.chunks(Head::LEN)) {
            let weight = |i: usize| first[i / 4 % FIRST * PAIRS + i / (4 * FIRST) * 4 + i % 4];
            bytes.extend((0..FIRST_LEN).map(|i| byte(weight(i), FIRST_ONE)));
            bytes.extend(head.iter().flat_map(|weight| weight.to_le_bytes()));
        }
        bytes
    }

    /// One step of descent. Returns the batch's mean squared error before it.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            #[target_feature(enable = "avx2,fma")]
            fn fast(model: &mut Model, batch: &[Sample], rate: f32) -> f32 {
                model.step(batch, rate)
            }
            // SAFETY: the processor has the features that `fast` is compiled for.
            return unsafe { fast(self, batch, rate) };
        }
        self.step(batch, rate)
    }

    #[inline(always)]
    fn step(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let mut used = vec![false; ROWS];
        let mut first = self.first.weights.clone();
        for weight in &mut first {
            *weight = rounded(*weight, FIRST_ONE);
        }
        let heads: Vec<_> = self.heads.weights.chunks(Head::LEN).map(Head::from_slice).collect();
        let mut error = 0.0;
        for sample in batch {
            for row in sample.rows() {
                if !std::mem::replace(&mut used[row], true) {
                    self.summed[row] = self.sum_row(row);
                }
            }
            error += self.add_gradient(sample, &first, &heads[sample.phase()]);
        }
        for row in (0..ROWS).filter(|&row| used[row]) {
            for square in squares_of(row) {
                add(
                    &mut self.squares.gradient[span(square, WIDTH)],
                    &self.rows.gradient[span(row, WIDTH)],
                    1.0,
                );
            }
            self.rows
                .descend(span(row, WIDTH), Step { rate: rate * 0.7, decay: 0.3, floor: 0.02, limit: 1.0 });
        }
        let step = Step { rate, decay: 0.01, floor: 1e-4, limit: 1.98 };
        self.squares.descend(0..SQUARE_ROWS * WIDTH, Step { rate: rate * 0.5, ..step });
        self.first.descend(0..PHASES * FIRST_LEN, step);
        self.heads.descend(0..PHASES * Head::LEN, step);
        error / batch.len() as f32
    }

    #[inline(always)]
    fn sum_row(&self, row: usize) -> [f32; WIDTH] {
        let mut sum = [0.0; WIDTH];
        add(&mut sum, &self.rows.weights[span(row, WIDTH)], 1.0);
        for square in squares_of(row) {
            add(&mut sum, &self.squares.weights[span(square, WIDTH)], 1.0);
        }
        for weight in &mut sum {
            *weight = rounded(*weight, ROW_ONE);
        }
        sum
    }

    /// Runs one sample forward and back. Returns its squared error.
    #[inline(always)]
    fn add_gradient(&mut self, sample: &Sample, first: &[f32], head: &Head) -> f32 {
        let first = first[span(sample.phase(), FIRST_LEN)].as_chunks::<PAIRS>().0;
        let mut sums = [0.0; WIDTH];
        for row in sample.rows() {
            add(&mut sums, &self.summed[row], 1.0);
        }
        let mut products = [0.0; PAIRS];
        for i in 0..PAIRS {
            products[i] = sums[i].clamp(0.0, 1.0) * sums[i + PAIRS].clamp(0.0, 1.0);
        }
        let mut inputs = [0.0; FIRST];
        for (input, weights) in inputs.iter_mut().zip(first) {
            *input = dot(weights, &products);
        }
        let active = head.run(inputs);
        let value = squash(active.output);
        let error = value - sample.value();
        // The true slope is the 1.5th power; this one pulls harder on confident mistakes.
        let by_output = error * (1.0 - value * value);

        let by_first = back_through_head(
            head,
            &active,
            by_output,
            &mut self.heads.gradient[span(sample.phase(), Head::LEN)],
        );
        let mut by_product = [0.0; PAIRS];
        let gradients = self.first.gradient[span(sample.phase(), FIRST_LEN)].as_chunks_mut::<PAIRS>().0;
        for ((gradient, weights), by) in gradients.iter_mut().zip(first).zip(by_first) {
            add(gradient, &products, by);
            add(&mut by_product, weights, by);
        }
        let mut by_sum = [0.0; WIDTH];
        for i in 0..PAIRS {
            let (left, right) = (sums[i], sums[i + PAIRS]);
            let slope =
                |own: f32, other: f32| if (own > 0.0) & (own < 1.0) { other.clamp(0.0, 1.0) } else { 0.0 };
            by_sum[i] = by_product[i] * slope(left, right);
            by_sum[i + PAIRS] = by_product[i] * slope(right, left);
        }
        for row in sample.rows() {
            add(&mut self.rows.gradient[span(row, WIDTH)], &by_sum, 1.0);
        }
        error * error
    }
}

/// Adds to a head's gradient, in the order of its fields, and returns the gradient of its inputs.
#[inline(always)]
fn back_through_head(
    head: &Head,
    active: &network::Activations,
    by_output: f32,
    gradient: &mut [f32],
) -> [f32; FIRST] {
    let (first_bias, rest) = gradient.split_at_mut(FIRST);
    let (second, rest) = rest.split_at_mut(FIRST * SECOND);
    let (second_bias, rest) = rest.split_at_mut(SECOND);
    let (output, skip) = rest.split_at_mut(SECOND);
    let mut by_second = [0.0; SECOND];
    for i in 0..SECOND {
        let by = if active.second[i] > 0.0 { by_output } else { 0.0 };
        output[i] += by * active.second[i];
        by_second[i] = by * head.output[i];
    }
    let mut by_first = [0.0; FIRST];
    for i in 0..FIRST {
        let open = f32::from(u8::from(active.first[i] > 0.0));
        add(&mut second[span(i, SECOND)], &by_second, open * active.first[i]);
        by_first[i] = by_output * head.skip[i] + open * dot(&head.second[i], &by_second);
    }
    add(second_bias, &by_second, 1.0);
    add(skip, &active.first, by_output);
    add(first_bias, &by_first, 1.0);
    by_first
}

#[inline(always)]
fn squares_of(row: usize) -> [usize; 4] {
    let (block, pattern) = (row / PATTERNS, row % PATTERNS);
    [(0, 1), (1, 5), (2, 25), (3, 125)].map(|(square, place)| (block * 4 + square) * 5 + pattern / place % 5)
}

#[inline(always)]
fn span(index: usize, len: usize) -> std::ops::Range<usize> {
    index * len..index * len + len
}

/// The nearest weight that fits a byte in which `one` stands for 1.0.
#[inline(always)]
fn rounded(weight: f32, one: i32) -> f32 {
    (weight * one as f32).round_ties_even().clamp(-127.0, 127.0) / one as f32
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum = term.mul_add(factor, *sum);
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] = a[lane].mul_add(b[lane], lanes[lane]);
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
