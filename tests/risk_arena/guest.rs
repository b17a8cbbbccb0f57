//! `risk bot`.

use serde_json::{Value, json};

use crate::{crownfield, crownfield_fed};

#[test]
fn a_guest_understands_every_table_of_every_variant() {
    for (rivals, options) in [
        (3, ""),
        (1, ""),
        (2, "goal=missions start=dealt"),
        (3, "goal=capitals fog=true"),
        (3, "teams=2 start=secret maneuver=neighbour"),
        (4, "map=ember-isles sets=fixed rounds=5"),
        (5, "teams=3 fog=true goal=share"),
    ] {
        let seats = format!(
            "cmd:\"{}\" risk bot --level club{}",
            env!("CARGO_BIN_EXE_crownfield"),
            ",casual".repeat(rivals)
        );
        let mut more = vec!["--seats", &seats];
        more.extend(options.split_whitespace().flat_map(|option| ["--option", option]));
        let run = crownfield("risk match --games 4 --threads 1 --timeout 60000 --json", &more);
        let result = run.json();
        assert!(run.err.is_empty(), "{options}: {}", run.err);
        assert_eq!([&result["unfinished"], &result["seats"][0]["forfeits"]], [0, 0], "{options}");
    }
}

/// Only what every referee sends. Seat 0 holds Australia but for one weak territory.
fn bare_table(phase: &str, legal: Value) -> String {
    let map = crownfield_risk::Map::classic();
    let holding = |at: crownfield_risk::Territory| match map.id(at) {
        "indonesia" => json!({"owner": 0, "armies": 20}),
        "new-guinea" | "eastern-australia" => json!({"owner": 0, "armies": 1}),
        "siam" => json!({"owner": 1, "armies": 25}),
        _ => json!({"owner": 1 + at.index() % 2, "armies": 1}),
    };
    let territories: serde_json::Map<_, _> =
        map.territories().map(|at| (map.id(at).to_owned(), holding(at))).collect();
    let view = json!({"phase": phase, "turn": 0, "territories": territories, "to_place": 0, "hand": [], "cards": [0, 2, 0], "sets_traded": 0});
    json!({"id": "a", "seat": 0, "view": view, "legal": legal}).to_string() + "\n"
}

#[test]
fn a_bare_table_is_enough_and_the_answer_is_always_one_that_was_offered() {
    let attack = json!({"action": "attack indonesia western-australia", "min": 1, "max": 3});
    let tables = [
        bare_table("attack", json!([attack, {"action": "end-attack"}])),
        "\n".into(),
        bare_table("attack", json!([{"action": "end-turn"}])),
        bare_table("defend", json!([{"action": "defend", "min": 1, "max": 2}])),
    ];
    let run = crownfield_fed("risk bot --level club", &tables.concat());
    assert_eq!((run.code, &*run.out), (Some(0), "blitz indonesia western-australia 1\nend-turn\ndefend 2\n"));
    assert!(run.err.lines().count() == 1 && run.err.contains("line 3"), "{}", run.err);
}

#[test]
fn a_line_that_is_no_table_ends_the_guest_with_the_cause() {
    for (line, cause) in
        [("hello\n".into(), "isn't a table"), (bare_table("attack", json!([])), "no legal action")]
    {
        let run = crownfield_fed("risk bot", &line);
        assert!(run.code == Some(1) && run.err.contains("line 1") && run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(crownfield("risk bot --level genius", &[]).code, Some(2));
}
