//! What each player can expect to place in its next turn.

use crownfield_risk::{Seat, View};

use crate::sketch::{Sketch, set_value};
use crate::value::lanes::Lanes;
use crate::value::survey::Survey;

/// Strength counts this many turns of income.
const TURNS_OF_INCOME: f32 = 2.0;

const CARDS_IN_A_SET: f32 = 3.0;

/// A fight's losses spread with the square root of its size. This many armies, and as many again for each
/// unit of that root, turn an even chance into a certain one.
const LUCK: f32 = 3.0;

#[derive(Default)]
pub(super) struct Supply {
    pub income: Lanes,
    pub set: Lanes,
    pub set_chance: Lanes,
    pub card_value: Lanes,
    /// Armies, income and cards together.
    pub strength: Lanes,
}

impl Supply {
    #[inline(always)]
    pub fn new(view: &View<'_>, sketch: &Sketch, survey: &Survey, seats: &[Seat]) -> Self {
        let mut supply = Self::default();
        let mut earlier_sets = sketch.sets_traded as f32;
        for &seat in seats {
            let (cards, set_chance) = sketch.hand_after_turn(seat);
            supply.income[seat] = View::territory_income(sketch.held[seat]) as f32;
            supply.set[seat] = set_value(view, earlier_sets);
            supply.set_chance[seat] = set_chance;
            supply.card_value[seat] = cards as f32 * supply.set[seat] / CARDS_IN_A_SET;
            supply.strength[seat] = survey.sides[seat].armies;
            earlier_sets += set_chance;
        }
        for (continent, region) in view.map().continents().zip(&survey.regions) {
            if let Some(holder) = region.holder {
                supply.income[holder] += view.map().bonus(continent) as f32;
            }
        }
        supply.strength = supply.strength + supply.income * TURNS_OF_INCOME + supply.card_value;
        supply
    }

    #[inline(always)]
    pub fn expected(&self) -> Lanes {
        self.income + self.set * self.set_chance
    }

    /// Each player's chance of making up this many armies in a fight of this size.
    #[inline(always)]
    pub fn chances_to_find(&self, shortfall: Lanes, fight: f32) -> Chances {
        let (margin, width) = (self.income - shortfall, luck(fight));
        let (without_set, with_set) = (margin.chance(width), (margin + self.set).chance(width));
        Chances { without_set, with_set, in_all: without_set + (with_set - without_set) * self.set_chance }
    }
}

pub(super) struct Chances {
    pub without_set: Lanes,
    pub with_set: Lanes,
    pub in_all: Lanes,
}

/// The armies by which a fight of this size can go better or worse than expected.
#[inline(always)]
pub(super) fn luck(fight: f32) -> f32 {
    LUCK + LUCK * fight.sqrt()
}
