//! The command line: arguments, output and exit codes. It holds no game logic.

mod admin;
mod checkers;
mod data_folder;
mod logging;
mod machine;
mod play;
mod risk;
mod serve;
mod signals;
mod site;
mod size;
mod storage;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output;

/// Learn and play American checkers and Risk. With no command, it opens the game in your browser.
#[derive(Parser)]
#[command(name = "crownfield", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Example:\n  crownfield checkers play --level club")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the page and the HTTP API, and open the browser
    #[command(after_help = "Example:\n  crownfield serve --listen 127.0.0.1:8080 --no-open")]
    Serve(serve::Serve),
    /// Play and study American checkers
    #[command(subcommand, after_help = "Example:\n  crownfield checkers play")]
    Checkers(checkers::Command),
    /// Play and study Risk
    #[command(subcommand, after_help = "Example:\n  crownfield risk odds 10 8")]
    Risk(risk::Command),
    /// Replay a saved record, checking every action and, once the game is over, every die
    #[command(after_help = "Example:\n  crownfield verify game.txt")]
    Verify(verify::Verify),
    /// Write the page as static files, which play on one device with no server
    #[command(after_help = "Example:\n  crownfield site public")]
    Site(site::Site),
    /// Copy the saved games to a new folder, even while a server is using them
    #[command(after_help = "Example:\n  crownfield backup games-2026-12-25")]
    Backup(storage::Backup),
    /// Move a data folder's games into PostgreSQL
    #[command(
        after_help = "Example:\n  crownfield migrate --database-url postgres://crownfield@localhost/games"
    )]
    Migrate(storage::Migrate),
    /// See what a server stores, and remove from it, while it runs or not
    #[command(subcommand, after_help = "Example:\n  crownfield admin usage")]
    Admin(admin::Command),
}

/// Runs the command named on the command line. An error is printed with its causes and exits with 1.
pub fn run() -> ExitCode {
    let Arguments { command, serve } = Arguments::try_parse().unwrap_or_else(|error| refuse(&error));
    let result = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Site(command) => command.run(),
        Command::Backup(command) => command.run(),
        Command::Migrate(command) => command.run(),
        Command::Admin(command) => command.run(),
        Command::Checkers(command) => command.run(),
        Command::Risk(command) => command.run(),
    };
    match result {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(output::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The refusal quotes an argument, which may be the name of a stranger's file.
fn refuse(error: &clap::Error) -> ! {
    if !error.use_stderr() || !std::env::args_os().any(|it| it.to_string_lossy().contains(output::is_unsafe))
    {
        error.exit();
    }
    let _ = write!(output::stderr(), "{}", error.render());
    std::process::exit(error.exit_code())
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
