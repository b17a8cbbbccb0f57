//! A table that begins with a turn of a finished game.

use serde_json::{Value, json};

use crate::support::packs::moor_pack;
use crate::support::{Server, Table, text};

fn played_out(server: &Server, map: &str) -> Table {
    let options = json!({"start": "dealt", "rounds": 2, "map": map});
    let table = server.create(
        json!({"game": "risk", "seats": ["bot:casual", "bot:casual", "bot:casual"], "options": options}),
    );
    table.wait_for_end();
    table
}

#[test]
fn a_repeat_gives_the_same_table_which_outlives_a_crash() {
    let server = Server::start();
    let record = played_out(&server, "europe").get("/record", None).text;
    let ask = |turn: u32| {
        server.post("/page/try-again", None, &json!({"record": record, "turn": turn, "key": "k"}))
    };
    let table = Table::made(&server, &ask(4));
    assert_eq!(Table::made(&server, &ask(4)).tokens, table.tokens);
    ask(1).refused(409, "different table");

    table.as_host("/start", json!({})).ok();
    let seat = table.tokens.iter().position(Option::is_some).unwrap();
    let seen = table.seen_by(seat);
    assert_eq!(
        json!([seen["to_act"], seen["view"]["round"], seen["options"]["map"]]),
        json!([seat, 2, "europe"])
    );
    assert_eq!(seen["seats"][(seat + 1) % 3]["level"], "expert");
    let server = server.crash_and_restart();
    assert_eq!(table.through(&server).seen_by(seat)["view"], seen["view"]);
}

#[test]
fn an_uploaded_map_comes_along_and_with_its_table_its_picture_too() {
    let server = Server::start();
    let name = text(&server.send("POST", "/page/maps?title=Moor", &[], &moor_pack()).unwrap().json()["name"]);
    let played = played_out(&server, &name);
    let (record, map) = (played.get("/record", None).text, played.get("/map", None).ok());
    let map_with = |table: Value| {
        let made =
            server.post("/page/try-again", None, &json!({"record": record, "turn": 0, "table": table}));
        Table::made(&server, &made).get("/map", None).ok()
    };
    assert!(map["picture"].is_string() && map_with(json!(played.id)) == map);
    assert_eq!(map_with(json!("gone"))["territories"], map["territories"]);
}

#[test]
fn it_needs_a_turn_of_a_sound_and_finished_record() {
    let server = Server::start();
    let ask = |record: &str, turn: u32| {
        server.post("/page/try-again", None, &json!({"record": record, "turn": turn}))
    };
    let record = played_out(&server, "classic").get("/record", None).text;
    ask(&record, 6).refused(400, "no turn 6: this game has 6");
    ask(&record.replacen("first ", "first 1 ", 1), 0).refused(422, "line ");
    ask("1. 11-15", 0).refused(422, "isn't a Risk record");
    let under_way =
        server.create(json!({"game": "risk", "seats": ["me", "me", "me"], "options": {"start": "dealt"}}));
    ask(&under_way.get("/record", None).text, 0).refused(422, "isn't over");
}
