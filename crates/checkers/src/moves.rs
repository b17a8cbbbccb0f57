use std::fmt;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use crate::bits::unpad;
use crate::{Route, Square};

/// One whole move: a step, or every hop of a capture. Two routes of one capture are two moves.
///
/// It prints as `11-15`, or with every landing square, as `9x18x27`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// In the padded layout. No piece on an edge can be jumped, so 32 bits are enough.
    captured: u32,
    /// Six bits each for the start and the end, then two for the direction of each hop.
    path: u32,
}

/// The shift of each direction code.
const DIRECTIONS: [i32; 4] = [4, 5, -4, -5];

impl Move {
    #[inline(always)]
    pub(crate) const fn new(from: u64, to: u64, captured: u64, directions: u32) -> Self {
        Self {
            captured: captured as u32,
            path: from.trailing_zeros() | to.trailing_zeros() << 6 | directions << 12,
        }
    }

    #[inline(always)]
    pub(crate) const fn start_bit(self) -> u64 {
        1 << (self.path & 63)
    }

    #[inline(always)]
    pub(crate) const fn end_bit(self) -> u64 {
        1 << (self.path >> 6 & 63)
    }

    #[inline(always)]
    pub(crate) const fn captured_bits(self) -> u64 {
        self.captured as u64
    }

    /// The square that the piece leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::from_padded(self.path & 63)
    }

    /// The square that the piece ends on.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_padded(self.path >> 6 & 63)
    }

    /// Whether it jumps.
    #[inline(always)]
    pub const fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// The bitboard of the pieces taken. Bit `n - 1` is square `n`.
    #[inline(always)]
    pub const fn captured(self) -> u32 {
        unpad(self.captured as u64)
    }

    /// The squares of the pieces taken, in the order that they are jumped.
    pub fn jumped(self) -> impl Iterator<Item = Square> {
        self.hops().map(|(over, _)| over)
    }

    /// The start and every landing square.
    #[inline]
    pub fn route(self) -> Route {
        let mut route = Route::starting(self.from(), self.is_capture());
        if self.is_capture() {
            self.hops().for_each(|(_, landing)| route.push(landing));
        } else {
            route.push(self.to());
        }
        route
    }

    #[inline]
    fn hops(self) -> impl Iterator<Item = (Square, Square)> {
        let mut at = self.path & 63;
        (0..self.captured.count_ones()).rev().map(move |hop| {
            let shift = DIRECTIONS[(self.path >> (12 + 2 * hop) & 3) as usize];
            let over = at.wrapping_add_signed(shift);
            at = over.wrapping_add_signed(shift);
            (Square::from_padded(over), Square::from_padded(at))
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.route().fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The moves of one position, held without allocating. It derefs to a slice.
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    moves: [MaybeUninit<Move>; Self::CAPACITY],
}

impl MoveList {
    /// More than any position has moves.
    pub const CAPACITY: usize = 128;

    /// An empty list, for [`Position::fill_moves`](crate::Position::fill_moves).
    #[inline(always)]
    pub const fn new() -> Self {
        Self { len: 0, moves: [const { MaybeUninit::uninit() }; Self::CAPACITY] }
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, mv: Move) {
        self.moves[self.len].write(mv);
        self.len += 1;
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        // SAFETY: `push` has written the first `len` moves.
        unsafe { std::slice::from_raw_parts(self.moves.as_ptr().cast(), self.len) }
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        // SAFETY: `push` has written the first `len` moves.
        unsafe { std::slice::from_raw_parts_mut(self.moves.as_mut_ptr().cast(), self.len) }
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline(always)]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
