//! The order in which one node tries its moves.

use crownfield_checkers::{Move, Position};

use super::Searcher;
use super::history::Setting;
use crate::network::inputs::MoveSlot;

/// Moves beyond this many, which only a crowd of kings has, go unranked and come last.
const RANKED: usize = 32;

pub(super) struct Order<'a> {
    position: &'a Position,
    moves: &'a [Move],
    /// The table's best move. It goes first, and often ends the node before the others are ranked.
    favourite: Option<usize>,
    setting: Setting,
    ranking: Option<Ranking>,
}

#[derive(Default)]
struct Ranking {
    /// A move's merit, with its index in the low byte. Those tried come first.
    ranks: [i32; RANKED],
    /// In the order of the moves.
    slots: [MoveSlot; RANKED],
    top_merit: i32,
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
        let setting = Setting { side: position.turn().index(), threatened, previous_path };
        Self { position, moves, favourite, setting, ranking: None }
    }

    /// The index of the next move when `tried` have been picked, and how far its merit lies below the best.
    #[inline(always)]
    pub(super) fn pick(&mut self, tried: usize, searcher: &mut Searcher) -> (usize, i32) {
        if let (0, Some(index)) = (tried, self.favourite) {
            return (index, 0);
        }
        if tried == usize::from(self.favourite.is_some()) {
            self.rank(searcher);
        }
        let Some(Ranking { ranks, top_merit, .. }) = &mut self.ranking else { return (tried, 0) };
        let Some([next, rest @ ..]) = ranks.get_mut(tried..self.moves.len().min(RANKED)) else {
            return (tried, 0);
        };
        let mut top = *next;
        for rank in rest {
            (top, *rank) = (top.max(*rank), top.min(*rank));
        }
        *next = top;
        (index_in(top), *top_merit - (top >> 8))
    }

    /// Whether a step gives the opponent a capture.
    #[inline(always)]
    pub(super) fn offers_capture(&self, index: usize) -> bool {
        self.slot(index).offers_capture()
    }

    #[inline(always)]
    fn slot(&self, index: usize) -> MoveSlot {
        match &self.ranking {
            Some(ranking) if index < RANKED => ranking.slots[index],
            _ => MoveSlot::of(self.position, self.moves[index]),
        }
    }

    #[inline(always)]
    fn rank(&mut self, searcher: &mut Searcher) {
        let moves = &self.moves[..self.moves.len().min(RANKED)];
        let ranking = self.ranking.insert(Ranking::default());
        ranking.top_merit = i32::MIN;
        let (ranks, slots) = (&mut ranking.ranks[..moves.len()], &mut ranking.slots[..moves.len()]);
        if moves[0].is_capture() {
            for index in 0..moves.len() {
                ranks[index] = moves[index].captured().count_ones() as i32;
            }
        } else {
            MoveSlot::fill(self.position, moves, slots);
            searcher.network.rate(self.position, slots, ranks);
            for index in 0..moves.len() {
                ranks[index] += searcher.memory.history.merit(
                    self.setting,
                    slots[index],
                    searcher.margins.history_weight,
                );
            }
        }
        for (index, rank) in ranks.iter_mut().enumerate() {
            ranking.top_merit = ranking.top_merit.max(*rank);
            *rank = *rank << 8 | index as i32;
        }
        if let Some(index) = self.favourite {
            ranks.swap(0, index);
        }
    }

    /// Rewards the move that ended the node, at the cost of the `tried` before it.
    #[inline(always)]
    pub(super) fn learn_from_cutoff(&self, index: usize, tried: usize, depth: i32, searcher: &mut Searcher) {
        if self.moves[0].is_capture() {
            return;
        }
        let bonus = (64 * (depth + 1)).min(1024);
        if let Some(ranking) = &self.ranking {
            for &rank in ranking.ranks.iter().take(tried) {
                searcher.memory.history.reward(self.setting, self.slot(index_in(rank)), -bonus);
            }
        }
        searcher.memory.history.reward(self.setting, self.slot(index), bonus);
    }
}

fn index_in(rank: i32) -> usize {
    (rank & 255) as usize
}
