//! Learns the evaluation from nothing, by self-play:
//!
//!     cargo run --release -p crownfield-checkers-engine --example train -- FOLDER [THREADS]
//!
//! `FOLDER/weights.bin` comes out the same as `src/weights.bin`, whatever the number of threads. A run
//! that was stopped goes on from its folder.

mod model;
#[path = "../../src/network/mod.rs"]
mod network;
mod player;
mod progress;
#[path = "../../src/random.rs"]
mod random;
mod sample;
mod selfplay;

use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{env, io, thread};

use crownfield_checkers_engine::endgame::Endgames;

use network::Network;
use player::Player;
use progress::Progress;
use random::Random;
use sample::Sample;

const SEED: u64 = 1847;
const BATCH: usize = 4096;

/// A run of like rounds. Each plays some games, then learns from the newer part of all games so far.
struct Stage {
    rounds: usize,
    games: usize,
    nodes: usize,
    /// The other games stop before the ending, which would otherwise make up most of the positions.
    whole_percent: usize,
    batches: usize,
    /// The learning rate, falling evenly from the first to the second.
    rate: (f32, f32),
    newest_percent: usize,
}

#[rustfmt::skip]
const STAGES: &[Stage] = &[
    Stage { rounds: 30, games: 1000, nodes: 20, whole_percent: 100, batches: 60, rate: (0.002, 0.002), newest_percent: 25 },
    Stage { rounds: 40, games: 3000, nodes: 60, whole_percent: 100, batches: 150, rate: (0.002, 0.0015), newest_percent: 35 },
    Stage { rounds: 25, games: 4000, nodes: 200, whole_percent: 100, batches: 250, rate: (0.001, 0.001), newest_percent: 50 },
    Stage { rounds: 20, games: 8000, nodes: 200, whole_percent: 8, batches: 200, rate: (0.0007, 0.0007), newest_percent: 35 },
    Stage { rounds: 25, games: 0, nodes: 0, whole_percent: 0, batches: 350, rate: (0.0007, 0.0), newest_percent: 65 },
];

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let (folder, threads) = match &arguments[..] {
        [folder] if !folder.starts_with('-') => (folder, thread::available_parallelism().ok()),
        [folder, threads] => (folder, threads.parse().ok()),
        _ => (&String::new(), None),
    };
    let Some(threads) = threads else {
        eprintln!("usage: train FOLDER [THREADS]");
        return ExitCode::from(2);
    };
    match train(Path::new(folder), threads.get()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("can't train in {folder}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn train(folder: &Path, threads: usize) -> io::Result<()> {
    let mut progress = Progress::open(folder, SEED)?;
    let endgames = Endgames::built_in();
    endgames.wait();
    let rounds = STAGES.iter().flat_map(|stage| (0..stage.rounds).map(move |nth| (stage, nth)));
    for (stage, nth) in rounds.skip(progress.round) {
        progress.round += 1;
        let (seed, started) = (SEED << 48 | (progress.round as u64) << 24, Instant::now());
        let network =
            Network::from_bytes(&progress.model.export()).expect("the model exports a whole network");
        let games = play_games(&network, &endgames, stage, seed, threads);
        progress.samples.extend(games.iter().flatten().map(Sample::pack));
        let playing = started.elapsed();

        let rate = stage.rate.0 + (stage.rate.1 - stage.rate.0) * nth as f32 / stage.rounds as f32;
        let newest = &progress.samples[progress.samples.len() * (100 - stage.newest_percent) / 100..];
        let (mut random, mut error) = (Random::new(!seed), 0.0);
        for _ in 0..stage.batches {
            let batch: Vec<_> = (0..BATCH).map(|_| newest[random.below(newest.len())]).collect();
            let batch: Vec<_> = batch.into_iter().map(Sample::unpack).collect();
            error += progress.model.learn(&batch, rate) / stage.batches as f32;
        }
        eprintln!(
            "round {}: {} positions, error {:.4}, played in {playing:.1?}, learned in {:.1?}",
            progress.round,
            progress.samples.len(),
            error.sqrt(),
            started.elapsed() - playing
        );
        if nth % 5 == 4 || nth + 1 == stage.rounds {
            progress.save(folder)?;
        }
    }
    Ok(())
}

/// Each game has its own seed and its own place in the answer, so the threads' timing doesn't matter.
fn play_games(
    network: &Network,
    endgames: &Endgames,
    stage: &Stage,
    seed: u64,
    threads: usize,
) -> Vec<Vec<Sample>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut player = Player::new(network, endgames);
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let games = numbers.take_while(|&number| number < stage.games).map(|number| {
            let mut samples = Vec::new();
            selfplay::play(&mut player, &mut Random::new(seed + number as u64), stage, &mut samples);
            (number, samples)
        });
        games.collect::<Vec<_>>()
    };
    let mut games: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("self-play doesn't panic")).collect()
    });
    games.sort_by_key(|&(number, _)| number);
    games.into_iter().map(|(_, samples)| samples).collect()
}
