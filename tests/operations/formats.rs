//! Stores of each released format, which every later release must open whole. Never make a sample again: add one.

use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::{Database, node};
use crate::support::{Server, text};

const SQLITE: &[u8] = include_bytes!("data/format-1.db");
const POSTGRES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/operations/data/format-1.sql");
/// For each table, what its first seat saw when the sample was made.
const SEEN: &str = include_str!("data/format-1.json");

#[test]
fn sqlite_of_format_1_opens_whole() {
    let data = Arc::new(TempDir::new().unwrap());
    std::fs::write(data.path().join("crownfield.db"), SQLITE).unwrap();
    check(&Server::start_in(data, &[]));
}

#[test]
fn postgres_of_format_1_opens_whole() {
    let database = Database::start();
    database.sql(&std::fs::read_to_string(POSTGRES).unwrap());
    check(&node(&database.url()));
}

#[test]
fn the_sample_holds_every_kind_of_entry() {
    let kinds = "start act join computer return open link moved finish-setup pause chat contribute vote carry rematch";
    let stored = std::fs::read_to_string(POSTGRES).unwrap();
    for kind in kinds.split(' ') {
        assert!(stored.contains(&format!("\"do\":\"{kind}\"")), "{kind}");
    }
}

fn check(server: &Server) {
    for sample in serde_json::from_str::<Vec<Value>>(SEEN).unwrap() {
        let (path, token) = (format!("/api/v1/tables/{}", text(&sample["id"])), sample["token"].as_str());
        let table = server.get(&format!("{path}?since=0"), token).ok();
        let events = table["events"].as_array().unwrap().iter();
        let events: Vec<_> =
            events.map(|it| json!([it["seat"], it["action"], it["cause"], it["text"]])).collect();
        assert_eq!(json!(events), sample["events"]);
        for (pointer, value) in sample["table"].as_object().unwrap() {
            assert_eq!(table.pointer(pointer), Some(value), "{pointer}");
        }
        let record = server.get(&format!("{path}/record"), None).text;
        assert_eq!(
            server.post("/page/verify", None, &json!({"record": record})).ok()["dice"],
            sample["dice"]
        );
        let repeated = server.post(&format!("{path}/actions"), token, &sample["repeat"]).ok();
        assert_eq!(repeated["version"], table["version"]);
    }
}
