use serde_json::{Value, json};

use crate::Folder;

const GAMES: &str =
    "1. 10-14 24-19 2. 7-10 1-0\n1. 10-14 24-19 2. 7-10 1/2-1/2\n1. 10-14 24-19 2. 9-19 0-1\n";

#[test]
fn the_explorer_counts_the_readable_games_and_names_the_rest() {
    let folder = Folder::with(&[("games.pdn", GAMES)]);
    let moves = json!([{"move": "7-10", "games": 2, "black": 1, "draws": 1, "white": 0}]);
    for place in
        ["--moves '10-14 24-19'", "--moves '1. 10-14, 24-19'", "--fen W:W21-32:B1-9,11,12,14 --moves 24-19"]
    {
        let run = folder.run(&format!("$C checkers explore games.pdn {place} --json"));
        assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), json!({"games": 2, "moves": moves}));
        assert!(run.code == Some(0) && run.err.contains("left out game 3, line 3"), "{}", run.err);
    }
    assert!(folder.run("$C checkers explore games.pdn").out.contains("this position: 2 of 2"));
}

#[test]
fn the_explorer_names_what_is_wrong_with_its_position() {
    let folder = Folder::with(&[("games.pdn", GAMES)]);
    for (place, cause) in [
        ("--moves 10-19", "10-19 in --moves is illegal"),
        ("--moves 1o-14", "1o-14"),
        ("--fen B:W99:B1", "99"),
    ] {
        let run = folder.run(&format!("$C checkers explore games.pdn {place}"));
        assert!(run.code == Some(1) && run.err.contains(cause), "{}", run.err);
    }
}
