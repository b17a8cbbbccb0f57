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

/// A busy server spends a tenth of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
