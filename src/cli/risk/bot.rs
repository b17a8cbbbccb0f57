//! `risk bot`.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use crownfield_risk_bots::Level;

use crate::arena::risk::{Answer, Guest};
use crate::output;

/// Several times a table with the largest map.
const LONGEST_LINE_MB: u64 = 32;

/// A referee may stop reading standard error, so warnings don't go on for ever.
const MOST_WARNINGS: usize = 10;

#[derive(clap::Args)]
pub struct Bot {
    /// beginner, casual, club or expert
    #[arg(long, default_value_t = Level::Expert)]
    level: Level,
    /// Varies its choices among those that are about as good
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Bot {
    pub fn run(self) -> Result<ExitCode> {
        let (mut guest, mut input, mut warnings) = (Guest::new(self.level, self.seed), io::stdin().lock(), 0);
        for number in 1_u64.. {
            let Some(line) = next_line(&mut input).with_context(|| format!("can't read line {number}"))?
            else {
                break;
            };
            if line.trim().is_empty() {
                continue;
            }
            let Answer { action, trouble } =
                guest.answer(&line).with_context(|| format!("can't answer line {number}"))?;
            if let Some(trouble) = trouble.filter(|_| warnings < MOST_WARNINGS) {
                warnings += 1;
                writeln!(
                    output::stderr(),
                    "warning: line {number} is answered without thought: {trouble:#}"
                )?;
            }
            let mut out = output::stdout();
            writeln!(out, "{action}")?;
            out.flush()?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn next_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let (mut line, most) = (String::new(), LONGEST_LINE_MB << 20);
    let length = input.take(most + 1).read_line(&mut line)?;
    ensure!(length as u64 <= most, "it is over {LONGEST_LINE_MB} MB, which no table is");
    Ok((length > 0).then_some(line))
}
