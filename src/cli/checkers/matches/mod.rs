//! `checkers match`.

mod summary;

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use crownfield_checkers::pdn::{GameResult, Reader, Record};
use crownfield_checkers::{Game, Side};
use crownfield_checkers_engine::Ballot;

use crate::arena::checkers::{
    self as arena, Ending, Entrant, Kind, Pace, Played, Sprt, Tally, Verdict, scramble,
};
use crate::cli::machine;
use crate::output;
use summary::Summary;

const DAY_MILLISECONDS: u64 = 86_400_000;
/// An engine with the built-in endgame tables and its usual hash table.
const ENGINE_MEGABYTES: usize = 64;

#[derive(clap::Args)]
pub struct Match {
    /// A level (1 to 10, beginner, casual, club, expert), random, two-ply, or cmd:COMMAND for any engine
    first: Kind,
    /// Its opponent
    second: Kind,
    /// How many games; an even number, as each opening is played with both colours
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = even)]
    games: usize,
    /// Milliseconds a move; give two, as 100,80, for different times
    #[arg(long, value_name = "MS", default_value = "100", value_parser = times, group = "pace")]
    movetime: [u64; 2],
    /// Search to a fixed depth instead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), group = "pace")]
    depth: Option<u32>,
    /// Search a fixed number of nodes instead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), group = "pace")]
    nodes: Option<u64>,
    /// An engine option for both, as Book=false, or for one, as first.Threads=2 or second.Hash=64
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = option)]
    options: Vec<(String, String)>,
    /// A PDN file whose games are the openings [default: the three-move ballots]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Decides the order of the openings, and the levels' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games are played at once
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Stop once the first is shown to be nearer UPPER than LOWER Elo ahead, or the reverse (exit code 1)
    #[arg(long, value_name = "LOWER,UPPER", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Call a game drawn once both engines have scored an ending as level for ten moves each
    #[arg(long)]
    adjudicate: bool,
    /// Milliseconds past its move time after which a silent engine forfeits
    #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(..=DAY_MILLISECONDS))]
    timeout: u64,
    /// Add the games to the end of this PDN file
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Match {
    pub fn run(self) -> Result<ExitCode> {
        let names = [self.first.to_string(), self.second.to_string()];
        let plan = self.plan()?;
        let open = |path: &PathBuf| {
            let file = File::options().create(true).append(true).open(path);
            file.with_context(|| format!("can't write {}; name another file with --pdn", path.display()))
        };
        let mut pdn = self.pdn.as_ref().map(open).transpose()?;
        let mut tally = Tally::default();
        plan.run(|number, pair| {
            tally.add(&pair);
            for (played, round) in pair.iter().zip(2 * number + 1..) {
                if let Ending::Forfeit { by, cause } = &played.ending {
                    let _ = writeln!(
                        output::stderr(),
                        "game {round}: {} forfeits: {cause}",
                        names[played.entrant(*by)]
                    );
                }
                if let Some(file) = &mut pdn {
                    let text = format!("{}\n", record(played, round, &names));
                    file.write_all(text.as_bytes()).context("can't add to the PDN file")?;
                }
            }
            let Tally { wins, draws, losses, .. } = tally;
            let _ = writeln!(
                output::stderr(),
                "{} of {} games: +{wins} ={draws} -{losses}",
                tally.games(),
                self.games
            );
            Ok(self.sprt.is_none_or(|sprt| sprt.verdict(&tally) == Verdict::Undecided))
        })?;
        let summary = Summary::new(&tally, &names, self.sprt);
        let text = if self.json { serde_json::to_string(&summary)? } else { summary.to_string() };
        writeln!(output::stdout(), "{text}")?;
        let failed = self.sprt.is_some_and(|sprt| sprt.verdict(&tally) == Verdict::Failed);
        Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    fn plan(&self) -> Result<arena::Match> {
        let entrant = |kind: &Kind, milliseconds, own: &str, other: &str| Entrant {
            kind: kind.clone(),
            pace: self
                .depth
                .map(Pace::Depth)
                .or(self.nodes.map(Pace::Nodes))
                .unwrap_or(Pace::Milliseconds(milliseconds)),
            options: (self.options.iter().filter(|(name, _)| !name.starts_with(other)))
                .map(|(name, value)| (name.trim_start_matches(own).to_owned(), value.clone()))
                .collect(),
            patience: Duration::from_millis(self.timeout),
        };
        let openings = match &self.openings {
            Some(path) => read_openings(path)
                .with_context(|| format!("can't use the openings in {}", path.display()))?,
            None => Ballot::all().iter().map(Ballot::game).collect(),
        };
        let mut openings: Vec<_> = openings.into_iter().enumerate().collect();
        openings.sort_by_cached_key(|&(nth, _)| scramble(!self.seed, nth));
        let entrants = [
            entrant(&self.first, self.movetime[0], "first.", "second."),
            entrant(&self.second, self.movetime[1], "second.", "first."),
        ];
        let megabytes = entrants.iter().map(megabytes_for).sum();
        Ok(arena::Match {
            entrants,
            openings: openings.into_iter().map(|(_, game)| game).collect(),
            pairs: self.games / 2,
            threads: machine::threads(self.threads.get().min(self.games / 2), megabytes),
            seed: self.seed,
            adjudicate: self.adjudicate,
        })
    }
}

/// About what one copy of an entrant takes.
fn megabytes_for(entrant: &Entrant) -> usize {
    let hash = entrant.options.iter().rfind(|(name, _)| name.eq_ignore_ascii_case("hash"));
    let hash = hash.and_then(|(_, value)| value.trim().parse::<u32>().ok()).unwrap_or(0);
    if matches!(entrant.kind, Kind::Random | Kind::TwoPly) { 0 } else { ENGINE_MEGABYTES + hash as usize }
}

fn read_openings(path: &Path) -> Result<Vec<Game>> {
    let mut openings = Vec::new();
    for (record, nth) in Reader::new(File::open(path)?).zip(1..) {
        let record = record?;
        let mut game = Game::from_position(record.line().start(), true);
        let unfinished = record.line().moves().all(|mv| game.play(mv).is_ok()) && game.outcome().is_none();
        ensure!(unfinished, "game {nth} is already over; keep only its first moves");
        openings.push(game);
    }
    ensure!(!openings.is_empty(), "the file has no games");
    Ok(openings)
}

fn record(played: &Played, round: usize, names: &[String; 2]) -> Record {
    let mut record = Record::from(&played.game);
    record.set_tag("Event", "Engine match");
    record.set_tag("Round", &round.to_string());
    for side in Side::BOTH {
        record.set_tag(&side.to_string(), &names[played.entrant(side)]);
    }
    record.set_tag("Termination", &played.ending.to_string());
    record.set_result(GameResult::won_by(played.ending.winner()));
    record
}

fn even(text: &str) -> Result<usize, &'static str> {
    let games = text.parse().ok().filter(|&games: &usize| games > 0 && games.is_multiple_of(2));
    games.ok_or("give an even number from 2 up, as each opening is played twice")
}

fn times(text: &str) -> Result<[u64; 2], &'static str> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    let time = |text: &str| {
        let time = text.trim().parse().ok().filter(|time| (1..=DAY_MILLISECONDS).contains(time));
        time.ok_or("give milliseconds, as 100, or one time for each engine, as 100,80")
    };
    Ok([time(first)?, time(second)?])
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let parts = text.split_once('=').filter(|(name, _)| !name.is_empty() && !text.contains(char::is_control));
    parts.map(|(name, value)| (name.into(), value.into())).ok_or("write it as NAME=VALUE, such as Book=false")
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
    let bounds = text.split_once(',').and_then(|(lower, upper)| elo(lower).zip(elo(upper)));
    let bounds = bounds.filter(|(lower, upper)| lower < upper);
    bounds
        .map(|(lower, upper)| Sprt { lower, upper })
        .ok_or("give two Elo differences, the lower first, as 0,10")
}
