//! Scores, error bars and the sequential test, all for the first entrant.
//!
//! The two games of an opening are not independent, so the pair is the unit of every estimate.

use super::referee::{Effort, Ending, Played};

const Z_95: f64 = 1.959_964;

#[derive(Default)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub adjudicated: usize,
    /// Pairs by the half points scored in them, 0 to 4.
    pub pairs: [usize; 5],
    /// By entrant.
    pub forfeits: [usize; 2],
    pub efforts: [Effort; 2],
}

impl Tally {
    pub fn add(&mut self, pair: &[Played; 2]) {
        let mut half_points = 0;
        for played in pair {
            let (count, earned) = match played.ending.winner() {
                Some(side) if side == played.first_plays => (&mut self.wins, 2),
                Some(_) => (&mut self.losses, 0),
                None => (&mut self.draws, 1),
            };
            *count += 1;
            half_points += earned;
            match played.ending {
                Ending::Forfeit { by, .. } => self.forfeits[played.entrant(by)] += 1,
                Ending::Adjudicated => self.adjudicated += 1,
                Ending::Rules(_) => {}
            }
            for (total, effort) in self.efforts.iter_mut().zip(played.efforts) {
                total.moves += effort.moves;
                total.time += effort.time;
                total.nodes = total.nodes.saturating_add(effort.nodes);
            }
        }
        self.pairs[half_points] += 1;
    }

    pub fn games(&self) -> usize {
        2 * self.pairs.iter().sum::<usize>()
    }

    /// The share of the points.
    pub fn score(&self) -> f64 {
        self.moments(0.0).1
    }

    /// The 95% interval of the score.
    pub fn interval(&self) -> [f64; 2] {
        let (count, _, variance) = self.moments(PRIOR);
        let margin = Z_95 * (variance / count).sqrt();
        [(self.score() - margin).max(0.0), (self.score() + margin).min(1.0)]
    }

    /// The count, mean and variance of the pairs' scores, with `prior` more pairs of each kind.
    fn moments(&self, prior: f64) -> (f64, f64, f64) {
        let weighted = |of: &dyn Fn(f64) -> f64| {
            self.pairs
                .iter()
                .zip(0..)
                .map(|(&count, half)| (count as f64 + prior) * of(f64::from(half) / 4.0))
                .sum::<f64>()
        };
        let count = weighted(&|_| 1.0);
        let mean = weighted(&|score| score) / count;
        (count, mean, weighted(&|score| (score - mean).powi(2)) / count)
    }
}

/// One imagined pair, spread over the five kinds, so that a few like results don't look certain.
const PRIOR: f64 = 0.2;

/// The Elo difference that gives a score: infinite at 0 and 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// A sequential probability ratio test between two Elo differences, wrong 5% of the time either way.
#[derive(Clone, Copy)]
pub struct Sprt {
    pub lower: f64,
    pub upper: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Failed,
    Undecided,
}

impl Sprt {
    /// ln(0.95 / 0.05)
    pub const BOUND: f64 = 2.944_439;

    /// The log of how much likelier the results are under `upper` than under `lower`, by the normal approximation.
    pub fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        let [low, high] = [self.lower, self.upper].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let (count, mean, variance) = tally.moments(PRIOR);
        count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    pub fn verdict(self, tally: &Tally) -> Verdict {
        match self.log_likelihood_ratio(tally) {
            ratio if ratio >= Self::BOUND => Verdict::Passed,
            ratio if ratio <= -Self::BOUND => Verdict::Failed,
            _ => Verdict::Undecided,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: [usize; 5]) -> Tally {
        Tally { pairs, ..Tally::default() }
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert!((elo(0.75) - 190.85).abs() < 0.01);
        assert_eq!(elo(0.5), 0.0);
    }

    #[test]
    fn the_interval_comes_from_the_spread_of_pairs() {
        // A deviation of 0.25 over 10,000 pairs.
        let [low, high] = tally([0, 5000, 0, 5000, 0]).interval();
        assert!((low - 0.4951).abs() < 1e-5 && (high - 0.5049).abs() < 1e-5, "{low} {high}");
    }

    #[test]
    fn a_few_like_results_are_not_certain() {
        assert!(tally([0, 0, 2, 0, 0]).interval()[1] > 0.7);
        assert_eq!(Sprt { lower: 0.0, upper: 10.0 }.verdict(&tally([0, 0, 0, 0, 2])), Verdict::Undecided);
    }

    #[test]
    fn the_sequential_test_passes_a_gain_and_fails_none() {
        let test = Sprt { lower: 0.0, upper: 10.0 };
        assert_eq!(test.verdict(&tally([0, 100, 700, 200, 0])), Verdict::Passed);
        assert_eq!(test.verdict(&tally([0, 150, 700, 150, 0])), Verdict::Failed);
        assert_eq!(test.verdict(&tally([0, 15, 70, 17, 0])), Verdict::Undecided);
    }
}
