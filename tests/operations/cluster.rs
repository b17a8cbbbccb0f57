//! Two servers on one PostgreSQL.

use serde_json::json;

use crate::eventually;
use crate::rig::{self, Database, node};
use crate::support::{Server, text};

#[test]
fn every_game_outlives_a_node_and_the_database() {
    let tally = rig::lose_a_node_then_the_database(4, 1);
    assert!(tally.moves >= 4 * 10, "{tally:?}");
}

#[test]
fn any_node_serves_any_table() {
    let mut database = Database::start();
    let [one, other] = [(); 2].map(|()| node(&database.url()));
    a_stale_copy_never_answers(&one, &other);
    moves_at_once_have_one_winner(&one, &other);
    a_deadline_is_acted_on_once(&one, &other);
    waiters_hear_of_the_other_node(&one, &other, &database);

    let table = one.checkers(["me", "me"]);
    let mut socket = table.through(&other).socket(json!({}));
    socket.receive_until(|table| table["version"] == 0);
    database.crash();
    table.act_at(0, 0, "11-15").refused(503, "the database");
    other.get("/api/v1/tables/unknown", None).refused(503, "the database");
    eventually(|| other.get("/health", None).status == 503);
    database.restart();
    eventually(|| table.act_at(0, 0, "9-13").status == 200);
    assert_eq!(socket.receive_until(|table| table["version"] == 1)["view"]["moves"], json!(["9-13"]));
    eventually(|| other.get("/health", None).status == 200);
}

fn a_stale_copy_never_answers(one: &Server, other: &Server) {
    let mut table = one.checkers(["me", "open"]);
    table.through(other).watched();
    table.join("Bo");
    let there = table.through(other);
    table.act_at(0, 2, "11-15").ok();
    there.act_at(1, 3, "23-19").ok();
    assert_eq!(table.act_at(1, 3, "23-19").ok()["version"], 4, "a repeat");

    let code = table.post("/seats/0/link", table.token(0), json!({})).ok()["code"].take();
    let token = text(&there.post("/claim", None, json!({"code": code})).ok()["token"]);
    table.get("", table.token(0)).refused(401, "no seat");
    assert_eq!(table.get("", Some(&token)).ok()["seat"], 0);
}

fn moves_at_once_have_one_winner(one: &Server, other: &Server) {
    for _ in 0..10 {
        let table = one.checkers(["me", "me"]);
        let there = table.through(other);
        let racing = std::thread::spawn(move || there.act_at(0, 0, "9-13").status);
        let mut statuses = [table.act_at(0, 0, "11-15").status, racing.join().unwrap()];
        statuses.sort();
        assert_eq!(statuses, [200, 409]);
    }
}

fn a_deadline_is_acted_on_once(one: &Server, other: &Server) {
    let table = one.create(json!({"game": "checkers", "seats": ["me", "me"], "turn_seconds": 1}));
    assert_eq!(table.through(other).wait_for_end()["outcome"]["winner"], 1);
    assert_eq!(table.version(), 1);
}

fn waiters_hear_of_the_other_node(one: &Server, other: &Server, database: &Database) {
    let table = one.checkers(["me", "me"]);
    let mut black = table.socket(json!({"token": table.token(0)}));
    let mut white = table.through(other).socket(json!({"token": table.token(1)}));
    black.receive_until(|table| table["seats"][1]["connected"] == true);
    black.send(json!({"type": "act", "version": 0, "action": "11-15"}));
    white.receive_until(|table| table["version"] == 1);

    // With nobody listening, the news of the next move is lost.
    database.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query IN ('', 'LISTEN crownfield') AND application_name = 'crownfield'");
    eventually(|| table.act_at(1, 1, "23-19").status == 200);
    table.act_at(0, 2, "8-11").ok();
    white.send(json!({"type": "act", "version": 3, "action": "22-17"}));
    let answer = white.receive_until(|message| message["version"] == 4 || message["type"] == "error");
    assert_eq!(answer["type"], "table", "{answer}");
    black.receive_until(|table| table["version"] == 4);
    drop(white);
    black.receive_until(|table| table["seats"][1]["connected"] == false);
}
