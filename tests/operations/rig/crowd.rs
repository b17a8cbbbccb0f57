//! Players who keep playing through failures, write down each move that is acknowledged, and check the list afterwards.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, RwLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{Client, PATIENCE, bold_action, text};

const PAUSE: Duration = Duration::from_millis(10);

pub struct Crowd {
    shared: Arc<Shared>,
    players: Vec<JoinHandle<Vec<Ledger>>>,
}

struct Shared {
    /// Each request goes to the next of these.
    servers: RwLock<Vec<Client>>,
    requests: AtomicUsize,
    repeats: AtomicUsize,
    /// By player.
    moves: Vec<AtomicUsize>,
    stopping: AtomicBool,
}

struct Ledger {
    path: String,
    tokens: Vec<Value>,
    /// The version, seat and action of each event that was acknowledged.
    moves: Vec<Value>,
}

#[derive(Debug)]
pub struct Tally {
    pub tables: usize,
    pub moves: usize,
    /// Moves that were sent again because their answer never came, or was a 503.
    pub repeats: usize,
}

impl Crowd {
    pub fn gather(players: usize, servers: &[&Client]) -> Self {
        let shared = Arc::new(Shared {
            servers: RwLock::default(),
            requests: AtomicUsize::new(0),
            repeats: AtomicUsize::new(0),
            moves: (0..players).map(|_| AtomicUsize::new(0)).collect(),
            stopping: AtomicBool::new(false),
        });
        let play = |player| {
            let shared = shared.clone();
            std::thread::spawn(move || shared.play(player))
        };
        let crowd = Self { players: (0..players).map(play).collect(), shared: shared.clone() };
        crowd.send_to(servers);
        crowd
    }

    pub fn send_to(&self, servers: &[&Client]) {
        *self.shared.servers.write().unwrap() = servers.iter().copied().cloned().collect();
    }

    /// Returns once every player has had that many more moves acknowledged.
    pub fn plays_on(&self, moves: usize) {
        let start = Instant::now();
        let goals: Vec<usize> = self.shared.moves.iter().map(|made| made.load(SeqCst) + moves).collect();
        while self.shared.moves.iter().zip(&goals).any(|(made, &goal)| made.load(SeqCst) < goal) {
            assert!(!self.players.iter().any(JoinHandle::is_finished), "a player found a fault");
            assert!(start.elapsed() < PATIENCE, "a game is stuck");
            std::thread::sleep(PAUSE);
        }
    }

    /// Stops play, and checks that each table holds exactly the moves that were acknowledged.
    pub fn audit(mut self) -> Tally {
        self.shared.stopping.store(true, SeqCst);
        let ledgers: Vec<Ledger> = self.players.drain(..).flat_map(|player| player.join().unwrap()).collect();
        for ledger in &ledgers {
            let table = self.shared.ask("GET", &format!("{}?since=0", ledger.path), &Value::Null, "");
            let by_a_person = |event: &&Value| {
                let seat = event["seat"].as_u64().and_then(|seat| ledger.tokens.get(seat as usize));
                seat.is_some_and(Value::is_string) && event["cause"].is_null() && event["action"] != "start"
            };
            let events = table["events"].as_array().unwrap().iter().filter(by_a_person);
            let stored: Vec<_> = events.map(|it| json!([it["version"], it["seat"], it["action"]])).collect();
            assert_eq!(stored, ledger.moves, "at {}", ledger.path);
        }
        let moves = ledgers.iter().map(|ledger| ledger.moves.len()).sum();
        Tally { tables: ledgers.len(), moves, repeats: self.shared.repeats.load(SeqCst) }
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        self.shared.stopping.store(true, SeqCst);
    }
}

impl Shared {
    fn play(&self, player: usize) -> Vec<Ledger> {
        let mut request = match player % 4 {
            0 => json!({"game": "checkers", "seats": ["me", "me"]}),
            1 => json!({"game": "risk", "seats": ["me", "me", "me"], "options": {"start": "dealt"}}),
            2 => json!({"game": "checkers", "seats": ["me", "bot:beginner"]}),
            _ => {
                json!({"game": "risk", "seats": ["me", "bot:beginner", "me"], "options": {"start": "dealt"}})
            }
        };
        let mut ledgers = Vec::new();
        while !self.stopping.load(SeqCst) {
            request["key"] = format!("{player} {}", ledgers.len()).into();
            let made = self.ask("POST", "/api/v1/tables", &Value::Null, &request.to_string());
            let path = format!("/api/v1/tables/{}", text(&made["id"]));
            let mut ledger =
                Ledger { path, tokens: made["tokens"].as_array().unwrap().clone(), moves: Vec::new() };
            self.play_at(player, &mut ledger);
            ledgers.push(ledger);
        }
        ledgers
    }

    fn play_at(&self, player: usize, ledger: &mut Ledger) {
        let read = |query: &str, token| self.ask("GET", &format!("{}{query}", ledger.path), token, "");
        let mut table = read("", &Value::Null);
        while let (Some(seat), false) = (table["to_act"].as_u64(), self.stopping.load(SeqCst)) {
            let (version, token) = (table["version"].as_u64().unwrap(), &ledger.tokens[seat as usize]);
            if token.is_null() {
                table = read(&format!("?after={version}"), token);
                continue;
            }
            table = read("", token);
            assert_eq!(table["version"], version, "at {}", ledger.path);
            let action = bold_action(&table);
            let body = json!({"version": version, "action": action}).to_string();
            table = self.ask("POST", &format!("{}/actions", ledger.path), token, &body);
            ledger.moves.push(json!([version + 1, seat, action]));
            self.moves[player].fetch_add(1, SeqCst);
        }
    }

    /// Repeats a request until some server answers it. Any refusal but a 503 is a fault.
    fn ask(&self, method: &str, path: &str, token: &Value, body: &str) -> Value {
        let bearer = token.as_str().map(|token| format!("Bearer {token}"));
        let headers: Vec<_> = bearer.iter().map(|bearer| ("authorization", bearer.as_str())).collect();
        let start = Instant::now();
        let mut failed = false;
        loop {
            let servers = self.servers.read().unwrap().clone();
            if let Some(server) = servers.get(self.requests.fetch_add(1, SeqCst) % servers.len().max(1))
                && let Ok(reply) = server.send(method, path, &headers, body.as_bytes())
                && reply.status != 503
            {
                self.repeats.fetch_add((failed && path.ends_with("/actions")).into(), SeqCst);
                return reply.ok();
            }
            failed = true;
            assert!(start.elapsed() < PATIENCE, "nobody answers {path}");
            std::thread::sleep(PAUSE);
        }
    }
}
