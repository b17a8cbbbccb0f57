//! The `risk` commands.

mod map;
mod play;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play in the terminal, against the computer or each other. An unfinished game resumes
    #[command(after_help = "Example:\n  crownfield risk play --seats me,club,club --option goal=missions")]
    Play(play::Play),
    /// Work with map files
    #[command(subcommand, after_help = "Example:\n  crownfield risk map check europe.map")]
    Map(map::Command),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Play(play) => play.run(),
            Self::Map(command) => command.run(),
        }
    }
}
