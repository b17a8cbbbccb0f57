//! Reads every byte that a rival and a spectator are sent through a whole game.

use std::collections::BTreeSet;

use crownfield_risk::{Map, Mission};
use serde_json::{Value, json};

use crate::support::*;

/// Collects everything of a shape that only cards and missions have, wherever it is.
fn cards_and_missions(value: &Value, cards: &mut BTreeSet<String>, missions: &mut BTreeSet<String>) {
    if let Some(fields) = value.as_object() {
        cards.extend(fields.get("card").map(text));
        cards.extend(
            fields
                .get("best_trade")
                .and_then(Value::as_str)
                .iter()
                .flat_map(|it| it.split(' ').skip(1))
                .map(String::from),
        );
        missions.extend(fields.get("mission").map(|mission| text(&mission["text"])));
    }
    let inner = value.as_object().into_iter().flat_map(|fields| fields.values());
    inner
        .chain(value.as_array().into_iter().flatten())
        .for_each(|inner| cards_and_missions(inner, cards, missions));
}

fn everything_sent(table: &Table, token: Option<&str>) -> Vec<String> {
    std::thread::scope(|threads| {
        let over_socket = threads.spawn(|| {
            let (mut socket, mut sent) = (table.socket(json!({"token": token, "after": 0})), Vec::new());
            while !sent.last().is_some_and(|last: &String| last.contains("\"status\":\"over\"")) {
                sent.push(socket.receive_text().unwrap());
            }
            sent
        });
        let (mut sent, mut version) = (Vec::new(), json!(0));
        loop {
            let record = table.get("/record", token);
            let reply = table.get(&format!("?after={version}"), token);
            sent.push(format!("{:?}", reply.headers));
            sent.push(reply.text.clone());
            let seen = reply.ok();
            if !seen["outcome"].is_null() {
                return [sent, over_socket.join().unwrap()].concat();
            }
            // The record was read before this table, so while the game was still on.
            sent.push(record.text);
            version = seen["version"].clone();
        }
    })
}

/// What a finished record says that a seat was dealt, in the words of a view.
fn dealt_to(seat: usize, record: &str) -> (BTreeSet<String>, BTreeSet<String>) {
    let own_lines = record.lines().filter(|line| line.starts_with(&format!("{seat} ")));
    let cards = own_lines.filter_map(|line| Some(line.split_once(" | card ")?.1.to_owned())).collect();
    let dealt = record.split_once(&format!("| mission {seat} ")).unwrap().1.split(' ').next().unwrap();
    let mission = Mission::ALL[dealt.parse::<usize>().unwrap()];
    let mut missions = BTreeSet::from([mission.describe(&Map::classic(), |seat| format!("seat {seat}"))]);
    if matches!(mission, Mission::Destroy(_)) {
        missions.insert("Hold 24 territories".into());
    }
    (cards, missions)
}

/// A whole game in which seat 0 draws cards and loses none to a conqueror, with what seat 1 and a spectator were sent.
fn watched_game(server: &Server) -> (Table, [Vec<String>; 2]) {
    loop {
        let options = json!({"start": "dealt", "goal": "missions", "rounds": 6});
        let seats = ["me", "open", "me"];
        let mut table =
            server.create(json!({"game": "risk", "seats": seats, "options": options, "lobby": true}));
        table.join("Rival");
        for seat in 0..3 {
            table.post(&format!("/seats/{seat}"), table.token(seat), json!({"player": "bot:casual"})).ok();
        }
        let sent = std::thread::scope(|threads| {
            let table = &table;
            let listeners =
                [table.token(1), None].map(|token| threads.spawn(move || everything_sent(table, token)));
            table.as_host("/start", json!({})).ok();
            listeners.map(|listener| listener.join().unwrap())
        });
        let nobody_fell = !table.get("?since=0", None).text.contains("eliminated");
        let record = table.get("/record", None).text;
        if nobody_fell && (0..2).all(|seat| !dealt_to(seat, &record).0.is_empty()) {
            return (table, sent);
        }
    }
}

#[test]
fn no_hidden_card_mission_seed_token_or_invite_reaches_a_rival_or_a_spectator() {
    let server = Server::start();
    let (table, [to_rival, to_spectator]) = watched_game(&server);
    let record = table.get("/record", None).text;
    let seed = record.lines().last().unwrap().strip_prefix("seed ").unwrap();
    let tokens: Vec<&String> = table.tokens.iter().flatten().chain([&table.host, &table.invite]).collect();

    for (sent, (own_cards, own_missions)) in
        [(to_rival, dealt_to(1, &record)), (to_spectator, Default::default())]
    {
        let (mut cards, mut missions) = (BTreeSet::new(), BTreeSet::new());
        for message in &sent {
            assert!(
                !message.contains(seed) && !tokens.iter().any(|&token| message.contains(token)),
                "{message}"
            );
            match serde_json::from_str(message) {
                Ok(json) => cards_and_missions(&json, &mut cards, &mut missions),
                Err(_) => assert!(!message.contains("| card") && !message.contains("| mission"), "{message}"),
            }
        }
        assert_eq!(cards, own_cards);
        assert!(
            missions.is_subset(&own_missions) && missions.is_empty() == own_missions.is_empty(),
            "{missions:?}"
        );
    }

    let files = std::fs::read_dir(server.data()).unwrap().map(|file| std::fs::read(file.unwrap().path()));
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>().concat()).into_owned();
    assert!(
        stored.contains(&table.id) && !tokens.iter().any(|&token| stored.contains(token)),
        "tokens are stored hashed"
    );
}
