use std::fmt;

/// One of the 32 dark squares. Black starts on 1 to 12, White on 21 to 32 (C1).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it is from 1 to 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=32) { Some(Self(number - 1)) } else { None }
    }

    /// The square at a [`row`](Self::row) and [`column`](Self::column), if that is a dark one.
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        if row < 8 && column < 8 && (row + column) % 2 == 1 { Some(Self(row * 4 + column / 2)) } else { None }
    }

    /// The squares of a bitboard, ascending. Bit `n - 1` is square `n`.
    #[inline]
    pub fn each(mut bitboard: u32) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let square = (bitboard != 0).then(|| Self(bitboard.trailing_zeros() as u8));
            bitboard &= bitboard.wrapping_sub(1);
            square
        })
    }

    /// Its number, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its number less one, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 & 31) as usize
    }

    /// The bitboard that holds this square alone.
    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self.0
    }

    /// From 0 (squares 1 to 4, Black's back row) to 7.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// From 0 to 7, left to right as White sees the board.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 4 * 2 + 1 - self.row() % 2
    }

    pub(crate) const FIRST: Self = Self(0);

    /// From a bit number of the padded layout.
    #[inline(always)]
    pub(crate) const fn from_padded(bit: u32) -> Self {
        Self((bit - bit * 57 / 512) as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
