//! The move generator: C3 to C6, C8, C10 and C11.

use crate::bits::{BOARD, backward, forward};
use crate::{Move, MoveList, Position, Side};

impl Position {
    /// Every legal move. None means that the side to move has lost (C9).
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.fill_moves(&mut moves);
        moves
    }

    /// [`legal_moves`](Self::legal_moves) into a list of the caller's, for hot loops.
    #[inline(always)]
    pub fn fill_moves(&self, moves: &mut MoveList) {
        moves.clear();
        match self.turn {
            Side::Black => self.fill::<true>(moves),
            Side::White => self.fill::<false>(moves),
        }
    }

    /// Whether the side to move can capture, and so has to (C5).
    #[inline(always)]
    pub fn must_capture(&self) -> bool {
        match self.turn {
            Side::Black => self.jumpers::<true>() != 0,
            Side::White => self.jumpers::<false>() != 0,
        }
    }

    /// Whether the side to move has any move.
    #[inline(always)]
    pub fn can_move(&self) -> bool {
        let steps = match self.turn {
            Side::Black => self.step_targets::<true>(),
            Side::White => self.step_targets::<false>(),
        };
        steps != [0; 4] || self.must_capture()
    }

    #[inline(always)]
    fn fill<const BLACK: bool>(&self, moves: &mut MoveList) {
        match self.jumpers::<BLACK>() {
            0 => self.each_step::<BLACK>(
                #[inline(always)]
                |from, to| moves.push(Move::new(from, to, 0, 0)),
            ),
            jumpers => self.each_capture::<BLACK>(jumpers, &mut |from, to, captured, directions| {
                moves.push(Move::new(from, to, captured, directions));
            }),
        }
    }

    #[inline(always)]
    fn empty(&self) -> u64 {
        BOARD ^ self.us ^ self.them
    }

    /// The squares from which a piece could jump forward, by 4 and by 5.
    #[inline(always)]
    pub(crate) fn springboards<const BLACK: bool>(&self) -> [u64; 2] {
        let ahead = |by| backward::<BLACK>(self.them & backward::<BLACK>(self.empty(), by), by);
        [ahead(4), ahead(5)]
    }

    /// The pieces that can capture.
    #[inline(always)]
    pub(crate) fn jumpers<const BLACK: bool>(&self) -> u64 {
        let [ahead_4, ahead_5] = self.springboards::<BLACK>();
        let behind = |by| forward::<BLACK>(self.them & forward::<BLACK>(self.empty(), by), by);
        self.us & (ahead_4 | ahead_5 | self.kings & (behind(4) | behind(5)))
    }

    /// The squares that a step can reach: forward by 4 and 5, then backward by 4 and 5.
    #[inline(always)]
    pub(crate) fn step_targets<const BLACK: bool>(&self) -> [u64; 4] {
        let (empty, kings) = (self.empty(), self.us & self.kings);
        [
            forward::<BLACK>(self.us, 4) & empty,
            forward::<BLACK>(self.us, 5) & empty,
            backward::<BLACK>(kings, 4) & empty,
            backward::<BLACK>(kings, 5) & empty,
        ]
    }

    /// Visits the start and end of each step.
    #[inline(always)]
    pub(crate) fn each_step<const BLACK: bool>(&self, mut visit: impl FnMut(u64, u64)) {
        let [ahead_4, ahead_5, behind_4, behind_5] = self.step_targets::<BLACK>();
        for to in Bits(ahead_4) {
            visit(backward::<BLACK>(to, 4), to);
        }
        for to in Bits(ahead_5) {
            visit(backward::<BLACK>(to, 5), to);
        }
        if behind_4 | behind_5 != 0 {
            for to in Bits(behind_4) {
                visit(forward::<BLACK>(to, 4), to);
            }
            for to in Bits(behind_5) {
                visit(forward::<BLACK>(to, 5), to);
            }
        }
    }

    /// Visits the start, end, pieces taken and hop directions of each capture.
    #[inline(always)]
    pub(crate) fn each_capture<const BLACK: bool>(
        &self,
        jumpers: u64,
        visit: &mut impl FnMut(u64, u64, u64, u32),
    ) {
        for from in Bits(jumpers) {
            // The start square is empty during the jump (C11), and a man stays a man until it ends (C10).
            let jump =
                Jump { from, king: self.kings & from != 0, enemies: self.them, empty: self.empty() | from };
            jump.go_on::<BLACK>(from, jump.victims::<BLACK>(from, 0), 0, 0, visit);
        }
    }
}

/// What stays the same over the hops of one piece's capture.
struct Jump {
    from: u64,
    king: bool,
    enemies: u64,
    empty: u64,
}

impl Jump {
    /// The pieces that can be jumped from `at`.
    #[inline(always)]
    fn victims<const BLACK: bool>(&self, at: u64, captured: u64) -> u64 {
        let ahead = |by| forward::<BLACK>(at, by) & backward::<BLACK>(self.empty, by);
        let behind = |by| backward::<BLACK>(at, by) & forward::<BLACK>(self.empty, by);
        let behind = if self.king { behind(4) | behind(5) } else { 0 };
        (ahead(4) | ahead(5) | behind) & (self.enemies ^ captured)
    }

    #[inline(always)]
    fn go_on<const BLACK: bool>(
        &self,
        at: u64,
        victims: u64,
        captured: u64,
        directions: u32,
        visit: &mut impl FnMut(u64, u64, u64, u32),
    ) {
        for over in Bits(victims) {
            let shift = over.trailing_zeros().wrapping_sub(at.trailing_zeros());
            let landing = over.rotate_left(shift);
            let directions = directions << 2 | shift >> 31 << 1 | shift & 1;
            match self.victims::<BLACK>(landing, captured | over) {
                0 => visit(self.from, landing, captured | over, directions),
                more => self.hop_again::<BLACK>(landing, more, captured | over, directions, visit),
            }
        }
    }

    /// Keeps the rare longer captures out of line, so that the first hop can be inlined.
    #[inline(never)]
    fn hop_again<const BLACK: bool>(
        &self,
        at: u64,
        victims: u64,
        captured: u64,
        directions: u32,
        visit: &mut impl FnMut(u64, u64, u64, u32),
    ) {
        self.go_on::<BLACK>(at, victims, captured, directions, visit);
    }
}

/// Each set bit in turn, as a mask.
struct Bits(u64);

impl Iterator for Bits {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
