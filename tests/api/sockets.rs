use serde_json::{Value, json};

use crate::support::*;

fn versions(table: &Value) -> Vec<u64> {
    table["events"].as_array().unwrap().iter().map(|event| event["version"].as_u64().unwrap()).collect()
}

#[test]
fn a_socket_resumes_from_a_version_and_takes_actions() {
    let server = Server::start();
    let table = server.checkers(["me", "me"]);
    for (seat, action) in [(0, "11-15"), (1, "23-19"), (0, "8-11")] {
        table.act(seat, action).ok();
    }
    let mut socket = table.socket(json!({"token": table.token(1), "after": 1}));
    let first = socket.receive_until(|_| true);
    assert_eq!((&first["type"], &first["seat"], versions(&first)), (&json!("table"), &json!(1), vec![2, 3]));

    socket.send(json!({"type": "act", "version": 3, "action": "1-5"}));
    assert_eq!(socket.receive_until(|it| it["type"] == "error")["error"], "against_the_rules");
    socket.send(json!({"type": "act", "version": 3, "action": "22-17"}));
    assert_eq!(versions(&socket.receive_until(|it| it["version"] == 4)), [4]);
    socket.send(json!({"type": "dance"}));
    assert_eq!(socket.receive_until(|it| it["type"] == "error")["error"], "malformed");
    socket.send(json!({"type": "ping"}));
    socket.receive_until(|it| it["type"] == "pong");
}

#[test]
fn presence_follows_a_socket() {
    let server = Server::start();
    let table = server.checkers(["me", "me"]);
    let mut spectator = table.socket(json!({}));
    assert_eq!(spectator.receive_until(|_| true)["seats"][0]["connected"], false);
    let player = table.socket(json!({"token": table.token(0)}));
    spectator.receive_until(|it| it["seats"][0]["connected"] == true);
    drop(player);
    spectator.receive_until(|it| it["seats"][0]["connected"] == false);
}

#[test]
fn a_wrong_or_revoked_token_closes_the_socket() {
    let server = Server::start();
    let table = server.checkers(["me", "me"]);
    let mut seated = table.socket(json!({"token": table.token(0)}));
    seated.receive_until(|it| it["seat"] == 0);
    table.as_host("/seats/0", json!({"player": "open"})).ok();
    for mut socket in [seated, table.socket(json!({"token": "guess"}))] {
        assert_eq!(socket.receive_until(|it| it["type"] == "error")["error"], "unauthorized");
        assert_eq!(socket.receive_text(), None);
    }
}
