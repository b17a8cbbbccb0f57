//! Chooses what of the tree is worth keeping, and writes it as `src/book.rs` reads it.

use std::collections::HashSet;
use std::fmt::Write;

use crownfield_checkers::{Move, Position};
use crownfield_checkers_engine::Ballot;

use crate::journal::NODES;
use crate::tree::{Summaries, Summary, Tree};

/// A position with less search below it than this is better left to the expert at the board.
const LEAST_NODES: u64 = 3_000_000;
/// How far below the best a book move may score, by ply: the first few have more room, for variety.
const MARGINS: [i32; 4] = [12, 6, 5, 4];
const LATER_MARGIN: i32 = 2;
/// A side that stands this badly plays only its best.
const PRESSED: i32 = -12;

struct Printer {
    summaries: Summaries,
    seen: HashSet<Position>,
    last_way: Vec<Move>,
    text: String,
}

pub fn book(tree: &Tree) -> String {
    let text = "# Made by examples/book. src/book.rs explains the lines.\n".to_owned();
    let mut printer =
        Printer { summaries: tree.summaries(), seen: HashSet::new(), last_way: Vec::new(), text };
    printer.visit(Position::START, &mut Vec::new());
    Ballot::all().iter().for_each(|ballot| printer.visit(ballot.position(), &mut ballot.moves().to_vec()));
    printer.text
}

impl Printer {
    fn visit(&mut self, position: Position, way: &mut Vec<Move>) {
        let Some(summary) = self.summaries.get(&position).cloned() else { return };
        if summary.searches.saturating_mul(NODES) < LEAST_NODES || !self.seen.insert(position) {
            return;
        }
        let good = self.good_moves(position, &summary, way.len());
        if position.legal_moves().len() > 1 && !good.is_empty() {
            let shared = self.last_way.iter().zip(&*way).take_while(|(last, this)| last == this).count();
            let words = |moves: &[Move]| moves.iter().map(|mv| format!(" {mv}")).collect::<String>();
            let _ = writeln!(self.text, "{shared}{}:{}", words(&way[shared..]), words(&good));
            self.last_way.clone_from(way);
        }
        for (mv, _) in summary.moves {
            way.push(mv);
            self.visit(position.play(mv), way);
            way.pop();
        }
    }

    /// The best move, and those near it that have been searched enough to be trusted.
    fn good_moves(&self, position: Position, summary: &Summary, ply: usize) -> Vec<Move> {
        let margin =
            if summary.score <= PRESSED { 0 } else { MARGINS.get(ply).copied().unwrap_or(LATER_MARGIN) };
        let is_studied =
            |mv| self.summaries[&position.play(mv)].searches.saturating_mul(NODES) >= LEAST_NODES;
        let is_good = |mv, score| score == summary.score || score >= summary.score - margin && is_studied(mv);
        summary.moves.iter().filter(|&&(mv, score)| is_good(mv, score)).map(|&(mv, _)| mv).collect()
    }
}
