//! `checkers explore`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use crownfield_checkers::Position;
use crownfield_checkers::pdn::Reader;
use crownfield_core::study::explorer::Indexing;
use crownfield_core::wire::study::{Explored, ExploredMove};

use super::pdn::{no_games, open};
use crate::output;

#[derive(clap::Args)]
pub struct Explore {
    /// A PDN file, or - for standard input
    file: PathBuf,
    /// The position to start from [default: the usual start]
    #[arg(long)]
    fen: Option<String>,
    /// Moves from there to the position to look up
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    moves: String,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Explore {
    pub fn run(self) -> Result<ExitCode> {
        let position = self.position()?;
        let (mut indexing, mut readable, mut unreadable) = (Indexing::default(), 0, 0);
        for game in Reader::new(open(&self.file)?) {
            match game {
                Ok(record) => {
                    indexing.add(&record);
                    readable += 1;
                }
                Err(error) => {
                    writeln!(output::stderr(), "warning: left out {error}")?;
                    unreadable += 1;
                }
            }
        }
        match (readable, unreadable) {
            (0, 0) => return Err(no_games(&self.file)),
            (0, _) => bail!("none of the games could be read"),
            _ => {}
        }
        let explored = indexing.finish().explore(&position);
        let text = if self.json { serde_json::to_string(&explored)? } else { table(&explored, readable) };
        writeln!(output::stdout(), "{text}")?;
        Ok(ExitCode::SUCCESS)
    }

    fn position(&self) -> Result<Position> {
        let start =
            self.fen.as_deref().map_or(Ok(Position::START), str::parse).context("--fen isn't a position")?;
        let is_number = |word: &&str| word.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit());
        let mut words = self.moves.split([' ', ',', '\n', '\t']).filter(|word| !is_number(word));
        words.try_fold(start, |position, word| {
            let route = word.parse().context("--moves holds something that is no move")?;
            let mv = position
                .resolve(route)
                .map_err(|refusal| anyhow!("{word:.40} in --moves is illegal. {refusal}"))?;
            Ok(position.play(mv))
        })
    }
}

fn table(Explored { games, moves }: &Explored, readable: u32) -> String {
    let mut lines = vec![format!("Games that reach this position: {games} of {readable}")];
    if !moves.is_empty() {
        lines.push(format!(
            "{:<12}{:>8}{:>12}{:>8}{:>12}",
            "Move", "Games", "Black won", "Drawn", "White won"
        ));
    }
    lines.extend(moves.iter().map(|ExploredMove { action, games, black, draws, white }| {
        format!("{action:<12}{games:>8}{black:>12}{draws:>8}{white:>12}")
    }));
    lines.join("\n")
}
