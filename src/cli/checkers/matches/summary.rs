//! A match's result, for people and as JSON. Scores are the first player's.

use std::fmt;

use serde::Serialize;

use crate::arena::checkers::{Sprt, Tally, Verdict, elo};

#[derive(Serialize)]
pub struct Summary<'a> {
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    adjudicated: usize,
    pairs: [usize; 5],
    score: f64,
    score_interval: [f64; 2],
    /// Infinite, and so null in JSON, when one side has every point.
    elo: f64,
    elo_interval: [f64; 2],
    sprt: Option<Test>,
    players: [Player<'a>; 2],
}

#[derive(Serialize)]
struct Test {
    verdict: Verdict,
    log_likelihood_ratio: f64,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    forfeits: usize,
    milliseconds_per_move: f64,
    nodes_per_second: u64,
}

impl<'a> Summary<'a> {
    pub fn new(tally: &Tally, names: &'a [String; 2], sprt: Option<Sprt>) -> Self {
        let player = |nth: usize| {
            let effort = tally.efforts[nth];
            Player {
                name: &names[nth],
                forfeits: tally.forfeits[nth],
                milliseconds_per_move: effort.time.as_secs_f64() * 1000.0 / effort.moves.max(1) as f64,
                nodes_per_second: (effort.nodes as f64 / effort.time.as_secs_f64()) as u64,
            }
        };
        let test = |sprt: Sprt| Test {
            verdict: sprt.verdict(tally),
            log_likelihood_ratio: sprt.log_likelihood_ratio(tally),
        };
        Self {
            games: tally.games(),
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            adjudicated: tally.adjudicated,
            pairs: tally.pairs,
            score: tally.score(),
            score_interval: tally.interval(),
            elo: elo(tally.score()),
            elo_interval: tally.interval().map(elo),
            sprt: sprt.map(test),
            players: [player(0), player(1)],
        }
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, draws, losses, adjudicated, elo, players: [first, second], .. } = self;
        writeln!(f, "{} against {}", first.name, second.name)?;
        write!(f, "Games  {games}: {wins} won, {draws} drawn, {losses} lost")?;
        if *adjudicated > 0 {
            write!(f, " ({adjudicated} draws adjudicated)")?;
        }
        let [low, high] = self.score_interval.map(|score| 100.0 * score);
        write!(f, "\nScore  {:.1}% (95% interval {low:.1} to {high:.1})", 100.0 * self.score)?;
        let [low, high] = self.elo_interval;
        write!(f, "\nElo    {elo:+.0} (95% interval {low:+.0} to {high:+.0})")?;
        if let Some(Test { verdict, log_likelihood_ratio: ratio }) = self.sprt {
            write!(f, "\nSPRT   {verdict:?} (log likelihood ratio {ratio:+.2}, bounds ±{:.2})", Sprt::BOUND)?;
        }
        for Player { name, forfeits, milliseconds_per_move: time, nodes_per_second: speed } in &self.players {
            write!(f, "\n{name}: {time:.1} ms a move, {speed} nodes a second, {forfeits} games forfeited")?;
        }
        Ok(())
    }
}
