//! `risk map check`, and playing on a file.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::pipe::{Sitting, assert_fails, command};
use crate::support::crownfield;

/// A folder that holds `ring.map`, in which the first territory also has a one-way border to the third.
fn folder_with_ring(size: usize) -> TempDir {
    let line = |at: usize| {
        let shortcut = if at == 0 { ",Île 2" } else { "" };
        format!("Île {at},{at},0,All,Île {},Île {}{shortcut}\n", (at + 1) % size, (at + size - 1) % size)
    };
    let (folder, lines) = (TempDir::new().unwrap(), (0..size).map(line).collect::<String>());
    fs::write(folder.path().join("ring.map"), format!("[Continents]\nAll=1\n[Territories]\n{lines}"))
        .unwrap();
    folder
}

#[test]
fn check_prints_the_figures_or_the_fault() {
    let folder = folder_with_ring(5);
    let check = |file| {
        let mut command = crownfield();
        command.args(["risk", "map", "check", file, "--json"]).current_dir(folder.path());
        command
    };
    let figures: Value = serde_json::from_slice(&check("ring.map").output().unwrap().stdout).unwrap();
    let warnings = ["line 4: The border from Île 0 to Île 2 is one-way."];
    assert_eq!(
        figures,
        json!({"territories": 5, "continents": 1, "borders": 6, "one_way": 1, "warnings": warnings})
    );
    fs::write(folder.path().join("bad.map"), "[Continents]\nAll=1\n[Territories]\nA,1,1,All,Atlantis")
        .unwrap();
    assert_fails(&mut check("bad.map"), 1, "line 4: A borders \"Atlantis\"");
    assert_fails(&mut check("absent.map"), 1, "can't read absent.map");
}

#[test]
fn a_game_opens_when_its_map_file_is_gone() {
    let folder = folder_with_ring(9);
    assert_fails(&mut command(folder.path(), "risk", "--map ring.map --option goal=missions"), 1, "classic");
    let mut game = Sitting::start(folder.path(), "risk", "--map ring.map --seats me,me,me");
    game.expect("île 2", "claimed Île 2");
    game.end("");
    fs::remove_file(folder.path().join("ring.map")).unwrap();
    Sitting::start(folder.path(), "risk", "").expect("show ile 2", "Île 0 (one way, in)");
}

#[test]
fn a_tiny_map_starts_with_as_many_players_as_it_holds() {
    let folder = folder_with_ring(3);
    assert!(Sitting::start(folder.path(), "risk", "--map ring.map").shows("New game"));
}

#[test]
fn a_big_map_shows_the_fronts_and_lists_the_rest_on_request() {
    let folder = folder_with_ring(120);
    let flags = "--map ring.map --level beginner --option start=dealt --option defence=most";
    let mut game = Sitting::start(folder.path(), "risk", flags);
    game.play_until("Your fronts");
    game.say("board");
    assert!((0..120).all(|at| game.shows(&format!("Île {at} "))));
}
