//! Learns the network from nothing, by self-play:
//!
//!     cargo run --release -p crownfield-checkers-engine --features tuner --example train -- FOLDER [THREADS]
//!
//! `FOLDER/weights.bin` comes out the same as `src/weights.bin`, whatever the number of threads. A run
//! that was stopped goes on from its folder.

use std::error::Error;
use std::path::Path;
use std::{env, thread};

fn main() -> Result<(), Box<dyn Error>> {
    let (folder, threads) = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [folder] if !folder.starts_with('-') => (folder.clone(), thread::available_parallelism()?),
        [folder, threads] => (folder.clone(), threads.parse()?),
        _ => return Err("Give a folder for the run, and optionally a number of threads.".into()),
    };
    crownfield_checkers_engine::tuner::train(Path::new(&folder), threads, |news| eprintln!("{news}"))
}
