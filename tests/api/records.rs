use std::process::Output;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::*;

fn verify(record: impl AsRef<[u8]>) -> (Option<i32>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record).unwrap();
    let Output { status, stdout, stderr } = crownfield().arg("verify").arg(file.path()).output().unwrap();
    (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

#[test]
fn a_finished_risk_record_starts_with_the_hash_ends_with_the_seed_and_verifies() {
    let server = Server::start();
    let options = json!({"start": "dealt", "rounds": 3});
    let table = server.create(json!({"game": "risk", "seats": ["me", "bot:casual", "bot:casual"], "options": options, "lobby": true}));
    let promised = text(&table.watched()["seed_hash"]);
    let contribute =
        |randomness| table.post("/contribute", table.token(0), json!({"randomness": randomness}));
    contribute("not hex").refused(400, "hex");
    contribute("C0FFEE").ok();
    contribute("c0ffee").ok();
    contribute("0123").refused(409, "already");
    table.as_host("/seats/0", json!({"player": "bot:casual"})).ok();
    table.as_host("/start", json!({})).ok();
    table.wait_for_end();

    let record = table.get("/record", None).text;
    let seed = hex::decode(record.lines().last().unwrap().strip_prefix("seed ").unwrap()).unwrap();
    assert!(record.starts_with(&format!("seed-hash {promised}\n")));
    assert_eq!(hex::encode(Sha256::digest(seed)), promised);
    let (code, said) = verify(&record);
    assert!(code == Some(0) && said.contains("come from the seed") && said.contains(&promised), "{said}");
    assert_eq!(verify(format!("\u{feff}{}", record.replace('\n', "\r\n"))).0, Some(0));
    assert_eq!(verify(record.replace("c0ffee", "c0ffef")).0, Some(1));

    let (number, line) = (1..).zip(record.lines()).find(|(_, line)| line.contains("| dice")).unwrap();
    let other_face = if line.ends_with('1') { '2' } else { '1' };
    let (code, said) = verify(record.replacen(line, &format!("{}{other_face}", &line[..line.len() - 1]), 1));
    assert!(code == Some(1) && said.contains(&format!("line {number}:")), "{said}");
}

#[test]
fn a_checkers_record_is_pdn_and_verifies() {
    let server = Server::start();
    let options = json!({"fen": "B:W14,23:B9"});
    let table = server.create(
        json!({"game": "checkers", "seats": ["me", "me"], "names": ["Ann", null], "options": options}),
    );
    table.act(0, "9x27").ok();
    let record = table.get("/record", None).text;
    for part in ["[Black \"Ann\"]", "[Result \"1-0\"]", "[FEN \"B:W14,23:B9\"]", "9x18x27"] {
        assert!(record.contains(part), "{record}");
    }
    assert_eq!(verify(&record).0, Some(0));
    for (wrong, words) in
        [(record.replace("9x18x27", "9-13"), "must jump"), (record.replace("1-0", "0-1"), "result")]
    {
        let (code, said) = verify(wrong);
        assert!(code == Some(1) && said.contains(words), "{said}");
    }
}

#[test]
fn a_file_that_is_no_record_fails() {
    for file in [&b""[..], b"hello\n", b"\xff\xfe\x00", b"seed-hash 12\n", b"format 2\n"] {
        assert_eq!(verify(file).0, Some(1), "{file:?}");
    }
}

#[test]
fn a_risk_game_is_reviewed_in_slices_once_it_is_over() {
    let server = Server::start();
    let options = json!({"start": "dealt", "rounds": 2});
    let table = server
        .create(json!({"game": "risk", "seats": ["me", "bot:casual", "bot:casual"], "options": options}));
    let review = |from: usize| {
        server.post("/page/review", None, &json!({"record": table.get("/record", None).text, "from": from}))
    };
    review(0).refused(422, "isn't over");

    table.as_host("/seats/0", json!({"player": "bot:casual"})).ok();
    table.wait_for_end();
    let mut turns = Vec::new();
    while turns.len() < 6 {
        let slice = review(turns.len()).ok();
        assert!(slice["turns"] == 6 && slice["reviewed"][0].is_object(), "{slice}");
        turns.extend(slice["reviewed"].as_array().unwrap().clone());
    }
    assert!(turns.windows(2).all(|pair| pair[0]["last_event"] == pair[1]["first_event"]));
    assert_eq!(review(5).ok()["reviewed"], json!([turns[5]]));
    assert_eq!(review(4_000_000_000).ok()["reviewed"], json!([]));
}
