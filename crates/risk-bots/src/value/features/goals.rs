//! The other ways to win: a goal, and the lead when the last round ends.

use crownfield_risk::{Goal, Seat};

use super::Feature::*;
use super::{Scene, Sheet};
use crate::value::lanes::Lanes;
use crate::value::{Quest, Quests};

/// What being on the brink of one's goal adds to a score.
const GOAL_PULL: f32 = 4.0;

/// A secret goal is measured against rivals who are taken to have come this far with theirs.
const RIVALS_PROGRESS: f32 = 0.4;

/// What holding all the land adds to a score in the last round.
const LAST_ROUND_PULL: f32 = 40.0;

/// The armies that anyone can find for a goal, besides their own.
const LEAST_MEANS: f32 = 5.0;

/// A shortfall, in average strengths, is cut off here either way.
const WIDEST_SHORTFALL: f32 = 2.0;

#[inline(always)]
pub(super) fn write(scene: &Scene<'_>, quests: &Quests, sheet: &mut Sheet<'_>) {
    if scene.view.options().goal != Goal::World {
        write_quests(scene, quests, sheet);
    }
    if let Some(turns_left) = &scene.sketch.turns_left {
        write_ending(scene, turns_left, sheet);
    }
}

fn write_quests(scene: &Scene<'_>, quests: &Quests, sheet: &mut Sheet<'_>) {
    let Scene { view, sketch, survey, supply, unit, .. } = scene;
    let is_secret = view.options().goal == Goal::Missions;
    let mut still_open = 1.0;
    for (place, seat) in scene.places() {
        let Some(cost) = quests[seat].remaining(view, sketch, seat) else {
            sheet.add(place, HasGoal, -f32::from(is_secret));
            continue;
        };
        let means = LEAST_MEANS + survey.sides[seat].mobile / 2.0 + sketch.held[seat] as f32 / 3.0;
        let progress = means / (means + cost) - if is_secret { RIVALS_PROGRESS } else { 0.0 };
        let shortfall = shortfall(scene, &quests[seat], seat, cost);
        let chance = supply.chances_to_find(Lanes::all(shortfall), cost).in_all[seat];
        let lacks = (shortfall - supply.expected()[seat]) * unit;
        sheet.add(place, Pull, GOAL_PULL * progress);
        sheet.add(place, HasGoal, 1.0);
        sheet.add(place, GoalShortfall, lacks.clamp(-WIDEST_SHORTFALL, WIDEST_SHORTFALL));
        sheet.add(place, GoalChance, chance);
        sheet.add(place, GoalFirst, chance * still_open);
        still_open *= 1.0 - chance;
    }
}

/// The new armies that a seat needs for a goal of this cost.
fn shortfall(scene: &Scene<'_>, quest: &Quest, seat: Seat, cost: f32) -> f32 {
    let Scene { sketch, survey, .. } = scene;
    let in_all = cost - survey.sides[seat].usable();
    match quest {
        Quest::Hold { choices } => {
            let farthest = |list: &Vec<_>| {
                let missing = list.iter().filter(|&&at| scene.are_rivals(seat, sketch[at].owner()));
                missing.map(|&at| -survey.reach(at)[seat]).fold(in_all, f32::max)
            };
            choices.iter().map(farthest).fold(f32::INFINITY, f32::min)
        }
        Quest::Destroy(target) => in_all.max(survey.sides[*target].shortfall[seat]),
        _ => in_all,
    }
}

fn write_ending(scene: &Scene<'_>, turns_left: &[u32], sheet: &mut Sheet<'_>) {
    let share = |seat| scene.sketch.land_of_side(scene.view, seat) as f32 / scene.sketch.cells.len() as f32;
    let nearness = |turns: u32| 1.0 / (1.0 + turns as f32);
    let soonest = nearness(scene.seats.iter().map(|&seat| turns_left[seat]).min().unwrap_or(0));
    for (place, seat) in scene.places() {
        let rivals = scene.seats.iter().filter(|&&rival| scene.are_rivals(seat, rival));
        let lead = share(seat) - rivals.map(|&rival| share(rival)).fold(0.0, f32::max);
        // Measured from an equal share, which changes no chance and keeps the feature small.
        let land = share(seat) - 1.0 / scene.seats.len() as f32;
        sheet.add(place, Pull, LAST_ROUND_PULL * land * soonest * soonest);
        sheet.add(place, Ending, nearness(turns_left[seat]));
        sheet.add(place, LandLead, lead * nearness(turns_left[seat]));
    }
}
