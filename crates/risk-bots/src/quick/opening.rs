//! Claiming and the starting armies, by rule of thumb.

use crownfield_risk::{Continent, Seat, Territory, View};

use super::Temper;
use super::aim::{is_named, next_continent};
use crate::front::{best_by, is_front};
use crate::random::Random;

/// Claims in the continent where the seat is furthest ahead, beside its own territories.
pub(super) fn claim(view: &View<'_>, seat: Seat, temper: Temper, random: &mut Random) -> Option<Territory> {
    let map = view.map();
    let whim = if temper == Temper::Gentle { 0.6 } else { 0.15 };
    let promise = |continent: Continent| {
        let size = map.members(continent).len() as f32;
        let claimed = (0..view.players()).map(|seat| view.held_in(seat, continent)).sum::<u32>() as f32;
        let own = view.held_in(seat, continent) as f32;
        let on_mission = if is_named(view, continent) { 0.3 } else { 0.0 };
        (claimed < size).then(|| (continent, (1.0 + 1.5 * own - 0.5 * claimed) / size + on_mission))
    };
    let (continent, _) =
        best_by(map.continents().filter_map(promise), |(_, score)| score + whim * random.fraction())?;
    let empty = map.members(continent).iter().copied().filter(|&at| view.owner(at).is_none());
    best_by(empty, |&at| {
        let friends = map.neighbours(at).iter().filter(|&&next| view.owner(next) == Some(seat)).count();
        friends as f32 + random.fraction()
    })
}

pub(super) fn deploy(view: &View<'_>, seat: Seat, temper: Temper, random: &mut Random) -> Option<Territory> {
    let map = view.map();
    let owner = view.placing_for();
    if owner != seat {
        // Neutral armies go where they are in the other player's way.
        let hindrance = |&next: &Territory| match view.owner(next) {
            Some(holder) if holder == seat => -(view.armies(next) as f32),
            Some(holder) if holder != owner => view.armies(next) as f32,
            _ => 0.0,
        };
        return best_by(view.territories_of(owner), |&at| {
            map.neighbours(at).iter().map(hindrance).sum::<f32>() - view.armies(at) as f32
        });
    }
    let anywhere = |random: &mut Random| {
        best_by(view.territories_of(seat), |&at| f32::from(is_front(view, seat, at)) + random.fraction())
    };
    let Some(continent) =
        next_continent(view, seat).filter(|_| temper == Temper::Keen || random.below(2) == 0)
    else {
        return anywhere(random);
    };
    let bases = map.members(continent).iter().copied().filter(|&at| view.owner(at) == Some(seat));
    let ways_in = |at| view.targets(seat, at).filter(|&to| map.continent_of(to) == continent).count();
    let scored = bases.map(|at| (at, ways_in(at) as f32)).filter(|&(_, ways)| ways > 0.0);
    best_by(scored, |&(_, ways)| ways + 1.5 * random.fraction())
        .map(|(at, _)| at)
        .or_else(|| anywhere(random))
}
