//! Each release's data folder and PostgreSQL dump open whole: as they are, backed up, and migrated.

use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::tables::Sample;
use super::{Release, community};
use crate::rig::{Database, node};
use crate::support::{Server, crownfield, text};
use crate::{eventually, exits};

macro_rules! for_each_release {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn from_0_1_0() {
                super::$test(super::Release::V0_1_0);
            }

            #[test]
            fn from_0_1_1() {
                super::$test(super::Release::V0_1_1);
            }
        }
    )*};
}

for_each_release!(
    the_data_folder_opens_whole,
    a_backup_of_the_data_folder_opens_whole,
    the_data_folder_migrates_whole,
    the_dump_opens_whole,
    a_backup_of_the_dump_opens_whole,
);

fn the_data_folder_opens_whole(release: Release) {
    let data = data_folder(release);
    check_terminal(release, data.path());
    check_folder(release, Source::Folder, data);
}

fn a_backup_of_the_data_folder_opens_whole(release: Release) {
    let (data, copy) = (data_folder(release), Arc::new(TempDir::new().unwrap()));
    exits(0, crownfield().arg("backup").arg(copy.path()).arg("--data").arg(data.path()));
    check_terminal(release, copy.path());
    check_folder(release, Source::Folder, copy);
}

fn the_data_folder_migrates_whole(release: Release) {
    let (data, database) = (data_folder(release), Database::start());
    exits(0, crownfield().args(["migrate", "--database-url", &database.url(), "--data"]).arg(data.path()));
    check_postgres(release, Source::Folder, &database);
}

fn the_dump_opens_whole(release: Release) {
    check_postgres(release, Source::Dump, &restored_dump(release));
}

fn a_backup_of_the_dump_opens_whole(release: Release) {
    let (database, copy) = (restored_dump(release), Arc::new(TempDir::new().unwrap()));
    exits(0, crownfield().arg("backup").arg(copy.path()).args(["--database-url", &database.url()]));
    check_folder(release, Source::Dump, copy);
}

#[test]
fn its_games_are_saved_although_the_upgraded_files_catalogue_is_damaged() {
    let (folder, copy) = (data_folder(Release::V0_1_0), Arc::new(TempDir::new().unwrap()));
    drop(Server::start_in(folder.clone(), &[]));
    let path = folder.path().join("crownfield.db");
    rusqlite::Connection::open(&path).unwrap().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let mut bytes = std::fs::read(&path).unwrap();
    let page = bytes
        .chunks_mut(4096)
        .skip(1)
        .find(|page| String::from_utf8_lossy(page).contains("CREATE TABLE log"));
    page.unwrap().fill(0xAB);
    std::fs::write(&path, bytes).unwrap();
    let written = exits(1, crownfield().arg("backup").arg(copy.path()).arg("--data").arg(folder.path()));
    assert!(written.contains("players and clubs are lost"), "{written}");
    let server = Server::start_in(copy, &[]);
    for table in Sample::read("folder.json").finished() {
        assert_eq!(
            server.get(&format!("/api/v1/tables/{}", text(&table["id"])), None).ok()["version"],
            table["version"]
        );
    }
}

fn data_folder(release: Release) -> Arc<TempDir> {
    let data = TempDir::new().unwrap();
    if let Release::V0_1_0 = release {
        std::fs::create_dir(data.path().join("terminal")).unwrap();
        for file in ["crownfield.db", "terminal/checkers.db", "terminal/risk.db"] {
            std::fs::copy(release.sample("folder").join(file), data.path().join(file)).unwrap();
        }
    } else {
        release.unzip("folder.zip", data.path());
    }
    Arc::new(data)
}

fn restored_dump(release: Release) -> Database {
    let database = Database::start();
    // From a file, since one argument can't be much longer than a dump already is.
    database.write("dump.sql", &release.text("postgres.sql"));
    database.sql(r"\i dump.sql");
    database
}

/// Which of a release's two samples a store came from.
#[derive(Clone, Copy)]
enum Source {
    Folder,
    Dump,
}

fn check_folder(release: Release, source: Source, data: Arc<TempDir>) {
    let rows = |columns: &str, relation: &str| {
        let file = rusqlite::Connection::open(data.path().join("crownfield.db")).unwrap();
        let select = format!("SELECT json_group_array(json_array({columns})) FROM {relation}");
        file.query_row(&select, [], |row| row.get(0)).unwrap()
    };
    check(release, source, || Server::start_in(data.clone(), &["--no-rate-limit"]), rows);
}

fn check_postgres(release: Release, source: Source, database: &Database) {
    let rows = |columns: &str, relation: &str| {
        database.sql(&format!(
            "SELECT coalesce(json_agg(json_build_array({columns})), '[]') FROM crownfield_{relation}"
        ))
    };
    check(release, source, || node(&database.url()), rows);
}

/// `rows` gives some columns of a relation as JSON.
fn check(release: Release, source: Source, start: impl Fn() -> Server, rows: impl Fn(&str, &str) -> String) {
    let results = || rows("table_id, finished_at, body", "results");
    match (release, source) {
        (Release::V0_1_0, Source::Folder) => check_tables("folder.json", start, results),
        (Release::V0_1_0, Source::Dump) => check_tables("postgres.json", start, results),
        (Release::V0_1_1, _) => community::check(release, start, || rows("kind, subject, at", "jobs")),
    }
}

fn check_tables(seen: &str, start: impl Fn() -> Server, results: impl Fn() -> String) {
    let sample = Sample::read(seen);
    let results = || {
        let mut rows: Vec<(String, Value, String)> = serde_json::from_str(&results()).unwrap();
        rows.sort_by(|one, other| one.0.cmp(&other.0));
        rows
    };
    let (server, finished) = (start(), sample.finished());
    sample.is_shown_by(&server);
    eventually(|| results().len() >= finished.len());
    let derived = results();
    assert_eq!(derived.len(), finished.len(), "{derived:?}");
    for ((id, finished_at, body), table) in derived.iter().zip(finished) {
        let result: Value = serde_json::from_str(body).unwrap();
        let places: Vec<_> = result["seats"].as_array().unwrap().iter().map(|seat| &seat["place"]).collect();
        assert_eq!((id, json!(places)), (&text(&table["id"]), json!(places_at(table))), "{body}");
        assert_eq!((&result["game"], &result["winner"]), (&table["game"], &table["outcome"]["winner"]));
        assert!(finished_at.is_null() && result["finished_at"].is_null(), "{body}");
        assert_eq!(result["created_at"].as_u64().unwrap() / 86_400_000, DAY_OF_THE_SAMPLES, "{body}");
    }
    sample.plays_on(&server);

    // The release's rows now have today's after them.
    let before = sample.histories(&server);
    drop(server);
    let server = start();
    assert_eq!(sample.histories(&server), before);
    let (undated, dated): (Vec<_>, Vec<_>) = results().into_iter().partition(|row| row.1.is_null());
    assert_eq!(undated, derived);
    assert_eq!(dated.len(), 1, "playing on won the game whose last move had been taken back");
    sample.outlives_a_player(&server);
}

/// 25 December 2026, counted from 1970.
const DAY_OF_THE_SAMPLES: u64 = 20_812;

/// In each sample's game of Risk, one player was eliminated and then another resigned.
fn places_at(table: &Value) -> Vec<u8> {
    let winner = &table["outcome"]["winner"];
    let place = |seat: usize| match table["view"]["players"][seat]["standing"].as_str() {
        Some("eliminated") => 3,
        _ if winner.is_null() || winner == seat => 1,
        _ => 2,
    };
    (0..table["seats"].as_array().unwrap().len()).map(place).collect()
}

fn check_terminal(release: Release, data: &Path) {
    for saved in release.json("terminal.json").as_array().unwrap() {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("typed"), "save before\ngo\nsave after\n").unwrap();
        let mut play = crownfield();
        play.args([&text(&saved["game"]), "play", "--resume", &saved["number"].to_string(), "--data"]);
        let typed = Stdio::from(std::fs::File::open(folder.path().join("typed")).unwrap());
        let screen = exits(0, play.arg(data).current_dir(&folder).stdin(typed));
        let record = |name| std::fs::read_to_string(folder.path().join(name)).expect(&screen);
        assert_eq!(record("before"), saved["record"]);
        assert_eq!(screen.contains("Game over"), saved["under_way"] == false, "{screen}");
        assert!(saved["under_way"] == false || record("after") != record("before"), "{screen}");
    }
}
