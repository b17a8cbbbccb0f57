//! What a rule-of-thumb player is after.

use std::hint::select_unpredictable;

use crownfield_risk::{Continent, Goal, Mission, Seat, Territory, View};

use super::Temper;

pub(super) struct Aim {
    temper: Temper,
    continent: Option<Continent>,
    prey: Option<Seat>,
}

impl Aim {
    /// The worth from which a territory is attacked at modest odds.
    pub const WANTED: f32 = 3.0;
    /// The worth for which a border is left unguarded: a piece of the next continent, or the break of a large one.
    pub const PRIZED: f32 = 5.0;

    pub fn new(view: &View<'_>, seat: Seat, temper: Temper) -> Self {
        let prey = match view.mission() {
            Some(Mission::Destroy(target)) => Some(target),
            _ if temper == Temper::Gentle => None,
            _ => (0..view.players()).find(|&other| {
                (1..=3).contains(&view.territory_count(other))
                    && view.card_count(other) > 1
                    && !view.are_allied(seat, other)
                    && view.sees_all_of(other)
            }),
        };
        Self { temper, continent: next_continent(view, seat), prey }
    }

    /// How much the player wants another's territory, in armies.
    #[inline(always)]
    pub fn worth(&self, view: &View<'_>, at: Territory) -> f32 {
        let (map, Some(owner)) = (view.map(), view.owner(at)) else { return 0.0 };
        let continent = map.continent_of(at);
        let breaks = (self.temper == Temper::Keen)
            & (view.held_in(owner, continent) as usize == map.members(continent).len());
        let mut worth = 5 * u32::from(Some(continent) == self.continent)
            + 4 * u32::from(Some(owner) == self.prey)
            + (1 + map.bonus(continent)) * u32::from(breaks);
        if view.options().goal == Goal::Capitals
            && (0..view.players()).any(|seat| view.capital(seat) == Some(at))
        {
            worth += 8;
        }
        worth as f32
    }
}

/// Whether the player's mission names this continent.
#[inline]
pub(super) fn is_named(view: &View<'_>, continent: Continent) -> bool {
    matches!(view.mission(), Some(Mission::Continents { named, .. }) if named.contains(&continent))
}

/// Teammates can't attack each other, so neither can complete a continent that the other is in.
pub(super) fn teammate_is_in(view: &View<'_>, seat: Seat, continent: Continent) -> bool {
    (0..view.players())
        .any(|other| other != seat && view.are_allied(seat, other) && view.held_in(other, continent) > 0)
}

/// The continent that the seat is nearest to completing.
#[inline]
pub(super) fn next_continent(view: &View<'_>, seat: Seat) -> Option<Continent> {
    let (map, has_mission, has_teams) =
        (view.map(), view.mission().is_some(), view.options().teams.is_some());
    let (mut best, mut highest) = (None, 0);
    for continent in map.continents() {
        let (held, size) = (view.held_in(seat, continent), map.members(continent).len() as u32);
        let on_mission = if has_mission && held > 0 && is_named(view, continent) { 0.5 } else { 0.0 };
        let nearness = (held as f32 + 0.3) / (size as f32 + 0.5) + on_mission;
        // Positive floats rank as their bits do, and whole numbers are chosen with no branch.
        let is_barred = has_teams && teammate_is_in(view, seat, continent);
        let rank = nearness.to_bits() * u32::from((held < size) & !is_barred);
        best = select_unpredictable(rank > highest, Some(continent), best);
        highest = highest.max(rank);
    }
    best
}
