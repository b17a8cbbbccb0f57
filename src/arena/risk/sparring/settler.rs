//! The builder: continents first, and walls around them.

use crownfield_risk::{Action, Continent, Phase, Territory};

use super::Side;

pub(super) fn choose(side: &Side<'_>) -> Option<Action> {
    let (view, map) = (&side.view, side.view.map());
    if view.phase() == Phase::Claim {
        let appeal = |at| {
            let continent = map.continent_of(at);
            let claimed: u32 = (0..view.players()).map(|seat| view.held_in(seat, continent)).sum();
            (100 + 200 * i64::from(view.held_in(side.seat, continent)) - 50 * i64::from(claimed))
                / map.members(continent).len() as i64
        };
        return side.unclaimed().max_by_key(|&at| appeal(at)).map(Action::Claim);
    }
    let goal = cheapest_continent(side);
    let in_goal = |at: Territory| Some(map.continent_of(at)) == goal;
    let is_wall = |at: Territory| view.continents_of(side.seat).any(|held| held == map.continent_of(at));
    let pressure = |at| side.enemies(at).map(|enemy| side.armies(enemy)).max().unwrap_or(0) - side.armies(at);
    match view.phase() {
        Phase::Reinforce
            if view.may_trade() && view.card_count(side.seat) >= 4 && view.best_set().is_some() =>
        {
            view.best_set().map(Action::Trade)
        }
        Phase::Deploy | Phase::Reinforce => {
            let all = if view.phase() == Phase::Deploy { 1 } else { view.to_place() };
            let breach = side
                .fronts()
                .filter(|&at| is_wall(at) && (1..=4).contains(&pressure(at)))
                .max_by_key(|&at| pressure(at));
            if let Some(at) = breach {
                return Some(Action::Place(at, all.min(pressure(at) as u32)));
            }
            let base = side.fronts().max_by_key(|&at| (side.enemies(at).any(in_goal), side.armies(at)))?;
            Some(Action::Place(base, all))
        }
        Phase::Attack => {
            let worthwhile = |&(from, to): &(Territory, Territory)| {
                let lead = side.armies(from) - side.armies(to);
                lead >= if in_goal(to) || !view.card_earned() { 2 } else { 6 + side.armies(to) / 2 }
            };
            let (from, to) =
                side.borders().filter(worthwhile).max_by_key(|&(_, to)| (in_goal(to), -side.armies(to)))?;
            Some(Action::Blitz { from, to, keep: 2 })
        }
        Phase::Occupy => {
            let battle = view.battle()?;
            let most = view.armies(battle.from) - 1;
            let wall = if is_wall(battle.from) && side.is_front(battle.from) { most / 3 } else { 0 };
            let moved = if side.is_front(battle.to) || !side.is_front(battle.from) { most - wall } else { 0 };
            Some(Action::Occupy(moved.max(battle.dice)))
        }
        Phase::Maneuver => side.regroup(pressure),
        _ => None,
    }
}

/// The continent within reach that has the fewest enemy armies against its own.
fn cheapest_continent(side: &Side<'_>) -> Option<Continent> {
    let map = side.view.map();
    let balance = |&at: &Territory| if side.owns(at) { -side.armies(at) / 2 } else { side.armies(at) + 1 };
    let within_reach = side.borders().map(|(_, to)| map.continent_of(to));
    within_reach.min_by_key(|&continent| map.members(continent).iter().map(balance).sum::<i64>())
}
