//! Who can eliminate whom before they move again, and what the cards would then pay for.

use crownfield_risk::{MAX_PLAYERS, Seat};

use super::Feature::*;
use super::Relation::*;
use super::supply::luck;
use super::{Scene, Sheet};
use crate::sketch::{FULL_HAND, OVERFULL_HAND, set_value};
use crate::value::lanes::Lanes;
use crate::value::{COST_OF_A_DEFENDER, LOOSE_END};

/// Shortfalls, in average strengths, are cut off here: beyond these, more makes no difference.
const HOPELESS: f32 = 2.0;
const AMPLE: f32 = -1.0;

/// A hunter who moves after its victim counts for this much, as the victim can still flee or strike first.
const LATER_HUNT: f32 = 0.5;

/// The share of an elimination's cost that is a loss to the hunter. The rest buys land and one rival fewer.
const WASTED: f32 = 0.5;

/// A second elimination is looked for only after a first that is at least this likely.
const WORTH_FOLLOWING: f32 = 0.02;

#[inline(always)]
pub(super) fn write(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    let Scene { sketch, survey, supply, unit, .. } = scene;
    let shortfalls = shortfalls(scene);
    let expected = supply.expected();
    let mut easiest = [HOPELESS; MAX_PLAYERS];
    for (place, victim) in scene.places() {
        let (shortfall, cost) = (shortfalls[victim], survey.sides[victim].cost);
        let growth = COST_OF_A_DEFENDER * expected[victim];
        let before_and_after = [
            (0.0, supply.chances_to_find(shortfall, cost)),
            (growth, supply.chances_to_find(shortfall + growth, cost + growth)),
        ];
        let loot = supply.card_value[victim];
        // 1 if the cards are worth what they cost.
        let lure = 2.0 * loot / (loot + cost);
        let (mut survives, mut survives_later, mut safety) = (1.0, 1.0, HOPELESS);
        for (hunter_place, hunter) in scene.places().filter(|&(_, hunter)| scene.are_rivals(hunter, victim)) {
            let later = hunter_place > place;
            let (more, chances) = &before_and_after[usize::from(later)];
            let chance = chances.in_all[hunter];
            let lacks = |armies: f32| ((shortfall[hunter] + more - armies) * unit).clamp(AMPLE, HOPELESS);
            let first = chance * survives * survives_later * if later { LATER_HUNT } else { 1.0 };
            let cards = sketch.hand_after_turn(hunter).0 + sketch.hand_after_turn(victim).0;
            let trades = f32::from(cards >= OVERFULL_HAND);
            sheet.add(hunter_place, Kills, first);
            sheet.add(hunter_place, KillProfit, first * (loot - WASTED * cost).max(0.0) * unit);
            sheet.add(hunter_place, KillAndTrade, first * lure * trades);

            let mut relate = |relation, value| sheet.relate(hunter_place, place, relation, value);
            relate(Shortfall, lacks(supply.income[hunter]));
            relate(ShortfallWithSet, lacks(supply.income[hunter] + supply.set[hunter]));
            relate(KillWithoutSet, chances.without_set[hunter]);
            relate(KillWithSet, chances.with_set[hunter]);
            relate(Kill, chance);
            relate(Profit, ((loot - cost) * unit).max(-HOPELESS));
            relate(TradesAtOnce, trades);
            relate(TradesNextTurn, f32::from(cards + 1 >= FULL_HAND));
            if cards >= OVERFULL_HAND && chance > WORTH_FOLLOWING {
                relate(Chain, chance * second_kill(scene, &shortfalls, hunter, victim, cards));
            }
            easiest[hunter_place] = easiest[hunter_place].min(lacks(expected[hunter]));
            safety = safety.min(lacks(expected[hunter]));
            *(if later { &mut survives_later } else { &mut survives }) *= 1.0 - chance;
        }
        sheet.add(place, Danger, 1.0 - survives);
        sheet.add(place, LuredDanger, (1.0 - survives) * lure);
        sheet.add(place, LaterDanger, (1.0 - survives_later) * lure);
        sheet.add(place, Safety, safety);
    }
    scene.places().for_each(|(place, _)| sheet.add(place, KillShortfall, easiest[place]));
}

/// By victim, then hunter: the new armies that an elimination needs.
#[inline(always)]
fn shortfalls(scene: &Scene<'_>) -> [Lanes; MAX_PLAYERS] {
    let sides = &scene.survey.sides;
    let mut usable = Lanes::default();
    scene.seats.iter().for_each(|&seat| usable[seat] = sides[seat].usable());
    // One stack can't pay for two groups at once, which the groups' own shortfalls overlook.
    let mut shortfalls = [Lanes::default(); MAX_PLAYERS];
    for (shortfall, side) in shortfalls.iter_mut().zip(sides) {
        *shortfall = side.shortfall.max(Lanes::all(side.cost + LOOSE_END * side.groups) - usable);
    }
    shortfalls
}

/// The best chance that the sets of a hunter who has just won `cards` in all pay for another rival.
fn second_kill(scene: &Scene<'_>, shortfalls: &[Lanes], hunter: Seat, victim: Seat, cards: u32) -> f32 {
    let Scene { view, sketch, survey, supply, .. } = scene;
    let sets = (0..cards / 3).map(|earlier| set_value(view, (sketch.sets_traded + earlier) as f32));
    let new_armies = supply.income[hunter] + sets.sum::<f32>();
    let first = &survey.sides[victim];
    let others = scene.seats.iter().filter(|&&other| other != victim && scene.are_rivals(hunter, other));
    let chance = |&other: &Seat| {
        let second = &survey.sides[other];
        let apart = shortfalls[victim][hunter].max(0.0) + shortfalls[other][hunter].max(0.0);
        let both = first.cost + second.cost;
        let together = both + LOOSE_END * (first.groups + second.groups) - survey.sides[hunter].usable();
        Lanes::all(new_armies - apart.max(together)).chance(luck(both))[0]
    };
    others.map(chance).fold(0.0, f32::max)
}
