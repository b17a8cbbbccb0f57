//! Moves and results as they are written, before any position is consulted.

use super::GameResult;
use super::lexer::is_space;
use crate::action::is_dash;
use crate::{Route, Square};

/// What a run of numbers or board coordinates joined by `-`, `x` or `:` stands for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Written {
    Move {
        route: Route,
        algebraic: bool,
    },
    /// It names a square that an 8x8 board doesn't number, but a larger one does.
    LargerBoard,
    /// It can be no move on any board: a date, a score, or a slip of the hand.
    NoMove,
}

/// The highest square of the 12x12 board.
const LARGEST_SQUARE: u32 = 72;

/// Reads a result from the start of `text`, and gives its length too.
pub(super) fn result(text: &str) -> Option<(GameResult, usize)> {
    const POINTS: [(&str, u8); 7] =
        [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("0", 0), ("1", 2), ("2", 4)];
    let halves = |at: usize| {
        let (written, halves) = POINTS.iter().find(|(written, _)| text[at..].starts_with(written))?;
        let end = at + written.len();
        (!text[end..].starts_with(|c: char| c.is_ascii_digit())).then_some((*halves, end))
    };
    let (first, end) = halves(0)?;
    // A result ends its game, and the reader looks only one line further before it believes that.
    let is_near = |&at: &usize| text[end..at].matches('\n').nth(1).is_none();
    let Some((second, end)) = after_separator(text, end).filter(is_near).and_then(halves) else {
        return (first == 1).then_some((GameResult::Draw, end));
    };
    match (first, second) {
        (2 | 4, 0) => Some((GameResult::BlackWins, end)),
        (0, 2 | 4) => Some((GameResult::WhiteWins, end)),
        (1, 1) | (2, 2) => Some((GameResult::Draw, end)),
        (0, 0) => Some((GameResult::Unknown, end)),
        _ => None,
    }
}

/// Reads two or more joined squares from the start of `text`, and gives their length too.
#[inline]
pub(super) fn squares(text: &str) -> Option<(Written, usize)> {
    let algebraic = !text.as_bytes().first()?.is_ascii_digit();
    let read = |at| if algebraic { coordinates(text, at) } else { number(text, at) };
    let (mut squares, mut count, mut largest, mut smallest) = ([Square::FIRST; 16], 0, 0, u32::MAX);
    let (mut next, mut end) = (read(0), 0);
    while let Some((number, after)) = next {
        (largest, smallest, end) = (largest.max(number), smallest.min(number), after);
        squares[count % squares.len()] = Square::new(number as u8).unwrap_or(Square::FIRST);
        count += 1;
        // Coordinates need nothing between them.
        next = after_separator(text, end).or(algebraic.then_some(end)).and_then(read);
    }
    let written = match squares.get(..count).and_then(Route::new) {
        _ if count < 2 => return None,
        _ if smallest == 0 || largest > LARGEST_SQUARE => Written::NoMove,
        _ if largest > 32 => Written::LargerBoard,
        Some(route) => Written::Move { route, algebraic },
        None => Written::NoMove,
    };
    Some((written, end))
}

#[inline]
pub(super) fn number(text: &str, start: usize) -> Option<(u32, usize)> {
    let (mut value, mut end) = (0u32, start);
    while let Some(digit @ b'0'..=b'9') = text.as_bytes().get(end) {
        value = value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
        end += 1;
    }
    (end > start).then_some((value, end))
}

/// The number of a square such as `c3`, with Black at the bottom: a1 is 4 and h8 is 29. A light square is 0.
fn coordinates(text: &str, at: usize) -> Option<(u32, usize)> {
    let &[file, rank] = text.as_bytes().get(at..at + 2)? else { return None };
    let (file, rank) = (file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
    (file < 8 && rank < 8)
        .then(|| (Square::at(rank, 7 - file).map_or(0, |square| square.number().into()), at + 2))
}

/// Where the text goes on after a separator and the space round it.
#[inline]
fn after_separator(text: &str, at: usize) -> Option<usize> {
    match text.as_bytes()[at..] {
        [b'-' | b'x', b'0'..=b'9', ..] => return Some(at + 1),
        [b'.', ..] | [b' ', b'0'..=b'9', ..] => return None,
        _ => {}
    }
    let rest = text[at..].trim_start_matches(is_space);
    let rest = rest.strip_prefix(|c| is_dash(c) || matches!(c, 'x' | 'X' | '×' | ':' | 'х'))?;
    Some(text.len() - rest.trim_start_matches(is_space).len())
}
