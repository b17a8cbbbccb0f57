use serde_json::{Value, json};

use crate::checkers;

fn play(first: &str, second: &str, flags: &str) -> (Value, String) {
    let arguments = ["match", first, second, "--json", "--option", "Endgames=false"];
    let run = checkers(&arguments.into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "");
    (serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.err)), run.err)
}

#[test]
fn each_opening_is_played_with_both_colours_and_the_games_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pdn");
    let (result, _) =
        play("expert", "random", &format!("--games 4 --depth 4 --threads 2 --pdn {}", path.display()));
    assert_eq!(
        (&result["wins"], &result["pairs"], &result["elo"]),
        (&json!(4), &json!([0, 0, 0, 0, 2]), &Value::Null)
    );

    let text = std::fs::read(&path).unwrap();
    let games: Vec<_> = crownfield_checkers::pdn::Reader::new(&text[..]).map(Result::unwrap).collect();
    let opening = |nth: usize| games[nth].line().moves().take(3).collect::<Vec<_>>();
    assert!(games.len() == 4 && opening(0) == opening(1) && opening(1) != opening(2));
    assert_eq!((games[0].tag("Black"), games[1].tag("White")), (Some("expert"), Some("expert")));
}

#[test]
fn beginner_loses_a_third_of_its_games_to_a_player_that_looks_two_plies_ahead() {
    let (result, _) = play("beginner", "two-ply", "--games 90 --option Hash=1");
    assert!(result["losses"].as_u64().unwrap() >= 30, "{result}");
}

#[test]
fn the_sequential_test_stops_early_and_fails_the_weaker_side() {
    let (result, _) = play("two-ply", "random", "--games 2000 --sprt 0,50");
    assert!(result["sprt"]["verdict"] == "passed" && result["games"].as_u64().unwrap() < 200, "{result}");
    assert_eq!(checkers(&["match", "random", "two-ply", "--games", "2000", "--sprt", "-5,50"], "").code, 1);
}

#[test]
fn openings_come_from_a_file_and_level_endings_can_be_adjudicated() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("openings.pdn");
    std::fs::write(&path, "[FEN \"B:W21,29-32:B1-4,12\"]\n*\n").unwrap();
    let flags = format!("--games 2 --depth 10 --adjudicate --openings {}", path.display());
    let (result, _) = play("expert", "expert", &flags);
    assert_eq!((&result["draws"], &result["adjudicated"]), (&json!(2), &json!(2)));
}

#[cfg(unix)]
#[test]
fn a_crashed_silent_or_lawless_opponent_forfeits_and_is_started_again() {
    for (on_go, timeout, cause) in [
        ("exit 3", 60_000, "ended without answering"),
        (":", 50, "gave no answer"),
        ("echo bestmove 1-32", 60_000, "1x32 is illegal"),
        ("echo bestmove none", 60_000, "gave no move"),
    ] {
        let script =
            format!("cmd:while read w r; do case $w in isready) echo readyok;; go) {on_go};; esac; done");
        let (result, log) = play("random", &script, &format!("--games 2 --timeout {timeout}"));
        assert_eq!((&result["wins"], &result["players"][1]["forfeits"]), (&json!(2), &json!(2)));
        assert_eq!(log.matches(cause).count(), 2, "{log}");
    }
}

#[test]
fn a_match_that_cannot_start_says_why() {
    for (arguments, code, words) in [
        (&["random", "cmd:no-such-engine-here"][..], 1, "didn't start"),
        (&["random", "club", "--option", "Hash=0"], 1, "from 1 to 4096"),
        (&["random", "random", "--openings", "no-such-file.pdn"], 1, "can't use the openings"),
        (&["random", "master"], 2, "not a level"),
        (&["random", "random", "--games", "3"], 2, "even number"),
    ] {
        let run = checkers(&[&["match"], arguments].concat(), "");
        assert!(run.code == code && run.err.contains(words), "{}", run.err);
    }
}
