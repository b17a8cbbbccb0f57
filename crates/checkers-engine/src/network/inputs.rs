//! Which weights a position and its moves choose. White's are turned round, so both sides share them.

use crownfield_checkers::{Move, Position, Side};

pub(crate) const BLOCKS: usize = 8;
/// A square is empty, or holds our man, their man, our king or their king.
pub(crate) const CONTENTS: usize = 5;
const PATTERNS: usize = CONTENTS.pow(4);
pub(crate) const ROWS: usize = BLOCKS * PATTERNS;
pub(crate) const PHASES: usize = 6;
/// A start square and a direction.
pub(crate) const PATHS: usize = 128;
pub(crate) const MOVE_SLOTS: usize = 4 * PATHS;

#[inline(always)]
pub(crate) fn phase_of(position: &Position) -> usize {
    const BY_PIECES: [u8; 32] =
        [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5];
    usize::from(BY_PIECES[position.piece_count() as usize % 32])
}

/// For each side and each byte of a bitboard (two rows of the board), its bits as base-5 digits: the left
/// block in the low half and the right block in the high half. White's bytes are read backwards.
static DIGITS: [[u32; 256]; 2] = {
    const PLACES: [u32; 8] = [1, 5, 1 << 16, 5 << 16, 25, 125, 25 << 16, 125 << 16];
    let mut digits = [[0; 256]; 2];
    let mut i = 0;
    while i < 256 * 8 {
        let (byte, bit) = (i / 8, i % 8);
        if byte >> bit & 1 == 1 {
            digits[0][byte] += PLACES[bit];
            digits[1][byte] += PLACES[7 - bit];
        }
        i += 1;
    }
    digits
};

/// The row that each block chooses.
#[inline(always)]
pub(crate) fn rows_of(position: &Position) -> [usize; BLOCKS] {
    let side = position.turn();
    let digits = &DIGITS[side.index()];
    let bytes =
        |bitboard: u32| if side == Side::Black { bitboard.to_le_bytes() } else { bitboard.to_be_bytes() };
    let (ours, theirs, kings) =
        (bytes(position.pieces(side)), bytes(position.pieces(!side)), bytes(position.kings()));
    let mut rows = [0; BLOCKS];
    for band in 0..BLOCKS / 2 {
        let of = |bytes: [u8; 4]| digits[usize::from(bytes[band])] as usize;
        let both = of(ours) + 2 * (of(theirs) + of(kings));
        rows[2 * band] = 2 * band * PATTERNS + (both & 0xFFFF);
        rows[2 * band + 1] = (2 * band + 1) * PATTERNS + (both >> 16);
    }
    rows
}

/// A row's block, and what stands on its squares: the two nearer us, then the two further.
#[inline(always)]
pub(crate) fn contents_of(row: usize) -> (usize, [usize; 4]) {
    (row / PATTERNS, [0, 1, 2, 3].map(|square| row % PATTERNS / CONTENTS.pow(square) % CONTENTS))
}

/// No man stands on its far row.
pub(super) fn is_possible(row: usize) -> bool {
    const OUR_MAN: usize = 1;
    const THEIR_MAN: usize = 2;
    match contents_of(row) {
        (0 | 1, contents) => !contents[..2].contains(&THEIR_MAN),
        (6 | 7, contents) => !contents[2..].contains(&OUR_MAN),
        _ => true,
    }
}

#[inline(always)]
pub(crate) fn path_of(mv: Move) -> u8 {
    let (from, to) = (mv.from().index(), mv.to().index());
    (from * 4 + usize::from(to > from) * 2 + (to >> usize::from(mv.is_capture()) & 1)) as u8
}

/// A step as the network knows it: its path, whether a king takes it, and whether it offers a capture.
#[derive(Clone, Copy, Default)]
pub(crate) struct MoveSlot(u16);

impl MoveSlot {
    #[inline(always)]
    pub(crate) fn of(position: &Position, mv: Move) -> Self {
        let path = path_of(mv) ^ if position.turn() == Side::Black { 0 } else { PATHS as u8 - 1 };
        let kind = u16::from(position.is_reversible(mv)) | u16::from(position.play(mv).must_capture()) << 1;
        Self(u16::from(path) + kind * PATHS as u16)
    }

    /// [`Self::of`] for each move. With the side settled first, the loop has no branch.
    #[inline(always)]
    pub(crate) fn fill(position: &Position, moves: &[Move], slots: &mut [Self]) {
        #[inline(always)]
        fn each(position: &Position, moves: &[Move], slots: &mut [MoveSlot]) {
            for (slot, &mv) in slots.iter_mut().zip(moves) {
                *slot = MoveSlot::of(position, mv);
            }
        }
        match position.turn() {
            Side::Black => each(&position.with_turn(Side::Black), moves, slots),
            Side::White => each(&position.with_turn(Side::White), moves, slots),
        }
    }

    #[inline(always)]
    pub(crate) fn offers_capture(self) -> bool {
        self.index() >= 2 * PATHS
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % MOVE_SLOTS
    }
}
