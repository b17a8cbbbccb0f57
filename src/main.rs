//! Crownfield: American checkers and Risk in one program.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
