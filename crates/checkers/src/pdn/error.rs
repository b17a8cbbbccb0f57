//! What the reader says about a game that it can't take as written.

use std::fmt;

/// A game that can't be read. It prints as `game 2, line 14: ` and its [`message`](Self::message).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(super) game: usize,
    pub(super) line: usize,
    pub(super) message: String,
}

impl Error {
    /// The game's place in the file, from 1.
    pub fn game(&self) -> usize {
        self.game
    }

    /// The line of the file that is at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The cause, and the mend where there is one.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}: {}", self.game, self.line, self.message)
    }
}

impl std::error::Error for Error {}

/// Something odd in a game that was read all the same. It prints with its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) line: usize,
    pub(super) message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// A message about the text at a byte offset of a game, before its line is worked out.
pub(super) struct Fault {
    pub(super) at: usize,
    pub(super) message: String,
}

impl Fault {
    pub(super) fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }
}
