//! The text of moves and actions, read without a position.

use std::fmt;
use std::str::FromStr;

use crate::text::Text;
use crate::{Move, Square};

/// The start and nine hops: the longest capture that the board allows.
const LONGEST_ROUTE: usize = 10;

/// A move as someone wrote it: two or more squares, not yet checked against a position.
///
/// It reads `11-15`, `9x18x27` or `9x27`. Only the squares count, so `x`, `-` and `:` may be mixed.
#[derive(Clone, Copy)]
pub struct Route {
    squares: [Square; LONGEST_ROUTE],
    len: u8,
    capture: bool,
}

impl Route {
    /// The route through these squares, if there are from 2 to 10.
    #[inline]
    pub fn new(squares: &[Square]) -> Option<Self> {
        let [first, second, ..] = *squares else { return None };
        if squares.len() > LONGEST_ROUTE {
            return None;
        }
        let mut route = Self::starting(first, squares.len() > 2 || first.row().abs_diff(second.row()) != 1);
        squares[1..].iter().for_each(|&square| route.push(square));
        Some(route)
    }

    #[inline]
    pub(crate) fn starting(from: Square, capture: bool) -> Self {
        Self { squares: [from; LONGEST_ROUTE], len: 1, capture }
    }

    #[inline]
    pub(crate) fn push(&mut self, square: Square) {
        self.squares[usize::from(self.len)] = square;
        self.len += 1;
    }

    /// The squares, the start first.
    #[inline]
    pub fn squares(&self) -> &[Square] {
        &self.squares[..usize::from(self.len)]
    }

    /// Whether this could be `mv`, perhaps with some landing squares left out.
    #[inline]
    pub fn fits(&self, mv: Move) -> bool {
        let written = self.squares();
        if written[0] != mv.from() || written[written.len() - 1] != mv.to() {
            return false;
        }
        written.len() == 2 || {
            let full = mv.route();
            let mut landings = full.squares()[1..].iter();
            written[1..].iter().all(|square| landings.any(|landing| landing == square))
        }
    }
}

impl PartialEq for Route {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.squares() == other.squares()
    }
}

impl Eq for Route {}

impl FromStr for Route {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let error = |cause| NotationError { text: excerpt(text), cause };
        let (mut squares, mut len) = ([Square::FIRST; LONGEST_ROUTE], 0);
        for part in text.split(|c| matches!(c, 'x' | 'X' | '×' | ':') || is_dash(c)).map(str::trim) {
            if !is_number(part) {
                return Err(error(Cause::NotAMove));
            }
            let square = part.parse().ok().and_then(Square::new).ok_or_else(|| error(Cause::OffTheBoard))?;
            *squares.get_mut(len).ok_or_else(|| error(Cause::TooLong))? = square;
            len += 1;
        }
        Self::new(&squares[..len]).ok_or_else(|| error(Cause::NotAMove))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Text::<{ 3 * LONGEST_ROUTE }>::new();
        for (nth, &square) in self.squares().iter().enumerate() {
            if nth > 0 {
                text.push(if self.capture { b'x' } else { b'-' });
            }
            text.push_square(square);
        }
        f.pad(text.as_str()?)
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Something that a player does. It reads and prints as a move, `offer-draw`, `accept-draw`,
/// `decline-draw` or `resign`. All but a move may be done out of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Moves a piece.
    Move(Route),
    /// Offers a draw, until the other player answers or moves.
    OfferDraw,
    /// Takes the other player's offer.
    AcceptDraw,
    /// Turns down the other player's offer.
    DeclineDraw,
    /// Gives up the game.
    Resign,
}

const WORDS: [(Action, &str); 4] = [
    (Action::OfferDraw, "offer-draw"),
    (Action::AcceptDraw, "accept-draw"),
    (Action::DeclineDraw, "decline-draw"),
    (Action::Resign, "resign"),
];

impl From<Move> for Action {
    fn from(mv: Move) -> Self {
        Self::Move(mv.route())
    }
}

impl FromStr for Action {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let text = text.trim();
        match WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text)) {
            Some(&(action, _)) => Ok(action),
            None if text.starts_with(|c: char| c.is_ascii_digit()) => text.parse().map(Self::Move),
            None => Err(NotationError { text: excerpt(text), cause: Cause::NotAnAction }),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(route) => route.fmt(f),
            _ => WORDS.iter().filter(|(action, _)| action == self).try_for_each(|(_, word)| f.pad(word)),
        }
    }
}

/// Text that is no move or action in any position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    text: String,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    NotAnAction,
    NotAMove,
    OffTheBoard,
    TooLong,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rest = match self.cause {
            Cause::NotAnAction => {
                "is not an action. Write a move such as 11-15 or 9x18x27, or offer-draw, accept-draw, \
                 decline-draw or resign."
            }
            Cause::NotAMove => "is not a move. Write its squares, such as 11-15 or 9x18x27.",
            Cause::OffTheBoard => "names a square that isn't on the board. Squares run from 1 to 32.",
            Cause::TooLong => "has too many squares. A move jumps nine pieces at most.",
        };
        write!(f, "{:?} {rest}", self.text)
    }
}

impl std::error::Error for NotationError {}

/// A hyphen, or what a word processor makes of one.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Enough of a user's text to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
