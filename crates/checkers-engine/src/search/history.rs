//! Move ordering by what has worked before.

use crownfield_checkers::{Move, Position};

/// A start square and a direction.
const PATHS: usize = 128;
const LIMIT: i32 = 8192;

/// The slots that hold what is known of one move.
#[derive(Clone, Copy, Default)]
pub(super) struct Slots {
    alone: u16,
    as_reply: u16,
}

pub(crate) struct History {
    /// By path, side, king or man, and whether the move offers a capture or answers a threat.
    alone: Box<[i16; PATHS * 16]>,
    /// By path, side, and the path of the move before.
    as_reply: Box<[i16; PATHS * 2 * PATHS]>,
}

#[inline(always)]
pub(super) fn path_of(mv: Move) -> u8 {
    let (from, to) = (mv.from().index(), mv.to().index());
    (from * 4 + usize::from(to > from) * 2 + (to >> usize::from(mv.is_capture()) & 1)) as u8
}

impl Slots {
    #[inline(always)]
    pub(super) fn of(position: &Position, mv: Move, threatened: bool, previous_path: u8) -> Self {
        let path = u16::from(path_of(mv)) | (position.turn().index() as u16) << 7;
        let offers = position.play(mv).must_capture();
        let kind =
            u16::from(position.is_reversible(mv)) | u16::from(offers) << 1 | u16::from(threatened) << 2;
        Self { alone: path | kind << 8, as_reply: path | u16::from(previous_path) << 8 }
    }
}

impl History {
    pub(crate) fn new() -> Self {
        Self { alone: Box::new([0; _]), as_reply: Box::new([0; _]) }
    }

    #[inline(always)]
    pub(super) fn merit(&self, slots: Slots) -> i32 {
        2 * i32::from(self.alone[usize::from(slots.alone)])
            + i32::from(self.as_reply[usize::from(slots.as_reply)])
    }

    /// The nearer a slot is to its limit, the less it moves that way.
    #[inline(always)]
    pub(super) fn reward(&mut self, slots: Slots, bonus: i32) {
        for slot in
            [&mut self.alone[usize::from(slots.alone)], &mut self.as_reply[usize::from(slots.as_reply)]]
        {
            *slot += (bonus - i32::from(*slot) * bonus.abs() / LIMIT) as i16;
        }
    }
}
