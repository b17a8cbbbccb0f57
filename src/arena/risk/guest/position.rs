//! A game that looks, from the guest's seat, like the table that it was sent. What it can't see is made up.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use crownfield_core::wire::risk::Phase as Asked;
use crownfield_risk::{
    Action, Card, Chance, Goal, MAX_PLAYERS, Map, Mission, Next, Options, Phase, Roll, Seat, Setup, State,
    Symbol, Territory,
};

use super::notes::Notes;
use super::question::{self, Question};

/// The most cards that anyone holds while attacking.
const ATTACKERS_HAND: usize = 5;

pub fn rebuild(question: &Question, map: &Arc<Map>, options: Options, notes: &Notes) -> Result<State> {
    let Question { seat, view, .. } = question;
    let players = view.cards.len();
    ensure!(*seat < players && players <= MAX_PLAYERS, "seat {seat} is not among {players} players");
    let mut setup = Setup::new(map.clone(), players);
    setup.options = options;
    (setup.turn, setup.first_player) = (*seat, notes.first_player);
    (setup.round, setup.last_round) = (notes.round.max(1), view.last_round);
    (setup.sets_traded, setup.card_earned) = (view.sets_traded, notes.card_earned);
    setup.resigned =
        (0..view.players.len()).filter(|&seat| view.players[seat].standing == "resigned").collect();
    let hidden = put_board(&mut setup, question)?;
    put_cards(&mut setup, question)?;
    put_goals(&mut setup, question, &hidden)?;
    match view.phase {
        Asked::Claim | Asked::Deploy => put_starting_armies(&mut setup, question),
        // With nothing left to deploy, the first player names a capital.
        Asked::Capital => (setup.phase, setup.first_player) = (Phase::Deploy, None),
        // A forced trade starts with nothing to place, which a position can't.
        Asked::Reinforce => setup.to_place = Some(view.to_place.max(1)),
        Asked::Occupy => {
            return conquer_again(
                setup,
                view.battle.as_ref().context("it is to occupy, but there is no battle")?,
            );
        }
        Asked::Maneuver => setup.phase = Phase::Maneuver,
        _ => setup.phase = Phase::Attack,
    }
    let mut state = State::from_setup(&setup)?;
    if state.view(Some(*seat)).best_set().is_some()
        && view.phase == Asked::Reinforce
        && !question.offers("trade")
    {
        spoil_set(&mut setup);
        state = State::from_setup(&setup)?;
    }
    Ok(state)
}

/// Returns the territories that fog hides, which are shared among the rivals. Their owners stay hidden from the guest.
fn put_board(setup: &mut Setup, Question { seat, view, .. }: &Question) -> Result<Vec<Territory>> {
    let mut hidden = Vec::new();
    for (id, holding) in &view.territories {
        let at = Territory::parse(id, &setup.map)?;
        holding.owner.inspect(|&owner| setup.put(at, owner.into(), holding.armies));
        hidden.extend(holding.hidden.filter(|&hidden| hidden).map(|_| at));
    }
    let is_out = |other: Seat| view.players.get(other).is_some_and(|player| player.standing == "eliminated");
    let side = |seat| setup.options.side(seat);
    let mut rivals: Vec<Seat> =
        (0..setup.players).filter(|&other| side(other) != side(*seat) && !is_out(other)).collect();
    rivals.sort_by_key(|&rival| view.held_by(rival));
    hidden.iter().zip(rivals.iter().cycle()).for_each(|(&at, &rival)| setup.put(at, rival, 1));
    Ok(hidden)
}

fn put_cards(setup: &mut Setup, Question { seat, view, .. }: &Question) -> Result<()> {
    let read = |hand: &[question::Card]| -> Result<Vec<Card>> {
        hand.iter().map(|held| Ok(Card::parse(&held.card, &setup.map)?)).collect()
    };
    let seen =
        |other: Seat| if other == *seat { Some(&view.hand) } else { view.team_hands.get(other)?.as_ref() };
    setup.hands = (0..setup.players)
        .map(|other| seen(other).map_or(Ok(Vec::new()), |hand| read(hand)))
        .collect::<Result<_>>()?;
    let mut unseen = unseen(setup).into_iter();
    for other in (0..setup.players).filter(|&other| seen(other).is_none()) {
        setup.hands[other].extend(unseen.by_ref().take(view.cards[other]));
    }
    Ok(())
}

fn unseen(setup: &Setup) -> Vec<Card> {
    let held: Vec<&Card> = setup.hands.iter().flatten().collect();
    let wilds = [Card::Wild; 2].into_iter().skip(held.iter().filter(|&&&card| card == Card::Wild).count());
    setup.map.territories().map(Card::Territory).filter(|card| !held.contains(&card)).chain(wilds).collect()
}

/// After a forced trade no more sets may be traded. A position can't say so, so the guest is given two pairs instead.
fn spoil_set(setup: &mut Setup) {
    let count = std::mem::take(&mut setup.hands[setup.turn]).len();
    let unseen = unseen(setup);
    let pair = |symbol| unseen.iter().copied().filter(move |card| card.symbol() == symbol).take(2);
    setup.hands[setup.turn] = pair(Symbol::Infantry).chain(pair(Symbol::Cavalry)).take(count).collect();
}

fn put_goals(setup: &mut Setup, Question { seat, view, .. }: &Question, hidden: &[Territory]) -> Result<()> {
    for (other, capital) in view.capitals.iter().flatten().enumerate() {
        match capital {
            Some(id) => setup.capitals.push(Territory::parse(id, &setup.map)?),
            None if setup.resigned.contains(&other) => setup.without_capital.push(other),
            None => setup.capitals.extend(hidden.first()),
        }
    }
    if setup.options.goal == Goal::Missions {
        let text = view.mission.as_ref().and_then(|mission| mission.get("text").unwrap_or(mission).as_str());
        let is_own =
            |card: &Mission| Some(&*card.describe(&setup.map, |seat| format!("seat {seat}"))) == text;
        match Mission::ALL.into_iter().filter(|_| setup.map.is_classic()).find(is_own) {
            Some(own) => {
                setup.missions =
                    Mission::ALL.into_iter().filter(|&card| card != own).take(setup.players).collect();
                setup.missions[*seat] = own;
            }
            // A mission in a referee's own words is lost on it, but outlasting the others wins too.
            None => setup.options.goal = Goal::World,
        }
    }
    Ok(())
}

fn put_starting_armies(setup: &mut Setup, Question { seat, view, legal, .. }: &Question) {
    const NEUTRAL: Seat = 2;
    setup.phase = if view.phase == Asked::Claim { Phase::Claim } else { Phase::Deploy };
    let left = |other: Seat| {
        view.players
            .get(other)
            .filter(|_| other != *seat)
            .map_or(view.to_place, |player: &question::Player| player.to_deploy)
    };
    setup.starting_armies = (0..setup.players).map(left).collect();
    if setup.players == 2 {
        let place =
            legal.first().and_then(|choice| view.territories.get(choice.action.strip_prefix("place ")?));
        let is_for_neutral = place.is_some_and(|holding| holding.owner.map(Seat::from) == Some(NEUTRAL));
        setup.starting_armies.push(view.to_place.max(1));
        if is_for_neutral {
            setup.starting_armies[*seat] = 0;
        }
    }
}

/// A position can't start at an occupation, so the territory goes back to a rival and is taken by a winning roll.
fn conquer_again(mut setup: Setup, battle: &question::Battle) -> Result<State> {
    let (from, to) = (Territory::parse(&battle.from, &setup.map)?, Territory::parse(&battle.to, &setup.map)?);
    let (seat, side) = (setup.turn, |seat| setup.options.side(seat));
    let rivals = (0..setup.players).filter(|&other| side(other) != side(seat));
    // One who has no land may have just lost it here, and then gave up the cards beyond an attacker's hand.
    let loser = rivals.min_by_key(|&rival| setup.owners.contains(&Some(rival))).context("it has no rival")?;
    setup.put(to, loser, 1);
    let won: Vec<Card> = setup.hands[seat].iter().skip(ATTACKERS_HAND).copied().collect();
    setup.hands[seat].truncate(ATTACKERS_HAND);
    setup.hands[loser].extend(won);
    setup.phase = Phase::Attack;

    let mut state = State::from_setup(&setup)?;
    state.apply(seat, Action::Attack { from, to, dice: battle.dice })?;
    state.apply(loser, Action::Defend(1))?;
    state.resolve(&Chance::Battle(
        Roll::new(&vec![6; battle.dice as usize], &[1]).context("no such dice are rolled")?,
    ))?;
    ensure!(state.next() == Next::Seat(seat), "only one number of armies can move in");
    Ok(state)
}
