//! The keys under which a device stores things. This is version 1 of its database, and a release's must keep opening.
//!
//! | Key | Holds |
//! | --- | --- |
//! | `log/TABLE/SEQUENCE` | A row of a table's log, exactly as a server stores it |
//! | `card/TABLE` | When the table last changed, and its card |
//! | `time/TABLE` | The table's running time, and the wall time at which that was noted |
//! | `training` | The owner's progress |
//! | `collection/ID`, `study/ID`, `shelf/MAP` | A record in JSON |
//! | `file/NAME` | The bytes of a collection, a map, a picture or outlines |

pub const TRAINING: &str = "training";
pub const CARDS: &str = "card/";
pub const TIMES: &str = "time/";
pub const COLLECTIONS: &str = "collection/";
pub const STUDIES: &str = "study/";
pub const SHELF: &str = "shelf/";
pub const FILES: &str = "file/";
/// Among the files.
pub const COLLECTION_PREFIX: &str = "collection-";

pub fn key(kind: &str, name: &str) -> String {
    format!("{kind}{name}")
}

pub fn collection_file(id: &str) -> String {
    format!("{FILES}{COLLECTION_PREFIX}{id}")
}

/// Padded, so that the keys sort as the rows do.
pub fn row(table: &str, sequence: u32) -> String {
    format!("log/{table}/{sequence:010}")
}

/// The keys from one, and up to another. All begin with the prefix.
pub struct Span {
    pub prefix: String,
    pub from: String,
    pub before: String,
}

impl Span {
    pub fn under(prefix: &str) -> Self {
        Self { prefix: prefix.into(), from: prefix.into(), before: format!("{prefix}\u{ffff}") }
    }

    pub fn only(key: &str) -> Self {
        Self { before: format!("{key}\0"), ..Self::under(key) }
    }

    pub fn log(table: &str, first: u32) -> Self {
        Self { from: row(table, first), ..Self::under(&format!("log/{table}/")) }
    }
}
