//! Learns the expert's weights from self-play. One seed always gives the same weights, on any number of cores.

mod gradient;
mod learn;
mod maps;
mod play;
mod styles;

use std::collections::VecDeque;
use std::fmt::Write as _;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use self::learn::Learner;
use self::play::Game;
use crate::random::Random;
pub use crate::value::School;
use crate::value::network::Network;

/// Games played with one set of weights.
const GAMES_PER_GENERATION: usize = 250;

/// How many of the latest games are learnt from.
const REMEMBERED_GAMES: usize = 25_000;

/// The learning rate falls evenly from the first to the second. Weights that have been tuned before start lower.
const FIRST_RATE: f32 = 0.0015;
const LAST_RATE: f32 = 0.0002;
const RESUMED_RATE: f32 = 0.0008;

/// Plays `games` games, learning as it goes. After each generation, `report` gets a line of progress and the
/// text of the weights. It starts from the text `weights`, or else from the club player's.
pub fn tune(
    school: School,
    seed: u64,
    games: usize,
    weights: Option<&str>,
    mut report: impl FnMut(&str, &str),
) -> Result<(), String> {
    let mut random = Random::new(seed);
    let (mut learner, first_rate) = match weights.map(Network::parse) {
        Some(parsed) => (
            Learner::new(parsed.ok_or("These are not weights of this version of the network.")?),
            RESUMED_RATE,
        ),
        None => (Learner::fresh(&mut random), FIRST_RATE),
    };
    let mut memory: VecDeque<Game> = VecDeque::new();
    let mut played = 0;
    while played < games {
        // Tuned weights would forget what they know on the few games of one generation.
        let wanted = GAMES_PER_GENERATION * if played == 0 && weights.is_some() { 8 } else { 1 };
        let seeds: Vec<u64> = (0..wanted.min(games - played)).map(|_| random.bits()).collect();
        let fresh = play_all(school, learner.network(), &seeds);
        let turns = fresh.iter().map(|game| game.turns.len()).sum::<usize>() / fresh.len();
        let (surprise, error) = learner.test(&fresh);
        played += fresh.len();
        memory.extend(fresh);
        // The oldest games were played by the weakest weights, so they are forgotten early on too.
        memory.drain(..memory.len().saturating_sub(REMEMBERED_GAMES.min(1000 + played * 2 / 3)));
        let rate = first_rate + (LAST_RATE - first_rate) * played as f32 / games as f32;
        learner.study(memory.make_contiguous(), rate, &mut random);
        let progress = format!(
            "{played} games: {turns} turns a game; on unseen games, log loss {surprise:.3} and error {error:.4}"
        );
        report(&progress, &write(learner.network(), seed, played));
    }
    Ok(())
}

/// A game for each seed, in their order.
fn play_all(school: School, network: &Network, seeds: &[u64]) -> Vec<Game> {
    let next = AtomicUsize::new(0);
    let play = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let game =
            |number| Some((number, play::self_play(school, network, &mut Random::new(*seeds.get(number)?))));
        numbers.map_while(game).collect::<Vec<(usize, Game)>>()
    };
    let mut games: Vec<(usize, Game)> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(play)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game doesn't panic")).collect()
    });
    games.sort_by_key(|&(number, _)| number);
    games.into_iter().map(|(_, game)| game).collect()
}

fn write(network: &Network, seed: u64, games: usize) -> String {
    let mut text = format!("# Written by the tuner: seed {seed}, {games} games.");
    for (index, weight) in network.clone().parts_mut().into_iter().flatten().enumerate() {
        let _ = write!(text, "{}{weight:.4}", if index % 16 == 0 { '\n' } else { ' ' });
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_seed_gives_one_set_of_weights() {
        let run = |seed| {
            let mut last = String::new();
            tune(School::Plain, seed, 2, None, |_, weights| last = weights.into()).unwrap();
            Network::parse(&last).unwrap()
        };
        let first = run(1);
        assert!(first == run(1) && first != run(2));
    }

    #[test]
    fn studying_games_brings_the_forecasts_nearer_to_what_followed() {
        let mut random = Random::new(3);
        let mut learner = Learner::fresh(&mut random);
        let games = [School::Plain, School::Teams]
            .map(|school| play::self_play(school, learner.network(), &mut random));
        let (_, before) = learner.test(&games);
        (0..100).for_each(|_| learner.study(&games, FIRST_RATE, &mut random));
        let (_, after) = learner.test(&games);
        assert!(after < 0.9 * before, "from {before} to {after}");
    }
}
