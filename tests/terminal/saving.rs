//! What both games share: saved games, the data folder, and what reaches the terminal.

use std::fs;

use tempfile::TempDir;

use crate::pipe::{Sitting, assert_fails, command};
use crate::support::Server;

#[test]
fn both_games_run_beside_a_server_on_one_folder() {
    let server = Server::start();
    let mut checkers = Sitting::start(server.data(), "checkers", "");
    let mut risk = Sitting::start(server.data(), "risk", "");
    checkers.expect("11-15", "White played");
    risk.expect("go", "Red claimed");
    assert_fails(&mut command(server.data(), "risk", ""), 1, "another Crownfield is using");
}

#[test]
fn what_was_shown_survives_a_kill() {
    let folder = TempDir::new().unwrap();
    Sitting::start(folder.path(), "checkers", "--seats me,me").say("9-13");
    assert!(Sitting::start(folder.path(), "checkers", "").shows("1. 9-13"));
}

#[test]
fn the_same_flags_resume_and_other_flags_keep_the_old_game() {
    let folder = TempDir::new().unwrap();
    let start = |flags| Sitting::start(folder.path(), "checkers", flags);
    start("--seats me,me").say("9-13");
    assert!(start("--seats me,me").shows("Resumed game 1"));
    assert!(start("--level club").shows("`--resume 1` opens it"));
    assert!(start("--new").shows("`--resume 2` opens it"));
    assert!(start("--resume 1").shows("1. 9-13"));
    assert!(start("").shows("Resumed game 3"));
    assert_fails(&mut command(folder.path(), "checkers", "--resume 4"), 1, "the latest is 3");
}

#[test]
fn a_record_never_replaces_a_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Notes"), "mine").unwrap();
    let mut game = Sitting::start(folder.path(), "checkers", "");
    game.expect("save Notes", "exists already");
    game.expect("save no/such/folder", "Can't write");
    assert_eq!(fs::read_to_string(folder.path().join("Notes")).unwrap(), "mine");
}

#[test]
fn names_and_typing_cannot_command_the_terminal() {
    let folder = TempDir::new().unwrap();
    for game in ["checkers", "risk"] {
        let game = Sitting::start(folder.path(), game, "--seats me:\x1b]0;x\x07,me:\u{9b}2J");
        let first = game.screen.clone();
        let all = first + &game.end(&format!("\x1b[2J\nclaim \x1b[2J\n{}\n", "é".repeat(9000)));
        assert!(!all.contains(|c: char| c.is_control() && c != '\n'), "{all:?}");
    }
}
