//! Tells remarks from moves in a main line. A word that may be a move, or may decide which moves were played,
//! stays a word, and so an error.

use std::ops::Range;

use super::lexer::{Kind, Token};
use super::written::{self, Written};
use crate::action::is_dash;

/// A sentence that names moves has at most this many tokens.
const LONGEST_SENTENCE: usize = 100;

/// Joins each run of words outside parentheses into one [`Kind::Prose`].
pub(super) fn gather(text: &str, tokens: &mut Vec<Token>) {
    if !tokens.iter().any(is_word) {
        return;
    }
    let (page, mut gathered) = (Page { text, tokens }, Vec::with_capacity(tokens.len()));
    let (mut at, mut depth, mut in_play, mut in_prose) = (0, 0_usize, false, false);
    while let Some(token) = tokens.get(at) {
        if depth == 0 && is_word(token) {
            let Some(end) = page.remark(at, in_play, in_prose) else { break };
            gathered.push(Token { kind: Kind::Prose, span: token.span.start..tokens[end - 1].span.end });
            (at, in_prose) = (end, true);
            continue;
        }
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Squares(_) if depth == 0 => (in_play, in_prose) = (true, false),
            _ => {}
        }
        gathered.push(token.clone());
        at += 1;
    }
    tokens.splice(..at, gathered);
}

fn is_word(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Squares(Written::NoMove))
}

fn is_move(token: &Token) -> bool {
    matches!(token.kind, Kind::Squares(_)) && !is_word(token)
}

struct Page<'a> {
    text: &'a str,
    tokens: &'a [Token],
}

impl Page<'_> {
    fn source(&self, at: usize) -> &str {
        &self.text[self.tokens[at].span.clone()]
    }

    /// The text between this token and the one before.
    fn gap(&self, at: usize) -> &str {
        at.checked_sub(1)
            .map_or("\n", |before| &self.text[self.tokens[before].span.end..self.tokens[at].span.start])
    }

    fn is_number(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| matches!(token.kind, Kind::Number))
    }

    fn ends_with(&self, at: usize, signs: &[char]) -> bool {
        self.source(at).trim_end_matches(['"', '\'', '”', '’']).ends_with(signs)
    }

    /// Where the remark that starts at this word ends, if it is one.
    fn remark(&self, start: usize, in_play: bool, in_prose: bool) -> Option<usize> {
        let word = self.source(start);
        if !in_prose && may_be_a_move(word) || looks_like_a_move(word) {
            return None;
        }
        self.sentence_with_moves(start, in_play).or_else(|| self.words(start, in_play))
    }

    /// Such as "Here 8-11 is usual." Moves that start a line or follow a colon are played, not named.
    fn sentence_with_moves(&self, start: usize, in_play: bool) -> Option<usize> {
        self.source(start).starts_with(char::is_uppercase).then_some(())?;
        let (mut words, mut moves) = (0, 0);
        for (at, token) in self.tokens.iter().enumerate().skip(start).take(LONGEST_SENTENCE) {
            let ends = match token.kind {
                _ if is_word(token) && looks_like_a_move(self.source(at)) => return None,
                _ if is_word(token) => self.ends_with(at, &['.', '!', '?']),
                _ if self.gap(at).contains('\n') || self.ends_with(at - 1, &[':']) => return None,
                Kind::Number => self.source(at) == "." && self.gap(at).is_empty(),
                Kind::Squares(_) | Kind::Strength | Kind::Glyph(_) => false,
                _ => return None,
            };
            (words, moves) = (words + usize::from(is_word(token)), moves + usize::from(is_move(token)));
            if ends {
                // Before the first move, only a fresh start shows that these weren't the opening.
                let starts_afresh = || self.is_number(at + 1) && self.source(at + 1) == "1.";
                return (moves > 0 && words > moves && (in_play || starts_afresh())).then_some(at + 1);
            }
        }
        None
    }

    /// Words and numbers, up to the next move's number or a mistyped move.
    fn words(&self, start: usize, in_play: bool) -> Option<usize> {
        let goes_on = |&at: &usize| {
            self.is_number(at) || is_word(&self.tokens[at]) && !looks_like_a_move(self.source(at))
        };
        let next = start + (start..self.tokens.len()).take_while(goes_on).count();
        if !self.tokens.get(next).is_some_and(is_move) {
            return Some(next);
        }
        let number = self.move_number(start..next);
        let is_over = self.ends_with(number.start - 1, &['.', '!', '?', ':'])
            || self.gap(number.start).contains('\n')
            || !number.is_empty() && self.source(number.start).ends_with('.');
        let follows_number = start > 0
            && self.is_number(start - 1)
            && self.source(start - 1).len() > 1
            && !self.gap(start).contains('\n');
        let fills_a_move =
            follows_number && !number.is_empty() && self.source(start - 1) != self.source(number.start);
        (!in_play || is_over && !fills_a_move).then_some(number.start)
    }

    /// The last tokens of a run that number the move after it, such as `2. ...`
    fn move_number(&self, run: Range<usize>) -> Range<usize> {
        let is_dots = |&at: &usize| self.is_number(at) && self.source(at).starts_with(['.', '…']);
        let dots = run.end - run.clone().rev().take_while(is_dots).count();
        let is_short = written::number(self.source(dots - 1), 0).is_some_and(|(number, _)| number < 1000);
        dots - usize::from(self.is_number(dots - 1) && is_short)..run.end
    }
}

/// Where a move is due, such as `1l-15`, `11-` or `2319` is a slip and no remark.
fn may_be_a_move(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits > 0 && (word.contains(is_separator) || 2 * digits > word.len())
}

/// Within a remark, dates and scores pass, but not such as `23-l9` or `ll-lS`.
pub(super) fn looks_like_a_move(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ',', ';', ':', '!', '?', '*']);
    let is_digit = |c: char| c.is_ascii_digit() || "lIiOoSZB|".contains(c);
    let is_square = |part: &str| (1..=2).contains(&part.len()) && part.chars().all(is_digit);
    let mut parts = word.split(is_separator);
    let is_all_figures = word.chars().all(|c| c.is_ascii_digit() || is_dash(c)) && !word.ends_with(is_dash);
    word.contains(is_separator)
        && !is_all_figures
        && parts.next().is_some_and(is_square)
        && parts
            .all(|part| is_square(part) || part.is_empty() && word.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_separator(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×' | '_')
}
