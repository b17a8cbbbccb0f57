//! Whether start-up and the cost of a move stay flat as games pile up, and as one game goes on.

use std::time::Instant;

use serde_json::{Value, json};

use crate::client::Transport;
use crate::play::{percentile, play, settled};
use crate::support::{Server, Table, text};

const STORED_GAMES: [usize; 2] = [2_000, 20_000];
/// The first is a long game: four club players take 1,100 to 1,600 events.
const RISK_EVENTS: [u64; 2] = [2_000, 20_000];

pub fn run() {
    for games in STORED_GAMES {
        let server = [Server::start()];
        let played = play(&server, Transport::Http, 100, 100, None);
        let [server] = server;
        multiply(&server, games / played.games.len());
        let (server, mut result) = restart(server, &played.games[0].0);
        let server = [settled(server)];
        result["run"] = json!(format!("{games} stored games"));
        result["move_ms"] = play(&server, Transport::Http, 1, 100, None).figures()["p50_ms"].take();
        let mut busy = play(&server, Transport::Http, 100, 100, None);
        (1..5).for_each(|_| busy.add(play(&server, Transport::Http, 100, 100, None)));
        result["moves_per_second"] = busy.figures()["moves_per_second"].take();
        println!("{result}");
    }
    let mut server = Server::start();
    let options = json!({"start": "dealt", "defence": "most"});
    let table = server.create(json!({"game": "risk", "seats": ["me", "me", "me", "me"], "options": options}));
    for events in RISK_EVENTS {
        server = settled(server);
        let move_ms = skirmish(&table.through(&server), events);
        let mut result;
        (server, result) = restart(server, &table.path(""));
        result["run"] = json!(format!("a Risk game of {events} events"));
        result["move_ms"] = json!(move_ms);
        println!("{result}");
    }
}

/// Copies every stored game under other ids, which is quicker than playing them.
fn multiply(server: &Server, times: usize) {
    let db = rusqlite::Connection::open(server.data().join("crownfield.db")).unwrap();
    db.execute_batch("PRAGMA cache_size = -200000; CREATE TEMP TABLE played AS SELECT * FROM log").unwrap();
    let copy = "WITH ids AS MATERIALIZED
        (SELECT table_id, lower(hex(randomblob(8))) AS id FROM played WHERE sequence = 0)
        INSERT INTO log SELECT id, sequence, body FROM played JOIN ids USING (table_id)";
    db.execute_batch(&format!(
        "BEGIN; {} COMMIT; PRAGMA wal_checkpoint(TRUNCATE)",
        format!("{copy};").repeat(times - 1)
    ))
    .unwrap();
}

/// The median times to be ready after a crash, and then to read a table that isn't in memory.
fn restart(mut server: Server, table: &str) -> (Server, Value) {
    let (mut starts, mut reads) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        server.process.kill().unwrap();
        server.process.wait().unwrap();
        let start = Instant::now();
        server = server.crash_and_restart();
        starts.push(start.elapsed());
        server = settled(server);
        let start = Instant::now();
        server.get(table, None).ok();
        reads.push(start.elapsed());
    }
    (server, json!({"start_up_ms": percentile(&starts, 50), "first_read_ms": percentile(&reads, 50)}))
}

/// Plays on to that many events with nobody conquering, and gives the median time of the last 500 actions.
fn skirmish(table: &Table, events: u64) -> f64 {
    let (mut seen, mut times) = (table.watched(), Vec::new());
    let mut attacked = false;
    while let Some(version) = seen["version"].as_u64().filter(|&version| version < events) {
        let seat = seen["to_act"].as_u64().unwrap() as usize;
        if seen["seat"] != seat {
            (seen, attacked) = (table.seen_by(seat), false);
        }
        let legal: Vec<String> =
            seen["legal"].as_array().unwrap().iter().map(|it| text(&it["action"])).collect();
        let holds = |action: &&String| {
            let target = action.strip_prefix("attack ").and_then(|rest| rest.split(' ').nth(1));
            target.is_some_and(|target| seen["view"]["territories"][target]["armies"].as_u64() > Some(1))
        };
        let action = match legal.iter().find(holds) {
            Some(attack) if !std::mem::replace(&mut attacked, true) => format!("{attack} 1"),
            _ if legal.iter().any(|action| action == "end-turn") => "end-turn".to_owned(),
            _ => format!("{} 1", legal[version as usize % legal.len()]),
        };
        let start = Instant::now();
        let reply = table.act_at(seat, version, &action);
        times.push(start.elapsed());
        seen = reply.ok();
    }
    percentile(&times[times.len() - 500..], 50)
}
