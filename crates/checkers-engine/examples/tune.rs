//! Tunes the search's margins by self-play, starting from those in `src/search/margins.rs`:
//!
//!     cargo run --release -p crownfield-checkers-engine --features tuner --example tune -- DATA PAIRS NODES
//!
//! `DATA` is a folder with the 6-piece tables, which end the games. Each move gets `NODES` nodes.

use std::error::Error;
use std::path::Path;
use std::{env, thread};

use crownfield_checkers_engine::endgame::Endgames;

fn main() -> Result<(), Box<dyn Error>> {
    let [data, pairs, nodes] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("Give a data folder, a number of pairs of games, and the nodes for a move.".into());
    };
    let (endgames, threads) = (Endgames::open(Path::new(data)), thread::available_parallelism()?);
    crownfield_checkers_engine::tuner::tune(&endgames, pairs.parse()?, nodes.parse()?, threads, |news| {
        println!("{news}");
    });
    Ok(())
}
