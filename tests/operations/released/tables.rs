//! What release 0.1.0 showed of a sample's tables and uploads, held against what a server shows today.

use std::time::Instant;

use serde_json::{Value, json};

use super::Release::V0_1_0;
use crate::support::{Client, Server, Table, bold_action, text};

/// The file that the samples' map was uploaded from.
const MAP: &str = include_str!("../data/0.1.0/bay.map");

/// How far a store's running time may be from what the release last showed.
const CLOCK_SLACK_MS: u64 = 900;

/// Stands in a sample for a value that follows the clock or today's tuning. Its field must still be there.
const ANY: &str = "<any>";

pub struct Sample {
    seen: Value,
    /// No server has had the store for longer, so no clock has run for longer.
    opened: Instant,
}

impl Sample {
    pub fn read(name: &str) -> Self {
        Self { seen: V0_1_0.json(name), opened: Instant::now() }
    }

    /// As a spectator saw them, in order of id.
    pub fn finished(&self) -> Vec<&Value> {
        let mut tables: Vec<_> = self.tables().map(|seen| &seen["spectator"]).collect();
        tables.retain(|table| table["status"] == "over");
        tables.sort_by_key(|table| text(&table["id"]));
        tables
    }

    pub fn is_shown_by(&self, server: &Server) {
        self.tables().for_each(|seen| self.table_is_the_same(seen, &table(seen, server)));
        self.tables().for_each(|seen| requests_repeat(seen, &table(seen, server)));
        for (name, map) in self.seen["maps"].as_object().unwrap() {
            let shown = server.get(&format!("/api/v1/maps/{name}"), None).ok();
            assert_keeps(&serde_json::from_str(&text(map)).unwrap(), &shown, name);
        }
        assert_eq!(served_picture(server, &self.seen), picture());
    }

    pub fn plays_on(&self, server: &Server) {
        for seen in self.tables().filter(|seen| seen["spectator"]["status"] != "over") {
            let mut table = table(seen, server);
            if seen["spectator"]["status"] == "lobby" {
                table.join("Late");
            }
            take_an_action(&table);
        }
        let names = self.seen["maps"].as_object().unwrap();
        for name in names.keys() {
            let options = json!({"map": name, "start": "dealt"});
            let table =
                server.create(json!({"game": "risk", "seats": ["me", "me", "me"], "options": options}));
            assert_eq!(table.get("/map", None).ok(), server.get(&format!("/api/v1/maps/{name}"), None).ok());
            take_an_action(&table);
        }
        let upload =
            |path: &str, bytes: &[u8]| text(&server.send("POST", path, &[], bytes).unwrap().ok()["name"]);
        let bare = upload("/page/maps?title=The%20Bay", MAP.as_bytes());
        let pictured = upload(&format!("/page/maps/{bare}/picture"), &picture());
        assert!(bare != pictured && names.contains_key(&bare) && names.contains_key(&pictured));
    }

    /// The events of each table where no computer plays on by itself.
    pub fn histories(&self, server: &Server) -> Vec<Value> {
        let of_people = self.tables().filter(|seen| !seen["request"]["seats"].to_string().contains("bot:"));
        let tables = of_people.map(|seen| table(seen, server));
        tables.map(|table| table.get("?since=0", table.token(0)).ok()["events"].take()).collect()
    }

    /// A player takes over each first seat and is then forgotten, which rewrites the release's rows.
    pub fn outlives_a_player(&self, server: &Server) {
        let player = server.player("");
        let of_people = self.tables().filter(|seen| !seen["request"]["seats"].to_string().contains("bot:"));
        let tables: Vec<_> = of_people.map(|seen| table(seen, server)).collect();
        for table in &tables {
            let headers = [
                ("x-player", &*player.token),
                ("authorization", &format!("Bearer {}", table.token(0).unwrap())),
            ];
            server.send("POST", &table.path("/tie"), &headers, b"").unwrap().ok();
        }
        let finished = tables.iter().filter(|table| table.watched()["status"] == "over").count();
        assert_eq!(player.tables().len(), tables.len());
        assert_eq!(player.get("/page/me/games").ok()["games"].as_array().unwrap().len(), finished);
        let game = |table: &Table| {
            ["version", "view", "legal", "status"].map(|field| table.seen_by(0)[field].take())
        };
        let before: Vec<_> = tables.iter().map(game).collect();
        player.delete("/me").ok();
        crate::eventually(|| tables.iter().all(|table| table.watched()["seats"][0]["player"].is_null()));
        assert_eq!(tables.iter().map(game).collect::<Vec<_>>(), before);
        assert!(tables.iter().all(|table| !table.get("/record", None).text.contains("Zoë")));
    }

    fn tables(&self) -> impl Iterator<Item = &Value> {
        self.seen["tables"].as_array().unwrap().iter()
    }

    fn table_is_the_same(&self, seen: &Value, table: &Table) {
        let about = text(&seen["about"]);
        for (viewer, token) in [("first_seat", table.token(0)), ("spectator", None)] {
            let (then, mut now) = (&seen[viewer], table.get("?since=0", token).ok());
            if then["clock"]["running"] == true {
                let [left_then, left_now] = [then, &now].map(|it| it["clock"]["left_ms"].as_u64().unwrap());
                let least = left_then - CLOCK_SLACK_MS - self.opened.elapsed().as_millis() as u64;
                assert!((least..left_then + CLOCK_SLACK_MS).contains(&left_now), "{about}: {left_now} ms");
                now["clock"]["left_ms"] = left_then.into();
            }
            assert_keeps(then, &now, &format!("{about}: {viewer}"));
        }
        for seat in (0..table.tokens.len()).filter(|&seat| table.token(seat).is_some()) {
            assert_eq!(table.seen_by(seat)["seat"], seat, "{about}");
        }
        table.get("", Some(&table.host)).ok();
        assert_eq!(table.get("/record", None).text, seen["record"], "{about}");
        if seen["spectator"]["status"] == "over" {
            table.client.post("/page/verify", None, &json!({"record": seen["record"]})).ok();
        }
        if !seen["map"].is_null() {
            assert_keeps(&seen["map"], &table.get("/map", None).ok(), &about);
        }
    }
}

fn table(seen: &Value, server: &Server) -> Table {
    table_made(&seen["created"], &seen["tokens"], server)
}

pub fn table_made(created: &Value, tokens: &Value, client: &Client) -> Table {
    let [id, host, invite] = ["id", "host", "invite"].map(|field| text(&created[field]));
    let tokens = serde_json::from_value(tokens.clone()).unwrap();
    Table { client: client.clone(), id, tokens, host, invite }
}

pub fn served_picture(server: &Server, seen: &Value) -> Vec<u8> {
    let url = format!("{}/page/pictures/{}", server.origin, text(&seen["picture"]));
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    agent.get(url).call().unwrap().body_mut().read_to_vec().unwrap()
}

fn picture() -> Vec<u8> {
    std::fs::read(V0_1_0.sample("bay.png")).unwrap()
}

/// A request that the release answered gets the same answer, and does nothing twice.
fn requests_repeat(seen: &Value, table: &Table) {
    let about = text(&seen["about"]);
    if !seen["request"]["key"].is_null() {
        assert_keeps(
            &seen["created"],
            &table.client.post("/api/v1/tables", None, &seen["request"]).ok(),
            &about,
        );
    }
    if let Some(join) = seen["join"].as_object() {
        assert_keeps(&join["answer"], &table.post("/join", None, join["request"].clone()).ok(), &about);
    }
    if !seen["repeat"].is_null() {
        table.post("/actions", table.token(0), seen["repeat"].clone()).ok();
    }
    assert_eq!(table.version(), seen["spectator"]["version"], "{about}");
}

pub fn take_an_action(table: &Table) {
    let person_to_act = |now: &Value| {
        now["to_act"].as_u64().map(|seat| seat as usize).filter(|&seat| table.token(seat).is_some())
    };
    let before = table.wait_until(None, |now| person_to_act(now).is_some());
    let seat = person_to_act(&before).unwrap();
    let after = table.act(seat, &bold_action(&table.seen_by(seat))).ok();
    assert!(after["version"].as_u64() > before["version"].as_u64());
}

#[track_caller]
pub fn assert_keeps(then: &Value, now: &Value, about: &str) {
    assert_eq!(first_change(then, now), None, "{about}");
}

/// Where `now` differs, other than by having more fields.
fn first_change(then: &Value, now: &Value) -> Option<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().find_map(|(field, then)| match now.get(field) {
                Some(now) => first_change(then, now).map(|change| format!("/{field}{change}")),
                None => Some(format!("/{field} is gone")),
            })
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            (then.iter().zip(now).enumerate())
                .find_map(|(at, (then, now))| first_change(then, now).map(|change| format!("/{at}{change}")))
        }
        _ => (then != now && then != ANY).then(|| format!(" was {then} and is {now}")),
    }
}

#[test]
fn only_a_new_field_is_no_change() {
    let change = |now| first_change(&json!({"seats": [{"level": null}]}), &now);
    assert_eq!(change(json!({"seats": [{"level": null, "team": 1}], "fog": true})), None);
    assert_eq!(change(json!({"seats": [{}]})).unwrap(), "/seats/0/level is gone");
    assert_eq!(change(json!({"seats": [{"level": 1}]})).unwrap(), "/seats/0/level was null and is 1");
    assert!(change(json!({"seats": [{"level": null}, {}]})).is_some());
    assert_eq!(first_change(&json!({"now": ANY}), &json!({"now": 7})), None);
    assert_eq!(first_change(&json!({"now": ANY}), &json!({})).unwrap(), "/now is gone");
}
