//! What can go wrong with a table on disk.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// A table that can't be read, written or trusted. Its message names the file and the mend.
#[derive(Debug)]
pub struct TableError {
    path: PathBuf,
    fault: Fault,
}

#[derive(Debug)]
pub(super) enum Fault {
    Missing,
    CutOff,
    Damaged,
    OtherVersion(u32),
    Unreadable(io::Error),
    Unwritable(io::Error),
    BeingBuilt,
    /// The entry of this position doesn't follow from the entries of its successors.
    Inconsistent(String),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Fault::Missing,
            io::ErrorKind::UnexpectedEof => Fault::CutOff,
            _ => Fault::Unreadable(error),
        }
    }
}

impl TableError {
    pub(super) fn new(path: &Path, fault: Fault) -> TableError {
        TableError { path: path.to_owned(), fault }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self.fault, Fault::Missing)
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MEND: &str = "building the tables again replaces it";
        let path = self.path.display();
        match &self.fault {
            Fault::Missing => write!(f, "the endgame table {path} is missing; building the tables makes it"),
            Fault::CutOff => write!(f, "the endgame table {path} is cut off; {MEND}"),
            Fault::Damaged => write!(f, "the endgame table {path} is damaged; {MEND}"),
            Fault::OtherVersion(version) => {
                write!(
                    f,
                    "the endgame table {path} has format {version}, which this version can't read; {MEND}"
                )
            }
            Fault::Unreadable(error) => write!(f, "can't read the endgame table {path}: {error}"),
            Fault::Unwritable(error) => write!(f, "can't write {path}: {error}; finished tables are kept"),
            Fault::BeingBuilt => write!(f, "another build is at work in {path}; let it finish, or stop it"),
            Fault::Inconsistent(fen) => write!(
                f,
                "in the endgame table {path}, {fen} disagrees with its successors; delete the tables and build them again"
            ),
        }
    }
}

impl std::error::Error for TableError {}
