use crownfield_checkers::{Game, Move, Side};
use crownfield_checkers_engine::{Level, Rung};

use crate::{TWO_FOR_ONE, after, finish, game, random_move, tables};

type Player = Box<dyn Fn(&Game, u64) -> Move>;

fn player(level: Level) -> Player {
    Box::new(move |game, seed| level.choose(game, &tables(), seed).unwrap())
}

/// The first player's share of the points, in percent, with the colours in turn.
fn score(first: Player, second: Player, games: u64) -> u64 {
    let half_points = |seed| {
        let side = Side::BOTH[seed as usize % 2];
        let winner =
            finish(Game::new(), |game| if game.turn() == side { &first } else { &second }(game, seed));
        winner.map_or(1, |winner| 2 * u64::from(winner == side))
    };
    (0..games).map(half_points).sum::<u64>() * 50 / games
}

#[test]
fn beginner_beats_random_moves() {
    let score = score(player(Level::Beginner), Box::new(random_move), 400);
    assert!(score >= 90, "{score}");
}

#[test]
fn casual_beats_beginner_and_club_beats_casual() {
    let casual = score(player(Level::Casual), player(Level::Beginner), 60);
    let club = score(player(Level::Club), player(Level::Casual), 30);
    assert!(casual >= 70 && club >= 70, "{casual} {club}");
}

#[test]
fn each_rung_up_to_club_beats_the_one_below_but_not_every_time() {
    let rung = |number| -> Player {
        let (rung, tables) = (Rung::new(number).unwrap(), tables());
        Box::new(move |game, seed| rung.choose(game, Some(&tables), seed, Level::LONGEST_THOUGHT).unwrap())
    };
    for number in 2..=7 {
        let score = score(rung(number), rung(number - 1), 100);
        assert!((60..=93).contains(&score), "{number}: {score}");
    }
}

#[test]
fn rungs_read_as_numbers_or_names() {
    let read = |text: &str| text.parse::<Rung>().map(|rung| (rung.number(), rung.to_string()));
    assert_eq!(
        [read("3"), read("Casual"), read(" 4")].map(Result::unwrap),
        [(3, "casual"), (3, "casual"), (4, "4")].map(|(n, name)| (n, name.to_owned()))
    );
    assert!(
        ["0", "11", "-1"].iter().all(|text| read(text).unwrap_err().to_string().contains("from 1 to 10"))
    );
}

#[test]
fn beginner_misses_a_two_for_one_that_club_sees() {
    let found = |level| {
        (0..40).filter(|&seed| player(level)(&game(TWO_FOR_ONE), seed).to_string() == "15-19").count()
    };
    assert!(found(Level::Beginner) < 15);
    assert_eq!(found(Level::Club), 40);
}

#[test]
fn a_seed_decides_the_move_and_seeds_vary_it() {
    for level in Level::ALL {
        let first_moves = || (0..12).map(|seed| player(level)(&Game::new(), seed)).collect::<Vec<_>>();
        let moves = first_moves();
        assert_eq!(moves, first_moves());
        assert!(moves.iter().any(|&mv| mv != moves[0]), "{level}");
        assert_eq!(level.choose(&after(Game::new(), "resign"), None, 0), None);
    }
}

#[test]
fn a_draw_is_taken_when_behind_or_dead_level_but_not_when_ahead_or_just_begun() {
    let two_men_up = game("B:W21,22,29,30:B1-6");
    for level in Level::ALL {
        assert!(level.accepts_draw(&two_men_up, Side::White, &tables()));
        assert!(!level.accepts_draw(&two_men_up, Side::Black, &tables()));
        assert!(level.accepts_draw(&game("B:WK32:BK1"), Side::Black, &tables()));
        assert!(!level.accepts_draw(&Game::new(), Side::White, &tables()));
    }
}

#[test]
fn levels_read_as_they_print() {
    assert!(Level::ALL.iter().all(|level| level.to_string().to_uppercase().parse() == Ok(*level)));
    assert!("master".parse::<Level>().unwrap_err().to_string().contains("beginner, casual, club or expert"));
}
