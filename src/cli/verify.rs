//! `verify`: replaying a saved record.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use crownfield_core::games;
use crownfield_core::wire::GameKind;

use crate::output;

const LARGEST_RECORD_MB: u64 = 64;

#[derive(clap::Args)]
pub struct Verify {
    /// A Risk record or a checkers PDN file; - for standard input
    file: PathBuf,
}

impl Verify {
    pub fn run(self) -> Result<ExitCode> {
        let name = self.file.display();
        let record = read_record(&self.file)?;
        let verified = games::verify(&record).map_err(|fault| anyhow!("{name} fails at {fault}"))?;

        let mut out = output::stdout();
        writeln!(out, "Verified: all {} actions follow the rules.", verified.actions)?;
        match (verified.game, verified.finished) {
            (GameKind::Checkers, _) => {}
            (GameKind::Risk, true) => {
                writeln!(out, "All {} dice and {} cards come from the seed.", verified.dice, verified.cards)?;
            }
            (GameKind::Risk, false) => {
                writeln!(out, "The game isn't over, so its dice can't be checked yet.")?
            }
        }
        if let Some(hash) = verified.seed_hash {
            writeln!(out, "The seed's hash, to compare with the one shown at the start: {hash}")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// A record from a file, or from standard input for `-`.
pub(super) fn read_record(file: &Path) -> Result<Vec<u8>> {
    let read = || {
        let source: Box<dyn Read> =
            if file.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
        let (mut bytes, most) = (Vec::new(), LARGEST_RECORD_MB << 20);
        source.take(most + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= most, "it is over {LARGEST_RECORD_MB} MB, which no record is");
        Ok(bytes)
    };
    read().with_context(|| format!("can't read {}", file.display()))
}
