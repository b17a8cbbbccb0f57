//! The rules crate's views as wire types. Everything is built from a view, which holds nobody else's secret.

use crownfield_risk::{self as rules, Goal, Map, Seat, Status, Territory, View};

use crate::wire::risk::{self as wire, Holding, MissionCode, RiskAction, RiskPlayer, RiskView, Standing};

pub fn view(view: &View) -> RiskView {
    let map = view.map();
    let seats = 0..view.players();
    let teammates_hand = |seat| Some(view.teammates_hand(seat)?.map(|held| card(held, map)).collect());
    RiskView {
        phase: phase(view.phase()),
        turn: view.turn() as u8,
        round: view.round(),
        last_round: view.last_round(),
        territories: map.territories().map(|at| (map.id(at).to_owned(), holding(view, at))).collect(),
        to_place: view.to_place(),
        reinforcements: income(view).map(|sum| reinforcements(&sum, view.to_place(), map)),
        players: seats.clone().map(|seat| player(view, seat)).collect(),
        hand: view.hand().map(|held| card(held, map)).collect(),
        teams: view.options().teams.map(|teams| teams as u8),
        team_hands: view.options().teams.map(|_| seats.clone().map(teammates_hand).collect()),
        best_trade: view.best_set().map(|cards| rules::Action::Trade(cards).notation(map)),
        must_trade: view.must_trade(),
        card_earned: view.card_earned(),
        cards: seats.clone().map(|seat| view.card_count(seat) as u32).collect(),
        sets_traded: view.sets_traded(),
        next_set: view.next_set_value(),
        battle: view.battle().map(|it| battle(it, map)),
        last_roll: view.last_roll().map(roll),
        defence: view.seat().map(|seat| match view.defence(seat) {
            rules::Defence::Ask => wire::Defence::Ask,
            rules::Defence::Most => wire::Defence::Most,
        }),
        capitals: capitals(view),
        territories_to_win: (view.options().goal == Goal::Share).then(|| view.share_needed()),
        mission: view.mission().map(|it| mission(it, map)),
    }
}

fn capitals(view: &View) -> Option<Vec<Option<String>>> {
    let capital = |seat| view.capital(seat).map(|at| view.map().id(at).to_owned());
    (view.options().goal == Goal::Capitals).then(|| (0..view.players()).map(capital).collect())
}

pub(super) fn outset(view: &View) -> wire::Outset {
    let standings = (0..view.players()).map(|seat| player(view, seat).standing).collect();
    wire::Outset { standings, capitals: capitals(view) }
}

pub fn legal(view: &View) -> Vec<RiskAction> {
    let show = |choice: rules::Legal| {
        let (min, max) = choice.range().unzip();
        RiskAction { action: choice.stem(view.map()), min, max }
    };
    view.legal().into_iter().map(show).collect()
}

/// Where this turn's armies came from, once there are turns, if the viewer may know.
pub(super) fn income(view: &View) -> Option<rules::Reinforcements> {
    (view.round() > 0 && view.outcome().is_none() && view.sees_all_of(view.turn()))
        .then(|| view.reinforcements())
}

pub(super) fn reinforcements(sum: &rules::Reinforcements, to_place: u32, map: &Map) -> wire::Reinforcements {
    let named = |&(continent, bonus): &(_, u32)| (map.continent_id(continent).to_owned(), bonus);
    let bonuses: u32 = sum.continents.iter().map(|&(_, bonus)| bonus).sum();
    wire::Reinforcements {
        territories_held: sum.territories_held,
        for_territories: sum.territories,
        for_continents: sum.continents.iter().map(named).collect(),
        for_cards: sum.cards,
        placed: sum.cards.saturating_add(sum.territories + bonuses).saturating_sub(to_place),
    }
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

pub(super) fn holding(view: &View, at: Territory) -> Holding {
    Holding {
        owner: view.owner(at).map(|seat| seat as u8),
        armies: view.armies(at),
        hidden: view.is_hidden(at).then_some(true),
    }
}

fn player(view: &View, seat: Seat) -> RiskPlayer {
    let standing = match view.status(seat) {
        Status::Playing | Status::Neutral => Standing::Playing,
        Status::Resigned => Standing::Resigned,
        Status::Eliminated => Standing::Eliminated,
    };
    let hidden = (!view.sees_all_of(seat)).then_some(true);
    RiskPlayer {
        standing,
        to_deploy: view.starting_armies(seat),
        income: hidden.map_or(view.income(seat), |_| 0),
        hidden,
    }
}

pub(super) fn battle(battle: rules::Battle, map: &Map) -> wire::Battle {
    wire::Battle {
        from: map.id(battle.from).to_owned(),
        to: map.id(battle.to).to_owned(),
        dice: battle.dice as u8,
    }
}

pub(super) fn roll(roll: rules::Roll) -> wire::Roll {
    wire::Roll { attacker: roll.attacker().to_vec(), defender: roll.defender().to_vec() }
}

pub(super) fn losses(roll: rules::Roll) -> wire::Losses {
    let (attacker, defender) = roll.losses();
    let loser = |(&red, &blue)| match rules::Roll::new(&[red], &[blue])?.losses() {
        (0, _) => Some(wire::BattleSide::Defender),
        _ => Some(wire::BattleSide::Attacker),
    };
    let pairs = roll.attacker().iter().zip(roll.defender()).filter_map(loser).collect();
    wire::Losses { attacker, defender, pairs }
}

fn mission(mission: rules::Mission, map: &Map) -> wire::Mission {
    let (code, continents, target) = match &mission {
        rules::Mission::Continents { named, .. } => (MissionCode::Continents, named.as_slice(), None),
        rules::Mission::Destroy(seat) => (MissionCode::Destroy, &[][..], Some(*seat as u8)),
        _ => (MissionCode::Territories, &[][..], None),
    };
    wire::Mission {
        code,
        text: mission.describe(map, |seat| format!("seat {seat}")),
        continents: continents.iter().map(|&continent| map.continent_id(continent).to_owned()).collect(),
        target,
    }
}

pub(super) fn phase(phase: rules::Phase) -> wire::Phase {
    match phase {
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
