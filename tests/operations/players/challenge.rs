//! The daily challenge: one counted attempt on any server, practice after it, and a club's table.

use serde_json::{Value, json};

use super::training::today;
use crate::support::{Client, Player, Server, bold_action, text};

super::on_both_databases!(the_first_attempt_counts_in_every_club_until_its_player_is_forgotten);

fn begin(player: &Player, practice: bool, key: &str) -> String {
    text(
        &player.post("/page/challenge", json!({"day": today(), "practice": practice, "key": key})).ok()["table"],
    )
}

/// Gives the finished table.
fn play(player: &Player, table: &str, choose: impl Fn(&Value) -> String) -> Value {
    let path = format!("/tables/{table}");
    let mut seen = player.post(&format!("{path}/start"), json!({})).ok();
    while seen["outcome"].is_null() {
        seen = if seen["to_act"] == seen["seat"] {
            player
                .post(
                    &format!("{path}/actions"),
                    json!({"version": seen["version"], "action": choose(&seen)}),
                )
                .ok()
        } else {
            player.get(&format!("{path}?after={}", seen["version"])).ok()
        };
    }
    seen
}

fn the_first_attempt_counts_in_every_club_until_its_player_is_forgotten(one: &Client, other: &Client) {
    let (ann, bo, stranger) = (one.player("Ann"), one.player("Bo"), one.player("Cy"));
    let club = ann.post("/clubs", json!({"name": "Attic"})).json();
    bo.post(&format!("/clubs/{}/join", text(&club["id"])), json!({"invite": club["invite"]})).ok();
    let day_of = |player: &Player| player.get(&format!("/page/challenge?day={}", today())).ok();
    let result = |player: &Player, table: &str| player.get(&format!("/page/challenge/results/{table}"));

    let counted = std::thread::scope(|scope| {
        let (ann, tabs) = (&ann, [(one, "a"), (other, "b")]);
        let tabs = tabs.map(|(server, key)| scope.spawn(move || begin(&ann.through(server), false, key)));
        tabs.map(|tab| tab.join().unwrap())
    });
    assert_eq!(counted[0], counted[1]);
    let counted = &counted[0];
    ann.post("/page/challenge", json!({"day": today(), "practice": true})).refused(409, "counts first");
    result(&ann, counted).refused(409, "once it is over");
    ann.get(&format!("/tables/{counted}/hint")).refused(403, "no hints");

    // She never asks for the result, and is marked on her next visit.
    assert_eq!(play(&ann, counted, bold_action)["outcome"]["code"], "challenge");
    let mark = day_of(&ann.through(other))["today"]["mark"].take();
    let report = result(&ann, counted).ok();
    let streak = u8::from(mark["is_given_up"] == false);
    assert_eq!((&report["mark"], &report["streak"]), (&mark, &json!(streak)));
    assert!(report["expert"]["why"].is_string() && result(&bo, counted).ok()["streak"].is_null());

    let practice = begin(&ann, true, "again");
    assert!(
        practice != *counted && practice == begin(&ann, true, "again") && *counted == begin(&ann, false, "c")
    );
    play(&ann, &practice, |_| "resign".into());
    assert!(result(&ann, &practice).ok()["streak"].is_null());
    for player in [&bo, &stranger] {
        let table = begin(player, false, "a");
        play(player, &table, |_| "resign".into());
        assert_eq!(result(player, &table).ok()["streak"], 0);
    }
    let scores = || {
        let marks = day_of(&bo)["clubs"][0]["marks"].take();
        marks
            .as_array()
            .unwrap()
            .iter()
            .map(|row| json!([row["name"], row["mark"]["score"]]))
            .collect::<Value>()
    };
    assert_eq!(scores(), json!([["Ann", mark["score"]], ["Bo", 0]]));

    let export = ann.get("/me/export").ok();
    assert_eq!(export["training"]["challenges"]["latest"][today().to_string()]["mark"], mark);
    assert_eq!(export["games"], json!([]));
    ann.delete("/me").ok();
    assert_eq!(scores(), json!([["Bo", 0]]));
}

#[test]
fn a_visitor_sees_the_challenge_but_only_a_player_begins_it() {
    let server = Server::start();
    let day = server.get("/page/challenge?day=0", None).ok();
    assert!(
        day["today"]["challenge"]["day"].as_u64() >= Some(today() - 1)
            && day["today"]["challenge"]["objectives"][0].is_string()
    );
    server.post("/page/challenge", None, &json!({"day": today(), "practice": false})).refused(401, "player");
    let table = server.checkers(["me", "me"]);
    server.get(&format!("/page/challenge/results/{}", table.id), None).refused(404, "no daily challenge");
}
