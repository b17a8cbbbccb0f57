use std::sync::atomic::{AtomicBool, Ordering};

use crownfield_checkers::{Game, Position};
use crownfield_checkers_engine::{Engine, Limits, Score, hint};

use crate::{TWO_FOR_ONE, after, game, random_move, tables};

#[test]
fn it_finds_a_two_for_one() {
    let analysis = Engine::new(1).search(&game(TWO_FOR_ONE), &Limits::new().depth(6));
    let best = analysis.best().unwrap();
    assert_eq!(format!("{:?}", &best.moves()[..3]), "[15-19, 24x15, 10x19x26]");
    assert!(best.score() > Score::Estimate(50));
}

/// Whether the side to move wins within `plies`, by trying everything.
fn wins_within(position: &Position, plies: u16) -> bool {
    position.legal_moves().iter().map(|&mv| position.play(mv)).any(|next| {
        next.legal_moves().iter().all(|&reply| plies >= 3 && wins_within(&next.play(reply), plies - 2))
    })
}

#[test]
fn it_finds_short_wins_and_claims_no_false_ones() {
    let (mut engine, mut found) = (Engine::new(1), 0);
    for seed in 0..40 {
        let mut game = Game::new();
        while game.outcome().is_none() {
            game.play(random_move(&game, seed)).unwrap();
        }
        for position in game.positions().iter().rev().skip(1).take(8) {
            let analysis =
                engine.search(&Game::from_position(*position, true), &Limits::new().depth(14).nodes(100_000));
            match analysis.best().unwrap().score() {
                Score::Win(plies) if plies <= 7 => {
                    assert!(wins_within(position, plies), "{position}");
                    found += 1;
                }
                Score::Win(_) => {}
                score => assert!(!wins_within(position, 5), "{position} scored {score}"),
            }
        }
    }
    assert!(found > 60, "{found}");
}

#[test]
fn several_lines_are_legal_different_and_best_first() {
    let analysis = Engine::new(1).search(&Game::new(), &Limits::new().depth(9).lines(100));
    let lines = analysis.lines();
    assert_eq!((lines.len(), analysis.depth()), (7, 9));
    assert!(lines.is_sorted_by(|better, worse| better.score() >= worse.score()));
    assert!(Game::new().legal_moves().iter().all(|&mv| lines.iter().any(|line| line.first() == mv)));
    for line in lines {
        let mut game = Game::new();
        line.moves().iter().for_each(|&mv| game.play(mv).unwrap());
    }
}

#[test]
fn it_can_be_held_to_some_moves() {
    let game = game(TWO_FOR_ONE);
    let idle = game.position().resolve("6-9".parse().unwrap()).unwrap();
    let analysis = Engine::new(1).search(&game, &Limits::new().depth(6).only(&[idle]).lines(3));
    assert_eq!(analysis.lines().iter().map(|line| line.first()).collect::<Vec<_>>(), [idle]);
}

#[test]
fn a_node_limit_is_kept_and_gives_the_same_answer_again() {
    let (mut engine, limits) = (Engine::new(1), Limits::new().nodes(50_000));
    let first = engine.search(&Game::new(), &limits);
    engine.clear();
    let second = engine.search(&Game::new(), &limits);
    assert_eq!((first.lines(), first.nodes()), (second.lines(), second.nodes()));
    assert!((50_000..51_000).contains(&first.nodes()));
}

#[test]
fn the_stop_flag_ends_every_thread_and_leaves_a_move() {
    let (mut engine, stop, mut depths) = (Engine::new(1), AtomicBool::new(false), Vec::new());
    engine.set_threads(3);
    let analysis = engine.search_with(&game(TWO_FOR_ONE), &Limits::new(), &stop, |analysis| {
        depths.push(analysis.depth());
        stop.store(analysis.depth() >= 6, Ordering::Relaxed);
    });
    assert_eq!(depths[..6], [1, 2, 3, 4, 5, 6]);
    assert_eq!(analysis.best().unwrap().first().to_string(), "15-19");
    assert!(engine.search_with(&Game::new(), &Limits::new(), &stop, |_| {}).best().is_some());
}

#[test]
fn a_finished_game_has_no_best_move() {
    assert!(Engine::new(1).search(&game("W:W29:B22,25"), &Limits::new()).best().is_none());
}

#[test]
fn the_losing_side_takes_a_third_repetition_and_the_winning_side_avoids_it() {
    let best = |game: &Game| Engine::new(1).search(game, &Limits::new().depth(8)).best().cloned().unwrap();
    let moves = "1-5 32-28 5-1 28-32 1-5 32-28 5-1";
    let saved = best(&after(game("B:WK32:BK1,K2,K3"), moves));
    assert_eq!((saved.first().to_string().as_str(), saved.score().points()), ("28-32", 0));
    let pressed = best(&after(game("B:WK30,K31,K32:BK1"), moves));
    assert!(pressed.first().to_string() != "28-32" && pressed.score().points() > 50);
}

#[test]
fn a_hint_says_why_in_plain_words() {
    for (fen, expected) in [
        (TWO_FOR_ONE, "15-19 gives one piece and takes two"),
        ("B:W15,32:B1,10", "10x19 is your only move: you must jump when you can"),
        ("B:W29:B18,25", "18-22 wins the game"),
        ("B:W14,16,24,29,30:B1,2,3,9,12", "12x19x28 takes two pieces and gives back one"),
    ] {
        let hint = hint(&game(fen), &tables()).unwrap();
        assert_eq!(format!("{} {}", hint.suggestion(), hint.reason()), expected);
    }
    assert_eq!(hint(&game("W:W:B1"), &tables()), None);
}

#[test]
fn a_man_more_scores_about_100() {
    for fen in ["W:W21-32:B1-11", "B:W21-23,25-32:B1-12", "B:W21,23,24,26,27,30,31:B1-3,6,7,9,10,12"] {
        let points =
            Engine::new(1).search(&game(fen), &Limits::new().depth(10)).best().unwrap().score().points();
        assert!((70..170).contains(&points), "{fen}: {points}");
    }
}
