//! Whole seeded games.

use crownfield_risk::*;
use crownfield_risk_bots::{Bot, Level, hint};

use crate::support::*;

fn mixed(players: usize, seed: u64) -> Vec<Level> {
    (0..players).map(|seat| Level::ALL[(seat + seed as usize) % 4]).collect()
}

#[test]
fn every_level_finishes_every_variant_with_legal_actions() {
    let variants = [
        "",
        "start=dealt",
        "sets=fixed",
        "maneuver=neighbour",
        "goal=capitals",
        "goal=missions",
        "goal=share",
        "rounds=4",
    ];
    for (seed, options) in (0..).zip(variants.repeat(2)) {
        let players = 2 + seed as usize % 5;
        play(new_game(Map::classic(), players, options), &mixed(players, seed), seed);
    }
}

#[test]
fn every_level_finishes_on_tiny_large_and_one_way_maps() {
    for (seed, (map, players)) in (0..).zip([
        (grid(2, 1, false), 2),
        (grid(3, 1, true), 3),
        (grid(5, 4, true), 4),
        (grid(9, 8, false), 4),
    ]) {
        for turn in 0..2 {
            play(new_game(map.clone(), players, ""), &mixed(players, 2 * turn + 1), seed + 10 * turn);
        }
    }
}

#[test]
fn each_level_beats_three_of_the_level_below() {
    for (pair, games) in Level::ALL.windows(2).zip([200, 40, 20]) {
        let levels = [pair[1], pair[0], pair[0], pair[0]];
        let won =
            |&seed: &u64| play(new_game(Map::classic(), 4, "start=dealt"), &levels, seed).winner == Some(0);
        let wins = (0..games).filter(won).count() as u64;
        assert!(wins * 10 >= games * 3, "{} won {wins} of {games}", pair[1]);
    }
}

#[test]
fn a_choice_does_not_change_when_only_the_hidden_cards_of_others_do() {
    let (mut draw, mut differed) = (draws(3), 0);
    let mut bots = Level::ALL.map(|level| Bot::new(level, 5));
    play_with(&mut new_game(Map::classic(), 4, "start=dealt goal=missions"), 1, |state, seat| {
        let redealt = state.view(Some(seat)).sample_state(&mut draw);
        differed += usize::from(
            (0..4).any(|other| !state.view(Some(other)).hand().eq(redealt.view(Some(other)).hand())),
        );
        let action = bots[seat].clone().choose(&redealt.view(Some(seat)));
        assert_eq!(action, bots[seat].choose(&state.view(Some(seat))));
        Some(action)
    });
    assert!(differed > 20, "the hidden cards must really vary");
}

#[test]
fn a_fresh_player_can_take_over_at_every_step_and_each_hint_has_a_reason() {
    let mut state = new_game(Map::classic(), 3, "goal=capitals");
    play_with(&mut state, 2, |state, seat| {
        let view = state.view(Some(seat));
        assert_eq!(hint(&state.view(Some((seat + 1) % 3))), None);
        if seat > 0 {
            return Some(Bot::new(Level::ALL[seat], 0).choose(&view));
        }
        let hint = hint(&view).unwrap();
        assert!(hint.reason.len() > 10);
        Some(hint.action)
    });
    assert!(state.outcome().is_some());
}

#[test]
fn a_plan_made_for_another_game_is_never_carried_out() {
    let (mut bot, mut draw) = (Bot::new(Level::Club, 1), draws(4));
    let mut games =
        [new_game(Map::classic(), 3, "start=dealt"), new_game(grid(4, 3, true), 3, "start=dealt")];
    for seed in 0..600 {
        let mut steps = 0..1 + draw(3);
        play_with(&mut games[seed % 2], seed as u64, |state, seat| {
            steps.next().map(|_| bot.choose(&state.view(Some(seat))))
        });
    }
    assert!(games.iter().all(|game| game.view(None).round() > 1));
}

#[test]
fn no_level_starts_a_hopeless_battle() {
    for seed in 0..4 {
        let mut bots = Level::ALL.map(|level| Bot::new(level, seed));
        play_with(&mut new_game(Map::classic(), 4, "start=dealt"), seed, |state, seat| {
            let view = state.view(Some(seat));
            let action = bots[seat].choose(&view);
            if let Action::Blitz { from, to, .. } = action {
                assert!(Odds::battle(view.armies(from) - 1, view.armies(to)).unwrap().conquer > 0.1);
            }
            Some(action)
        });
    }
}

#[test]
fn the_others_finish_when_a_player_resigns_at_any_point() {
    for (seed, (options, after)) in (0..).zip([("goal=capitals", 0), ("goal=missions", 50), ("", 150)]) {
        let (mut state, mut bots) =
            (new_game(Map::classic(), 4, options), Level::ALL.map(|level| Bot::new(level, seed)));
        let mut choices = 0..;
        play_with(&mut state, seed, |state, seat| {
            let resigns = choices.next() >= Some(after) && seat == 1;
            Some(if resigns { Action::Resign } else { bots[seat].choose(&state.view(Some(seat))) })
        });
        assert_eq!(state.view(None).status(1), Status::Resigned);
    }
}
