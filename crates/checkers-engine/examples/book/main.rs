//! Grows the opening book from the engine's own search:
//!
//!     cargo run --release -p crownfield-checkers-engine --example book -- JOURNAL ROUNDS > book.txt
//!
//! Each round adds one position under the usual start and one under each ballot. `JOURNAL` keeps the searches,
//! so a run goes on from it, after a stop or with more rounds. Remove it when the engine changes.

mod journal;
mod print;
mod tree;

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;

use crownfield_checkers::Position;
use crownfield_checkers_engine::Ballot;

use journal::Journal;
use tree::Tree;

fn main() -> Result<(), Box<dyn Error>> {
    let [journal, rounds] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("Give a file for the searches, and a number of rounds.".into());
    };
    let (mut journal, rounds) = (Journal::open(Path::new(journal))?, rounds.parse::<usize>()?);
    let roots: Vec<_> = Ballot::all().iter().map(Ballot::position).chain([Position::START]).collect();
    let mut tree = Tree::default();
    for round in 1..=rounds {
        let questions = tree.grow(&roots);
        tree.learn(&questions, journal.answer(&questions)?);
        eprintln!("round {round}: {} positions searched", tree.len());
    }
    Ok(io::stdout().write_all(print::book(&tree).as_bytes())?)
}
