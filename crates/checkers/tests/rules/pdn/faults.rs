//! A bad game names its place and cause, and spoils no other.

use std::io::{self, Read};

use crownfield_checkers::pdn::{MAX_GAME_BYTES, MAX_VARIATION_DEPTH, Reader};

use super::{one, read};

const GOOD: &str = "[Event \"Good\"]\n1. 11-15 {fine} 23-19 *\n";

/// Puts `bad` on line 4, as the body of the second of three games.
fn assert_refused(bad: &str, cause: &str) {
    let games = read(format!("{GOOD}[Event \"Bad\"]\n{bad}\n{GOOD}"));
    let [Ok(first), Err(error), Ok(last)] = &games[..] else { panic!("{cause}: {games:?}") };
    assert_eq!([first, last], [&one(GOOD); 2]);
    assert_eq!(error.game(), 2);
    assert_eq!(error.line(), if bad.len() > MAX_GAME_BYTES { 3 } else { 4 }, "{error}");
    assert!(error.message().contains(cause), "{error}");
}

#[test]
fn illegal_and_mistyped_moves() {
    assert_refused("1. 11-15 22-18 2. 9-13 *", "Black's move 2. 9-13 is illegal. You must jump");
    assert_refused("1. 11-15 23-l9 *", "\"23-l9\" is not a move");
    assert_refused("1. 11-15 23-", "\"23-\" is not a move");
    assert_refused("1. 11-15 2319", "\"2319\" is not a move");
    assert_refused("1. 11-15 23-190", "\"23-190\" is not a move");
    assert_refused("1. 11-15 or else 23-19", "\"or\" is not a move");
}

#[test]
fn things_left_open() {
    assert_refused("1. 11-15 {oops 23-19 *", "comment is never closed");
    assert_refused("1. 11-15 (9-13 23-19 *", "parenthesis is never closed");
    assert_refused("[Site \"Here\n1. 11-15 *", "Site tag is not closed");
}

#[test]
fn other_kinds_of_draughts() {
    assert_refused("[GameType \"25,W,8,8,A0,0\"] 11-15", "Russian draughts");
    assert_refused("[Variant \"Antidraughts\"] 11-15", "not American checkers");
    assert_refused("[FEN \"W:W31-50:B1-20\"] *", "not American checkers");
    assert_refused("1. 32-28 19-23 2. 28x19 14x23 3. 37-32", "not American checkers");
    assert_refused("1. 21-17 12-15", "may not be American checkers");
    assert_refused("1. c3-d4 f6-g5", "may not be American checkers");
}

#[test]
fn variations_nest_up_to_the_limit() {
    let nested = |depth| format!("11-15 {}{}", "(9-13 ".repeat(depth), ")".repeat(depth));
    assert_eq!(one(nested(MAX_VARIATION_DEPTH)).warnings(), []);
    assert_refused(&nested(MAX_VARIATION_DEPTH + 1), "limit of 100 levels");
    assert_refused(&nested(100_000), "limit of 100 levels");
}

#[test]
fn a_game_has_a_size_limit() {
    let with_comment = |filler: &str, bytes| format!("11-15 {{{}}} *", filler.repeat(bytes / filler.len()));
    assert_eq!(one(with_comment("a", MAX_GAME_BYTES - 100)).line().plies().len(), 1);
    assert_refused(&with_comment("a", MAX_GAME_BYTES), "limit of 1 MB");
    assert_refused(&with_comment("a", 3 * MAX_GAME_BYTES), "limit of 1 MB");
    assert_refused(&with_comment("many lines\n", 3 * MAX_GAME_BYTES), "limit of 1 MB");
}

#[test]
fn games_come_before_the_input_ends_and_its_failure_is_the_last_item() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let games: Vec<_> = Reader::new(format!("{GOOD}\n").as_bytes().chain(Broken)).collect();
    let [Ok(_), Err(error)] = &games[..] else { panic!("{games:?}") };
    assert!(error.message().contains("unplugged"));
}
