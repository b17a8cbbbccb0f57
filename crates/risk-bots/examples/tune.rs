//! Tunes the expert's weights by self-play:
//!
//! ```sh
//! cargo run --release -p crownfield-risk-bots --features tuner --example tune -- SEED GAMES OUT [FROM]
//! ```

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [seed, games, out, from @ ..] = &arguments[..] else {
        return Err(
            "Give a seed, a number of games, a file to write, and optionally weights to start from.".into()
        );
    };
    let start = from.first().map(fs::read_to_string).transpose()?;
    crownfield_risk_bots::tuner::tune(
        seed.parse()?,
        games.parse()?,
        start.as_deref(),
        |progress, weights| match fs::write(out, weights) {
            Ok(()) => eprintln!("{progress}"),
            Err(error) => eprintln!("Can't write {out}: {error}"),
        },
    )?;
    Ok(())
}
