use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use crownfield_checkers::Side;
use crownfield_checkers_engine::endgame::{Endgames, Value};

use super::progress::Progress;
use super::{blunders, drills, exercises, judge, puzzles};
use crate::study::files::first_game;
use crate::wire::training::{Attempt, BallotWish, Deed, Exercise, Finding, Goal, Judged, Manner};

static GO: AtomicBool = AtomicBool::new(false);

fn attempt(exercise: &Exercise, moves: &[&str]) -> Attempt {
    let (fen, moves) = (exercise.prelude.last().unwrap().fen.clone(), moves.iter().map(ToString::to_string));
    Attempt { fen, moves: moves.collect(), goal: exercise.goal, manner: exercise.manner, seed: 3 }
}

fn try_out(exercise: &Exercise, moves: &[&str]) -> Judged {
    judge::judge(&attempt(exercise, moves), &Endgames::built_in(), &GO).unwrap()
}

/// Follows the hints until the exercise ends, and says how, and after how many moves.
fn play_by_hints(exercise: &Exercise, endgames: &Endgames) -> (Judged, usize) {
    let mut attempt = attempt(exercise, &[]);
    for own in 1.. {
        attempt.moves.push(judge::hint(&attempt, endgames).unwrap().action);
        let judged = judge::judge(&attempt, endgames, &GO).unwrap();
        if judged.finding != Finding::Keeps {
            return (judged, own);
        }
        attempt.moves.push(judged.plies[1].action.clone());
    }
    unreachable!()
}

fn drill(id: &str) -> Exercise {
    drills::find(id).unwrap().exercise(&Endgames::built_in()).unwrap()
}

fn problem(pdn: &str) -> Exercise {
    exercises::problem("p".into(), &first_game(pdn).unwrap(), &Endgames::built_in(), &GO).unwrap()
}

#[test]
fn the_puzzles_are_many_distinct_and_spread() {
    let all = puzzles::all();
    assert!(all.len() >= 5_000);
    assert_eq!(all.iter().map(|it| it.id).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(all.iter().map(|it| it.start()).collect::<HashSet<_>>().len(), all.len());
    for band in (700..2100).step_by(200) {
        assert!(all.iter().filter(|it| (band..band + 200).contains(&it.difficulty)).count() >= 150, "{band}");
    }
    assert!(all.iter().filter(|it| it.difficulty >= 2100).count() >= 200);
    assert!(all.iter().all(|it| it.listed().solution.len() % 2 == 1));
}

#[test]
fn where_the_tables_reach_each_move_of_a_solution_is_the_only_one() {
    let (endgames, mut checked) = (Endgames::built_in(), 0);
    endgames.wait();
    for puzzle in puzzles::all() {
        let mut position = puzzle.start();
        for (ply, action) in puzzle.listed().solution.iter().enumerate() {
            let keeps = |mv: &&_| match endgames.probe(&position.play(**mv)) {
                Some(Value::Loss(_)) => true,
                value => value == Some(Value::Draw) && puzzle.goal == Goal::Draw,
            };
            if ply % 2 == 0 && position.piece_count() <= 4 {
                let good: Vec<_> =
                    position.legal_moves().iter().filter(keeps).map(ToString::to_string).collect();
                assert_eq!(good, [&**action], "{}", puzzle.id);
                checked += 1;
            }
            position = position.play(super::read_move(position, action).unwrap());
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn every_drill_has_the_result_that_it_says_and_its_hints_reach_it() {
    let endgames = drills::tables(&Endgames::built_in());
    let mut locked = Vec::new();
    for drill in &drills::ALL {
        let shown = drill.shown(&endgames);
        let Ok(exercise) = drill.exercise(&endgames) else {
            locked.push(shown.id);
            continue;
        };
        let value = endgames.probe(&drill.start()).unwrap();
        assert!(matches!((shown.goal, value), (Goal::Win, Value::Win(_)) | (Goal::Draw, Value::Draw)));
        let (end, moves) = play_by_hints(&exercise, &endgames);
        assert_eq!(end.finding, Finding::Solved, "{}: {}", shown.id, end.sentence);
        assert!(moves >= 3, "{}", shown.id);
    }
    assert_eq!(locked, ["second-position"]);
}

#[test]
fn a_move_that_throws_away_the_result_is_answered_at_once() {
    let wasted = try_out(&drill("first-position"), &["19-15"]);
    assert_eq!(wasted.finding, Finding::Keeps);
    let judged = try_out(&drill("the-move"), &["3-8", "29-25", "8-12"]);
    assert_eq!(judged.finding, Finding::Fails);
    assert!(judged.sentence.starts_with("That only draws. White answers 25-"), "{}", judged.sentence);
    let judged = try_out(&drill("first-position-held"), &["28-24"]);
    assert!(judged.finding == Finding::Fails && judged.sentence.starts_with("That loses."), "{judged:?}");
}

#[test]
fn going_round_in_circles_only_draws() {
    let circle = ["10-6", "32-28", "6-10", "28-32", "10-6", "32-28", "6-10"];
    let judged = try_out(&drill("two-against-one"), &circle);
    assert_eq!(judged.sentence, "That only draws: the same position came up three times.");
    assert_eq!(judged.finding, Finding::Fails);
}

#[test]
fn a_wrong_try_at_a_puzzle_is_refuted_to_the_end_of_its_jumps() {
    for puzzle in puzzles::all().iter().step_by(400) {
        let exercise = puzzle.posed(false).exercise;
        let wrong = exercise.prelude[1].legal.iter().find(|&mv| *mv != exercise.line[0].action).unwrap();
        let Judged { finding, plies, sentence } = try_out(&exercise, &[wrong]);
        assert_eq!((finding, &plies[0].action), (Finding::Fails, wrong));
        assert!(sentence.contains(&format!("answers {}", plies[1].action)), "{sentence}");
        assert!(!plies.last().unwrap().legal.iter().any(|mv| mv.contains('x')), "{}", puzzle.id);
    }
}

#[test]
fn a_problem_is_the_winners_to_solve_whoever_moves_first() {
    let exercise = problem("[FEN \"B:WK30,12:B13,5\"] 0-1");
    assert_eq!((exercise.goal, exercise.prelude.len()), (Goal::Win, 2));
    assert_eq!(play_by_hints(&exercise, &Endgames::built_in()).0.finding, Finding::Solved);
    let exercise = problem("[FEN \"W:W32,27,24,22:B20,15,10,7\"] 27-23 {A slip} 20x27 23-18 0-1");
    assert_eq!((exercise.line.len(), exercise.line[0].note.as_deref()), (3, Some("A slip")));
}

#[test]
fn the_tables_overrule_a_wrong_result_and_supply_a_missing_one() {
    let wrong = problem("[FEN \"B:WK19,K23:B12,K28\"] 0-1");
    assert!(wrong.goal == Goal::Draw && wrong.caveat.unwrap().contains("tables prove"));
    let missing = problem("[FEN \"W:WK19,K23:B12,K28\"] *");
    assert_eq!((missing.goal, missing.caveat), (Goal::Win, None));
}

#[test]
fn a_whole_game_is_guessed_move_by_move() {
    let exercise = problem("11-15 23-19 8-11 22-17 0-1");
    assert_eq!((exercise.manner, &*exercise.line[0].action), (Manner::Game, "23-19"));
    assert_eq!(try_out(&exercise, &["22-18"]).finding, Finding::Unclear);
}

#[test]
fn a_ballot_is_played_against_the_book_from_either_side() {
    for black in [false, true] {
        let exercise =
            exercises::ballot("1", &BallotWish { black, seed: 1 }, &Endgames::built_in(), &GO).unwrap();
        assert_eq!(exercise.prelude.last().unwrap().fen.starts_with('B'), black);
        let (end, moves) = play_by_hints(&exercise, &Endgames::built_in());
        assert!(end.finding == Finding::Solved && moves >= 8, "{end:?}");
    }
}

#[test]
fn a_streak_counts_days_in_any_order_and_ends_with_a_day_missed() {
    let mut progress = Progress::default();
    for day in [100, 102, 101, 101, 98, 104] {
        progress.record(&Deed::Daily { day }, 102);
    }
    let streaks = [102, 103, 104].map(|today| progress.daily(today)).map(|it| (it.is_solved, it.streak));
    assert_eq!(streaks, [(true, 3), (false, 3), (false, 0)]);
    assert_eq!(progress.daily(104).best_streak, 3);
}

#[test]
fn only_the_first_attempt_at_a_puzzle_is_rated() {
    let (mut progress, id) = (Progress::default(), puzzles::all()[0].id.to_owned());
    progress.record(&Deed::Puzzle { id: id.clone(), solved: false, rated: true }, 1);
    let once = progress.shown(1);
    progress.record(&Deed::Puzzle { id, solved: true, rated: true }, 1);
    progress.record(&Deed::Puzzle { id: "unknown".into(), solved: true, rated: true }, 1);
    assert!(once.rating.rating < 1000);
    assert_eq!(progress.shown(1), once);
}

#[test]
fn the_rating_finds_a_solvers_strength_within_forty_puzzles() {
    for strength in [800, 1300, 1800, 2200] {
        let mut progress = Progress::default();
        for _ in 0..40 {
            let puzzle = progress.next_puzzle(None, strength.into(), 1).unwrap();
            let solved = puzzle.difficulty <= strength;
            progress.record(&Deed::Puzzle { id: puzzle.id.into(), solved, rated: true }, 1);
        }
        let found = progress.shown(1).rating.rating;
        assert!(found.abs_diff(strength as i32) < 150, "{found} for {strength}");
    }
}

#[test]
fn a_blunder_returns_at_growing_intervals_and_starts_over_when_missed() {
    let game = first_game("11-15 24-20 15-19 23x16 12x19 27-24 9-13 24x15 10x19 28-24 19x28 *").unwrap();
    let found = blunders::find(&game, Side::White, "t", &Endgames::built_in(), &GO);
    let mut progress = Progress::default();
    progress.blunders.add("t", &found);
    progress.blunders.add("t", &found);
    let posed = progress.blunders.due(10).next().unwrap().posed().unwrap();
    assert_eq!((progress.shown(10).blunders, &*posed.played), (1, "28-24"));
    assert_eq!(try_out(&posed.exercise, &["28-24"]).finding, Finding::Fails);
    assert_eq!(play_by_hints(&posed.exercise, &Endgames::built_in()).0.finding, Finding::Solved);

    let (mut day, mut waits) = (10, Vec::new());
    for solved in [true, true, false, true, true, true, true, true, true] {
        let deed = Deed::Blunder { id: posed.exercise.id.clone(), day, solved };
        progress.record(&deed, day);
        progress.record(&deed, day);
        waits.extend(progress.shown(day).next_blunder_in);
        day += waits.last().unwrap();
    }
    assert_eq!((waits, progress.shown(day).blunders), (vec![1, 3, 1, 1, 3, 7, 21, 60], 0));
}

#[test]
fn progress_of_format_1_opens_whole() {
    let progress = Progress::decode(include_str!("progress/format-1.json")).unwrap();
    assert_eq!(progress.encode(), include_str!("progress/format-1.json").trim());
    let shown = progress.shown(20_820);
    assert_eq!((shown.rating.rating, shown.daily.streak, shown.daily.blunders_due), (1180, 2, 1));
    assert!(progress.blunders.due(20_820).all(|it| it.posed().is_some()));
}

#[test]
fn another_devices_progress_joins_once_and_a_damaged_one_does_no_harm() {
    let solved = |at: usize| Deed::Puzzle { id: puzzles::all()[at].id.into(), solved: true, rated: true };
    let after = |deeds: &[Deed]| {
        let mut progress = Progress::default();
        deeds.iter().for_each(|deed| progress.record(deed, 100));
        Progress::decode(&progress.encode()).unwrap()
    };
    let mut here = after(&[solved(0), Deed::Daily { day: 99 }]);
    let there = after(&[solved(1), solved(2), Deed::Daily { day: 100 }, Deed::Challenge { day: 100 }]);
    here.absorb(&there, 100);
    let (shown, once) = (here.shown(100), here.encode());
    assert_eq!((shown.solved, shown.daily.streak, shown.rating), (3, 2, there.shown(100).rating));
    assert_eq!(here.challenges.days().streak(100), 1);
    here.absorb(&there, 100);
    assert_eq!(here.encode(), once);

    let damaged = there.encode().replace("[[100,100]]", "[[7,2],[101,4294967295]]");
    here.absorb(&Progress::decode(&damaged).unwrap(), 100);
    assert_eq!(here.encode(), once);
}
