//! Mines puzzles from seeded games between the engine's levels:
//!
//!     cargo run --release -p crownfield-checkers-engine --example puzzles -- DATA EACH > puzzles.txt
//!
//! `DATA` is a folder with the 6-piece tables. It stops with `EACH` puzzles in every band of difficulty. A line
//! holds the position, the goal, the difficulty, the themes and the solution, between tabs.

mod difficulty;
mod games;
mod solve;
mod themes;

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use crownfield_checkers::Position;
use crownfield_checkers_engine::endgame::{self, Endgames};

use difficulty::{BANDS, band};
use solve::{Puzzle, Solver};

/// The games of a batch all see the same full bands, so the result is the same on any number of threads.
const BATCH: u64 = 64;
/// Saves are at most one puzzle in this many of a band.
const WINS_AND_A_SAVE: usize = 5;

#[derive(Default)]
struct Collection {
    /// By band: the wins, and the saves.
    counts: [[usize; 2]; BANDS],
    /// Every position of every solution, so that no puzzle is another's tail.
    used: HashSet<Position>,
}

impl Collection {
    fn wants(&self, puzzle: &Puzzle, difficulty: u32, each: usize) -> bool {
        let [wins, saves] = self.counts[band(difficulty)];
        wins + saves < each
            && (!puzzle.is_save || saves * WINS_AND_A_SAVE < each)
            && !puzzle.choices().any(|(position, _)| self.used.contains(&position))
    }

    fn add(&mut self, puzzle: &Puzzle, difficulty: u32) {
        self.counts[band(difficulty)][usize::from(puzzle.is_save)] += 1;
        self.used.extend(puzzle.choices().flat_map(|(position, _)| [position, position.flipped()]));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [data, each] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("Give a data folder, and how many puzzles each band of difficulty is to have.".into());
    };
    let (tables, each) = (Endgames::open(Path::new(data)), each.parse::<usize>()?);
    tables.wait();
    if tables.max_pieces() < endgame::MAX_PIECES {
        return Err(
            "That folder lacks the tables: run `crownfield checkers endgame build --pieces 6`.".into()
        );
    }
    let (threads, mut collection) = (thread::available_parallelism()?.get(), Collection::default());
    for batch in 0.. {
        let (seeds, found) = (Mutex::new(batch * BATCH..(batch + 1) * BATCH), Mutex::new(Vec::new()));
        let work = || {
            let mut solver = Solver::new(&tables);
            while let Some(seed) = seeds.lock().ok().and_then(|mut seeds| seeds.next()) {
                let puzzle =
                    mine(seed, &mut solver, &tables, |puzzle, rating| collection.wants(puzzle, rating, each));
                found.lock().expect("mining doesn't panic").extend(puzzle.map(|puzzle| (seed, puzzle)));
            }
        };
        thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
        let mut found = found.into_inner()?;
        found.sort_by_key(|&(seed, _)| seed);
        for (_, (puzzle, difficulty)) in found {
            if collection.wants(&puzzle, difficulty, each) {
                collection.add(&puzzle, difficulty);
                writeln!(io::stdout(), "{}", describe(&puzzle, difficulty))?;
            }
        }
        let counts = collection.counts.map(|[wins, saves]| wins + saves);
        eprintln!("{} games: {counts:?}", (batch + 1) * BATCH);
        if counts.iter().all(|&count| count == each) {
            break;
        }
    }
    Ok(())
}

/// The first wanted puzzle of one game, with its difficulty. The dear check comes last.
fn mine(
    seed: u64,
    solver: &mut Solver,
    tables: &Endgames,
    is_wanted: impl Fn(&Puzzle, u32) -> bool,
) -> Option<(Puzzle, u32)> {
    games::positions(seed, tables).into_iter().find_map(|position| {
        let puzzle = solver.propose(position)?;
        let difficulty = difficulty::rate(&puzzle);
        (is_wanted(&puzzle, difficulty) && solver.confirms(&puzzle)).then_some((puzzle, difficulty))
    })
}

fn describe(puzzle: &Puzzle, difficulty: u32) -> String {
    let goal = if puzzle.is_save { "draw" } else { "win" };
    let solution: Vec<_> = puzzle.solution.iter().map(ToString::to_string).collect();
    format!(
        "{}\t{goal}\t{difficulty}\t{}\t{}",
        puzzle.start,
        themes::of(puzzle).join(" "),
        solution.join(" ")
    )
}
