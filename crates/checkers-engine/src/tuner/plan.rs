//! The training run: rounds of playing some games, then learning from the newer part of all games so far.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Instant;

use super::player::Player;
use super::progress::Progress;
use super::sample::{Packed, Sample};
use super::{in_parallel, selfplay};
use crate::endgame::{self, Endgames};
use crate::network::Network;
use crate::random::Random;
use crate::search::{Knowledge, Margins};

const SEED: u64 = 1847;

/// A run of like rounds.
struct Stage {
    rounds: usize,
    games: usize,
    nodes: u64,
    batches: usize,
    batch: usize,
    /// The learning rate, falling evenly from the first to the second.
    rate: (f32, f32),
    newest_percent: usize,
}

#[rustfmt::skip]
const STAGES: &[Stage] = &[
    Stage { rounds: 30, games: 1000, nodes: 20, batches: 60, batch: 4096, rate: (0.002, 0.002), newest_percent: 25 },
    Stage { rounds: 30, games: 4000, nodes: 50, batches: 100, batch: 8192, rate: (0.002, 0.002), newest_percent: 35 },
    Stage { rounds: 20, games: 10_000, nodes: 120, batches: 120, batch: 16_384, rate: (0.002, 0.002), newest_percent: 50 },
    Stage { rounds: 50, games: 20_000, nodes: 120, batches: 130, batch: 32_768, rate: (0.0016, 0.0008), newest_percent: 50 },
    Stage { rounds: 60, games: 16_000, nodes: 250, batches: 170, batch: 32_768, rate: (0.0008, 0.0003), newest_percent: 55 },
    Stage { rounds: 20, games: 0, nodes: 0, batches: 350, batch: 32_768, rate: (0.0003, 0.0), newest_percent: 55 },
];

/// Self-play keeps margins of its own, so that tuning the engine's doesn't change the weights that it learns.
const MARGINS: Margins = Margins {
    unit_floor: 96,
    unit_per_bound: 12,
    lead_base: 16,
    lead_per_ply: 44,
    lead_if_threatened: 32,
    shallow_base: 64,
    shallow_per_ply: 10,
    shallow_depth: 28,
    skip_base: 110,
    skip_per_ply: 80,
    skip_if_offer: 40,
    skip_per_unit: 96,
    reduce_base: 20,
    reduce_late: 20,
    reduce_per_gap: 10,
    reduce_per_deep_gap: 10,
    reduce_per_unit: 22,
    reduce_if_offer: 0,
    reduce_if_principal: -48,
    reduce_root: 16,
    history_weight: 10,
    aspiration: 12,
    shared_depth: i32::MIN,
};

/// Learns the network in `folder`, where it also builds the endgame tables, and reports after each round.
pub fn train(folder: &Path, threads: NonZeroUsize, report: impl Fn(&str)) -> Result<(), Box<dyn Error>> {
    let mut progress = Progress::open(folder, SEED)?;
    endgame::build(folder, endgame::MAX_PIECES, threads, &|_| {})?;
    let tables = Endgames::open(folder);
    tables.wait();
    let rounds = STAGES.iter().flat_map(|stage| (0..stage.rounds).map(move |nth| (stage, nth)));
    for (stage, nth) in rounds.skip(progress.round) {
        progress.round += 1;
        let (seed, started) = (SEED << 48 | (progress.round as u64) << 24, Instant::now());
        let games = play(progress.model.network(), &tables, stage, seed, threads);
        progress.samples.extend(games.iter().flatten());
        let playing = started.elapsed();

        let rate = stage.rate.0 + (stage.rate.1 - stage.rate.0) * nth as f32 / stage.rounds as f32;
        let newest = &progress.samples[progress.samples.len() * (100 - stage.newest_percent) / 100..];
        let mut random = Random::new(!seed);
        let mut learn = || {
            let batch: Vec<_> = (0..stage.batch).map(|_| newest[random.below(newest.len())]).collect();
            progress.model.learn(&batch, rate)
        };
        let mut losses = learn();
        (1..stage.batches).for_each(|_| losses += learn());
        report(&format!(
            "round {}: {} positions, {losses}, played in {playing:.1?}, learned in {:.1?}",
            progress.round,
            progress.samples.len(),
            started.elapsed() - playing
        ));
        if nth % 5 == 4 || nth + 1 == stage.rounds {
            progress.save(folder)?;
        }
    }
    Ok(())
}

fn play(
    network: &Network,
    tables: &Endgames,
    stage: &Stage,
    seed: u64,
    threads: NonZeroUsize,
) -> Vec<Vec<Packed>> {
    in_parallel(stage.games, threads, |number| {
        let player = Player::new(
            Knowledge { network, margins: &MARGINS, endgames: Some(tables) },
            stage.nodes.max(256),
        );
        let samples = selfplay::play(player, tables, stage.nodes, &mut Random::new(seed + number as u64));
        samples.iter().map(Sample::pack).collect()
    })
}
