//! Retrograde analysis of the positions that share their men.
//!
//! A man's move or a capture can never be undone, so it leaves the subgame for one that is already solved.
//! Only kings' steps stay within it. Most subgames fit in the processor's cache, and each position is
//! visited once forward and once backward.

use super::board::{Board, MAN_SQUARES, steps, turned};
use super::index::bits;
use super::kings::Placements;
use super::queue::Queue;
use super::table::{Table, Tables};
use super::value::Score;

/// What the subgames of one material and its mirror share. Arrays are indexed by the side to move.
pub(super) struct Context<'a> {
    pub(super) tables: [&'a Table; 2],
    pub(super) kings: [&'a Placements; 2],
    /// Every table that a capture or a crowning leads to.
    pub(super) solved: &'a Tables,
}

impl Context<'_> {
    /// What it is worth to make the move that results in `board`.
    #[inline]
    fn leaving_to(&self, board: Board) -> Score {
        self.solved.score(board).expect("tables are solved after those that they lead to").backed_up()
    }
}

#[derive(Clone, Copy)]
struct Cell {
    /// The best of the moves whose outcome is known.
    best: Score,
    /// Kings' steps not yet known to lose. Zero in a cell that stands for no position (two pieces on a
    /// square) or for one with a capture to make, so that steps can be taken back without testing either.
    open_steps: u8,
}

/// One thread's working memory, used again for each subgame.
#[derive(Default)]
pub(super) struct Solver {
    /// For each side to move, a row for each placement of its kings and a column for each of the other's.
    cells: [Vec<Cell>; 2],
    queue: Queue,
    free: FreePlacements,
}

impl Solver {
    /// Fills in both tables for these men, as seen by side 0.
    pub(super) fn solve(&mut self, context: &Context, men: [u32; 2]) {
        let men = [men, turned(men)];
        for (side, men) in men.into_iter().enumerate() {
            self.cells[side].clear();
            let size = context.kings[0].len() * context.kings[1].len();
            self.cells[side].resize(size, Cell { best: Score::LOST, open_steps: 0 });
            self.score_steps_of_men(context, side, men);
            self.score_other_exits(context, side, men);
        }
        self.propagate(context);
        for (side, men) in men.into_iter().enumerate() {
            self.store(context, side, men);
        }
    }

    /// A man's step leads to one other subgame wherever the kings stand, so that one is read straight through.
    fn score_steps_of_men(&mut self, context: &Context, side: usize, men: [u32; 2]) {
        let (ours, theirs) = (context.kings[side], context.kings[1 - side]);
        let (next, cells) = (context.tables[1 - side], &mut self.cells[side]);
        for from in bits(men[0]) {
            for to in bits(steps().man(from) & MAN_SQUARES[0] & !(men[0] | men[1])) {
                let after = turned([men[0] ^ from ^ to, men[1]]);
                let mut number = next.index.with_men(after).start;
                self.free.each([theirs, ours], after, |[their_rank, our_rank], _| {
                    let cell =
                        ours.turned[our_rank] as usize * theirs.len() + theirs.turned[their_rank] as usize;
                    cells[cell].best = cells[cell].best.max(next.get(number).backed_up());
                    number += 1;
                });
            }
        }
    }

    /// Scores captures and crownings, counts kings' steps, and queues what is decided already.
    fn score_other_exits(&mut self, context: &Context, side: usize, men: [u32; 2]) {
        let (ours, theirs) = (context.kings[side], context.kings[1 - side]);
        let (cells, queue, steps) = (&mut self.cells[side], &mut self.queue, steps());
        let about_to_crown = bits(men[0]).filter(|&man| steps.man(man) & !MAN_SQUARES[0] != 0).sum();
        self.free.each([ours, theirs], men, |[our_rank, their_rank], kings| {
            let board = Board { men, kings };
            let at = our_rank * theirs.len() + their_rank;
            let cell = &mut cells[at];
            if board.must_capture() {
                cell.best = Score::LOST;
                board.each_successor(|after| cell.best = cell.best.max(context.leaving_to(after)));
            } else {
                let empty = !board.occupied();
                for from in bits(about_to_crown) {
                    for to in bits(steps.man(from) & empty) {
                        let after = Board { men: [men[0] ^ from, men[1]], kings: [kings[0] | to, kings[1]] };
                        cell.best = cell.best.max(context.leaving_to(after.turned()));
                    }
                }
                cell.open_steps =
                    bits(kings[0]).map(|king| (steps.king(king) & empty).count_ones() as u8).sum();
            }
            if cell.best > Score::DRAW || cell.open_steps == 0 {
                queue.push(cell.best, side, at);
            }
        });
    }

    /// Takes decided positions nearest the end first, and passes each on to those a king's step before it.
    fn propagate(&mut self, context: &Context) {
        while let Some((score, bucket)) = self.queue.pop_nearest() {
            let offer = score.backed_up();
            for (side, at) in bucket.cells() {
                if self.cells[side][at].best != score {
                    continue; // A quicker win was found after this one was queued.
                }
                let (ours, theirs) = (context.kings[side], context.kings[1 - side]);
                let (our_rank, their_rank) =
                    (at as u32 / theirs.len() as u32, at as u32 % theirs.len() as u32);
                let column = ours.turned[our_rank as usize] as usize;
                for &row in theirs.neighbours(theirs.turned[their_rank as usize] as usize) {
                    let before = row as usize * ours.len() + column;
                    if self.cells[1 - side][before].take(offer) {
                        self.queue.push(self.cells[1 - side][before].best, 1 - side, before);
                    }
                }
            }
            self.queue.recycle(bucket);
        }
    }

    fn store(&mut self, context: &Context, side: usize, men: [u32; 2]) {
        let (ours, theirs, table) = (context.kings[side], context.kings[1 - side], context.tables[side]);
        let cells = &self.cells[side];
        let mut number = table.index.with_men(men).start;
        self.free.each([ours, theirs], men, |[our_rank, their_rank], _| {
            let cell = cells[our_rank * theirs.len() + their_rank];
            // A step that was never found to lose holds the draw.
            table.set(number, cell.best.max(if cell.open_steps > 0 { Score::DRAW } else { Score::LOST }));
            number += 1;
        });
    }
}

impl Cell {
    /// Learns that one king's step is worth `offer`, and says whether that decides the position.
    #[inline]
    fn take(&mut self, offer: Score) -> bool {
        if offer > Score::DRAW {
            let quicker = (self.open_steps > 0) & (offer > self.best);
            self.best = if quicker { offer } else { self.best };
            quicker
        } else {
            let losing = (self.open_steps > 0) & (self.best < Score::DRAW);
            self.best = self.best.max(if losing { offer } else { Score::LOST });
            self.open_steps -= u8::from(losing);
            losing & (self.open_steps == 0)
        }
    }
}

/// Room for the placements of each side's kings that avoid the men.
#[derive(Default)]
struct FreePlacements([Vec<(usize, u32)>; 2]);

impl FreePlacements {
    /// Visits the ranks and squares of the kings of each position with these men, in the order of the index.
    #[inline]
    fn each(&mut self, kings: [&Placements; 2], men: [u32; 2], mut visit: impl FnMut([usize; 2], [u32; 2])) {
        for (placements, found) in kings.iter().zip(&mut self.0) {
            placements.avoiding(men[0] | men[1], found);
        }
        for &(our_rank, ours) in &self.0[0] {
            for &(their_rank, theirs) in &self.0[1] {
                if ours & theirs == 0 {
                    visit([our_rank, their_rank], [ours, theirs]);
                }
            }
        }
    }
}
