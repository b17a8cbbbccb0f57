//! Cuts text into tokens. It never fails: what it can't place is a word.

use std::ops::Range;

use super::written::{self, Written};
use super::{GameResult, notes, setup, tag};

/// How far past a tag line to look for the end of the comment that it may be part of.
const COMMENT_LOOKAHEAD: usize = 4096;
/// The standard's glyph for a forced move, which books print as a star.
const ONLY_MOVE: u8 = 7;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    Tag,
    Squares(Written),
    /// A move number, or the dots that stand for a move left out.
    Number,
    /// A run of `!` and `?`, perhaps in parentheses.
    Strength,
    Glyph(u8),
    /// In braces, in square brackets, or from `%` to the end of the line.
    Comment,
    UnclosedComment,
    Open,
    Close,
    Result(GameResult),
    /// A position among the moves.
    Setup,
    /// What points to a note, such as `---A`.
    Mark,
    Word,
    /// The two kinds that only a look at their neighbours finds: a note below the moves, and words between them.
    Note,
    Prose,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
}

/// White space, and what editors leave behind unseen.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}' | '\0')
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    pub(super) at: usize,
    /// Parentheses now open.
    pub(super) depth: usize,
    /// More text could have changed a token.
    pub(super) starved: bool,
    after_move: bool,
    after_word: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, depth: 0, starved: false, after_move: false, after_word: false }
    }

    /// Skips to the next token, and says whether there was anything to skip.
    #[inline]
    fn skip_space(&mut self) -> bool {
        let start = self.at;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            match byte {
                b' ' | b'\n' | b',' => self.at += 1,
                b'!'..=b'~' => break,
                _ => match self.text[self.at..].chars().next().filter(|&c| is_space(c)) {
                    Some(space) => self.at += space.len_utf8(),
                    None => break,
                },
            }
        }
        self.at > start
    }

    fn starts_line(&self) -> bool {
        self.at == 0 || self.text[..self.at].ends_with('\n')
    }

    #[inline]
    fn classify(&mut self, rest: &str, glued_to_move: bool) -> (Kind, usize) {
        let run = |accept: fn(char) -> bool| rest.len() - rest.trim_start_matches(accept).len();
        match rest.as_bytes()[0] {
            b'0'..=b'9' => numeric(rest),
            b'{' => self.comment(rest),
            b'[' => bracketed(rest),
            b'(' => match rest[1..].trim_start_matches(['!', '?']) {
                after if after.starts_with(')') && after.len() < rest.len() - 1 => {
                    (Kind::Strength, rest.len() - after.len() + 1)
                }
                _ => notes::bracketed_mark(rest).map(|len| (Kind::Mark, len)).unwrap_or_else(|| {
                    self.depth += 1;
                    (Kind::Open, 1)
                }),
            },
            b')' => {
                self.depth = self.depth.saturating_sub(1);
                (Kind::Close, 1)
            }
            b'!' | b'?' => (Kind::Strength, run(|c| matches!(c, '!' | '?'))),
            b'*' if glued_to_move || self.after_move && play_goes_on(&rest[1..]) => {
                (Kind::Glyph(ONLY_MOVE), 1)
            }
            b'*' => (Kind::Result(GameResult::Unknown), 1),
            b'$' => match written::number(rest, 1) {
                Some((glyph @ 0..=255, len)) => (Kind::Glyph(glyph as u8), len),
                _ => word(rest),
            },
            b'%' if self.depth == 0 || self.starts_line() => rest_of_line(rest),
            b';' if self.starts_line() || self.depth == 0 && !play_goes_on(&rest[1..]) => rest_of_line(rest),
            b';' => (Kind::Number, 1),
            _ if rest.starts_with(['.', '…']) => (Kind::Number, run(|c| matches!(c, '.' | '…'))),
            _ => match (written::result(rest), written::squares(rest)) {
                (Some((result, len)), _) => (Kind::Result(result), len),
                (_, Some((squares, len))) => (Kind::Squares(squares), len),
                _ => self.lettered(rest),
            },
        }
    }

    fn lettered(&self, rest: &str) -> (Kind, usize) {
        if let Some((_, len)) = setup::read(rest) {
            return (Kind::Setup, len);
        }
        let dashed = notes::dashed_mark(rest).filter(|_| self.after_move);
        let mark =
            dashed.or_else(|| notes::standing_mark(rest, self.after_move).filter(|_| !self.after_word));
        mark.map_or_else(|| word(rest), |len| (Kind::Mark, len))
    }

    /// A comment that is never closed stops at the next game's tags, so that it spoils one game only.
    fn comment(&mut self, rest: &str) -> (Kind, usize) {
        let stop = rest
            .match_indices(['}', '\n'])
            .find(|&(at, found)| found == "}" || tag::read(&rest[at + 1..]).is_some());
        match stop {
            None => {
                self.starved = true;
                (Kind::UnclosedComment, rest.len())
            }
            Some((at, "}")) => (Kind::Comment, at + 1),
            Some((at, _)) => {
                let ahead = &rest.as_bytes()[at..rest.len().min(at + COMMENT_LOOKAHEAD)];
                let brace = ahead.iter().position(|byte| matches!(byte, b'{' | b'}'));
                self.starved |= brace.is_none() && ahead.len() < COMMENT_LOOKAHEAD;
                match brace {
                    Some(brace) if ahead[brace] == b'}' => (Kind::Comment, at + brace + 1),
                    _ => (Kind::UnclosedComment, at),
                }
            }
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        let spaced = self.skip_space();
        let (start, text) = (self.at, self.text);
        if start == text.len() {
            self.starved = true;
            return None;
        }
        let (kind, len) = self.classify(&text[start..], self.after_move && !spaced);
        self.at += len;
        self.after_word = matches!(kind, Kind::Word) && !text[..self.at].ends_with(['.', '!', '?', ':']);
        self.after_move = matches!(kind, Kind::Squares(_) | Kind::Strength)
            || self.after_move && matches!(kind, Kind::Mark | Kind::Glyph(ONLY_MOVE)) && !spaced;
        Some(Token { kind, span: start..self.at })
    }
}

#[inline]
fn numeric(text: &str) -> (Kind, usize) {
    if matches!(text.as_bytes(), [b'0'..=b'2'] | [b'0'..=b'2', ..=b'/' | b':'.., ..])
        && let Some((result, len)) = written::result(text)
    {
        return (Kind::Result(result), len);
    }
    if let Some((squares, len)) = written::squares(text) {
        return if ends_misprinted(text.as_bytes(), len) {
            word(text)
        } else {
            (Kind::Squares(squares), len)
        };
    }
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    match text[digits..].chars().next() {
        Some('.') => (Kind::Number, digits + 1),
        // Without its dot, so long a number is more likely a move that lost its dash.
        _ if digits > 2 => word(text),
        Some(next) if !is_space(next) && !matches!(next, '…' | ')' | ',') => word(text),
        _ => (Kind::Number, digits),
    }
}

/// `6-1o` is more likely `6-10` than `6-1` with a mark.
#[inline]
fn ends_misprinted(text: &[u8], end: usize) -> bool {
    matches!(text.get(end), Some(b'o' | b'O' | b'l' | b'I' | b'S' | b'B' | b'Z'))
        && matches!(text[..end], [.., before, b'1'..=b'3'] if !before.is_ascii_digit())
        && !text.get(end + 1).is_some_and(u8::is_ascii_alphabetic)
}

fn bracketed(text: &str) -> (Kind, usize) {
    if let Some(tag) = tag::read(text) {
        return (Kind::Tag, tag.len);
    }
    match text[1..].find(['[', ']', '\n']) {
        Some(at) if text[1 + at..].starts_with(']') => (Kind::Comment, at + 2),
        _ => word(text),
    }
}

fn rest_of_line(text: &str) -> (Kind, usize) {
    (Kind::Comment, text.find('\n').unwrap_or(text.len()))
}

fn word(text: &str) -> (Kind, usize) {
    let ends = |c: char| is_space(c) || matches!(c, '(' | ')' | '{' | '[');
    (Kind::Word, text.char_indices().skip(1).find(|&(_, c)| ends(c)).map_or(text.len(), |(at, _)| at))
}

/// Whether a move, or any move number but a new game's, comes next on this line.
fn play_goes_on(text: &str) -> bool {
    let text = text.trim_start_matches(' ');
    text.starts_with(|c: char| c.is_ascii_digit()) && !text.starts_with("1.")
}
