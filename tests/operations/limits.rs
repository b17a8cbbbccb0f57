//! Past a limit the refusal is clear, and nobody else notices.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::eventually;
use crate::support::{Client, Reply, Server, bold_action};

const CHECKERS: &[u8] = br#"{"game":"checkers","seats":["me","me"]}"#;

fn create_as(server: &Server, forwarded_for: &str) -> Reply {
    server.send("POST", "/api/v1/tables", &[("x-forwarded-for", forwarded_for)], CHECKERS).unwrap()
}

#[test]
fn a_client_cannot_name_itself() {
    let server = Server::start_with(&["--tables-per-hour", "2"]);
    let table = server.checkers(["me", "me"]);
    create_as(&server, "192.0.2.1").ok();
    let refusal = create_as(&server, "192.0.2.2");
    refusal.refused(429, "new tables");
    let wait: u32 = refusal.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((1_000..=1_800).contains(&wait));
    table.act(0, "11-15").ok();
}

#[test]
fn a_trusted_proxy_names_each_client() {
    let server =
        Server::start_with(&["--tables-per-hour", "1", "--trusted-proxy", "127.0.0.1,198.51.100.0/24"]);
    for (forwarded_for, status) in [
        ("192.0.2.1", 201),
        ("192.0.2.2", 201),
        ("192.0.2.3, 192.0.2.1", 429),
        ("nonsense,192.0.2.1:4000, 198.51.100.7", 429),
        ("::ffff:192.0.2.2", 429),
        ("2001:db8:0:1::1", 201),
        ("2001:db8:0:1::2", 429),
        ("2001:db8:0:2::1", 201),
        ("192.0.2.4, nonsense", 201),
        ("192.0.2.5, nonsense", 429),
    ] {
        assert_eq!(create_as(&server, forwarded_for).status, status, "{forwarded_for}");
    }
}

#[test]
fn requests_and_messages_share_an_allowance() {
    let server = Server::start_with(&["--requests-per-minute", "8", "--trusted-proxy", "127.0.0.1"]);
    let table = server.checkers(["me", "me"]);
    let mut socket = table.socket(json!({}));
    (0..50).for_each(|_| socket.send(json!({"type": "ping"})));
    assert_eq!(socket.receive_until(|message| message["type"] == "error")["error"], "too_fast");
    (0..50).map(|_| table.get("", None)).find(|reply| reply.status != 200).unwrap().refused(429, "requests");

    let body = vec![b' '; 60_000];
    let heavy = || server.send("POST", "/api/v1/tables", &[("x-forwarded-for", "192.0.2.1")], &body).unwrap();
    assert!((0..5).any(|_| heavy().status == 429), "large bodies cost more");
    create_as(&server, "192.0.2.2").ok();
}

#[test]
fn connections_are_limited_and_given_back() {
    for (flag, status) in [("--connections-per-client", 429), ("--max-connections", 503)] {
        let server = Server::start_with(&[flag, "3"]);
        let table = server.checkers(["me", "me"]);
        let mut socket = table.socket(json!({}));
        let _silent = TcpStream::connect(&server.origin["http://".len()..]).unwrap();
        let newcomer = || Client::new(&server.origin).send("GET", "/health", &[], b"");
        // A refused caller has only a second to ask, which a loaded machine may miss.
        (0..10).find_map(|_| newcomer().ok()).unwrap().refused(status, "connections");
        table.act(0, "11-15").ok();
        socket.receive_until(|table| table["version"] == 1);
        drop(socket);
        eventually(|| newcomer().is_ok_and(|reply| reply.status == 200));
    }
}

#[test]
fn size_and_nesting_are_limited() {
    let server = Server::start();
    let table = server.checkers(["me", "me"]);
    let chat = |body: String| server.authorised("POST", &table.path("/chat"), table.token(0), &body);
    let nested = |depth| {
        format!(r#"{{"text":"\"{}","x":{}{}}}"#, "[".repeat(99), "[".repeat(depth), "]".repeat(depth))
    };
    chat(nested(31)).ok();
    chat(nested(32)).refused(400, "nested too deeply");
    chat("{\"a\":".repeat(10_000)).refused(400, "nested too deeply");
    chat(" ".repeat(65_537)).refused(413, "too large");
    assert_eq!(server.send("GET", "/", &[("cookie", &"x".repeat(65_537))], b"").unwrap().status, 431);
    let mut socket = table.socket(json!({}));
    socket.send(json!({"type": "ping", "padding": " ".repeat(4_096)}));
    assert_eq!(socket.receive_until(|message| message["type"] == "error")["error"], "too_large");
}

#[test]
fn an_early_refusal_reaches_a_caller_who_is_still_sending() {
    let server = Server::start();
    let mut stream = TcpStream::connect(&server.origin["http://".len()..]).unwrap();
    for (path, length) in [("/api/v1/tables/none/actions", 60_000), ("/api/v1/tables", 8_000_000)] {
        let head = format!("POST {path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {length}\r\n\r\n");
        stream.write_all(&[head.into_bytes(), vec![b' '; length]].concat()).unwrap();
    }
    let mut answers = String::new();
    stream.read_to_string(&mut answers).unwrap();
    assert!(answers.starts_with("HTTP/1.1 404") && answers.contains("HTTP/1.1 413"), "{answers}");
}

#[test]
fn a_script_plays_flat_out_beside_tables_of_experts() {
    let server = Server::start_with(&[]);
    let _busy: Vec<_> = (0..100).map(|_| server.checkers(["bot:expert", "bot:expert"])).collect();
    let table = server.checkers(["me", "bot:beginner"]);
    loop {
        let seen = table.wait_for_turn(0);
        if !seen["outcome"].is_null() {
            break;
        }
        table.act_at(0, seen["version"].as_u64().unwrap(), &bold_action(&seen)).ok();
    }
}
