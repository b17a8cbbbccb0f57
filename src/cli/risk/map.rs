//! `risk map`, and reading the file that a `--map` flag names.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use crownfield_risk::{Map, Options};

use crate::output;
use crownfield_core::maps::{LARGEST_PACK, Pack};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check that a Conquest or Domination .map file, or a .zip pack, can be played
    #[command(after_help = "Example:\n  crownfield risk map check europe.map --json")]
    Check {
        /// The map; - for standard input
        file: PathBuf,
        /// Print the figures and warnings as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(serde::Serialize)]
struct Figures {
    territories: usize,
    continents: usize,
    /// Pairs joined in at least one direction.
    borders: usize,
    one_way: usize,
    warnings: Vec<String>,
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let Self::Check { file, json } = self;
        let read = read(&file)?;
        let figures = figures(&read);
        if json {
            writeln!(output::stdout(), "{}", serde_json::to_string(&figures)?)?;
        } else {
            let Figures { territories, continents, borders, one_way, warnings } = figures;
            warnings.iter().try_for_each(|warning| writeln!(output::stderr(), "warning: {warning}"))?;
            let title = &read.file.map().data().name;
            writeln!(
                output::stdout(),
                "{title} can be played.\nTerritories: {territories}\nContinents: {continents}"
            )?;
            writeln!(output::stdout(), "Borders: {borders}, of which {one_way} one-way")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn figures(pack: &Pack) -> Figures {
    let map = pack.file.map();
    let ends = map.territories().flat_map(|from| map.neighbours(from).iter().map(move |&to| (from, to)));
    let one_way = ends.clone().filter(|&(from, to)| !map.leads(to, from)).count();
    Figures {
        territories: map.territory_count(),
        continents: map.continents().len(),
        borders: (ends.count() + one_way) / 2,
        one_way,
        warnings: [&pack.warnings[..], &pack.setbacks].concat(),
    }
}

/// The map in `file`, or else the built-in one that the options name. The options then name it too.
pub fn choose(file: Option<&Path>, options: &mut Options) -> Result<Arc<Map>> {
    let Some(file) = file else { return Ok(Map::built_in(&options.map)?) };
    anyhow::ensure!(options.map == Options::default().map, "choose one of --map FILE and --option map=NAME");
    options.map = "file".into();
    Ok(read(file)?.file.map().clone())
}

fn read(path: &Path) -> Result<Pack> {
    let name = path.display();
    let bytes = first_bytes(path).with_context(|| format!("can't read {name}"))?;
    let title = path.file_stem().filter(|&stem| stem != "-").unwrap_or_default();
    Pack::read(&bytes, &title.to_string_lossy()).map_err(|fault| anyhow!("{name}: {}", fault.message))
}

/// One byte past the limit is enough for the reader to refuse the file.
fn first_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(LARGEST_PACK as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
