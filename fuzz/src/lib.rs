//! The application has no public API, so its parsers are compiled in here from their own files.
#![allow(dead_code, unused_imports, reason = "only a part of each module is fuzzed")]

#[path = "../../src/games/mod.rs"]
mod games;
#[path = "../../src/server/json.rs"]
mod json;
#[path = "../../src/table/mod.rs"]
mod table;
#[path = "../../src/wire/mod.rs"]
mod wire;

mod action;
mod request;

pub use action::actions;
pub use request::requests;

/// Any bytes are a record, or an error with words in it.
pub fn record(bytes: &[u8]) {
    if let Err(fault) = games::verify(bytes) {
        assert!(!fault.is_empty());
    }
}
