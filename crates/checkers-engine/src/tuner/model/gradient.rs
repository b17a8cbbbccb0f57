//! One sample, forward through the network and back. A name with `by_` holds the loss's slope by that thing.

use std::fmt;
use std::ops::AddAssign;

use crownfield_checkers::MoveList;

use super::tensor::{add, dot, nth, nth_mut};
use super::{Model, WIDTH};
use crate::network::head::{FIRST, Head, Outputs, SECOND};
use crate::network::inputs::{BLOCKS, MoveSlot, phase_of};
use crate::network::{FEATURE_ONE, FEATURES, Features, LANES, ROW_ONE, Row, WEIGHT_ONE, portable};
use crate::tuner::sample::{Sample, squash, unsquash};

/// The score matters most, so the other two outputs pull less on the weights that all share.
const MOVE_WEIGHT: f32 = 0.02;
const DOUBT_WEIGHT: f32 = 0.05;

/// Sums over some samples.
#[derive(Clone, Copy, Default)]
pub(in crate::tuner) struct Losses {
    samples: f64,
    squared_error: f64,
    choices: f64,
    /// The chances that the network gave the best moves.
    best_chances: f64,
}

impl Model {
    #[inline(always)]
    pub(super) fn add_gradient(&mut self, sample: &Sample, rows: [usize; BLOCKS], losses: &mut Losses) {
        let sums = portable::add_rows(rows.map(|row| &self.rounded.rows[row]));
        let rounded = portable::multiply(&sums);
        let mut features = [0.0; FEATURES];
        for (feature, &rounded) in features.iter_mut().zip(&rounded.0) {
            *feature = f32::from(rounded) / FEATURE_ONE as f32;
        }
        let mut by_feature = self.back_from_score(sample, &rounded, &features, losses);
        if let Some(best) = sample.best {
            self.back_from_moves(sample, best, &rounded, &features, &mut by_feature, losses);
        }
        let by_sum = back_through_gates(&sums, &by_feature);
        for row in rows {
            add(nth_mut(&mut self.rows.gradient, row), &by_sum, 1.0);
        }
    }

    #[inline(always)]
    fn back_from_score(
        &mut self,
        sample: &Sample,
        rounded: &Features,
        features: &[f32; FEATURES],
        losses: &mut Losses,
    ) -> [f32; FEATURES] {
        let index = phase_of(&sample.position);
        let phase = &self.rounded.phases[index];
        let mut sums = [0; FIRST];
        for (sum, weights) in sums.iter_mut().zip(&phase.first) {
            *sum = portable::dot(rounded, weights);
        }
        let outputs = phase.head.run(sums);
        let value = squash(outputs.score);
        let error = value - sample.value;
        losses.samples += 1.0;
        losses.squared_error += f64::from(error * error);
        // The true slope is the 1.5th power; this one pulls harder on confident mistakes.
        let by_score = error * (1.0 - value * value);
        let doubt = (unsquash(sample.searched) - outputs.score).abs().min(1.0).sqrt();
        let by_doubt = DOUBT_WEIGHT * (outputs.doubt - doubt);

        let gradient = nth_mut(&mut self.heads.gradient, index);
        let by_first = back_through_head(&phase.head, &outputs, by_score, by_doubt, gradient);
        let mut by_feature = [0.0; FEATURES];
        for (output, by) in (index * FIRST..).zip(by_first) {
            add(nth_mut(&mut self.first.gradient, output), features, by);
            add(&mut by_feature, nth(&self.first.weights, output), by);
        }
        by_feature
    }

    /// The loss is the cross-entropy of the best move among all.
    #[inline(always)]
    fn back_from_moves(
        &mut self,
        sample: &Sample,
        best: usize,
        rounded: &Features,
        features: &[f32; FEATURES],
        by_feature: &mut [f32; FEATURES],
        losses: &mut Losses,
    ) {
        let mut moves = MoveList::new();
        sample.position.fill_moves(&mut moves);
        let (mut slots, mut promises, mut top) = ([0; 32], [0.0; 32], f32::MIN);
        let count = moves.len().min(slots.len());
        for index in 0..count {
            let slot = MoveSlot::of(&sample.position, moves[index]).index();
            let sum = portable::dot(rounded, &self.rounded.move_weights[slot]);
            let promise = sum as f32 / (FEATURE_ONE * WEIGHT_ONE) as f32 + self.move_biases.weights[slot];
            (slots[index], promises[index], top) = (slot, promise, if promise > top { promise } else { top });
        }
        let mut odds = [0.0; 32];
        for (odds, promise) in odds.iter_mut().zip(promises) {
            *odds = decay(top - promise);
        }
        let share = 1.0 / odds[..count].iter().sum::<f32>();
        losses.choices += 1.0;
        losses.best_chances += f64::from(odds[best] * share);
        for (index, &slot) in slots[..count].iter().enumerate() {
            let by = MOVE_WEIGHT * (odds[index] * share - f32::from(u8::from(index == best)));
            self.move_biases.gradient[slot] += by;
            add(nth_mut(&mut self.move_weights.gradient, slot), features, by);
            add(by_feature, nth(&self.move_weights.weights, slot), by);
        }
    }
}

/// Nearly `exp(-x)`, for `x` from 0 up.
#[inline(always)]
fn decay(x: f32) -> f32 {
    let mut power = 1.0 - x.clamp(0.0, 16.0) / 256.0;
    for _ in 0..8 {
        power *= power;
    }
    power
}

/// Adds to a head's gradient, in the order of its fields, and returns the slope by its inputs.
#[inline(always)]
fn back_through_head(
    head: &Head,
    outputs: &Outputs,
    by_score: f32,
    by_doubt: f32,
    gradient: &mut [f32; Head::LEN],
) -> [f32; FIRST] {
    let (first_bias, rest) = gradient.split_at_mut(FIRST);
    let (second, rest) = rest.split_at_mut(FIRST * SECOND);
    let mut by_second = [0.0; SECOND];
    for (j, by) in by_second.iter_mut().enumerate() {
        let slope = by_score * head.score[j] + by_doubt * head.doubt[j];
        *by = if outputs.second[j] > 0.0 { slope } else { 0.0 };
    }
    let mut by_first = [0.0; FIRST];
    for (i, by) in by_first.iter_mut().enumerate() {
        let open = f32::from(u8::from(outputs.first[i] > 0.0));
        add(nth_mut(second, i), &by_second, open * outputs.first[i]);
        *by = by_score * head.skip[i] + open * dot(&head.second[i], &by_second);
    }
    add(nth_mut(first_bias, 0), &by_first, 1.0);
    add(nth_mut(rest, 0), &by_second, 1.0);
    add(nth_mut(rest, 1), &outputs.second, by_score);
    add(nth_mut(rest, 2), &outputs.second, by_doubt);
    add(nth_mut(&mut rest[3 * SECOND..], 0), &outputs.first, by_score);
    by_first
}

/// A sum that has reached the edge of its byte is pushed no further out.
#[inline(always)]
fn back_through_gates(sums: &Row, by_feature: &[f32; FEATURES]) -> [f32; WIDTH] {
    let mut by_sum = [0.0; WIDTH];
    for (index, part) in sums.iter().enumerate() {
        let mut by_product = [0.0; LANES];
        for (pair, &by) in
            by_product.as_chunks_mut().0.iter_mut().zip(nth::<{ LANES / 2 }>(by_feature, index))
        {
            *pair = [by / ROW_ONE as f32; 2];
        }
        let (mut gate_slopes, mut value_slopes) = ([0_i8; LANES], [0_i8; LANES]);
        for lane in 0..LANES {
            let (gate, value) = (part.gates[lane], part.values[lane]);
            gate_slopes[lane] = if (gate > 0) & (gate < i8::MAX) { value } else { 0 };
            value_slopes[lane] = if (value > i8::MIN) & (value < i8::MAX) { gate.max(0) } else { 0 };
        }
        for (half, slopes) in [gate_slopes, value_slopes].into_iter().enumerate() {
            let by_sum = nth_mut::<LANES>(&mut by_sum, 2 * index + half);
            for lane in 0..LANES {
                by_sum[lane] = by_product[lane] * f32::from(slopes[lane]);
            }
        }
    }
    by_sum
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.samples += other.samples;
        self.squared_error += other.squared_error;
        self.choices += other.choices;
        self.best_chances += other.best_chances;
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (error, chance) = ((self.squared_error / self.samples).sqrt(), self.best_chances / self.choices);
        write!(f, "error {error:.4}, best move {:.1}%", 100.0 * chance)
    }
}
