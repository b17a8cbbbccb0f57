//! Temporal-difference learning, TD(λ), by Adam on the cross-entropy of who wins.

use crownfield_risk::MAX_PLAYERS;

use super::gradient;
use super::play::Game;
use crate::random::Random;
use crate::value::network::{Activity, Network};
use crate::value::{Features, Lanes, Taste, softmax};

/// How much of a position's target comes from later than the next turn.
const LAMBDA: f32 = 0.8;

/// The most games that one generation's study draws from the memory.
const GAMES_STUDIED: usize = 4000;
const BATCH: usize = 256;
const DECAY: f32 = 0.02;

/// How fast Adam's running means follow the gradient, and its square.
const MOMENTUM_RATE: f32 = 0.1;
const SCALE_RATE: f32 = 0.005;

/// How fast the weights that play follow those that learn. Averaging removes the noise of the last batches.
const AVERAGING: f32 = 0.005;

pub(super) struct Learner {
    averaged: Box<Network>,
    learning: Box<Network>,
    momentum: Box<Network>,
    scale: Box<Network>,
}

fn chances(network: &Network, position: &Features, activity: &mut Activity) -> Lanes {
    network.run(position, activity);
    softmax(&position.seats, &activity.scores)
}

/// Each team's chance, at its lowest seat. Without teams they are the seats' own.
fn by_side(game: &Game, chances: Lanes) -> Lanes {
    let mut sums = Lanes::default();
    (0..MAX_PLAYERS).for_each(|seat| sums[game.sides[seat]] += chances[seat]);
    sums
}

/// A position, its forecast, and its target: a blend of the later forecasts and the result, less the noise between.
struct Lesson<'a> {
    position: &'a Features,
    forecast: Lanes,
    target: Lanes,
}

fn lessons<'a>(network: &Network, game: &'a Game, activity: &mut Activity) -> Vec<Lesson<'a>> {
    let mut later = game.result;
    let lesson = |turn: &'a super::play::Turn| {
        let own = chances(network, &turn.features, activity);
        let forecast = by_side(game, own);
        let sides = later.map_or(forecast, |later| later - by_side(game, turn.noise));
        later = Some(sides * LAMBDA + forecast * (1.0 - LAMBDA));
        // Teammates share their team's target as they share its forecast. A side that is out has none.
        let (mut target, mut total) = (Lanes::default(), 0.0);
        for &seat in &turn.features.seats {
            let side = game.sides[seat];
            target[seat] =
                sides[side] * if own[seat] < forecast[side] { own[seat] / forecast[side] } else { 1.0 };
            total += target[seat];
        }
        Lesson { position: &turn.features, forecast: own, target: target + own * (1.0 - total) }
    };
    game.turns.iter().rev().map(lesson).collect()
}

impl Learner {
    pub fn new(network: Box<Network>) -> Self {
        // A first guess on the large side keeps the first steps small.
        const FIRST_SCALE: f32 = 1e-5;
        let mut scale = Network::blank();
        scale.parts_mut().into_iter().for_each(|part| part.fill(FIRST_SCALE));
        Self { averaged: network.clone(), learning: network, momentum: Network::blank(), scale }
    }

    /// The club player's weights, with hidden layers that don't count yet.
    pub fn fresh(random: &mut Random) -> Self {
        const SPREAD: f32 = 0.4;
        let mut network = Network::blank();
        network
            .parts_mut()
            .into_iter()
            .flatten()
            .for_each(|weight| *weight = SPREAD * (random.fraction() - 0.5));
        (network.direct, network.score) = (Taste::club().leanings, [0.0; _]);
        Self::new(network)
    }

    pub fn network(&self) -> &Network {
        &self.averaged
    }

    /// The mean log loss of the forecasts of these games' winners, and their mean squared distance from their targets.
    pub fn test(&self, games: &[Game]) -> (f32, f32) {
        let (mut activity, mut surprise, mut error, mut count) = (Activity::new(), 0.0, 0.0, 0.0);
        for (game, result) in games.iter().filter_map(|game| Some((game, game.result?))) {
            for Lesson { forecast, target, .. } in lessons(&self.averaged, game, &mut activity) {
                let sides = by_side(game, forecast);
                for seat in 0..MAX_PLAYERS {
                    surprise -= result[seat] * libm::logf(sides[seat].max(f32::EPSILON));
                    error += (forecast[seat] - target[seat]).powi(2);
                }
                count += 1.0;
            }
        }
        (surprise / f32::max(count, 1.0), error / f32::max(count, 1.0))
    }

    pub fn study(&mut self, games: &[Game], rate: f32, random: &mut Random) {
        let mut activity = Activity::new();
        let mut studied = Vec::new();
        for _ in 0..GAMES_STUDIED.min(2 * games.len()) {
            let game = &games[random.below(games.len() as u32) as usize];
            studied.extend(lessons(&self.learning, game, &mut activity));
        }
        for index in (1..studied.len()).rev() {
            studied.swap(index, random.below(index as u32 + 1) as usize);
        }
        for batch in studied.chunks(BATCH) {
            let mut slopes = Network::blank();
            for &Lesson { position, target, .. } in batch {
                let wrong = (chances(&self.learning, position, &mut activity) - target) / BATCH as f32;
                let mut errors = [0.0; MAX_PLAYERS];
                position.seats.iter().zip(&mut errors).for_each(|(&seat, error)| *error = wrong[seat]);
                gradient::accumulate(&self.learning, position, &activity, &errors, &mut slopes);
            }
            self.descend(&mut slopes, rate);
        }
    }

    fn descend(&mut self, slopes: &mut Network, rate: f32) {
        // Keeps a weight that has no slope from dividing by zero, and its means from becoming slow denormal numbers.
        const TINY: f32 = 1e-7;
        let moments = self.momentum.parts_mut().into_iter().zip(self.scale.parts_mut());
        let weights = self.learning.parts_mut().into_iter().zip(self.averaged.parts_mut());
        for ((slopes, (momenta, scales)), (weights, averages)) in
            slopes.parts_mut().into_iter().zip(moments).zip(weights)
        {
            for index in 0..slopes.len() {
                let slope = slopes[index] + TINY * TINY;
                momenta[index] += MOMENTUM_RATE * (slope - momenta[index]);
                scales[index] += SCALE_RATE * (slope * slope - scales[index]);
                weights[index] -=
                    rate * (momenta[index] / (scales[index].sqrt() + TINY) + DECAY * weights[index]);
                averages[index] += AVERAGING * (weights[index] - averages[index]);
            }
        }
    }
}
