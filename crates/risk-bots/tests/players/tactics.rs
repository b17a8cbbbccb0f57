//! Positions with one right idea.

use crownfield_risk::*;
use crownfield_risk_bots::{Bot, Level, hint};

use crate::support::*;

/// In how many of 10 tries the expert's turn ends in a position that passes the test.
fn successes(setup: &Setup, test: impl Fn(&View<'_>) -> bool) -> usize {
    let succeeds = |&seed: &u64| {
        let (mut state, mut bot) = (State::from_setup(setup).unwrap(), Bot::new(Level::Expert, seed));
        play_with(&mut state, seed, |state, seat| (seat == 0).then(|| bot.choose(&state.view(Some(0)))));
        test(&state.view(None))
    };
    (0..10).filter(succeeds).count()
}

#[test]
fn the_hint_takes_a_continent_and_says_so() {
    let mut setup = position(&[
        ("indonesia", 0, 12),
        ("new-guinea", 0, 1),
        ("eastern-australia", 0, 1),
        ("western-australia", 1, 1),
        ("siam", 1, 6),
        ("peru", 0, 30),
    ]);
    ["venezuela", "brazil", "argentina"].into_iter().for_each(|id| setup.put(at(id), 0, 1));
    setup.phase = Phase::Attack;
    let hint = hint(&State::from_setup(&setup).unwrap().view(Some(0))).unwrap();
    assert_eq!(hint.action, Action::Blitz { from: at("indonesia"), to: at("western-australia"), keep: 1 });
    assert_eq!(hint.reason, "takes Australia: 2 more armies a turn (99% to take Western Australia)");
}

#[test]
fn the_expert_trades_to_hunt_down_a_scattered_player_for_their_cards() {
    let mut setup =
        position(&[("china", 0, 6), ("brazil", 0, 4), ("japan", 3, 4), ("argentina", 3, 3), ("siam", 3, 2)]);
    (setup.hands, setup.sets_traded) = (vec![cards(0..4), vec![], vec![], cards(4..9)], 8);
    assert!(successes(&setup, |view| view.status(3) == Status::Eliminated) >= 9);
}

#[test]
fn the_expert_marches_on_the_last_capital() {
    let mut setup = position(&[("brazil", 0, 30), ("peru", 0, 1), ("argentina", 0, 1), ("india", 1, 5)]);
    setup.players = 3;
    (setup.options.goal, setup.capitals) = (Goal::Capitals, ["peru", "india", "argentina"].map(at).to_vec());
    assert!(
        successes(&setup, |view| view.outcome().is_some_and(|outcome| outcome.reason == Reason::Capitals))
            >= 9
    );
}

#[test]
fn the_expert_completes_its_mission() {
    let mut setup = position(&[("alaska", 0, 45), ("siam", 0, 20), ("peru", 3, 9)]);
    (setup.options.goal, setup.missions) =
        (Goal::Missions, [3, 0, 1, 2].map(|card| Mission::ALL[card]).to_vec());
    assert!(successes(&setup, |view| view.outcome().is_some_and(|outcome| outcome.winner == Some(0))) >= 9);
}

#[test]
fn a_beginner_overlooks_a_set_until_the_rules_force_it() {
    let trades = |level, hand| {
        let mut setup = position(&[("china", 0, 6)]);
        setup.hands = vec![hand, vec![], vec![], vec![]];
        let state = State::from_setup(&setup).unwrap();
        let view = state.view(Some(0));
        assert!(view.best_set().is_some());
        matches!(Bot::new(level, 1).choose(&view), Action::Trade(_))
    };
    assert!(trades(Level::Casual, cards(0..4)));
    assert!(!trades(Level::Beginner, cards(0..4)));
    assert!(trades(Level::Beginner, cards(0..5)));
}
