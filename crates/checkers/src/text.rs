//! Short text made on the stack. Positions and moves are written for every answer of a server.

use std::fmt;

use crate::Square;

/// Holds up to `N` ASCII letters.
pub(crate) struct Text<const N: usize> {
    letters: [u8; N],
    len: usize,
}

impl<const N: usize> Text<N> {
    pub fn new() -> Self {
        Self { letters: [0; N], len: 0 }
    }

    pub fn push(&mut self, letter: u8) {
        self.letters[self.len] = letter;
        self.len += 1;
    }

    pub fn push_square(&mut self, square: Square) {
        let number = square.number();
        if number >= 10 {
            self.push(b'0' + number / 10);
        }
        self.push(b'0' + number % 10);
    }

    pub fn as_str(&self) -> Result<&str, fmt::Error> {
        str::from_utf8(&self.letters[..self.len]).map_err(|_| fmt::Error)
    }
}
