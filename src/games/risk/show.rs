//! The rules crate's views as wire types. Everything is built from a view, which holds nobody else's secret.

use crownfield_risk::{self as rules, Chance, Goal, Map, Reason, Seat, Status, Territory, View};

use crate::wire::Outcome;
use crate::wire::risk::{
    self as wire, Holding, RiskAction, RiskEvent, RiskMap, RiskPlayer, RiskView, Standing,
};

pub fn map(map: &Map) -> RiskMap {
    let data = map.data().clone();
    let continent = |it: rules::ContinentData| wire::Continent { id: it.id, name: it.name, bonus: it.bonus };
    let territory = |it: rules::TerritoryData| wire::Territory {
        id: it.id,
        name: it.name,
        continent: it.continent,
        neighbours: it.neighbours,
        at: it.position,
    };
    RiskMap {
        name: data.name,
        continents: data.continents.into_iter().map(continent).collect(),
        territories: data.territories.into_iter().map(territory).collect(),
        picture: None,
    }
}

pub fn view(view: &View) -> RiskView {
    let map = view.map();
    let seats = 0..view.players();
    let capital = |seat| view.capital(seat).map(|at| map.id(at).to_owned());
    RiskView {
        phase: phase(view),
        turn: view.turn() as u8,
        round: view.round(),
        last_round: view.last_round(),
        territories: map.territories().map(|at| holding(view, at)).collect(),
        to_place: view.to_place(),
        reinforcements: reinforcements(view),
        players: seats.clone().map(|seat| player(view, seat)).collect(),
        hand: view.hand().map(|held| card(held, map)).collect(),
        best_trade: view.best_set().map(|cards| rules::Action::Trade(cards).notation(map)),
        must_trade: view.must_trade(),
        card_earned: view.card_earned(),
        cards: card_counts(view),
        sets_traded: view.sets_traded(),
        next_set: view.next_set_value(),
        battle: battle(view),
        last_roll: view.last_roll().map(roll),
        defence: view.seat().map(|seat| match view.defence(seat) {
            rules::Defence::Ask => wire::Defence::Ask,
            rules::Defence::Most => wire::Defence::Most,
        }),
        capitals: (view.options().goal == Goal::Capitals).then(|| seats.map(capital).collect()),
        mission: view.mission().map(|it| mission(it, map)),
    }
}

pub fn legal(view: &View) -> Vec<RiskAction> {
    let show = |choice: rules::Legal| {
        let (min, max) = choice.range().unzip();
        RiskAction { action: choice.stem(view.map()), min, max }
    };
    view.legal().into_iter().map(show).collect()
}

pub fn outcome(view: &View) -> Option<Outcome> {
    let rules::Outcome { winner, reason, .. } = view.outcome()?;
    let reason = match reason {
        Reason::Mission(done) => format!("{reason}: {}", done.describe(view.map(), |_| "a rival".into())),
        _ => reason.to_string(),
    };
    Some(Outcome { winner: winner.map(|seat| seat as u8), reason })
}

/// The step from one spectator's view to the next.
pub(super) fn event(was: &View, now: &View, chances: &[Chance]) -> RiskEvent {
    let changed = |&at: &Territory| (was.owner(at), was.armies(at)) != (now.owner(at), now.armies(at));
    let wiped_out = |&seat: &Seat| was.territory_count(seat) > 0 && now.territory_count(seat) == 0;
    let (mut battle_roll, mut first_rolls) = (None, Vec::new());
    for chance in chances {
        match chance {
            Chance::Battle(dice) => battle_roll = Some(roll(*dice)),
            Chance::FirstRoll(dice) => first_rolls.push(dice[..now.players()].to_vec()),
            _ => {}
        }
    }
    let changes: std::collections::BTreeMap<_, _> =
        now.map().territories().filter(changed).map(|at| holding(now, at)).collect();
    RiskEvent {
        phase: phase(now),
        turn: now.turn() as u8,
        round: now.round(),
        to_place: now.to_place(),
        cards: card_counts(now),
        battle: battle(was).or(battle(now)).filter(|_| was.battle() != now.battle() || !changes.is_empty()),
        changes,
        roll: battle_roll,
        first_rolls: (!first_rolls.is_empty()).then_some(first_rolls),
        reinforcements: None,
        eliminated: (0..now.players()).find(wiped_out).map(|seat| seat as u8),
    }
}

pub(super) fn reinforcements(view: &View) -> Option<wire::Reinforcements> {
    let sum = (view.round() > 0 && view.outcome().is_none()).then(|| view.reinforcements())?;
    let named = |&(continent, bonus): &(_, u32)| (view.map().continent_id(continent).to_owned(), bonus);
    Some(wire::Reinforcements {
        territories_held: sum.territories_held,
        for_territories: sum.territories,
        for_continents: sum.continents.iter().map(named).collect(),
        for_cards: sum.cards,
    })
}

pub(super) fn card(card: rules::Card, map: &Map) -> wire::Card {
    let symbol = match card.symbol() {
        rules::Symbol::Infantry => wire::Symbol::Infantry,
        rules::Symbol::Cavalry => wire::Symbol::Cavalry,
        rules::Symbol::Artillery => wire::Symbol::Artillery,
        rules::Symbol::Wild => wire::Symbol::Wild,
    };
    wire::Card { card: card.id(map).to_owned(), symbol }
}

fn holding(view: &View, at: Territory) -> (String, Holding) {
    (
        view.map().id(at).to_owned(),
        Holding { owner: view.owner(at).map(|seat| seat as u8), armies: view.armies(at) },
    )
}

fn card_counts(view: &View) -> Vec<u32> {
    (0..view.players()).map(|seat| view.card_count(seat) as u32).collect()
}

fn player(view: &View, seat: Seat) -> RiskPlayer {
    let standing = match view.status(seat) {
        Status::Playing | Status::Neutral => Standing::Playing,
        Status::Resigned => Standing::Resigned,
        Status::Eliminated => Standing::Eliminated,
    };
    RiskPlayer { standing, to_deploy: view.starting_armies(seat), income: view.income(seat) }
}

fn battle(view: &View) -> Option<wire::Battle> {
    let id = |at| view.map().id(at).to_owned();
    view.battle().map(|battle| wire::Battle {
        from: id(battle.from),
        to: id(battle.to),
        dice: battle.dice as u8,
    })
}

fn roll(roll: rules::Roll) -> wire::Roll {
    wire::Roll { attacker: roll.attacker().to_vec(), defender: roll.defender().to_vec() }
}

fn mission(mission: rules::Mission, map: &Map) -> wire::Mission {
    let (continents, target) = match &mission {
        rules::Mission::Continents { named, .. } => (named.as_slice(), None),
        rules::Mission::Destroy(seat) => (&[][..], Some(*seat as u8)),
        _ => (&[][..], None),
    };
    wire::Mission {
        text: mission.describe(map, |seat| format!("seat {seat}")),
        continents: continents.iter().map(|&continent| map.continent_id(continent).to_owned()).collect(),
        target,
    }
}

fn phase(view: &View) -> wire::Phase {
    match view.phase() {
        rules::Phase::Claim => wire::Phase::Claim,
        rules::Phase::Deploy => wire::Phase::Deploy,
        rules::Phase::Capital => wire::Phase::Capital,
        rules::Phase::Reinforce => wire::Phase::Reinforce,
        rules::Phase::Attack => wire::Phase::Attack,
        rules::Phase::Defend => wire::Phase::Defend,
        rules::Phase::Occupy => wire::Phase::Occupy,
        rules::Phase::Maneuver => wire::Phase::Maneuver,
        rules::Phase::Over => wire::Phase::Over,
    }
}
