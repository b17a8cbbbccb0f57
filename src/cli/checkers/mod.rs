//! The `checkers` commands.

mod endgame;
mod pdn;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check every move of every game in a PDN file
    #[command(after_help = "Example:\n  crownfield checkers check games.pdn --json")]
    Check(pdn::Check),
    /// Print the games of a file as clean PDN
    #[command(after_help = "Example:\n  crownfield checkers convert games.pdn > clean.pdn")]
    Convert(pdn::Convert),
    /// Build and ask the endgame tables
    #[command(subcommand, after_help = "Example:\n  crownfield checkers endgame probe W:WK19,K23:B12,K28")]
    Endgame(endgame::Command),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Check(check) => check.run(),
            Self::Convert(convert) => convert.run(),
            Self::Endgame(command) => command.run(),
        }
    }
}
