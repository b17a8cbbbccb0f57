//! Finds Risk's daily challenges in seeded self-play, and prints their list:
//!
//! ```sh
//! cargo run --release --example challenges -- SEED COUNT > crates/core/src/training/challenge/challenges.tsv
//! ```

mod line;
mod play;
mod sift;

use std::collections::VecDeque;

use anyhow::{Result, bail};
use rayon::prelude::*;

/// Games that are sifted at once. The list doesn't depend on the number of cores.
const GAMES_AT_ONCE: u64 = 8;

/// The kinds of goal, as the days take them in turn.
const ROTATION: [&str; 3] = ["eliminate", "hold", "break"];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [seed, count] = &arguments[..] else { bail!("Give a seed, and how many challenges to find.") };
    let (seed, count): (u32, usize) = (seed.parse()?, count.parse()?);
    println!("# Written by the example `challenges` with seed {seed}. list.rs describes the columns.");
    let (mut found, mut games) = (VecDeque::<String>::new(), 0);
    for kind in ROTATION.into_iter().cycle().take(count) {
        let line = loop {
            if let Some(line) =
                found.iter().position(|line| line.starts_with(kind)).and_then(|at| found.remove(at))
            {
                break line;
            }
            // No work is spent on a kind of which enough are waiting.
            let is_wanted = |kind: &str| {
                found.iter().filter(|line| line.starts_with(kind)).count() < GAMES_AT_ONCE as usize
            };
            let seeds =
                (games..games + GAMES_AT_ONCE).into_par_iter().map(|game| u64::from(seed) << 32 | game);
            let fresh: Vec<String> =
                seeds.flat_map_iter(|seed| sift::challenges_in_game(seed, &is_wanted)).collect();
            found.extend(fresh);
            games += GAMES_AT_ONCE;
        };
        println!("{line}");
    }
    eprintln!("{count} challenges from {games} games.");
    Ok(())
}
