//! The server under load, on loopback: `cargo bench --bench load -- RUN`. Each result is a line of JSON.
//!
//! It needs Linux, where every 127.x.y.z is loopback. Each table calls from an address of its own, so the server
//! runs as it is shipped, with its limits on.

mod client;
mod explorer;
mod extremes;
mod growth;
mod play;
mod players;
mod review;
#[path = "../../tests/operations/rig/mod.rs"]
mod rig;
#[path = "../../tests/support/mod.rs"]
mod support;
mod swiss;

use std::time::Duration;

use clap::{Parser, Subcommand};
use serde_json::json;

use client::Transport;
use support::Server;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    run: Option<Run>,
}

#[derive(Subcommand)]
enum Run {
    /// Moves a second at 100 checkers tables, over HTTP and over the WebSocket
    Moves {
        /// How often the 100 tables play a game of 100 moves
        #[arg(default_value_t = 5)]
        rounds: usize,
        /// On two servers that share a PostgreSQL, with opponents on different ones
        #[arg(long)]
        postgres: bool,
    },
    /// Two WebSockets at each of many tables, with a move every 5 seconds
    Sockets {
        #[arg(default_value_t = 5_000)]
        tables: usize,
    },
    /// kill -9 under load
    Crashes {
        #[arg(default_value_t = 100)]
        times: usize,
    },
    /// Two servers on PostgreSQL: kill one, then restart the database, under load
    Nodes {
        #[arg(default_value_t = 5)]
        rounds: usize,
    },
    /// Start-up and the cost of a move, with ten times the games and ten times the length
    Growth,
    /// A huge blitz, a very long game, lobbies on a large map, and a crowd at one address
    Extremes,
    /// Home and a profile, with 100,000 players and a million results, and with a tenth of that
    Players,
    /// Adding a collection to a library, indexing it, and searching it by position
    Explorer {
        #[arg(default_value_t = 100_000)]
        games: usize,
    },
    /// The time that Risk's review takes for games of 15 rounds
    Review,
    /// Whether the chances in Risk's review come true, and what each level's choices and luck average
    Coach {
        #[arg(long, default_value = "expert,expert,expert,expert")]
        seats: String,
        #[arg(long, default_value_t = 500)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long = "option")]
        options: Vec<String>,
    },
    /// Pairing the rounds of a Swiss, and a server starting them with all their tables
    Swiss {
        #[arg(default_value_t = 500)]
        players: usize,
    },
}

const PLAYERS_IN_FAULT_RUNS: usize = 16;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let arguments = Arguments::parse_from(std::env::args().filter(|argument| argument != "--bench"));
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    match arguments.run.unwrap_or(Run::Moves { rounds: 5, postgres: false }) {
        Run::Moves { rounds, postgres } => {
            [Transport::Http, Transport::WebSocket].into_iter().for_each(|it| moves(it, rounds, postgres));
        }
        Run::Sockets { tables } => sockets(tables),
        Run::Crashes { times } => audited("crashes", times, rig::crash_repeatedly),
        Run::Nodes { rounds } => audited("nodes", rounds, rig::lose_a_node_then_the_database),
        Run::Extremes => extremes::run(),
        Run::Players => players::run(),
        Run::Swiss { players } => swiss::run(players),
        Run::Explorer { games } => explorer::run(games),
        Run::Review => review::time(),
        Run::Coach { seats, games, seed, options } => review::truth(&seats, games, seed, &options),
        Run::Growth => growth::run(),
    }
}

fn moves(transport: Transport, rounds: usize, postgres: bool) {
    let database = postgres.then(rig::Database::start);
    let mut servers = match &database {
        Some(database) => [(); 2].map(|()| Server::start_with(&["--database-url", &database.url()])).into(),
        None => vec![Server::start_with(&[])],
    };
    servers = servers.into_iter().map(play::settled).collect();
    let mut played = play::Played::default();
    for _ in 0..rounds {
        played.add(play::play(&servers, transport, 100, 100, None));
    }
    let mut result = played.figures();
    result["run"] = json!(format!("moves over {transport:?}"));
    let last = servers.remove(0);
    let server = if postgres { last } else { last.crash_and_restart() };
    played.check_stored(&server);
    println!("{result}");
}

fn sockets(tables: usize) {
    let server = [play::settled(Server::start_with(&[]))];
    let played = play::play(&server, Transport::WebSocket, tables, 6, Some(Duration::from_secs(5)));
    let [server] = server;
    let mut result = played.figures();
    result["run"] = json!(format!("{} sockets", 2 * tables));
    result["peak_megabytes"] = json!(server.megabytes("VmHWM"));
    played.check_stored(&server.crash_and_restart());
    println!("{result}");
}

/// The run panics at a move that was lost or applied twice, and at a game that doesn't go on.
fn audited(name: &str, times: usize, run: fn(usize, usize) -> rig::Tally) {
    let rig::Tally { tables, moves, repeats } = run(PLAYERS_IN_FAULT_RUNS, times);
    println!(
        "{}",
        json!({"run": name, "times": times, "tables": tables, "moves": moves, "sent_again": repeats})
    );
}
