//! The `checkers` commands.

mod endgame;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Build and ask the endgame tables
    #[command(subcommand, after_help = "Example:\n  crownfield checkers endgame probe W:WK19,K23:B12,K28")]
    Endgame(endgame::Command),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Endgame(command) => command.run(),
        }
    }
}
