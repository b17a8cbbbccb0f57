//! What the rivals' cards and missions mean for an evaluation.

use crownfield_risk::{MAX_PLAYERS, State};

use crate::sketch::{Sketch, set_chances};
use crate::value::{Judge, Quest, Quests};

#[derive(Clone, Debug)]
pub(crate) struct Secrets {
    set_chances: [[f32; 2]; MAX_PLAYERS],
    quests: Quests,
}

impl Secrets {
    pub fn of(state: &State) -> Self {
        Self {
            set_chances: std::array::from_fn(|seat| set_chances(&state.view(Some(seat)))),
            quests: std::array::from_fn(|seat| Quest::of(&state.view(Some(seat)))),
        }
    }

    pub(super) fn tell(&self, judge: &mut Judge<'_>) {
        judge.quests.clone_from(&self.quests);
    }

    pub(super) fn show(&self, sketch: &mut Sketch) {
        self.set_chances.iter().enumerate().for_each(|(seat, &chances)| sketch.show_hand(seat, chances));
    }
}
