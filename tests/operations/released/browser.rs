//! What a browser keeps for the program to read. The page's side of it is in `web/src/released.test.ts`.

use crownfield_core::table::{DEVICE_PLAYER, Table};
use crownfield_core::training::progress::Progress;
use serde_json::{Value, json};

use super::Release::V0_1_1;
use super::tables::assert_keeps;
use crate::support::{Server, text};

fn kept_in_a_browser(name: &str) -> Value {
    V0_1_1.json("local-storage.json")[format!("crownfield.{name}.v1")].take()
}

#[test]
fn a_browsers_spares_replay() {
    let spares = kept_in_a_browser("spares");
    assert_eq!(spares.as_object().unwrap().len(), 2);
    for spare in spares.as_object().unwrap().values() {
        let table = Table::replay("spare".into(), &[text(&spare["row"])]).unwrap();
        let caller = table.identify_player(DEVICE_PLAYER);
        let shown = json!(table.view(caller, None, 0));
        assert_eq!(json!([shown["game"], shown["seat"], shown["to_act"]]), json!([spare["game"], 0, 0]));
    }
}

#[test]
fn a_browsers_copy_of_its_training_opens_whole() {
    let copy = text(&kept_in_a_browser("training"));
    let [then, now] =
        [&copy, &Progress::decode(&copy).unwrap().encode()].map(|it| serde_json::from_str(it).unwrap());
    assert_keeps(&then, &now, "training");
}

#[test]
fn what_a_browser_had_yet_to_send_is_accepted() {
    let server = Server::start();
    let ann = server.player("Ann");
    ann.post("/page/training/deeds", json!({"day": 0, "deeds": kept_in_a_browser("deeds")})).ok();
    ann.post("/page/me/settings", json!({"values": kept_in_a_browser("unsent")})).ok();
    for letter in kept_in_a_browser("outbox").as_object().unwrap().values() {
        ann.post(&text(&letter["path"]), letter["body"].clone()).ok();
    }
}
