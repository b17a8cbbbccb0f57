//! The quiet end of a line: where the rest of the reserve goes, and the maneuver.

use crownfield_risk::{Maneuver, Map, Territory};

use super::line::Line;
use crate::front::best_by;
use crate::sketch::Sketch;
use crate::value::Judge;

/// On a large map, only this many of the places or destinations are tried.
const MOST_PLACES: usize = 16;

/// The territories that matter most come first: large stacks, and those that face one.
fn narrow(map: &Map, sketch: &Sketch, places: &mut Vec<Territory>, count: usize) {
    if places.len() > count {
        let stake = |at: Territory| {
            let rivals = map.approaches(at).iter().filter(|&&from| sketch.is_hostile(from));
            let continent = map.members(map.continent_of(at));
            let guards = if continent.iter().all(|&member| sketch.is_own(member)) { 8.0 } else { 0.0 };
            sketch[at].armies + rivals.map(|&from| sketch[from].armies).fold(0.0, f32::max) + guards
        };
        places.sort_by_cached_key(|&at| -stake(at) as i64);
        places.truncate(count);
    }
}

/// Where the reserve may usefully go.
pub(super) fn places(map: &Map, sketch: &Sketch) -> Vec<Territory> {
    let mut places: Vec<Territory> = map.territories().filter(|&at| sketch[at].open).collect();
    if places.len() > 2 && places.iter().any(|&at| sketch.is_front(map, at)) {
        places.retain(|&at| sketch.is_front(map, at));
    }
    narrow(map, sketch, &mut places, MOST_PLACES);
    places
}

/// Places the reserve in a few lumps, unless all of it does better at the line's home.
pub(super) fn place_reserve(judge: &mut Judge<'_>, mut line: Line) -> Line {
    const LUMPS: u32 = 3;
    let map: &Map = judge.view.map();
    if line.sketch.reserve == 0 {
        return line;
    }
    let mut at_home = line.clone();
    at_home.place(line.home, line.sketch.reserve);
    at_home.appraise(judge);
    for at in map.territories() {
        if line.sketch[at].open && line.sketch[at].armies < judge.quest().garrison() {
            line.place(at, line.sketch.reserve.min(1));
        }
    }
    let places = places(map, &line.sketch);
    let lump = line.sketch.reserve.div_ceil(LUMPS);
    while line.sketch.reserve > 0 {
        let armies = lump.min(line.sketch.reserve);
        line.sketch.reserve -= armies;
        let best = best_by(places.iter().copied(), |&at| {
            let before = line.sketch[at].armies;
            line.sketch[at].armies += armies as f32;
            let value = line.value_with_reserve_at(judge, line.home);
            line.sketch[at].armies = before;
            value
        });
        line.sketch.reserve += armies;
        line.place(best.unwrap_or(line.home), armies);
    }
    line.appraise(judge);
    if line.value() > at_home.value() { line } else { at_home }
}

fn destinations(judge: &Judge<'_>, sketch: &Sketch, from: Territory) -> Vec<Territory> {
    let map = judge.view.map();
    let mut found = vec![from];
    let mut seen = vec![false; sketch.cells.len()];
    seen[from.index()] = true;
    let chain = judge.view.options().maneuver == Maneuver::Chain;
    let mut visited = 0;
    while visited < found.len() && (chain || visited == 0) {
        let next =
            map.neighbours(found[visited]).iter().filter(|&&next| judge.is_friend(sketch[next].owner()));
        found.extend(next.filter(|next| !std::mem::replace(&mut seen[next.index()], true)));
        visited += 1;
    }
    found.retain(|&to| {
        to != from && (sketch.is_front(map, to) || sketch[to].armies < judge.quest().garrison())
    });
    found
}

/// Ends a line with its best maneuver, in place of any that it has, and appraises it.
pub(super) fn maneuver(judge: &mut Judge<'_>, line: &mut Line, thorough: bool) {
    if let Some((from, to, armies)) = line.maneuver {
        line.sketch.shift(to, from, armies);
    }
    line.maneuver = best_maneuver(judge, &mut line.sketch, thorough);
    if let Some((from, to, armies)) = line.maneuver {
        line.sketch.shift(from, to, armies);
    }
    line.appraise(judge);
}

/// The maneuver that does best, if any beats staying put. Only a `thorough` look tries every stack.
pub(super) fn best_maneuver(
    judge: &mut Judge<'_>,
    sketch: &mut Sketch,
    thorough: bool,
) -> Option<(Territory, Territory, f32)> {
    let map: &Map = judge.view.map();
    let (stacks, most_places, shares): (usize, usize, &[f32]) =
        if thorough { (6, MOST_PLACES, &[1.0, 0.7, 0.45, 0.2]) } else { (2, 5, &[1.0, 0.5]) };
    let mut sources: Vec<Territory> =
        map.territories().filter(|&at| sketch.is_own(at) && sketch[at].armies >= 2.0).collect();
    sources.sort_by_cached_key(|&at| {
        -(sketch[at].armies * if sketch.is_front(map, at) { 1.0 } else { 4.0 }) as i64
    });
    let (mut best, mut highest) = (None, judge.value(sketch));
    for from in sources.into_iter().take(stacks) {
        let mut places = destinations(judge, sketch, from);
        narrow(map, sketch, &mut places, most_places);
        for to in places {
            let before = (sketch[from].armies, sketch[to].armies);
            let mut tried = 0.0;
            for armies in shares.iter().map(|share| (share * (before.0 - 1.0)).floor().max(1.0)) {
                if std::mem::replace(&mut tried, armies) != armies {
                    (sketch[from].armies, sketch[to].armies) = (before.0 - armies, before.1 + armies);
                    let value = judge.value(sketch);
                    if value > highest {
                        (best, highest) = (Some((from, to, armies)), value);
                    }
                }
            }
            (sketch[from].armies, sketch[to].armies) = before;
        }
    }
    best
}
