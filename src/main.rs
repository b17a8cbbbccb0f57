//! Crownfield: American checkers and Risk in one program.

mod arena;
mod cli;
mod games;
mod hub;
mod server;
mod store;
mod study;
mod table;
mod terminal;
mod wire;

fn main() -> std::process::ExitCode {
    cli::run()
}
