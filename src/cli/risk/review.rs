//! `risk review`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use crownfield_core::games::risk::review;
use crownfield_core::wire::coach::TurnReview;

use crate::cli::verify::read_record;
use crate::output;

#[derive(clap::Args)]
pub struct Review {
    /// The record of a finished game; - for standard input
    file: PathBuf,
    /// Print a line of JSON for each turn
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self) -> Result<ExitCode> {
        let review = review::Review::of(&read_record(&self.file)?)
            .map_err(|fault| anyhow!("can't review {}: {fault}", self.file.display()))?;
        let (names, mut out) = (&review.names, output::stdout());
        if self.json {
            for turn in review.from_turn(0) {
                writeln!(out, "{}", serde_json::to_string(&turn)?)?;
            }
            return Ok(ExitCode::SUCCESS);
        }
        if review.turns.is_empty() {
            writeln!(out, "The game ended before its first turn.")?;
            return Ok(ExitCode::SUCCESS);
        }
        writeln!(out, "Each player's chance of winning, and what choices and luck did to it, in points.\n")?;
        writeln!(out, "Round  Before  Choices   Luck  After  Player")?;
        let mut turns = Vec::new();
        for turn in review.from_turn(0) {
            writeln!(out, "{}", row(&turn, names))?;
            turns.push(turn);
        }
        writeln!(out, "\n{}", summary(&turns, names))?;
        Ok(ExitCode::SUCCESS)
    }
}

fn points(share: f64) -> String {
    format!("{:+.1}", (share * 1000.0).round() / 10.0 + 0.0)
}

fn row(turn: &TurnReview, names: &[String]) -> String {
    let seat = usize::from(turn.seat);
    let (before, after) = (100.0 * turn.chances[seat], 100.0 * turn.after[seat]);
    let (round, choice, luck) = (turn.round, points(turn.choice), points(turn.luck));
    format!("{round:>5}  {before:>5.0}%  {choice:>7}  {luck:>5}  {after:>4.0}%  {}", names[seat])
}

fn summary(turns: &[TurnReview], names: &[String]) -> String {
    let about = |turn: &TurnReview| {
        format!("{}'s in round {}. {}", names[usize::from(turn.seat)], turn.round, turn.expert.why)
    };
    let player = |(seat, name): (usize, &String)| {
        let own: Vec<&TurnReview> = turns.iter().filter(|turn| usize::from(turn.seat) == seat).collect();
        let choices = own.iter().map(|turn| turn.choice).sum::<f64>() / own.len() as f64;
        let luck = points(own.iter().map(|turn| turn.luck).sum());
        (!own.is_empty()).then(|| format!("{name}: choices {} a turn, luck {luck} in all.", points(choices)))
    };
    let deciding = turns.iter().max_by(|a, b| a.swing.total_cmp(&b.swing));
    let costliest = turns.iter().min_by(|a, b| a.choice.total_cmp(&b.choice));
    let mut lines: Vec<String> = names.iter().enumerate().filter_map(player).collect();
    lines.extend(deciding.map(|turn| format!("\nThe deciding turn was {}", about(turn))));
    lines.extend(
        costliest.filter(|_| costliest != deciding).map(|turn| format!("The costliest was {}", about(turn))),
    );
    lines.join("\n")
}
