//! What the coach makes of turns.

use crownfield_risk::*;
use crownfield_risk_bots::coach::{Move, Plan, PlayedTurn, Sight};
use crownfield_risk_bots::{Bot, Level};

use crate::support::*;

fn turns_of(mut state: State, levels: &[Level], seed: u64, most: usize) -> Vec<PlayedTurn> {
    let mut bots: Vec<Bot> = levels.iter().map(|&level| Bot::new(level, seed)).collect();
    let (mut draw, mut turns) = (draws(seed), Vec::<PlayedTurn>::new());
    loop {
        let view = state.view_of_whole_board();
        if view.phase() == Phase::Reinforce && turns.last().is_none_or(|turn| turn.seat() != view.turn()) {
            if turns.len() == most {
                return turns;
            }
            turns.push(PlayedTurn::new(state.clone()));
        }
        let taken = match state.next() {
            Next::Over(_) => return turns,
            Next::Chance => None,
            Next::Automatic(seat, action) => Some((seat, action)),
            Next::Seat(seat) => Some((seat, bots[seat].choose(&state.view(Some(seat))))),
        };
        taken.inspect(|&(seat, action)| state.apply(seat, action).unwrap());
        let mut chances = Vec::new();
        while let Some(chance) = state.sample(&mut draw) {
            state.resolve(&chance).unwrap();
            chances.push(chance);
        }
        if let Some((turn, (seat, action))) = turns.last_mut().zip(taken) {
            turn.moves.push(Move::Act(seat, action, chances));
        }
    }
}

fn own(action: Action) -> Move {
    Move::Act(0, action, Vec::new())
}

/// Seat 3 has five cards and three weak territories, all beside seat 0, who has a set.
fn hunt() -> Setup {
    let mut setup = position(&[
        ("china", 0, 9),
        ("brazil", 0, 7),
        ("mongolia", 3, 2),
        ("argentina", 3, 2),
        ("siam", 3, 1),
    ]);
    (setup.hands, setup.sets_traded) = (vec![cards(0..4), vec![], vec![], cards(4..9)], 8);
    setup
}

#[test]
fn choices_and_luck_add_up_to_each_turns_change_in_every_variant() {
    let variants =
        ["", "goal=capitals", "goal=missions", "goal=share sets=fixed", "rounds=2", "fog=true", "teams=2"];
    for (seed, options) in (0..).zip(variants) {
        let players = if options == "teams=2" { 4 } else { 2 + seed as usize % 4 };
        let game = new_game(Map::classic(), players, &format!("start=dealt {options}"));
        let turns = turns_of(game, &vec![Level::Casual; players], seed, 12);
        assert!(!turns.is_empty());
        for turn in turns {
            let (verdict, seat) = (turn.judge(Sight::All), turn.seat());
            let whole = if options == "teams=2" { 2.0 } else { 1.0 };
            for chances in [&verdict.chances, &verdict.after] {
                assert!((chances.iter().sum::<f32>() - whole).abs() < 1e-3, "{options}: {verdict:?}");
            }
            let change = verdict.after[seat] - verdict.chances[seat];
            assert!((verdict.choice + verdict.luck - change).abs() < 1e-3, "{options}: {verdict:?}");
            let won = turn.end().outcome().and_then(|outcome| outcome.winner);
            assert!(won.is_none_or(|winner| verdict.after[winner] == 1.0), "{options}: {verdict:?}");
        }
    }
}

#[test]
fn a_missed_elimination_is_all_choice_and_the_reason_names_the_cards() {
    let start = State::from_setup(&hunt()).unwrap();
    let moves = vec![own(Action::Place(at("brazil"), 3)), own(Action::EndTurn)];
    let turn = PlayedTurn { start: start.clone(), moves };
    let verdict = turn.judge(Sight::All);
    assert!(verdict.choice < -0.1 && verdict.luck == 0.0, "{verdict:?}");

    let plan = Plan::for_turn(&start, Sight::All).unwrap();
    for prey in ["mongolia", "argentina", "siam"] {
        assert!(plan.attacks.iter().any(|&(_, to)| to == at(prey)), "{prey}");
    }
    let why = plan.why(&|seat| format!("P{seat}"), Some(&turn));
    assert!(why.starts_with("P3's 5 cards were within reach: 3 territories to take"), "{why}");
}

#[test]
fn a_roll_changes_the_luck_and_not_the_choice_and_its_luck_averages_nothing() {
    let start = State::from_setup(&position(&[("china", 0, 9), ("india", 1, 14), ("peru", 3, 9)])).unwrap();
    let verdicts = [[1, 1, 1], [6, 1, 1], [6, 6, 1]].map(|red| {
        let attack = own(Action::Attack { from: at("china"), to: at("india"), dice: 3 });
        let defence =
            Move::Act(1, Action::Defend(2), vec![Chance::Battle(Roll::new(&red, &[3, 3]).unwrap())]);
        let moves = vec![own(Action::Place(at("china"), 3)), attack, defence];
        PlayedTurn { start: start.clone(), moves }.judge(Sight::Own)
    });
    assert!(
        verdicts.iter().all(|verdict| (verdict.choice - verdicts[0].choice).abs() < 1e-5),
        "{verdicts:?}"
    );
    assert!(verdicts[0].luck < 0.0 && verdicts[2].luck > 0.0, "{verdicts:?}");
    let odds = Odds::round(3, 2).unwrap();
    let mean: f64 = verdicts.iter().zip(odds).map(|(verdict, chance)| f64::from(verdict.luck) * chance).sum();
    assert!(mean.abs() < 1e-5, "{mean}");
}

#[test]
fn a_turn_judged_on_its_players_own_sight_ignores_the_rivals_cards() {
    let judged = |rivals_hand: Vec<Card>, sight| {
        let mut setup = position(&[("china", 0, 30), ("peru", 3, 30)]);
        (setup.hands, setup.sets_traded) = (vec![vec![], rivals_hand], 8);
        PlayedTurn::new(State::from_setup(&setup).unwrap()).judge(sight)
    };
    let (set, no_set) = (cards(0..3), [cards(0..2), cards(3..4)].concat());
    assert_eq!(judged(set.clone(), Sight::Own), judged(no_set.clone(), Sight::Own));
    assert_ne!(judged(set, Sight::All), judged(no_set, Sight::All));
}

#[test]
fn resigning_is_a_choice_and_a_rivals_resignation_that_ends_the_game_is_nobodys_luck() {
    let start = State::from_setup(&position(&[("china", 0, 40), ("peru", 3, 1)])).unwrap();
    let judged = |moves| PlayedTurn { start: start.clone(), moves }.judge(Sight::All);
    let verdict = judged(vec![own(Action::Resign)]);
    assert!(verdict.chances[0] > 0.01 && (verdict.choice + verdict.chances[0]).abs() < 1e-5, "{verdict:?}");
    let resigning = |seats: &[Seat]| {
        judged(seats.iter().map(|&seat| Move::Act(seat, Action::Resign, Vec::new())).collect())
    };
    assert_eq!(resigning(&[3, 2, 1]), resigning(&[3, 2]));
}

#[test]
fn the_better_level_gives_away_less() {
    let mut costs = [0.0; 3];
    let levels = [Level::Casual, Level::Club, Level::Expert];
    for seed in 0..6 {
        for turn in turns_of(new_game(Map::classic(), 3, "start=dealt"), &levels, seed, 12) {
            costs[turn.seat()] -= turn.judge(Sight::All).choice;
        }
    }
    assert!(costs[0] > costs[1] && costs[1] > 3.0 * costs[2].abs(), "{costs:?}");
}
