//! Positions as text: `B:W21,22,K23:B1,2`.

use std::fmt;
use std::str::FromStr;

use crate::action::{excerpt, is_dash, is_number};
use crate::text::Text;
use crate::{Position, SetupError, Side, Square};

/// The turn, two headings, and `K32,` for every square.
const LONGEST_FEN: usize = 5 + 4 * 32;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenError {
    /// It doesn't start with the side to move.
    NoTurn,
    /// This side's pieces aren't listed.
    MissingSide(Side),
    /// This side's pieces are listed twice.
    RepeatedSide(Side),
    /// This part is not a list of pieces.
    BadList(String),
    /// This item is not a square or a range.
    BadSquare(String),
    /// This number is outside 1 to 32, as in the larger kinds of draughts.
    OffTheBoard(String),
    /// The pieces don't make a position.
    Setup(SetupError),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTurn => write!(f, "a FEN starts with the side to move, B or W, and a colon"),
            Self::MissingSide(side) => write!(f, "the FEN doesn't list {side}'s pieces; list both sides"),
            Self::RepeatedSide(side) => write!(f, "the FEN lists {side}'s pieces twice; list each side once"),
            Self::BadList(part) => {
                write!(f, "{part:?} in the FEN is not a list of pieces; start it with W or B")
            }
            Self::BadSquare(item) => {
                write!(
                    f,
                    "{item:?} in the FEN is not a square; write numbers between commas, with K for a king"
                )
            }
            Self::OffTheBoard(number) => {
                return write!(f, "square {number} is not on the board; American checkers uses 1 to 32");
            }
            Self::Setup(error) => return error.fmt(f),
        }?;
        write!(f, ", as in B:W21,22,K23:B1,2")
    }
}

impl std::error::Error for FenError {}

/// Reads a FEN as people write them: in any order and letter case, with ranges (`1-12`), spaces, quotes, a
/// `[FEN "…"]` wrapper, move counters or a closing dot. A man left on its far row is refused, as it
/// may be a king or a board written upside down.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}[]\"'“”.".contains(c));
        let text = text.to_ascii_uppercase();
        let text = text.strip_prefix("FEN").unwrap_or(&text).trim_start_matches([' ', '"', '“']);
        let text = if doubles_its_turn(text) { text[1..].trim_start_matches(':') } else { text };
        let mut parts = text.split(':').map(str::trim);
        let turn = match parts.next().and_then(split_side) {
            Some((side, "")) => side,
            _ => return Err(FenError::NoTurn),
        };
        let (mut pieces, mut kings) = ([None; 2], 0);
        for part in parts.filter(|part| !part.is_empty() && !is_counter(part)) {
            let (side, list) = split_side(part).ok_or_else(|| FenError::BadList(excerpt(part)))?;
            if pieces[side.index()].replace(read_list(list, &mut kings)?).is_some() {
                return Err(FenError::RepeatedSide(side));
            }
        }
        let [black, white] = Side::BOTH.map(|side| pieces[side.index()].ok_or(FenError::MissingSide(side)));
        let (white, black) = (white?, black?);
        Self::from_bitboards(black, white, kings, turn).map_err(FenError::Setup)
    }
}

/// Such as `W:W:W22:B3` or `WW:W22:B3`, but not `W:W:B3`, where White has no pieces.
pub(crate) fn doubles_its_turn(fen: &str) -> bool {
    let is_list = |part: &&str| part.trim_start().starts_with(['B', 'W', 'b', 'w']);
    match fen.as_bytes() {
        [turn @ (b'B' | b'W'), again, b':', ..] => turn == again,
        [turn @ (b'B' | b'W'), b':', again, b':', ..] => {
            turn == again && fen.split(':').filter(is_list).count() == 4
        }
        _ => false,
    }
}

fn split_side(part: &str) -> Option<(Side, &str)> {
    let black = part.strip_prefix('B').map(|rest| (Side::Black, rest));
    black.or_else(|| part.strip_prefix('W').map(|rest| (Side::White, rest)))
}

/// The half-move and full-move counters that some sites append, as `:H0:F1`.
fn is_counter(part: &str) -> bool {
    part.strip_prefix(['H', 'F']).is_some_and(is_number)
}

fn read_list(list: &str, kings: &mut u32) -> Result<u32, FenError> {
    let mut pieces = 0;
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let number = |text: &str| match text.trim() {
            text if !is_number(text) => Err(FenError::BadSquare(excerpt(item))),
            text => {
                text.parse().ok().and_then(Square::new).ok_or_else(|| FenError::OffTheBoard(excerpt(text)))
            }
        };
        let range = item.strip_prefix('K').unwrap_or(item);
        let (first, last) = range.split_once(is_dash).unwrap_or((range, range));
        let (first, last) = (number(first)?, number(last)?);
        let squares = u32::MAX << first.min(last).index() & u32::MAX >> (31 - first.max(last).index());
        if let Some(square) = Square::each(pieces & squares).next() {
            return Err(FenError::Setup(SetupError::SharedSquare(square)));
        }
        pieces |= squares;
        if item.starts_with('K') {
            *kings |= squares;
        }
    }
    Ok(pieces)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |side: Side| b"BW"[side.index()];
        let mut text = Text::<LONGEST_FEN>::new();
        text.push(letter(self.turn()));
        for side in [Side::White, Side::Black] {
            text.push(b':');
            text.push(letter(side));
            for (nth, square) in Square::each(self.pieces(side)).enumerate() {
                if nth > 0 {
                    text.push(b',');
                }
                if self.kings() & square.bit() != 0 {
                    text.push(b'K');
                }
                text.push_square(square);
            }
        }
        f.write_str(text.as_str()?)
    }
}
