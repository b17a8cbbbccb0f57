//! Every way to place some kings of one side on the empty board, and the steps between those ways.

use super::board::steps;
use super::index::{bits, rank, subsets};

/// The placements of a number of kings, known by their rank.
pub(super) struct Placements {
    /// The squares of each placement.
    pub(super) squares: Vec<u32>,
    /// The rank of each placement once the board is turned round.
    pub(super) turned: Vec<u32>,
    neighbours: Vec<u32>,
    neighbours_start: Vec<u32>,
}

impl Placements {
    pub(super) fn new(kings: usize) -> Placements {
        let squares = subsets(kings, u32::MAX);
        let turned = squares.iter().map(|set| rank(set.reverse_bits(), 0) as u32).collect();
        let (mut neighbours, mut neighbours_start) = (Vec::new(), vec![0]);
        for &set in &squares {
            for from in bits(set) {
                neighbours.extend(bits(steps().king(from) & !set).map(|to| rank(set ^ from ^ to, 0) as u32));
            }
            neighbours_start.push(neighbours.len() as u32);
        }
        Placements { squares, turned, neighbours, neighbours_start }
    }

    pub(super) fn len(&self) -> usize {
        self.squares.len()
    }

    /// The placements that one king's step leads to, and so also those that it comes from.
    #[inline]
    pub(super) fn neighbours(&self, rank: usize) -> &[u32] {
        &self.neighbours[self.neighbours_start[rank] as usize..self.neighbours_start[rank + 1] as usize]
    }

    /// Replaces `found` with the rank and squares of each placement that avoids `taken`.
    pub(super) fn avoiding(&self, taken: u32, found: &mut Vec<(usize, u32)>) {
        found.clear();
        found.extend(self.squares.iter().copied().enumerate().filter(|(_, set)| set & taken == 0));
    }
}
