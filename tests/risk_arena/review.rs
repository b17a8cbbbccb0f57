//! `risk review`.

use serde_json::Value;

use crate::{crownfield, crownfield_fed};

fn record(options: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let words = "risk match --seats casual,beginner,casual --games 1 --option rounds=3 --json --records";
    crownfield(words, &[&[folder.path().to_str().unwrap()], options].concat()).json();
    std::fs::read_to_string(folder.path().join("game-1.txt")).unwrap()
}

#[test]
fn each_turn_gets_a_line_and_the_text_names_the_deciding_one() {
    let record = record(&["--option", "map=ember-isles", "--option", "fog=true"]);
    let run = crownfield_fed("risk review - --json", &record);
    let turns: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let ends = |line: &&str| {
        line.contains(" end-turn") || line.contains(" maneuver ") && !line.starts_with("option")
    };
    let seats: Vec<u64> = record.lines().filter(ends).map(|line| line[..1].parse().unwrap()).collect();
    assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn["seat"].as_u64().unwrap())), seats);
    assert_eq!([&turns[0]["round"], &turns[seats.len() - 1]["round"]], [1, 3]);
    for turn in &turns {
        let (seat, number) =
            (turn["seat"].as_u64().unwrap() as usize, |value: &Value| value.as_f64().unwrap());
        let after = number(&turn["chances"][seat]) + number(&turn["choice"]) + number(&turn["luck"]);
        assert!((after - number(&turn["after"][seat])).abs() < 1e-3, "{turn}");
        assert!(turn["expert"]["why"].as_str().unwrap().ends_with('.'), "{turn}");
    }
    let text = crownfield_fed("risk review -", &record).out;
    assert!(text.contains("The deciding turn was") && text.contains("beginner: choices"), "{text}");
}

#[test]
fn the_released_record_is_reviewed() {
    let run = crownfield("risk review --json crates/core/src/games/risk/record/format-1.txt", &[]);
    assert!(run.code == Some(0) && run.out.lines().count() == 10, "{}", run.err);
}

#[test]
fn a_bad_or_unfinished_record_gets_its_cause() {
    let whole = record(&[]);
    let set_up: String = whole.split_inclusive('\n').take(30).collect();
    for (record, cause) in [
        (set_up.clone(), "isn't over"),
        (set_up + whole.lines().last().unwrap(), "lines are missing"),
        (whole.replacen(" claim ", " clam ", 1), "line 1"),
        ("[Event \"checkers\"]\n1. 11-15 *".into(), "isn't a Risk record"),
        (String::new(), "isn't a Risk record"),
    ] {
        let run = crownfield_fed("risk review - --json", &record);
        assert!(run.code == Some(1) && run.out.is_empty() && run.err.contains(cause), "{cause}: {}", run.err);
    }
    assert!(crownfield("risk review nowhere.txt", &[]).err.contains("can't read nowhere.txt"));
}
