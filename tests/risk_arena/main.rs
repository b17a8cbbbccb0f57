//! The `risk` commands, as a user runs them. This file has `odds`, `match` and `bench`.

mod guest;
mod review;

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        assert_eq!(self.code, Some(0), "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}

fn crownfield(words: &str, more: &[&str]) -> Run {
    run(words, more, Stdio::null())
}

fn crownfield_fed(words: &str, input: &str) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    run(words, &[], file.into())
}

fn run(words: &str, more: &[&str], input: Stdio) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crownfield"));
    let output = command.args(words.split(' ')).args(more).stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn odds_are_exact_and_never_shown_as_certain() {
    let odds = crownfield("risk odds 10 10 --json", &[]).json();
    assert!((odds["conquer"].as_f64().unwrap() - 0.5675928721).abs() < 1e-10);
    assert!((odds["expected_attackers_left"].as_f64().unwrap() - 2.6922004885).abs() < 1e-10);
    assert!(crownfield("risk odds 500 1", &[]).out.contains("over 99.99%"));
    assert!(crownfield("risk odds 1 500", &[]).out.contains("under 0.01%"));
}

#[test]
fn bad_input_names_its_cause() {
    for (words, code, cause) in [
        ("risk odds 0 3", 1, "at least 1 attacker"),
        ("risk odds 4294967295 3", 1, "up to 10000"),
        ("risk match --seats casual,genius", 2, "no player \"genius\""),
        ("risk match --seats casual,cmd:", 2, "put a command"),
        ("risk match --seats casual", 1, "2 to 6 players"),
        ("risk match --seats casual,casual --option sets=big", 1, "rising or fixed"),
        ("risk match --seats casual,casual --option map=atlantis", 1, "no map called"),
    ] {
        let run = crownfield(words, &[]);
        assert!(
            run.code == Some(code) && run.err.contains(cause) && run.out.is_empty(),
            "{words}: {}",
            run.err
        );
    }
}

#[test]
fn one_seed_gives_one_result_at_any_thread_count() {
    let result = |seed, threads| {
        let words = "risk match --seats club,casual,raider,settler --games 6 --json";
        let mut result = crownfield(words, &["--seed", seed, "--threads", threads]).json();
        assert!(result["games_per_second"].take().as_f64().unwrap() > 0.0);
        result
    };
    let first = result("7", "1");
    assert_eq!(first, result("7", "3"));
    assert_ne!(first, result("8", "1"));
    let seats = first["seats"].as_array().unwrap();
    assert_eq!(
        seats.iter().map(|seat| &seat["name"]).collect::<Vec<_>>(),
        ["club", "casual", "raider", "settler"]
    );
    assert_eq!(seats.iter().map(|seat| seat["wins"].as_u64().unwrap()).sum::<u64>(), 6);
}

#[test]
fn saved_records_verify_and_never_replace_others() {
    let folder = tempfile::tempdir().unwrap();
    let words = "risk match --seats casual,beginner,casual --games 2 --option goal=missions --json --records";
    crownfield(words, &[folder.path().to_str().unwrap()]).json();
    let record = folder.path().join("game-2.txt");
    let saved = std::fs::read_to_string(&record).unwrap();
    assert!(saved.lines().last().unwrap().starts_with("seed "));
    let verified = crownfield("verify", &[record.to_str().unwrap()]);
    assert_eq!(verified.code, Some(0), "{}", verified.err);

    let again = crownfield(words, &[folder.path().to_str().unwrap(), "--seed", "2"]);
    assert!(again.code == Some(1) && again.err.contains("empty folder"));
    assert_eq!(std::fs::read_to_string(&record).unwrap(), saved);
}

#[test]
fn the_example_bot_plays_whole_games() {
    let words = "risk match --games 2 --threads 1 --timeout 60000 --option rounds=8 --json --seats";
    let result = crownfield(words, &["cmd:python3 examples/risk_bot.py,beginner,beginner"]).json();
    assert_eq!((&result["unfinished"], &result["seats"][0]["forfeits"]), (&0.into(), &0.into()));
}

#[cfg(unix)]
#[test]
fn a_misbehaving_program_forfeits_with_the_reason_and_the_match_goes_on() {
    for (program, timeout, reason) in [
        ("yes end-turn", "60000", "(R3)"),
        ("yes 'hello, world'", "60000", "is not an action"),
        ("yes defence most", "60000", "only standing orders"),
        ("cat /dev/zero", "60000", "flooded"),
        ("false", "60000", "without answering"),
        ("sleep 600", "50", "no answer"),
    ] {
        let seats = format!("casual,cmd:{program},casual");
        let run = crownfield("risk match --games 2 --json", &["--seats", &seats, "--timeout", timeout]);
        let result = run.json();
        let seat = &result["seats"][1];
        assert_eq!([&seat["forfeits"], &seat["wins"], &result["unfinished"]], [2, 0, 0], "{program}");
        assert!(run.err.contains("game 2: cmd:") && run.err.contains(reason), "{}", run.err);
    }
}

#[test]
fn the_bench_does_the_same_work_each_time() {
    let checksum = |games| crownfield("risk bench --json --games", &[games]).json()["checksum"].take();
    let first = checksum("3");
    assert!(first == checksum("3") && first != checksum("4"));
}

#[test]
fn teammates_stay_together_and_share_their_wins() {
    let seats = "--seats club,beginner,settler,club,beginner,raider --games 12 --json";
    let summary = crownfield(
        &format!("risk match {seats} --option teams=3 --option fog=true --option start=secret"),
        &[],
    )
    .json();
    let wins: Vec<u64> =
        summary["seats"].as_array().unwrap().iter().map(|it| it["wins"].as_u64().unwrap()).collect();
    assert_eq!((&wins[..3], wins[..3].iter().sum::<u64>()), (&wins[3..], 12));
    assert!(wins[0] > wins[1] + wins[2], "{wins:?}");
}
