//! `backup`, restoring, and `migrate`.

use std::sync::Arc;

use serde_json::json;
use tempfile::TempDir;

use crate::exits;
use crate::rig::postgres::PASSWORD;
use crate::rig::{Crowd, Database, node};
use crate::support::{Server, crownfield};

#[test]
fn a_backup_of_a_busy_server_is_served_as_it_is() {
    let server = Server::start();
    let table = server.checkers(["me", "me"]);
    table.act(0, "11-15").ok();
    let crowd = Crowd::gather(2, &[&server]);
    crowd.plays_on(2);
    let copy = Arc::new(TempDir::new().unwrap());
    let back_up =
        |code| exits(code, crownfield().arg("backup").arg(copy.path()).arg("--data").arg(server.data()));
    assert!(back_up(0).contains("Copied"));
    crowd.plays_on(2);
    crowd.audit();
    table.act(1, "23-19").ok();
    assert!(back_up(1).contains("already exists"));
    assert_eq!(copy.path().read_dir().unwrap().count(), 1);

    let restored = Server::start_in(copy, &[]);
    assert_eq!(table.through(&restored).act(1, "22-18").ok()["view"]["moves"], json!(["11-15", "22-18"]));
}

#[test]
fn a_backup_of_nothing_is_an_error() {
    let empty = TempDir::new().unwrap();
    let written = exits(1, crownfield().args(["backup", "copy", "--data", "none"]).current_dir(&empty));
    assert!(written.contains("no saved games"));
    assert_eq!(empty.path().read_dir().unwrap().count(), 0);
}

#[test]
fn games_move_into_postgres_and_back_out() {
    let database = Database::start();
    let mut server = Server::start();
    let request = json!({"game": "risk", "seats": ["me", "me", "me"], "key": "k", "turn_seconds": 3600});
    let risk = server.create(request.clone());
    risk.post("/chat", risk.token(0), json!({"text": "\u{0} ' 王"})).ok();
    let history = |server: &Server| risk.through(server).get("?since=0", risk.token(0)).ok()["events"].take();
    let before = history(&server);
    let thinking = server.checkers(["bot:expert", "bot:expert"]);

    let data = server.data().to_owned();
    let migrate = |code| {
        exits(code, crownfield().args(["migrate", "--database-url", &database.url(), "--data"]).arg(&data))
    };
    assert!(migrate(1).contains("stop the server first"));
    server.process.kill().unwrap();
    server.process.wait().unwrap();
    let written = migrate(0);
    assert!(written.contains("2 tables") && !written.contains(PASSWORD), "{written}");
    assert!(migrate(1).contains("already holds games"));

    let on_postgres = node(&database.url());
    assert_eq!(history(&on_postgres), before);
    assert_eq!(on_postgres.create(request.clone()).id, risk.id);
    let thinking = thinking.through(&on_postgres);
    let version = thinking.version();
    thinking.wait_until(None, |table| table["version"] != version);

    let copy = Arc::new(TempDir::new().unwrap());
    exits(0, crownfield().arg("backup").arg(copy.path()).env("CROWNFIELD_DATABASE_URL", database.url()));
    drop(on_postgres);
    let restored = Server::start_in(copy, &[]);
    assert_eq!(history(&restored), before);
    assert_eq!(restored.create(request).id, risk.id);
    assert!(thinking.through(&restored).version() > version);
}
