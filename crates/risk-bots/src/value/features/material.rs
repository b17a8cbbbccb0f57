//! Armies, land and cards, and the kind of game.

use crownfield_risk::{MAX_PLAYERS, Maneuver, View};

use super::Feature::*;
use super::Relation::*;
use super::{Scene, Sheet};
use crate::sketch::set_value;
use crate::value::lanes::Lanes;

/// A logarithm of strength below any that a player has: the strongest rival of one who has none.
const NOBODY: f32 = -5.0;

/// The features `Crowd` and `Size` are 0 at this many players, and at this average strength.
const USUAL_PLAYERS: f32 = 3.5;
const USUAL_STRENGTH: f32 = 45.0;

/// `Size` stays within what the tuner's games have shown.
const WIDEST_SIZE: f32 = 1.5;

/// More cards than this are traded before they matter.
const MOST_CARDS: u32 = 6;

/// With fewer territories the income is at its floor, and more earn one army for each three.
const LAND_THAT_PAYS: u32 = 12;

/// The size of fight that taking one weak territory is.
const SKIRMISH: f32 = 1.0;

#[inline(always)]
pub(super) fn write(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    write_strength(scene, sheet);
    write_forces(scene, sheet);
    write_cards(scene, sheet);
    write_order(scene, sheet);
    write_game(scene, sheet);
}

#[inline(always)]
fn write_strength(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    let Scene { survey, supply, unit, .. } = scene;
    let (mut sums, mut team_logs) = ([0.0; MAX_PLAYERS], [NOBODY; MAX_PLAYERS]);
    scene.seats.iter().for_each(|&seat| sums[survey.teams[seat]] += supply.strength[seat] * unit);
    for (place, seat) in scene.places() {
        let (own, team) = (supply.strength[seat] * unit, sums[survey.teams[seat]]);
        let log = libm::logf(own);
        team_logs[seat] = if team > own { libm::logf(team) } else { log };
        sheet.add(place, Strength, log);
        sheet.add(place, TeamStrength, team_logs[seat] - log);
    }
    for (place, seat) in scene.places() {
        let rivals = scene.seats.iter().filter(|&&rival| scene.are_rivals(seat, rival));
        sheet.add(
            place,
            Lead,
            team_logs[seat] - rivals.map(|&rival| team_logs[rival]).fold(NOBODY, f32::max),
        );
    }
}

#[inline(always)]
fn write_forces(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    let Scene { sketch, survey, supply, unit, .. } = scene;
    let mut lacks_for_card = Lanes::default();
    scene.seats.iter().for_each(|&seat| lacks_for_card[seat] = -survey.sides[seat].best_margin);
    let card_chance = supply.chances_to_find(lacks_for_card, SKIRMISH).in_all;
    for (place, seat) in scene.places() {
        let (side, held) = (&survey.sides[seat], sketch.held[seat]);
        for (feature, armies) in [
            (Armies, side.armies),
            (Income, supply.income[seat]),
            (Land, held as f32),
            (Mobile, side.mobile),
            (LargestStack, side.largest),
            (Stronghold, side.stronghold),
            (Idle, side.armies - side.mobile - held as f32),
            (Fronts, side.fronts),
            (SoftFronts, side.soft_fronts),
            (Engaged, side.engaged),
            (Outgunned, side.outgunned),
            (Groups, side.groups),
        ] {
            sheet.add(place, feature, armies * unit);
        }
        let paid_for = 3 * View::territory_income(held);
        sheet.add(place, SpareLand, if held >= LAND_THAT_PAYS { (1 + held - paid_for) as f32 } else { 0.0 });
        sheet.add(place, EasyCard, 1.0 / side.weakest_neighbour);
        sheet.add(place, CardChance, card_chance[seat]);
    }
}

#[inline(always)]
fn write_cards(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    let Scene { sketch, supply, unit, .. } = scene;
    for (place, seat) in scene.places() {
        let cards = sketch.hand_after_turn(seat).0.min(MOST_CARDS);
        sheet.add(place, Cards, cards as f32);
        if let Some(above_one) = (cards as usize).checked_sub(1) {
            sheet.add(place, [OneCard, TwoCards, ThreeCards, FourCards, FullHand, FullHand][above_one], 1.0);
        }
        sheet.add(place, CardValue, supply.card_value[seat] * unit);
        sheet.add(place, SetChance, supply.set_chance[seat]);
        sheet.add(place, ReadySet, supply.set[seat] * supply.set_chance[seat] * unit);
    }
}

#[inline(always)]
fn write_order(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    let (sides, count) = (&scene.survey.sides, scene.seats.len());
    for (place, seat) in scene.places() {
        sheet.add(place, Wait, place as f32 / count as f32);
        sheet.add(place, JustMoved, f32::from(place + 1 == count));
        for (other_place, other) in scene.places() {
            let mut relate = |relation, value| sheet.relate(place, other_place, relation, value);
            relate(Allied, f32::from(!scene.are_rivals(seat, other)));
            relate(MovesEarlier, f32::from(place < other_place));
            relate(MovesJustBefore, f32::from(place + 1 == other_place || place + 1 == other_place + count));
            relate(Contact, sides[seat].contact[other] * scene.unit);
            relate(LandInReach, sides[other].in_reach[seat] * scene.unit);
        }
    }
}

#[inline(always)]
fn write_game(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    let Scene { view, sketch, survey, supply, seats, unit } = scene;
    let count = seats.len() as f32;
    let next_set = supply.set[seats[0]];
    let players_armies: f32 = seats.iter().map(|&seat| survey.sides[seat].armies).sum();
    let game = [
        (Crowd, count - USUAL_PLAYERS),
        (Duel, f32::from(seats.len() == 2)),
        (Size, -libm::logf(USUAL_STRENGTH * unit).clamp(-WIDEST_SIZE, WIDEST_SIZE)),
        (SetValue, next_set * unit),
        (SetRise, (set_value(view, sketch.sets_traded as f32 + 1.0) - next_set) * unit),
        (MeanIncome, seats.iter().map(|&seat| supply.income[seat]).sum::<f32>() / count * unit),
        (Bystanders, ((survey.armies() - players_armies) * unit).min(count)),
        (Space, sketch.cells.len() as f32 * unit),
        (RisingSets, f32::from(view.next_set_value().is_some())),
        (ShortManeuvers, f32::from(view.options().maneuver == Maneuver::Neighbour)),
    ];
    for place in 0..seats.len() {
        for (feature, value) in game {
            sheet.add(place, feature, value);
        }
    }
}
