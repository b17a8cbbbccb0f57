//! Running through the steps that need nobody's decision, for those who play many games and record none.

use super::{Battle, Next, State, Step};
use crate::Roll;
use crate::dice::{most_attack_dice, most_defence_dice};

impl State {
    /// For Crownfield's own arena and tuner, and no promise: takes automatic actions and draws chance until a seat
    /// has to choose or the game is over, and returns how many actions that took. It takes at most `most`.
    ///
    /// The state and the draws are those of a loop over [`next`](Self::next), which is slower but shows each step.
    #[inline]
    #[doc(hidden)]
    pub fn run_on(&mut self, most: u32, mut draw: impl FnMut(u32) -> u32) -> u32 {
        self.copies.outdate();
        let mut taken = 0;
        loop {
            while most - taken >= 2 && self.fight_blitz_round(&mut draw) {
                taken += 2;
            }
            match self.next() {
                Next::Automatic(seat, action) if taken < most => {
                    self.carry_out(seat, action).expect("the rules chose it");
                    taken += 1;
                }
                Next::Chance => {
                    let chance = self.sample(&mut draw).expect("chance is next");
                    self.resolve(&chance).expect("it was just drawn");
                }
                _ => return taken,
            }
        }
    }

    /// The attack, the defence and the dice in one go, unless the defender has a say.
    #[inline(always)]
    fn fight_blitz_round(&mut self, draw: &mut impl FnMut(u32) -> u32) -> bool {
        let public = &self.public;
        let (Step::Attack, Some(blitz)) = (public.step, public.blitz) else { return false };
        if public.defender_chooses(blitz.to) {
            return false;
        }
        let (from, to) = (blitz.from, blitz.to);
        let battle = Battle { from, to, dice: most_attack_dice(public.board.armies(from)) };
        self.fight(battle, Roll::drawn(battle.dice, most_defence_dice(public.board.armies(to)), draw));
        true
    }
}
