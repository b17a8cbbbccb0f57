//! A match's result, as a table or as JSON.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::arena::risk::{Entrant, Standing, Tally};

#[derive(Serialize)]
pub(super) struct Summary {
    games: u64,
    unfinished: u64,
    drawn: u64,
    rounds: u64,
    actions: u64,
    games_per_second: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    actions_per_second: Option<f64>,
    seats: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    name: String,
    wins: u64,
    forfeits: u64,
    share: f64,
    /// The 95% confidence interval of the share.
    interval: [f64; 2],
    #[serde(flatten)]
    thinking: Option<Thinking>,
}

#[derive(Serialize)]
struct Thinking {
    turn_ms: f64,
    longest_turn_ms: f64,
}

impl Summary {
    pub fn new(tally: &Tally, entrants: &[Entrant], elapsed: Duration, timing: bool) -> Self {
        let per_second = |count: u64| count as f64 / elapsed.as_secs_f64().max(1e-9);
        let seat = |(entrant, standing): (&Entrant, &Standing)| Seat {
            name: entrant.to_string(),
            wins: standing.wins,
            forfeits: standing.forfeits,
            share: standing.wins as f64 / tally.games as f64,
            interval: standing.interval(tally.games),
            thinking: standing.mean_turn().filter(|_| timing).map(|mean| Thinking {
                turn_ms: mean.as_secs_f64() * 1e3,
                longest_turn_ms: standing.longest_turn.as_secs_f64() * 1e3,
            }),
        };
        Self {
            games: tally.games,
            unfinished: tally.unfinished,
            drawn: tally.drawn,
            rounds: tally.rounds,
            actions: tally.actions,
            games_per_second: per_second(tally.games),
            actions_per_second: timing.then(|| per_second(tally.actions)),
            seats: entrants.iter().zip(&tally.standings).map(seat).collect(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.seats.iter().map(|seat| seat.name.chars().count()).fold("Player".len(), usize::max);
        writeln!(f, "{:width$}    Wins   Share    95% interval  Forfeits", "Player")?;
        for Seat { name, wins, forfeits, share, interval, thinking } in &self.seats {
            let [share, low, high] = [*share, interval[0], interval[1]].map(|fraction| 100.0 * fraction);
            write!(f, "{name:width$}  {wins:6}  {share:5.1}%  {low:5.1} to {high:5.1}  {forfeits:8}")?;
            if let Some(Thinking { turn_ms, longest_turn_ms }) = thinking {
                write!(f, "  {turn_ms:.1} ms a turn, {longest_turn_ms:.0} ms at most")?;
            }
            writeln!(f)?;
        }
        write!(
            f,
            "Par is {:.1}%. Games: {}, drawn: {}, unfinished: {}. {:.1} rounds a game, {:.1} games a second.",
            100.0 / self.seats.len() as f64,
            self.games,
            self.drawn,
            self.unfinished,
            self.rounds as f64 / self.games as f64,
            self.games_per_second
        )?;
        self.actions_per_second.map_or(Ok(()), |speed| write!(f, " {speed:.0} actions a second."))
    }
}
