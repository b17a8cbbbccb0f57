//! Game files in Portable Draughts Notation: a forgiving reader and a strict writer.
//!
//! [`Reader`] takes files as people save them and checks every move. A [`Record`] prints as PDN 3.0.
//!
//! ```
//! use crownfield_checkers::pdn::Reader;
//!
//! let typed = "[black \"Ann\"] 1.11-15 22 - 18 {a quick exchange} 2.15-22 1-0";
//! let record = Reader::new(typed.as_bytes()).next().unwrap()?;
//! assert_eq!(record.tag("Black"), Some("Ann"));
//! assert!(record.to_string().contains("1. 11-15 22-18 {a quick exchange} 2. 15x22"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod captures;
mod error;
mod header;
mod lexer;
mod line;
mod movetext;
mod notes;
mod prose;
mod reader;
mod record;
mod setup;
mod source;
mod split;
mod tag;
mod title;
mod write;
mod written;

pub use error::{Error, Warning};
pub use line::{Line, Ply};
pub use reader::Reader;
pub use record::{GameResult, Record};

/// The most text that one game may take, in bytes of UTF-8.
pub const MAX_GAME_BYTES: usize = 1 << 20;
/// The most levels of variations within variations.
pub const MAX_VARIATION_DEPTH: usize = 100;
