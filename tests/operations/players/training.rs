//! Puzzles, streaks and blunders follow the player, and the tables are built only from the server's own machine.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::eventually;
use crate::support::{Client, Player, Server};

super::on_both_databases!(a_deed_counts_once_on_any_server, a_players_own_blunder_comes_back);

pub fn today() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() / 86_400
}

pub fn record(player: &Player, deeds: Value) -> Value {
    player.post("/page/training/deeds", json!({"day": today(), "deeds": deeds})).ok()
}

fn a_deed_counts_once_on_any_server(one: &Client, other: &Client) {
    let (ann, day) = (one.player("Ann"), today());
    let next = |player: &Player| {
        player.get(&format!("/page/training/puzzles?day={day}")).ok()["exercise"]["id"].take()
    };
    let first = next(&ann);
    assert_eq!(next(&ann.through(other)), first);
    let deeds = json!([
        {"kind": "puzzle", "id": first, "solved": true, "rated": true},
        {"kind": "daily", "day": day - 1}, {"kind": "daily", "day": day}, {"kind": "daily", "day": day + 9},
        {"kind": "drill", "id": "first-position"}, {"kind": "drill", "id": "no such"},
    ]);
    let answers = std::thread::scope(|scope| {
        let senders = [one, other, one, other]
            .map(|server| scope.spawn(|| record(&ann.through(server), deeds.clone())));
        senders.map(|sender| sender.join().unwrap())
    });
    let shown = &answers[0];
    assert!(answers.iter().all(|answer| answer == shown) && shown["rating"]["rating"].as_i64() > Some(1000));
    assert_eq!(
        json!([
            shown["rating"]["games"],
            shown["daily"]["streak"],
            shown["daily"]["best_streak"],
            shown["drills"]
        ]),
        json!([1, 2, 2, ["first-position"]])
    );
    assert_ne!(next(&ann), first);
    // A device whose clock is wrong gets a puzzle of about today.
    assert!(ann.get("/page/training/daily?day=0").ok()["day"].as_u64() >= Some(day - 1));
    assert_eq!(ann.get("/me/export").ok()["training"]["rated"], 1);
}

fn a_players_own_blunder_comes_back(one: &Client, other: &Client) {
    let (ann, bo) = (one.player("Ann"), one.player("Bo"));
    let table = bo.play(&ann, false);
    for (ply, action) in
        "11-15 24-20 15-19 23x16 12x19 27-24 9-13 24x15 10x19 28-24 19x28 resign".split(' ').enumerate()
    {
        [&bo, &ann][ply % 2].act(&table, action).ok();
    }
    let due = |player: &Player| {
        assert_eq!(player.post("/page/training/look-back", json!({})).ok()["more"], false);
        player.get(&format!("/page/training/blunders?day={}", today())).ok()
    };
    let blunder = due(&ann.through(other));
    assert_eq!((&blunder["played"], &blunder["table"]), (&json!("28-24"), &json!(table.id)));
    let shown = record(
        &ann,
        json!([{"kind": "blunder", "id": blunder["exercise"]["id"], "day": today(), "solved": true}]),
    );
    assert_eq!((&shown["next_blunder_in"], due(&ann)), (&json!(1), Value::Null));
}

#[test]
fn the_judge_names_what_is_wrong_with_an_attempt() {
    let server = Server::start();
    let judge = |fen: &str, moves: Value| {
        let attempt = json!({"fen": fen, "moves": moves, "goal": "win", "manner": "ending", "seed": 0});
        server.post("/page/training/judge", None, &attempt)
    };
    judge("B:W21:B40", json!(["1-5"])).refused(400, "square 40");
    judge("B:W21:B1", json!([])).refused(400, "no move");
    judge("B:W21:B1", json!(["1-10"])).refused(422, "nothing to jump");
    judge("B:WK32:BK1", json!([["1-5", "32-28", "5-1", "28-32"]; 3].concat())).refused(422, "over");
    server.get("/page/training/puzzles?day=1&theme=none", None).refused(404, "no such theme");
    server.get("/page/training/drills/second-position", None).refused(409, "6-piece");
}

#[test]
fn tables_are_built_only_from_the_servers_own_machine() {
    let server = Server::start();
    let build = |headers: &[_], pieces: u32| {
        server
            .send("POST", "/page/training/tables", headers, json!({"pieces": pieces}).to_string().as_bytes())
            .unwrap()
    };
    let state = || server.get("/page/training/tables", None).ok();
    build(&[("x-forwarded-for", "192.0.2.1")], 5).refused(403, "own machine");
    build(&[], 7).refused(400, "5 or 6");

    // A file stands where the tables' folder should be.
    std::fs::write(server.data().join("endgames"), "").unwrap();
    build(&[], 5).ok();
    eventually(|| state()["problem"].is_string());
    std::fs::remove_file(server.data().join("endgames")).unwrap();

    assert!(
        [(); 2]
            .map(|()| build(&[], 5).ok())
            .iter()
            .all(|it| it["progress"].is_u64() && it["problem"].is_null())
    );
    assert_eq!(state()["pieces"], 4);
    eventually(|| state()["progress"].is_null());
    assert_eq!(state()["pieces"], 5);
    let lines = server.post("/page/study/lines", None, &json!({"fen": "B:WK14,23:B1,4,5", "effort": 0})).ok();
    assert_eq!(lines["lines"][0]["plies"], 161);
}
