//! The HTTP API and the WebSocket, as a script would use them.

mod actions;
mod bad_input;
mod computers;
mod friends;
mod keys;
mod maps;
mod packs;
mod records;
mod repeats;
mod results;
mod seats;
mod secrecy;
mod sockets;
mod study;
#[path = "../support/mod.rs"]
mod support;
mod try_again;
