//! Whole files with known answers. Other people's files are read from `$CROWNFIELD_CORPUS`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::read;

fn corpus(test: &str) -> Option<PathBuf> {
    let folder = env::var_os("CROWNFIELD_CORPUS").map(|folder| Path::new(&folder).join("pdn"));
    if folder.is_none() {
        assert!(env::var_os("CI").is_none(), "CROWNFIELD_CORPUS must be set in CI");
        // Written past the test runner's capture, which would hide it.
        let _ = writeln!(io::stderr(), "skipped: {test} needs CROWNFIELD_CORPUS");
    }
    folder
}

fn check_listed(folder: &Path, list: &Path) -> usize {
    let list = fs::read_to_string(list).unwrap();
    let mut files: BTreeMap<&str, Vec<Vec<&str>>> = BTreeMap::new();
    for row in list.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        files.entry(row[0]).or_default().push(row);
    }
    for (file, rows) in &files {
        let games = read(fs::read(folder.join(file)).unwrap());
        assert_eq!(games.len(), rows.len(), "{file}");
        for (game, row) in games.iter().zip(rows) {
            match (game, row[2]) {
                (Ok(record), "ok" | "either") => {
                    let line = record.line();
                    let found =
                        [line.plies().len().to_string(), record.result().to_string(), line.end().to_string()];
                    assert_eq!(found, row[3..], "{row:?}");
                    assert!(row[2] == "ok" || !record.warnings().is_empty(), "{row:?}");
                }
                (Err(error), "error" | "either") => assert_eq!(error.game().to_string(), row[1]),
                _ => panic!("{row:?} was read as {game:?}"),
            }
        }
    }
    files.values().map(Vec::len).sum()
}

#[test]
fn typed_files_read_as_listed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/data/typed");
    assert_eq!(check_listed(&folder, &folder.join("EXPECTED.tsv")), 17);
}

#[test]
fn real_files_read_as_listed() {
    let Some(corpus) = corpus("real_files_read_as_listed") else { return };
    assert_eq!(check_listed(&corpus.join("english"), &corpus.join("GAMES.tsv")), 3980);
}

#[test]
fn other_kinds_of_draughts_say_so() {
    let Some(corpus) = corpus("other_kinds_of_draughts_say_so") else { return };
    let mut games = 0;
    for file in fs::read_dir(corpus.join("refuse")).unwrap() {
        for game in read(fs::read(file.unwrap().path()).unwrap()) {
            let message = game.unwrap_err().to_string();
            assert!(
                message.contains("not American checkers") || message.contains("may not be American"),
                "{message}"
            );
            games += 1;
        }
    }
    assert_eq!(games, 263);
}

#[test]
fn the_standards_examples_are_never_refused_for_their_syntax() {
    let Some(corpus) = corpus("the_standards_examples_are_never_refused_for_their_syntax") else { return };
    for file in fs::read_dir(corpus.join("syntax")).unwrap().map(|file| file.unwrap().path()) {
        let games = read(fs::read(&file).unwrap());
        assert_eq!(games.len(), if file.ends_with("fen.pdn") { 3 } else { 1 }, "{file:?}");
        for (nth, game) in games.into_iter().enumerate() {
            match game {
                Ok(_) => assert!(file.ends_with("fen.pdn") && nth == 1, "{file:?}"),
                Err(error) => {
                    let causes = ["American checkers", "whose move"];
                    assert!(causes.iter().any(|cause| error.message().contains(cause)), "{error}");
                }
            }
        }
    }
}
