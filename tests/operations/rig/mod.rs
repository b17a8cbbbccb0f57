//! The fault runs, which the tests make short and the load benchmark long.

mod crowd;
pub mod postgres;

pub use crowd::{Crowd, Tally};
pub use postgres::Database;

use crate::support::Server;

pub fn node(url: &str) -> Server {
    Server::start_with(&["--no-rate-limit", "--database-url", url])
}

/// `kill -9` in the middle of play, again and again.
pub fn crash_repeatedly(players: usize, crashes: usize) -> Tally {
    let mut server = Server::start();
    let crowd = Crowd::gather(players, &[&server]);
    for crash in 0..crashes {
        crowd.plays_on(1 + crash % 5);
        server.process.kill().unwrap();
        crowd.send_to(&[]);
        server = server.crash_and_restart();
        crowd.send_to(&[&server]);
    }
    crowd.plays_on(2);
    crowd.audit()
}

/// Two servers share the requests. In each round one is killed and replaced, and then the database crashes.
pub fn lose_a_node_then_the_database(players: usize, rounds: usize) -> Tally {
    let mut database = Database::start();
    let (mut older, mut newer) = (node(&database.url()), node(&database.url()));
    let crowd = Crowd::gather(players, &[&older, &newer]);
    for _ in 0..rounds {
        crowd.plays_on(3);
        drop(older);
        crowd.send_to(&[&newer]);
        crowd.plays_on(3);
        (older, newer) = (newer, node(&database.url()));
        crowd.send_to(&[&older, &newer]);
        crowd.plays_on(1);
        database.restart();
    }
    crowd.plays_on(3);
    crowd.audit()
}
