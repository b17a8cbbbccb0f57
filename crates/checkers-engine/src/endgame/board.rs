//! Positions as the tables see them, and the tables' one door to the rules.

use std::sync::LazyLock;

use crownfield_checkers::{MoveList, Position, Side};

use super::index::bits;
use super::material::Material;

/// Where a man can stand: anywhere but on its far row.
pub(super) const MAN_SQUARES: [u32; 2] = [0x0fff_ffff, 0xffff_fff0];

/// A position turned so that the side to move, index 0, plays as Black does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) men: [u32; 2],
    pub(super) kings: [u32; 2],
}

/// Both sides' squares as the other side sees them.
#[inline]
pub(super) fn turned(squares: [u32; 2]) -> [u32; 2] {
    let both = (u64::from(squares[1]) << 32 | u64::from(squares[0])).reverse_bits();
    [both as u32, (both >> 32) as u32]
}

/// The steps that these men of side 0 have taken from their back row, in all.
pub(super) fn rows_advanced(men: u32) -> usize {
    bits(men).map(|man| man.trailing_zeros() as usize / 4).sum()
}

impl Board {
    #[inline]
    pub(super) fn of(position: &Position) -> Board {
        let (pieces, kings) = (Side::BOTH.map(|side| position.pieces(side)), position.kings());
        let board = Board { men: pieces.map(|own| own & !kings), kings: pieces.map(|own| own & kings) };
        if position.turn() == Side::Black { board } else { board.turned() }
    }

    #[inline]
    pub(super) fn position(self) -> Position {
        let [ours, theirs] = self.pieces();
        Position::from_bitboards(ours, theirs, self.kings[0] | self.kings[1], Side::Black)
            .expect("the index holds only legal positions")
    }

    /// The same pieces with the other side to move.
    #[inline]
    pub(super) fn turned(self) -> Board {
        Board { men: turned(self.men), kings: turned(self.kings) }
    }

    #[inline]
    pub(super) fn pieces(self) -> [u32; 2] {
        [self.men[0] | self.kings[0], self.men[1] | self.kings[1]]
    }

    #[inline]
    pub(super) fn occupied(self) -> u32 {
        self.pieces()[0] | self.pieces()[1]
    }

    #[inline]
    pub(super) fn material(self) -> Material {
        let count = |squares: u32| squares.count_ones() as usize;
        Material { men: self.men.map(count), kings: self.kings.map(count) }
    }

    #[inline]
    pub(super) fn must_capture(self) -> bool {
        self.position().must_capture()
    }

    /// Visits the board after each legal move.
    #[inline]
    pub(super) fn each_successor(self, mut visit: impl FnMut(Board)) {
        let (position, mut moves) = (self.position(), MoveList::new());
        position.fill_moves(&mut moves);
        moves.iter().for_each(|&mv| visit(Board::of(&position.play(mv))));
    }
}

/// Where a piece of side 0 can step on an empty board, as the move generator has it.
pub(super) struct Steps {
    man: [u32; 32],
    king: [u32; 32],
}

impl Steps {
    #[inline]
    pub(super) fn man(&self, from: u32) -> u32 {
        self.man[from.trailing_zeros() as usize % 32]
    }

    #[inline]
    pub(super) fn king(&self, from: u32) -> u32 {
        self.king[from.trailing_zeros() as usize % 32]
    }
}

pub(super) fn steps() -> &'static Steps {
    fn targets(piece: u32, kings: u32) -> u32 {
        Position::from_bitboards(piece, 0, kings, Side::Black)
            .map_or(0, |alone| alone.legal_moves().iter().map(|mv| mv.to().bit()).sum())
    }
    static STEPS: LazyLock<Steps> = LazyLock::new(|| Steps {
        man: std::array::from_fn(|square| targets(1 << square, 0)),
        king: std::array::from_fn(|square| targets(1 << square, 1 << square)),
    });
    &STEPS
}
