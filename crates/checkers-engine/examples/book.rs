//! Makes the opening book from the engine's own search:
//!
//!     cargo run --release -p crownfield-checkers-engine --example book > book.txt
//!
//! The book grows along the likeliest games first. Each position keeps the moves that score nearly as well
//! as its best, and the opponent may also stray from them.

use std::collections::{BinaryHeap, HashSet};
use std::error::Error;
use std::io::{self, Write};

use crownfield_checkers::{Game, Move};
use crownfield_checkers_engine::{Engine, Limits};

const POSITIONS: usize = 250;
const NODES: u64 = 600_000;
const MAX_PLIES: usize = 8;
/// How far below the best a book move may score, where a man is 100.
const MARGIN: i32 = 7;
/// The first move has more room, for variety.
const FIRST_MARGIN: i32 = 20;
/// A move further below the best than this is not worth preparing for.
const BLUNDER: i32 = 35;

fn main() -> Result<(), Box<dyn Error>> {
    let mut engine = Engine::new(16);
    let (mut games, mut seen, mut entries) = (vec![Game::new()], HashSet::new(), Vec::new());
    // How likely each game is, and its index.
    let mut queue = BinaryHeap::from([(1_u64 << 60, 0)]);
    while let Some((likelihood, index)) = queue.pop().filter(|_| entries.len() < POSITIONS) {
        let game = games[index].clone();
        if game.moves().len() == MAX_PLIES || !seen.insert(game.position()) {
            continue;
        }
        let analysis = engine.search(&game, &Limits::new().nodes(NODES).lines(7).move_only());
        let Some(best) = analysis.best().map(|line| line.score().points()) else { continue };
        let within =
            |margin| analysis.lines().iter().filter(move |line| best - line.score().points() <= margin);
        let margin = if game.moves().is_empty() { FIRST_MARGIN } else { MARGIN };
        let good: Vec<_> = within(margin).map(|line| line.first()).collect();
        for line in within(BLUNDER) {
            let mut next = game.clone();
            next.play(line.first())?;
            let share = good.len() as u64 * if good.contains(&line.first()) { 1 } else { 4 };
            queue.push((likelihood / share, games.len()));
            games.push(next);
        }
        if game.legal_moves().len() > 1 {
            entries.push(format!("{}: {}", text(game.moves()), text(&good)));
        }
    }
    entries.sort();
    let header = "# Made by examples/book.rs. Each line: the moves so far, a colon, and the good moves.";
    Ok(writeln!(io::stdout(), "{header}\n{}", entries.join("\n"))?)
}

fn text(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
