//! Risk matches: many games between the same entrants, who are shuffled round the table for each.

mod entrant;
mod guest;
mod luck;
mod program;
mod protocol;
mod referee;
mod sparring;
mod tally;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use crownfield_risk::{Map, Options};

pub use entrant::Entrant;
pub use guest::{Answer, Guest};
pub use referee::Played;
pub use tally::{Standing, Tally};

use self::protocol::Protocol;
use self::referee::Referee;

pub struct Match {
    pub entrants: Vec<Entrant>,
    pub map: Arc<Map>,
    pub options: Options,
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
    /// How long a program may take over one answer.
    pub patience: Duration,
    pub keeps_records: bool,
}

impl Match {
    /// Plays the match, handing `report` each game as it ends. A game depends only on the seed and its number.
    pub fn run(&self, mut report: impl FnMut(&Played) -> Result<()>) -> Result<Tally> {
        let protocol = Protocol::new(self)?;
        let (next, abandoned) = (AtomicU64::new(1), AtomicBool::new(false));
        let mut tally = Tally::new(self.entrants.len(), self.options.teams);
        let mut count = |played: Played| {
            tally.add(&played);
            report(&played).inspect_err(|_| abandoned.store(true, Ordering::Relaxed))
        };
        let games = || {
            let mut referee = Referee::new(self, &protocol);
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let wanted =
                numbers.take_while(|&number| number <= self.games && !abandoned.load(Ordering::Relaxed));
            wanted.map(move |number| referee.play(number))
        };
        if self.threads == 1 {
            games().try_for_each(|played| count(played?))?;
        } else {
            thread::scope(|scope| {
                let (sender, ended) = mpsc::sync_channel(if self.keeps_records { 0 } else { 256 });
                super::crew::start(scope, self.games.min(self.threads as u64) as usize, move || {
                    let _ = games().all(|played| sender.send(played).is_ok());
                })?;
                ended.into_iter().try_for_each(|played| count(played?))
            })?;
        }
        Ok(tally)
    }
}
