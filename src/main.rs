//! Crownfield: American checkers and Risk in one program.

mod cli;
mod wire;

fn main() -> std::process::ExitCode {
    cli::run()
}
