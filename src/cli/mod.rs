//! The command line: arguments, output and exit codes. It holds no game logic.

mod checkers;
mod data_folder;
mod risk;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Learn and play American checkers and Risk. With no command, it opens the game in your browser.
#[derive(Parser)]
#[command(name = "crownfield", version, after_help = "Example:\n  crownfield checkers play --level club")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play and study American checkers
    #[command(subcommand, after_help = "Example:\n  crownfield checkers play")]
    Checkers(checkers::Command),
    /// Play and study Risk
    #[command(subcommand, after_help = "Example:\n  crownfield risk odds 10 8")]
    Risk(risk::Command),
}

/// Runs the command named on the command line. An error is printed with its causes and exits with 1.
pub fn run() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Checkers(command) => command.run(),
        Command::Risk(command) => command.run(),
    };
    match result {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
