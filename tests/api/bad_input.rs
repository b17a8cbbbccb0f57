use std::process::Output;

use serde_json::json;

use crate::support::*;

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let server = Server::start();
    let two = ["me", "me"];
    for (request, words) in [
        (json!({"game": "chess", "seats": two}), "checkers"),
        (json!({"game": "checkers"}), "seats"),
        (json!({"game": "checkers", "seats": ["me"]}), "2 players"),
        (json!({"game": "checkers", "seats": ["me", "bot:grandmaster"]}), "bot:expert"),
        (json!({"game": "checkers", "seats": two, "options": {"fen": "B:W40:B1"}}), "40"),
        (json!({"game": "checkers", "seats": two, "options": {"draws": 3}}), "true or false"),
        (json!({"game": "checkers", "seats": two, "options": {"huffing": true}}), "huffing"),
        (json!({"game": "checkers", "seats": two, "turn_seconds": 0}), "turn_seconds"),
        (json!({"game": "risk", "seats": ["me", "bot:3", "me"]}), "no player"),
        (json!({"game": "checkers", "seats": ["me", "bot:11"]}), "bot:1 to bot:10"),
        (json!({"game": "risk", "seats": ["me", "cmd:true", "me"]}), "no player"),
        (json!({"game": "risk", "seats": vec!["me"; 7]}), "2 to 6"),
        (json!({"game": "risk", "seats": vec!["me"; 259]}), "2 to 6"),
        (json!({"game": "risk", "seats": two, "options": {"sets": "falling"}}), "rising or fixed"),
        (json!({"game": "risk", "seats": two, "options": {"rounds": -1}}), "whole number"),
        (json!({"game": "risk", "seats": two, "options": {"map": "../maps/own"}}), "never a path"),
        (json!({"game": "risk", "seats": two, "colours": ["red", "red"]}), "of its own"),
        (json!(["checkers", two]), "object"),
    ] {
        server.post("/api/v1/tables", None, &request).refused(400, words);
    }
}

#[test]
fn a_bad_request_harms_no_game() {
    let server = Server::start();
    let table = server.create(json!({"game": "risk", "seats": ["me", "me", "me"]}));
    let before = table.watched();
    let seat = before["to_act"].as_u64().unwrap() as usize;
    let send = |body: &str| server.authorised("POST", &table.path("/actions"), table.token(seat), body);
    send("{\"version\": 1, ").refused(400, "valid JSON");
    send("").refused(400, "version");
    send(&format!("{{\"x\":{}", "[".repeat(5_000))).refused(400, "JSON");
    table.act(seat, &"claim ".repeat(1_000)).refused(413, "too long");
    table.act(seat, "claim alasca").refused(422, "Did you mean alaska");
    table.act(seat, "place alaska 99999999999").refused(400, "whole number");
    table.act(seat, "end-turn").refused(422, "laim");
    table.get("?after=soon", None).refused(400, "after");
    table.get("/ws", None).refused(400, "WebSocket");
    table.as_host("/seats/9", json!({"player": "open"})).refused(404, "no seat 9");
    server.get("/api/v1/tables/nowhere", None).refused(404, "no such table");
    server.get("/api/v1/tables/%FF%00", None).refused(404, "no such table");
    server.get("/api/v1/elsewhere", None).refused(404, "no such route");
    server.get("/api/v1/tables", None).refused(405, "method");
    assert_eq!(table.watched(), before);
}

#[test]
fn the_page_is_served_at_its_own_paths_and_nothing_else_is() {
    let server = Server::start();
    for path in ["/", "/t/anything"] {
        let page = server.get(path, None);
        assert!(page.status == 200 && page.text.contains("<title>Crownfield"), "{path}");
    }
    for path in ["/missing.js", "/../Cargo.toml", "/%2e%2e/%2e%2e/Cargo.toml"] {
        assert_eq!(server.get(path, None).status, 404, "{path}");
    }
}

#[track_caller]
fn assert_fails(output: &Output, words: [&str; 2]) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && words.iter().all(|word| said.contains(word)), "{said}");
}

#[test]
fn a_port_in_use_is_named_with_the_mend() {
    let (server, data) = (Server::start(), tempfile::tempdir().unwrap());
    let address = server.origin.trim_start_matches("http://");
    let second =
        crownfield().args(["--no-open", "--listen", address, "--data"]).arg(data.path()).output().unwrap();
    assert_fails(&second, ["already in use", "--listen"]);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_named_with_the_mend() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut serve = crownfield();
    serve.args(["serve", "--no-open", "--listen", "127.0.0.1:0", "--data"]).arg(file.path().join("games"));
    assert_fails(&serve.output().unwrap(), ["can't write to the data folder", "--data"]);
}

#[test]
fn every_command_has_help_with_an_example() {
    let mut commands = vec![Vec::<String>::new()];
    while let Some(command) = commands.pop() {
        let help =
            String::from_utf8(crownfield().args(&command).arg("--help").output().unwrap().stdout).unwrap();
        assert!(help.contains("Example"), "{command:?}");
        let listed =
            help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names =
            listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
        commands
            .extend(names.filter(|&name| name != "help").map(|name| [&command[..], &[name.into()]].concat()));
    }
    assert_eq!(crownfield().arg("chess").output().unwrap().status.code(), Some(2));
}
