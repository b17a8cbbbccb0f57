//! Crownfield: American checkers and Risk in one program.

mod arena;
mod cli;
mod clubs;
mod crypto;
mod hub;
mod jobs;
mod library;
mod maps;
mod output;
mod outside;
mod page;
mod players;
mod push;
mod server;
mod store;
mod terminal;

/// A busy server spends a tenth of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
