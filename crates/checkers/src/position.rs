use std::fmt;
use std::ops::Not;

use crate::bits::{BOTTOM_ROW, TOP_ROW, pad, unpad};
use crate::{Move, Square};

const PIECES_PER_SIDE: u32 = 12;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The darker side, which moves first.
    Black,
    /// The lighter side.
    White,
}

impl Side {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// 0 for Black and 1 for White.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other player; also written `!side`.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    #[inline(always)]
    pub(crate) const fn far_row(self) -> u64 {
        match self {
            Self::Black => TOP_ROW,
            Self::White => BOTTOM_ROW,
        }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.opponent()
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Black", "White"][self.index()])
    }
}

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    side: Side,
    king: bool,
}

impl Piece {
    /// Whose it is.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Whether it has been crowned.
    pub const fn is_king(self) -> bool {
        self.king
    }
}

/// The pieces on the board and the side to move. It reads (`FromStr`) and prints (`Display`) as a FEN.
///
/// In every bitboard that it takes or gives, bit `n - 1` is square `n`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) us: u64,
    pub(crate) them: u64,
    pub(crate) kings: u64,
    pub(crate) turn: Side,
}

impl Position {
    /// The start of a game (C1, C2).
    pub const START: Self = Self { us: pad(0xFFF), them: pad(0xFFF0_0000), kings: 0, turn: Side::Black };

    /// A position from each side's pieces and the kings among them.
    #[inline]
    pub fn from_bitboards(black: u32, white: u32, kings: u32, turn: Side) -> Result<Self, SetupError> {
        let first = |bitboard: u32| Square::each(bitboard).next();
        if let Some(square) = first(black & white) {
            return Err(SetupError::SharedSquare(square));
        }
        if let Some(square) = first(kings & !(black | white)) {
            return Err(SetupError::KingWithoutPiece(square));
        }
        if let Some(square) = first((black & unpad(TOP_ROW) | white & unpad(BOTTOM_ROW)) & !kings) {
            return Err(SetupError::Uncrowned(square));
        }
        for (side, pieces) in [(Side::Black, black), (Side::White, white)] {
            if pieces.count_ones() > PIECES_PER_SIDE {
                return Err(SetupError::TooManyPieces(side));
            }
        }
        let (us, them) = if turn == Side::Black { (black, white) } else { (white, black) };
        Ok(Self { us: pad(us), them: pad(them), kings: pad(kings), turn })
    }

    /// The side to move.
    #[inline(always)]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The bitboard of a side's men and kings.
    #[inline(always)]
    pub fn pieces(&self, side: Side) -> u32 {
        unpad(if side == self.turn { self.us } else { self.them })
    }

    /// The bitboard of both sides' kings.
    #[inline(always)]
    pub const fn kings(&self) -> u32 {
        unpad(self.kings)
    }

    /// How many pieces stand on the board.
    #[inline(always)]
    pub const fn piece_count(&self) -> u32 {
        (self.us | self.them).count_ones()
    }

    /// What stands on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side) & square.bit() != 0)?;
        Some(Piece { side, king: self.kings() & square.bit() != 0 })
    }

    /// The same pieces with `turn` to move.
    #[inline(always)]
    #[must_use]
    pub fn with_turn(&self, turn: Side) -> Self {
        if turn == self.turn { *self } else { Self { us: self.them, them: self.us, kings: self.kings, turn } }
    }

    /// The board turned round and the colours swapped, which has the same value for the side to move.
    #[inline]
    #[must_use]
    pub const fn flipped(&self) -> Self {
        const fn turned(x: u64) -> u64 {
            x.reverse_bits() >> 29
        }
        Self {
            us: turned(self.us),
            them: turned(self.them),
            kings: turned(self.kings),
            turn: self.turn.opponent(),
        }
    }

    /// The position after `mv`, which must be one of [`legal_moves`](Self::legal_moves): it isn't checked.
    #[inline(always)]
    #[must_use]
    pub fn play(&self, mv: Move) -> Self {
        self.moved(mv.start_bit(), mv.end_bit(), mv.captured_bits())
    }

    #[inline(always)]
    pub(crate) fn moved(&self, from: u64, to: u64, captured: u64) -> Self {
        let crowned = if self.kings & from != 0 { to } else { to & self.turn.far_row() };
        Self {
            us: self.them & !captured,
            them: self.us & !from | to,
            kings: self.kings & !(from | captured) | crowned,
            turn: self.turn.opponent(),
        }
    }

    /// Whether `mv` turns a man into a king (C7).
    #[inline(always)]
    pub fn crowns(&self, mv: Move) -> bool {
        self.kings & mv.start_bit() == 0 && mv.end_bit() & self.turn.far_row() != 0
    }

    /// Whether `mv` is a king's step: the only kind of move that brings a draw by C12 nearer.
    #[inline(always)]
    pub fn is_reversible(&self, mv: Move) -> bool {
        !mv.is_capture() && self.kings & mv.start_bit() != 0
    }

    /// A well-mixed hash, for tables in memory. It may change between versions of this crate.
    #[inline(always)]
    pub const fn key(&self) -> u64 {
        const fn fold(a: u64, b: u64) -> u64 {
            let product = a as u128 * b as u128;
            product as u64 ^ (product >> 64) as u64
        }
        let ours = fold(self.us | (self.turn as u64 + 1) << 40, 0x9E37_79B9_7F4A_7C15);
        let theirs = fold(self.them | 1 << 41, 0xC2B2_AE3D_27D4_EB4F);
        let kings = fold(self.kings | 1 << 42, 0xD6E8_FEB8_6659_FD93);
        fold(ours ^ theirs.rotate_left(21) ^ kings.rotate_left(42), 0xA076_1D64_78BD_642F)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why some pieces don't make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// Two pieces stand on this square.
    SharedSquare(Square),
    /// This square is marked as a king but holds no piece.
    KingWithoutPiece(Square),
    /// A man stands on its far row.
    Uncrowned(Square),
    /// This side has more than 12 pieces.
    TooManyPieces(Side),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SharedSquare(square) => write!(f, "square {square} holds two pieces; remove one"),
            Self::KingWithoutPiece(square) => write!(f, "the king on {square} is nobody's; give it a side"),
            Self::Uncrowned(square) => {
                write!(f, "the man on {square} is on its far row; make it a king, K{square}")
            }
            Self::TooManyPieces(side) => {
                write!(
                    f,
                    "{side} has more than the {PIECES_PER_SIDE} pieces of American checkers; remove some"
                )
            }
        }
    }
}

impl std::error::Error for SetupError {}
