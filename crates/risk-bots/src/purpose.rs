//! What a run of conquests is for.

use crownfield_risk::{Continent, Seat, Territory, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Eliminates(Seat),
    Takes(Continent),
    Breaks(Continent),
    EarnsCard,
    GainsGround(Continent),
}

/// All that these conquests achieve, the greatest first. `planned` are those and any others of the same turn.
pub(crate) fn purposes(
    view: &View<'_>,
    seat: Seat,
    conquests: &[Territory],
    planned: &[Territory],
) -> Vec<Purpose> {
    let (map, Some(&first)) = (view.map(), conquests.first()) else { return Vec::new() };
    let mut attacked = vec![false; map.territory_count()];
    planned.iter().for_each(|at| attacked[at.index()] = true);
    let ends_up_own = |at: &Territory| view.owner(*at) == Some(seat) || attacked[at.index()];
    let falls = |&owner: &Seat| {
        owner < view.players()
            && view.sees_all_of(owner)
            && view.territories_of(owner).all(|at| ends_up_own(&at))
    };
    let victims = conquests.iter().filter_map(|&at| view.owner(at)).filter(falls);
    let continents = conquests.iter().map(|&at| map.continent_of(at)).filter(|&whole| map.bonus(whole) > 0);
    let taken = continents.clone().filter(|&whole| map.members(whole).iter().all(ends_up_own));
    let broken = continents.filter(|&whole| holder(view, whole).is_some());
    let least =
        if view.card_earned() { Purpose::GainsGround(map.continent_of(first)) } else { Purpose::EarnsCard };
    let mut purposes: Vec<Purpose> = victims.map(Purpose::Eliminates).collect();
    purposes.extend(taken.map(Purpose::Takes).chain(broken.map(Purpose::Breaks)).chain([least]));
    purposes.dedup();
    purposes
}

/// The player who holds all of a continent.
pub(crate) fn holder(view: &View<'_>, continent: Continent) -> Option<Seat> {
    (0..view.players())
        .find(|&owner| view.held_in(owner, continent) as usize == view.map().members(continent).len())
}

pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
