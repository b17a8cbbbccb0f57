//! What has worked before in this game, which corrects the network's opinion of a move.

use crate::network::inputs::{MOVE_SLOTS, MoveSlot, PATHS};

const LIMIT: i32 = 8192;

/// What, beside the move itself, picks its records.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub side: usize,
    pub threatened: bool,
    pub previous_path: u8,
}

pub(super) struct History {
    /// By side, whether it is threatened, and move.
    alone: Box<[[[i16; MOVE_SLOTS]; 2]; 2]>,
    /// By side, the path of the move before, and path.
    as_reply: Box<[[[i16; PATHS]; PATHS]; 2]>,
}

impl History {
    pub(super) fn new() -> Self {
        Self { alone: Box::new([[[0; _]; _]; _]), as_reply: Box::new([[[0; _]; _]; _]) }
    }

    #[inline(always)]
    fn records(&mut self, setting: Setting, slot: MoveSlot) -> [&mut i16; 2] {
        let side = setting.side % 2;
        [
            &mut self.alone[side][usize::from(setting.threatened)][slot.index()],
            &mut self.as_reply[side][usize::from(setting.previous_path) % PATHS][slot.index() % PATHS],
        ]
    }

    /// From -6 to 6 times `weight`.
    #[inline(always)]
    pub(super) fn merit(&mut self, setting: Setting, slot: MoveSlot, weight: i32) -> i32 {
        let [alone, as_reply] = self.records(setting, slot);
        (2 * i32::from(*alone) + i32::from(*as_reply)) * weight / (LIMIT / 2)
    }

    /// The nearer a record is to its limit, the less it moves that way.
    #[inline(always)]
    pub(super) fn reward(&mut self, setting: Setting, slot: MoveSlot, bonus: i32) {
        for record in self.records(setting, slot) {
            *record += (bonus - i32::from(*record) * bonus.abs() / LIMIT) as i16;
        }
    }
}
