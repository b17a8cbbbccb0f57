//! What holds at every step of seeded random games, in every variant.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use crownfield_risk::*;

use crate::support::*;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller upholds `alloc`'s contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds `dealloc`'s contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[derive(Debug)]
enum Entry {
    Action(Seat, Action),
    Chance(Chance),
}

impl Entry {
    fn apply(&self, state: &mut State) {
        match self {
            Self::Action(seat, action) => state.apply(*seat, *action).unwrap(),
            Self::Chance(chance) => state.resolve(chance).unwrap(),
        }
    }
}

const GAMES: u64 = 48;
const VARIANTS: [&str; 6] = [
    "",
    "start=dealt sets=fixed goal=share",
    "goal=capitals maneuver=neighbour",
    "goal=missions",
    "rounds=6",
    "start=dealt",
];

fn new_game(seed: u64) -> State {
    let options = options(VARIANTS[seed as usize % VARIANTS.len()]);
    let map = match seed % 7 {
        _ if options.goal == Goal::Missions => Map::classic(),
        0 => ring(6, true),
        1 => ring(70, false),
        _ => Map::classic(),
    };
    State::new(map, options, &vec![Defence::Ask; 2 + seed as usize % 5]).unwrap()
}

/// Mostly bold, so that games end.
fn random_entry(state: &State, draw: &mut impl FnMut(u32) -> u32) -> Option<Entry> {
    let seat = match state.next() {
        Next::Over(_) => return None,
        Next::Chance => return state.sample(draw).map(Entry::Chance),
        Next::Automatic(seat, action) => return Some(Entry::Action(seat, action)),
        Next::Seat(seat) => seat,
    };
    let view = state.view(Some(seat));
    let anyone = draw(view.players() as u32) as Seat;
    match draw(1500) {
        _ if view.status(anyone) != Status::Playing => {}
        0 => return Some(Entry::Action(anyone, Action::Resign)),
        1..20 => {
            return Some(Entry::Action(
                anyone,
                Action::Defence([Defence::Ask, Defence::Most][draw(2) as usize]),
            ));
        }
        _ => {}
    }
    let legal = view.legal();
    let bold = view.phase() == Phase::Attack && legal.len() > 2 && draw(20) > 0;
    let pick = legal[draw(legal.len() as u32 - if bold { 2 } else { 0 }) as usize];
    let (least, most) = pick.range().unwrap_or_default();
    let action = match pick.with(if draw(3) > 0 { most } else { least + draw(most - least + 1) }) {
        Action::Attack { from, to, .. } if draw(2) == 0 => Action::Blitz { from, to, keep: 1 + draw(3) },
        action => action,
    };
    Some(Entry::Action(seat, action))
}

/// Shows `check` each step of each game: the state before, the entry, and the state after.
fn for_every_step(mut check: impl FnMut(&State, &Entry, &State)) {
    for seed in 0..GAMES {
        let (mut state, mut draw) = (new_game(seed), draws(seed));
        while let Some(entry) = random_entry(&state, &mut draw) {
            let before = state.clone();
            entry.apply(&mut state);
            check(&before, &entry, &state);
        }
    }
}

#[test]
fn running_on_ends_where_single_steps_do() {
    let mut longest = 0;
    let mut seed = 0;
    for_every_step(|_, _, state| {
        seed += 1;
        let most = [0, 1, 2, 5, u32::MAX][seed as usize % 5];
        let (mut stepped, mut draw, mut taken) = (state.clone(), draws(seed), 0);
        loop {
            match stepped.next() {
                Next::Chance => stepped.resolve(&stepped.sample(&mut draw).unwrap()).unwrap(),
                Next::Automatic(seat, action) if taken < most => {
                    stepped.apply(seat, action).unwrap();
                    taken += 1;
                }
                _ => break,
            }
        }
        let (mut run, mut same_draw) = (state.clone(), draws(seed));
        assert_eq!(run.run_on(most, &mut same_draw), taken);
        assert_eq!((run, same_draw(1000)), (stepped, draw(1000)));
        longest = longest.max(taken);
    });
    assert!(longest > 20, "{longest}");
}

fn any_action(view: &View<'_>, draw: &mut impl FnMut(u32) -> u32) -> Action {
    let map = view.map();
    let anywhere = |index: u32| map.territories().nth(index as usize).unwrap();
    let from = anywhere(draw(map.territory_count() as u32));
    let near = map.neighbours(from)[draw(map.neighbours(from).len() as u32) as usize];
    let to = if draw(2) == 0 { near } else { anywhere(draw(map.territory_count() as u32)) };
    let number = [draw(5), draw(30), u32::MAX][draw(5).saturating_sub(2) as usize];
    let pool: Vec<Card> = view.hand().chain([Card::Wild, Card::Territory(from)]).collect();
    let mut set = [(); 3].map(|()| pool[draw(pool.len() as u32) as usize]);
    set.sort();
    [
        Action::Claim(from),
        Action::Capital(from),
        Action::Place(from, number),
        Action::Trade(set),
        Action::Attack { from, to, dice: number },
        Action::Defend(number),
        Action::Occupy(number),
        Action::EndAttack,
        Action::Maneuver { from, to, armies: number },
        Action::EndTurn,
    ][draw(10) as usize]
}

fn is_listed(legal: &[Legal], action: Action) -> bool {
    let number = match action {
        Action::Place(_, n) | Action::Defend(n) | Action::Occupy(n) => n,
        Action::Attack { dice: n, .. } | Action::Maneuver { armies: n, .. } => n,
        _ => 0,
    };
    legal.iter().any(|entry| {
        entry.with(number) == action
            && entry.range().is_none_or(|(least, most)| (least..=most).contains(&number))
    })
}

#[test]
fn listed_actions_are_accepted_and_all_others_refused_without_change() {
    let mut draw = draws(99);
    for_every_step(|state, _, _| {
        let Some(seat) = state.view(None).to_act().filter(|_| draw(4) == 0) else { return };
        let view = state.view(Some(seat));
        let legal = view.legal();
        for entry in &legal {
            let (least, most) = entry.range().unwrap_or_default();
            state.clone().apply(seat, entry.with([least, most][draw(2) as usize])).unwrap();
            assert_eq!(Action::parse(&entry.action().notation(view.map()), view.map()), Ok(entry.action()));
        }
        for _ in 0..12 {
            let actor = if draw(6) == 0 { draw(7) as Seat } else { seat };
            let (action, mut copy) = (any_action(&view, &mut draw), state.clone());
            let accepted = copy.apply(actor, action).is_ok();
            assert_eq!(accepted, actor == seat && is_listed(&legal, action), "{action:?}");
            assert!(accepted || copy == *state);
        }
    });
}

#[test]
fn targets_are_the_neighbours_that_a_seat_does_not_hold() {
    let mut draw = draws(1);
    for_every_step(|_, _, state| {
        let view = state.view(None);
        let seat = draw(view.players() as u32) as Seat;
        let from = view.map().territories().nth(draw(view.map().territory_count() as u32) as usize).unwrap();
        let mut expected = view.map().neighbours(from).to_vec();
        expected.retain(|&to| view.owner(to) != Some(seat));
        expected.sort();
        assert_eq!(view.targets(seat, from).collect::<Vec<_>>(), expected);
    });
}

#[test]
fn armies_and_cards_add_up() {
    for_every_step(|before, entry, after| {
        let (was, now) = (before.view(None), after.view(None));
        let armies =
            |view: &View<'_>| view.map().territories().map(|at| i64::from(view.armies(at))).sum::<i64>();
        let cards =
            |view: &View<'_>| (0..view.players()).map(|seat| view.card_count(seat) as i64).sum::<i64>();
        let bonus = was.reinforcements().card_bonus_on != now.reinforcements().card_bonus_on;
        let change = match entry {
            Entry::Action(_, Action::Claim(_)) => (1, 0),
            Entry::Action(_, Action::Place(_, placed)) => (i64::from(*placed), 0),
            Entry::Action(_, Action::Trade(_)) => (2 * i64::from(bonus), -3),
            Entry::Chance(Chance::Battle(roll)) => {
                (-(roll.attacker().len().min(roll.defender().len()) as i64), 0)
            }
            Entry::Chance(Chance::Deal(owners)) => (owners.len() as i64, 0),
            Entry::Chance(Chance::Spread(added)) => (added.iter().sum::<u32>().into(), 0),
            Entry::Chance(Chance::Card { .. }) => (0, 1),
            _ => (0, 0),
        };
        assert_eq!((armies(&now) - armies(&was), cards(&now) - cards(&was)), change, "{entry:?}");

        let held: Vec<Card> = (0..now.players()).flat_map(|seat| after.view(Some(seat)).hand()).collect();
        assert_eq!(held.len() as i64, cards(&now));
        for card in &held {
            assert!(
                held.iter().filter(|other| *other == card).count() <= if *card == Card::Wild { 2 } else { 1 }
            );
        }
        let awaited = now.battle().filter(|_| now.phase() == Phase::Occupy).map(|battle| battle.to);
        for at in now.map().territories() {
            assert_eq!(now.armies(at) == 0, now.owner(at).is_none() || awaited == Some(at));
        }
    });
}

#[test]
fn a_replayed_log_gives_the_same_state_even_without_its_blitz_lines() {
    for seed in 0..GAMES {
        let (mut state, mut draw) = (new_game(seed), draws(seed));
        let mut log = Vec::new();
        while let Some(entry) = random_entry(&state, &mut draw) {
            entry.apply(&mut state);
            log.push(entry);
        }
        for _ in 0..2 {
            let mut replayed = new_game(seed);
            log.iter().for_each(|entry| entry.apply(&mut replayed));
            assert!(replayed == state, "game {seed}");
            log.retain(|entry| !matches!(entry, Entry::Action(_, Action::Blitz { .. })));
        }
    }
}

#[test]
fn a_game_taken_up_from_each_turns_position_goes_on_alike() {
    let mut taken_up = 0;
    for seed in 0..GAMES {
        let (mut state, mut draw) = (new_game(seed), draws(seed));
        let mut twin = state.clone();
        while let Some(entry) = random_entry(&state, &mut draw) {
            entry.apply(&mut state);
            entry.apply(&mut twin);
            assert_eq!((state.next(), state.sample(draws(seed))), (twin.next(), twin.sample(draws(seed))));
            if let Some(setup) = state.to_setup() {
                assert_eq!(twin.to_setup().as_ref(), Some(&setup), "game {seed}");
                twin = State::from_setup(&setup).unwrap();
                taken_up += 1;
            }
        }
    }
    assert!(taken_up > 500);
}

#[test]
fn a_view_does_not_depend_on_the_secrets_of_others() {
    let (mut draw, mut differed) = (draws(7), 0);
    for_every_step(|_, _, state| {
        if draw(10) > 0 {
            return;
        }
        let view = state.view(Some(draw(7) as Seat));
        let imagined = view.sample_state(&mut draw);
        assert!(imagined.view(view.seat()) == view);
        assert_eq!(imagined.view(view.seat()).legal(), view.legal());
        assert_eq!(imagined.next(), state.next());
        differed += usize::from(imagined != *state);
    });
    assert!(differed > 1000, "the secrets must really vary");
}

#[test]
fn applying_an_action_allocates_nothing_whether_accepted_or_refused() {
    for_every_step(|before, entry, _| {
        let Entry::Action(seat, action) = *entry else { return };
        let mut state = before.clone();
        let allocations = ALLOCATIONS.get();
        assert!(state.apply(seat, Action::Defend(9)).is_err() && state.apply(seat, action).is_ok());
        assert_eq!(ALLOCATIONS.get(), allocations);
    });
}
