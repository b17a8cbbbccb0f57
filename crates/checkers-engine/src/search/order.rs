//! The order in which one node tries its moves.

use crownfield_checkers::{Move, MoveList, Position};

use super::history::{History, Slots};

pub(super) struct Order<'a> {
    position: &'a Position,
    moves: &'a [Move],
    /// The table's best move. It goes first, and often ends the node before the others are ranked.
    favourite: Option<usize>,
    threatened: bool,
    previous_path: u8,
    /// A move's merit, with its index in the low byte. Those tried come first.
    ranks: [i32; MoveList::CAPACITY],
}

impl<'a> Order<'a> {
    #[inline(always)]
    pub(super) fn new(
        position: &'a Position,
        moves: &'a [Move],
        favourite: Option<usize>,
        threatened: bool,
        previous_path: u8,
    ) -> Self {
        let favourite = favourite.filter(|&index| index < moves.len());
        Self { position, moves, favourite, threatened, previous_path, ranks: [0; _] }
    }

    /// The index and merit of the next move, when `tried` have been picked.
    #[inline(always)]
    pub(super) fn pick(&mut self, tried: usize, history: &History) -> (usize, i32) {
        if let (0, Some(index)) = (tried, self.favourite) {
            self.ranks[0] = index as i32;
            return (index, 0);
        }
        if tried == usize::from(self.favourite.is_some()) {
            let others = (0..self.moves.len()).filter(|&index| Some(index) != self.favourite);
            for (place, index) in (tried..).zip(others) {
                let mv = self.moves[index];
                let merit = if mv.is_capture() {
                    mv.captured().count_ones() as i32
                } else {
                    history.merit(self.slots(mv))
                };
                self.ranks[place] = merit << 8 | index as i32;
            }
        }
        let mut top = self.ranks[tried];
        for rank in &mut self.ranks[tried + 1..self.moves.len()] {
            (top, *rank) = (top.max(*rank), top.min(*rank));
        }
        self.ranks[tried] = top;
        ((top & 255) as usize, top >> 8)
    }

    /// Rewards the last move picked, at the cost of those before it.
    #[inline(always)]
    pub(super) fn learn_from_cutoff(&self, last: usize, depth: i32, history: &mut History) {
        if self.moves[0].is_capture() {
            return;
        }
        let bonus = (64 * (depth + 1)).min(1024);
        for (tried, rank) in self.ranks[..=last].iter().enumerate() {
            history.reward(
                self.slots(self.moves[(rank & 255) as usize]),
                if tried == last { bonus } else { -bonus },
            );
        }
    }

    #[inline(always)]
    fn slots(&self, mv: Move) -> Slots {
        Slots::of(self.position, mv, self.threatened, self.previous_path)
    }
}
