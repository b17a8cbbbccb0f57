//! The expert's choice, with its reason in words.

use crownfield_risk::{Action, Odds, Phase, Seat, Territory, View};

use crate::plan::Agenda;
use crate::purpose::{Purpose, counted, purposes};
use crate::{Bot, Level};

/// A battle's odds take time in proportion to its attackers times its defenders, and are quoted up to this.
const LARGEST_QUOTED_BATTLE: u64 = 4_000_000;

/// What `expert` would do, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The action.
    pub action: Action,
    /// A phrase that follows the action, such as "takes Australia: 2 more armies a turn".
    pub reason: String,
    /// The kind of reason, as a word that outlasts any rewording, such as `takes-continent`. More may come.
    pub code: &'static str,
}

/// A hint for the seat whose view this is, or `None` if it is not to act. One view always gives one hint.
pub fn hint(view: &View<'_>) -> Option<Hint> {
    let seat = view.seat().filter(|&seat| view.to_act() == Some(seat))?;
    let mut expert = Bot::new(Level::Expert, 0);
    let action = expert.choose(view);
    let conquests = consequences(view, action, &expert.agenda);
    let (aim, purpose) = purpose(view, seat, &conquests, &expert.agenda).unzip();
    Some(Hint {
        action,
        code: code(view, action, aim),
        reason: reason(view, seat, action, &conquests, purpose),
    })
}

/// `aim` is that of the conquests which the action leads to.
fn code(view: &View<'_>, action: Action, aim: Option<&'static str>) -> &'static str {
    match action {
        _ if view.round() == 0 => "sets-up",
        Action::Trade(_) if view.must_trade() => "forced",
        Action::Trade(_) => aim.unwrap_or("brings-armies"),
        Action::Blitz { .. } | Action::Attack { .. } => aim.unwrap_or("weakens"),
        Action::Place(..) | Action::Occupy(_) => aim.unwrap_or("guards"),
        Action::Defend(_) | Action::Maneuver { .. } => "guards",
        _ => "waits",
    }
}

/// The planned conquests that this action leads to. A plan may have others, elsewhere on the board.
fn consequences(view: &View<'_>, action: Action, plan: &Agenda) -> Vec<Territory> {
    let mut reached = match (action, view.battle()) {
        (Action::Place(at, _), _) => vec![at],
        (Action::Occupy(_), Some(battle)) => vec![battle.from, battle.to],
        (Action::Blitz { from, .. }, _) => vec![from],
        _ => return plan.attacks.iter().map(|&(_, to)| to).collect(),
    };
    let bases = reached.len();
    for &(from, to) in &plan.attacks {
        reached.extend(reached.contains(&from).then_some(to));
    }
    reached.split_off(bases)
}

fn reason(
    view: &View<'_>,
    seat: Seat,
    action: Action,
    conquests: &[Territory],
    purpose: Option<String>,
) -> String {
    let map = view.map();
    let in_order_to = |otherwise: String| match &purpose {
        Some(purpose) => format!("prepares an attack that {purpose}"),
        None => otherwise,
    };
    match action {
        Action::Claim(at) => claim_reason(view, seat, at),
        Action::Capital(at) => format!("{} is the easiest of your territories to hold", map.name(at)),
        Action::Place(at, _) if view.placing_for() != seat => {
            format!("puts a neutral army in your rival's way in {}", map.name(at))
        }
        Action::Place(at, _) if view.phase() == Phase::Deploy => {
            format!("builds up your strength in {}", map.continent_name(map.continent_of(at)))
        }
        Action::Place(at, _) => in_order_to(guard_reason(view, seat, at)),
        Action::Trade(cards) => {
            let armies = view.set_value(cards).unwrap_or(0);
            match &purpose {
                _ if view.must_trade() => {
                    format!("brings {armies} armies; with 5 cards or more you must trade")
                }
                Some(purpose) => format!("brings {armies} armies for an attack that {purpose}"),
                None => format!("brings {armies} armies, which are of more use now than later"),
            }
        }
        Action::Blitz { from, to, .. } | Action::Attack { from, to, .. } => {
            let purpose = purpose.unwrap_or_else(|| format!("weakens {}", map.name(to)));
            let purpose = match conquests.len() {
                0 | 1 => purpose,
                count => format!("begins a run of {count} conquests that {purpose}"),
            };
            let (attackers, defenders) = (view.armies(from) - 1, view.armies(to));
            let is_quoted = u64::from(attackers) * u64::from(defenders) <= LARGEST_QUOTED_BATTLE;
            match is_quoted.then(|| Odds::battle(attackers, defenders)).flatten() {
                Some(odds) => {
                    let percent = (odds.conquer * 100.0).round().clamp(1.0, 99.0);
                    format!("{purpose} ({percent}% to take {})", map.name(to))
                }
                None => purpose,
            }
        }
        Action::Defend(_) => "more dice win more often, and ties go to you".into(),
        Action::Occupy(_) => in_order_to("leaves your armies where they guard the most".into()),
        Action::Maneuver { to, .. } if view.owner(to) != Some(seat) => {
            format!("gives your teammate armies for the front in {}", map.name(to))
        }
        Action::Maneuver { to, .. } => guard_reason(view, seat, to),
        Action::EndAttack if view.card_earned() => {
            "you have earned your card, and more attacks would cost more than they gain".into()
        }
        Action::EndAttack => "no attack is worth its cost now: save your armies".into(),
        _ => "your armies already stand where they are needed".into(),
    }
}

/// The greatest thing that these conquests achieve: its code and its words.
fn purpose(
    view: &View<'_>,
    seat: Seat,
    conquests: &[Territory],
    plan: &Agenda,
) -> Option<(&'static str, String)> {
    let map = view.map();
    let planned: Vec<Territory> = plan.attacks.iter().map(|&(_, to)| to).collect();
    let armies = |continent, more: &str| {
        counted(map.bonus(continent) as usize, &format!("{more} army"), &format!("{more} armies"))
    };
    Some(match *purposes(view, seat, conquests, &planned).first()? {
        _ if plan.wins => ("wins", "can win the game".into()),
        Purpose::Eliminates(victim) => (
            "eliminates",
            match view.card_count(victim) {
                0 => "knocks a player out".into(),
                cards => format!("knocks a player out and wins their {}", counted(cards, "card", "cards")),
            },
        ),
        Purpose::Takes(taken) => (
            "takes-continent",
            format!("takes {}: {} a turn", map.continent_name(taken), armies(taken, "more")),
        ),
        Purpose::Breaks(broken) => (
            "breaks-continent",
            format!(
                "breaks {}: {} a turn for its owner",
                map.continent_name(broken),
                armies(broken, "fewer")
            ),
        ),
        Purpose::EarnsCard => ("earns-card", "earns this turn's card".into()),
        Purpose::GainsGround(continent) => {
            ("gains-ground", format!("gains ground in {}", map.continent_name(continent)))
        }
    })
}

fn claim_reason(view: &View<'_>, seat: Seat, at: Territory) -> String {
    let map = view.map();
    let continent = map.continent_of(at);
    let (name, size) = (map.continent_name(continent), map.members(continent).len() as u32);
    let worth = counted(map.bonus(continent) as usize, "army", "armies");
    match (0..view.players()).find(|&other| size > 1 && view.held_in(other, continent) == size - 1) {
        Some(other) if other == seat => format!("completes {name}: {worth} a turn"),
        Some(other) if !view.are_allied(seat, other) => format!("keeps a rival from holding all of {name}"),
        _ if view.held_in(seat, continent) > 0 => format!("builds towards {name}, worth {worth} a turn"),
        _ => format!("gains a foothold in {name}, worth {worth} a turn"),
    }
}

fn guard_reason(view: &View<'_>, seat: Seat, at: Territory) -> String {
    let map = view.map();
    let rivals = map
        .approaches(at)
        .iter()
        .filter(|&&from| view.owner(from).is_some_and(|owner| !view.are_allied(seat, owner)));
    match rivals.max_by_key(|&&from| view.armies(from)) {
        Some(&threat) if view.armies(threat) > 2 => {
            format!(
                "guards {} against the {} armies in {}",
                map.name(at),
                view.armies(threat),
                map.name(threat)
            )
        }
        Some(_) => format!("strengthens your front in {}", map.name(at)),
        None => format!("gathers armies in {}, behind the front", map.name(at)),
    }
}
