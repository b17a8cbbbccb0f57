//! `risk match`.

mod summary;

use std::fs;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crownfield_risk::Options;
use indicatif::{ProgressBar, ProgressStyle};

use self::summary::Summary;
use crate::arena::risk::{self as arena, Entrant, Played};
use crate::cli::machine;
use crate::output;

#[derive(Clone)]
struct Seats(Vec<Entrant>);

#[derive(clap::Args)]
pub struct Match {
    /// 2 to 6 players, parted by commas: beginner, casual, club, expert, the sparring bots settler and raider,
    /// expert-without-mission, expert-without-team, or cmd:COMMAND for a program of your own
    #[arg(long, value_name = "LIST", value_parser = |text: &str| Entrant::parse_list(text).map(Seats))]
    seats: Seats,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Decides the seating, the dice and the levels' choices, whatever the number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many games are played at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// A table option, such as goal=missions; repeat it for several
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
    /// Play on a Conquest or Domination .map file, or a .zip pack
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Milliseconds that a program may take over one answer
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Save each game's record in this folder, as game-N.txt. Between beginner, casual and the sparring bots
    /// alone, this changes the dice to the slower ones that `verify` can check
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Also give actions a second, and each player's thinking for a whole turn
    #[arg(long)]
    timing: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Match {
    pub fn run(self) -> Result<ExitCode> {
        let plan = self.plan()?;
        if let Some(folder) = &self.records {
            fs::create_dir_all(folder).with_context(|| {
                format!("can't make {}; name another folder with --records", folder.display())
            })?;
        }
        let progress = ProgressBar::new(self.games)
            .with_style(ProgressStyle::with_template("{wide_bar} {pos} of {len} games, {eta} left")?);
        let started = Instant::now();
        let tally = plan.run(|played| {
            for (entrant, cause) in &played.forfeits {
                let name = &plan.entrants[*entrant];
                let _ = progress.suspend(|| {
                    writeln!(output::stderr(), "game {}: {name} forfeits: {cause}", played.number)
                });
            }
            progress.inc(1);
            self.save(played)
        });
        progress.finish_and_clear();
        let summary = Summary::new(&tally?, &plan.entrants, started.elapsed(), self.timing);
        let text = if self.json { serde_json::to_string(&summary)? } else { summary.to_string() };
        writeln!(output::stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }

    fn plan(&self) -> Result<arena::Match> {
        let mut options = Options::default();
        self.options.iter().try_for_each(|text| options.assign(text))?;
        let threads = self.threads.map_or_else(machine::cores, NonZeroUsize::get);
        let threads = threads.min(self.games.try_into().unwrap_or(usize::MAX));
        Ok(arena::Match {
            entrants: self.seats.0.clone(),
            map: super::map::choose(self.map.as_deref(), &mut options)?,
            options,
            games: self.games,
            seed: self.seed,
            threads: machine::threads(threads, 0),
            patience: Duration::from_millis(self.timeout.into()),
            keeps_records: self.records.is_some(),
        })
    }

    fn save(&self, played: &Played) -> Result<()> {
        let (Some(folder), Some(record)) = (&self.records, &played.record) else { return Ok(()) };
        let path = folder.join(format!("game-{}.txt", played.number));
        if fs::read(&path).is_ok_and(|saved| saved == record.as_bytes()) {
            return Ok(());
        }
        let written = fs::File::create_new(&path).and_then(|mut file| file.write_all(record.as_bytes()));
        written.with_context(|| format!("can't save {}; name an empty folder with --records", path.display()))
    }
}
