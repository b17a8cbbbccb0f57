//! Rules of thumb: the levels `beginner` and `casual`.

mod aim;
mod opening;

use crownfield_risk::{Action, Battle, Mission, Phase, Seat, Territory, View};

pub(crate) use opening::contest;

use self::aim::Aim;
use crate::front::{best_by, blitz, bring_up_reserves, each_stack, is_front};
use crate::random::Random;

/// After this round every attack at fair odds is made, so that no stand-off lasts.
const PATIENCE: u32 = 20;

/// After this round a large army also attacks a slightly larger one, which the dice still favour.
/// Two that grow alike would otherwise face each other for ever.
const DEADLOCK: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Temper {
    /// Spreads its armies, waits for safe attacks, forgets its cards and often its maneuver, and hunts nobody.
    Gentle,
    /// Masses its armies, breaks continents and finishes off the weak.
    Keen,
}

pub(crate) fn choose(view: &View<'_>, seat: Seat, temper: Temper, random: &mut Random) -> Action {
    let action = match view.phase() {
        Phase::Claim => opening::claim(view, seat, temper, random).map(Action::Claim),
        Phase::Deploy => {
            opening::deploy(view, seat, temper, random).map(|at| Action::Place(at, opening::lump(view)))
        }
        Phase::Capital => view.territories_of(seat).max_by_key(|&at| view.armies(at)).map(Action::Capital),
        Phase::Reinforce => reinforce(view, seat, temper, random),
        Phase::Attack => Some(attack(view, seat, temper).unwrap_or(Action::EndAttack)),
        Phase::Defend => view.battle().map(|battle| Action::Defend(view.armies(battle.to).min(2))),
        Phase::Occupy => view.battle().map(|battle| Action::Occupy(occupy(view, seat, temper, battle))),
        Phase::Maneuver if is_forgetful(view, temper) && !view.round().is_multiple_of(3) => None,
        Phase::Maneuver => bring_up_reserves(view, seat),
        Phase::Over => None,
    };
    action.unwrap_or(Action::EndTurn)
}

/// As newcomers are. Not in a team, where a teammate would suffer for it, nor in a stand-off, which would last.
fn is_forgetful(view: &View<'_>, temper: Temper) -> bool {
    temper == Temper::Gentle && view.round() <= PATIENCE && view.options().teams.is_none()
}

/// The armies that the player's mission wants on every territory.
fn garrison(view: &View<'_>) -> u32 {
    match view.mission() {
        Some(Mission::Territories { armies, .. }) => armies,
        _ => 1,
    }
}

fn reinforce(view: &View<'_>, seat: Seat, temper: Temper, random: &mut Random) -> Option<Action> {
    let trades = if is_forgetful(view, temper) { view.must_trade() } else { view.may_trade() };
    if let Some(set) = trades.then(|| view.best_set()).flatten() {
        return Some(Action::Trade(set));
    }
    let left = view.to_place();
    if let Some(Mission::Territories { count, armies }) = view.mission()
        && view.territory_count(seat) >= count
        && let Some(thin) = view.territories_of(seat).find(|&at| view.armies(at) < armies)
    {
        return Some(Action::Place(thin, 1));
    }
    // A continent's border that a few armies would make safe comes before any attack.
    let borders = view.continents_of(seat).flat_map(|continent| view.map().members(continent));
    let mut gaps = borders.map(|&at| (at, guard_needed(view, seat, at).saturating_sub(view.armies(at))));
    if let Some((at, gap)) = gaps.find(|&(_, gap)| (2..=left / 2).contains(&gap)) {
        return Some(Action::Place(at, gap));
    }
    let aim = Aim::new(view, seat, temper);
    let scored = view.territories_of(seat).filter_map(|at| {
        let prospect = |to| aim.worth(view, to) - 0.5 * view.armies(to) as f32;
        let best = view.targets(seat, at).map(prospect).reduce(|a, b| if a > b { a } else { b })?;
        Some(match temper {
            Temper::Gentle if view.round() <= PATIENCE => (at, best + 6.0 * random.fraction()),
            _ => (at, best + 0.5 * view.armies(at) as f32),
        })
    });
    // A player who is walled in by teammates has no front, and passes the armies on by maneuver.
    let at = best_by(scored, |&(_, score)| score).map(|(at, _)| at);
    let at = at.or_else(|| view.territories_of(seat).max_by_key(|&at| view.armies(at)))?;
    let lump = if temper == Temper::Gentle && left > 3 { (left * 2).div_ceil(3) } else { left };
    Some(Action::Place(at, lump))
}

fn attack(view: &View<'_>, seat: Seat, temper: Temper) -> Option<Action> {
    let mut aim = None;
    let mut best: Option<(f32, Territory, Territory)> = None;
    each_stack(view, seat, 3, |from| {
        let attackers = (view.armies(from) - 1) as f32;
        for to in view.targets(seat, from) {
            let defenders = view.armies(to) as f32;
            if attackers <= defenders && view.round() <= DEADLOCK {
                continue;
            }
            let worth = aim.get_or_insert_with(|| Aim::new(view, seat, temper)).worth(view, to);
            let wanted = (worth >= Aim::WANTED) | !view.card_earned();
            let (times, more) = match temper {
                _ if view.round() > DEADLOCK => (0.85, 2.0),
                _ if view.round() > PATIENCE => (1.0, 1.0),
                Temper::Keen => [(1.5, 5.0), (1.0, 1.0)][usize::from(wanted)],
                Temper::Gentle => [(2.0, 8.0), (1.5, 1.5)][usize::from(wanted)],
            };
            let score = worth - defenders + 0.1 * attackers;
            let is_better = |(highest, source, rival)| {
                score > highest
                    || score == highest && source == from && is_listed_first(view, from, to, rival)
            };
            let needed = times * defenders + more;
            if attackers >= needed
                && best.is_none_or(is_better)
                && (worth >= Aim::PRIZED
                    || attackers - kept_at_home(view, seat, temper, from) as f32 >= needed)
            {
                best = Some((score, from, to));
            }
        }
    });
    best.map(|(_, from, to)| blitz(view, from, to))
}

/// Once the turn's card is earned, a keen player doesn't count on the guard of a continent's border.
fn kept_at_home(view: &View<'_>, seat: Seat, temper: Temper, at: Territory) -> u32 {
    let is_careful = temper == Temper::Keen && view.card_earned() && view.round() <= PATIENCE;
    if is_careful { guard_needed(view, seat, at) } else { 0 }
}

/// Between equal targets, the order of the borders on the map decides.
fn is_listed_first(view: &View<'_>, from: Territory, one: Territory, other: Territory) -> bool {
    view.map().neighbours(from).iter().find(|&&next| next == one || next == other) == Some(&one)
}

fn occupy(view: &View<'_>, seat: Seat, temper: Temper, battle: Battle) -> u32 {
    let most = view.armies(battle.from) - 1;
    let leaving = |armies: u32| (most + 1).saturating_sub(armies.max(garrison(view)));
    let armies = match (is_front(view, seat, battle.from), is_front(view, seat, battle.to)) {
        (true, false) => garrison(view),
        (true, true) if temper == Temper::Gentle || view.capital(seat) == Some(battle.from) => {
            most.div_ceil(2)
        }
        (true, true) => mopping_up_share(view, seat, battle)
            .unwrap_or_else(|| leaving(guard_needed(view, seat, battle.from).min(most / 2))),
        (false, _) => leaving(1),
    };
    armies.clamp(battle.dice, most)
}

/// The armies that a territory needs if it is the border of a whole continent, or else 0.
fn guard_needed(view: &View<'_>, seat: Seat, at: Territory) -> u32 {
    let continent = view.map().continent_of(at);
    if (view.held_in(seat, continent) as usize) < view.map().members(continent).len() {
        return 0;
    }
    view.targets(seat, at).map(|rival| view.armies(rival).saturating_add(2)).max().unwrap_or(0)
}

/// A stack that dwarfs the enemies on both sides splits between them. Alone, it would chase a beaten player for ever.
fn mopping_up_share(view: &View<'_>, seat: Seat, battle: Battle) -> Option<u32> {
    let most = u64::from(view.armies(battle.from) - 1);
    let resistance = |at| view.targets(seat, at).map(|to| u64::from(view.armies(to)) + 3).sum::<u64>();
    let (behind, ahead) = (resistance(battle.from), resistance(battle.to));
    let ample = if view.round() > PATIENCE { 2 } else { 3 } * (behind + ahead);
    (most >= ample).then(|| (most * ahead / (behind + ahead)) as u32)
}
