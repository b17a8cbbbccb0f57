//! Risk's review, through the commands: how long it takes, and whether what it says comes true.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::crownfield;

const TIMED_ROUNDS: u32 = 15;

#[derive(Deserialize)]
struct Turn {
    round: u32,
    seat: usize,
    chances: Vec<f64>,
    after: Vec<f64>,
    choice: f64,
    luck: f64,
}

struct Reviewed {
    names: Vec<String>,
    turns: Vec<Turn>,
    seconds: f64,
}

fn play(seats: &str, games: usize, seed: u64, options: &[String], folder: &Path) {
    let mut command = crownfield();
    command.args([
        "risk",
        "match",
        "--seats",
        seats,
        "--games",
        &games.to_string(),
        "--seed",
        &seed.to_string(),
    ]);
    command.args(options.iter().flat_map(|option| ["--option", option])).arg("--records").arg(folder);
    assert!(command.output().unwrap().status.success());
}

fn review(folder: &Path, game: usize) -> Reviewed {
    let (file, started) = (folder.join(format!("game-{game}.txt")), Instant::now());
    let output = crownfield().args(["risk", "review", "--json"]).arg(&file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let seconds = started.elapsed().as_secs_f64();
    let record = std::fs::read_to_string(file).unwrap();
    let name = |line: &str| line.split('"').nth(1).unwrap().split(' ').next().unwrap().to_owned();
    Reviewed {
        names: record.lines().filter(|line| line.starts_with("seat ")).map(name).collect(),
        turns: serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect(),
        seconds,
    }
}

/// One at a time, and the command has one thread.
pub fn time() {
    const GAMES: usize = 6;
    for seats in ["expert,expert,expert,expert", "beginner,beginner,beginner,beginner,beginner,beginner"] {
        let folder = tempfile::tempdir().unwrap();
        play(seats, GAMES, 1, &[format!("rounds={TIMED_ROUNDS}")], folder.path());
        let games = (1..=GAMES).map(|game| review(folder.path(), game));
        let whole: Vec<Reviewed> =
            games.filter(|game| game.turns.last().unwrap().round == TIMED_ROUNDS).collect();
        let figures = |game: &Reviewed| json!({"turns": game.turns.len(), "seconds": (game.seconds * 100.0).round() / 100.0});
        println!(
            "{}",
            json!({"run": "reviews of 15 rounds", "seats": seats, "games": Vec::from_iter(whole.iter().map(figures))})
        );
    }
}

pub fn truth(seats: &str, games: usize, seed: u64, options: &[String]) {
    let folder = tempfile::tempdir().unwrap();
    play(seats, games, seed, options, folder.path());
    let games: Vec<Reviewed> = (1..=games).into_par_iter().map(|game| review(folder.path(), game)).collect();
    println!("{}", json!({"run": "chances, by tenth", "seats": seats, "tenths": tenths(&games)}));
    let mut levels: BTreeMap<&str, Vec<&Turn>> = BTreeMap::new();
    for game in &games {
        game.turns.iter().for_each(|turn| levels.entry(&game.names[turn.seat]).or_default().push(turn));
    }
    for (level, turns) in levels {
        let [choice, luck] =
            [|turn: &&Turn| turn.choice, |turn: &&Turn| turn.luck].map(|part| mean(turns.iter().map(part)));
        println!(
            "{}",
            json!({"run": "points a turn", "level": level, "turns": turns.len(), "choice": choice, "luck": luck})
        );
    }
}

/// In points, with its standard error.
fn mean(shares: impl Iterator<Item = f64> + Clone) -> Value {
    let count = shares.clone().count() as f64;
    let mean = shares.clone().sum::<f64>() / count;
    let error = shares.map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count;
    json!({"mean": points(mean), "error": points(error)})
}

fn points(share: f64) -> f64 {
    (share * 10_000.0).round() / 100.0
}

/// The forecasts of one game are far from independent, so the error is that of sums over whole games.
fn tenths(games: &[Reviewed]) -> Vec<Value> {
    let tenth = |tenth: usize| {
        let sums = |game: &Reviewed| {
            let result = &game.turns.last().unwrap().after;
            let forecasts = game.turns.iter().flat_map(|turn| turn.chances.iter().zip(result));
            let within =
                forecasts.filter(|&(&chance, _)| chance > 0.0 && ((chance * 10.0) as usize).min(9) == tenth);
            within.fold([0.0; 3], |[count, said, won], (chance, result)| {
                [count + 1.0, said + chance, won + result.round()]
            })
        };
        let sums: Vec<[f64; 3]> = games.iter().map(sums).collect();
        let [count, said, won] = [0, 1, 2].map(|part| sums.iter().map(|sums| sums[part]).sum::<f64>());
        let bias = (won - said) / count;
        let error =
            sums.iter().map(|[count, said, won]| (won - said - bias * count).powi(2)).sum::<f64>().sqrt()
                / count;
        json!({"forecasts": count, "said": points(said / count), "won": points(won / count), "error": points(error)})
    };
    (0..10).map(tenth).collect()
}
