//! Finds where games start and end, whatever they hold.

use super::lexer::{Kind, Lexer, Token, is_space};
use super::notes::{self, Marks};
use super::tag;
use super::written::Written;

/// How much of a line is enough to judge it.
const GLANCE: usize = 2048;

/// More text is needed to answer.
pub(super) struct Starved;

/// The start of `text`'s first line, if that much is at hand.
pub(super) fn glance(text: &str, finished: bool) -> Result<&str, Starved> {
    match text.bytes().take(GLANCE).position(|byte| byte == b'\n') {
        Some(end) => Ok(&text[..end]),
        None if text.len() <= GLANCE => finished.then_some(text).ok_or(Starved),
        None => Ok(&text[..(0..=GLANCE).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)]),
    }
}

/// Where the next game's tags start, in text that begins inside a game's moves.
pub(super) fn next_header(text: &str) -> Option<usize> {
    let is_tag = |line: &str| tag::read(line.trim_start_matches(is_space)).is_some();
    let (mut at, mut in_moves) = (0, false);
    for line in text.split_inclusive('\n') {
        if is_tag(line) && in_moves {
            return Some(at);
        }
        in_moves |= !is_tag(line);
        at += line.len();
    }
    None
}

/// Puts the tokens of the game at the start of `text` in `tokens`, and gives the game's length.
pub(super) fn game(text: &str, finished: bool, tokens: &mut Vec<Token>) -> Result<usize, Starved> {
    tokens.clear();
    let (mut lexer, mut header) = (Lexer::new(text), Header::default());
    let (mut has_moves, mut bare_setup_end, mut marks) = (false, None, Marks::default());
    let end = loop {
        let (after_last, depth) = (lexer.at, lexer.depth);
        let Some(token) = lexer.next() else { break text.len() };
        let line_breaks = |from: usize| text[from..token.span.start].matches('\n').take(2).count();
        if marks.any && depth == 0 && line_breaks(after_last) > 0 {
            let rest = notes::after_heading(&text[token.span.start..]);
            let start = text.len() - rest.len();
            if let Some(len) = marks.take_note(rest, line_breaks(after_last) > 1, false) {
                tokens.push(Token { kind: Kind::Note, span: start..start + len });
                (lexer.at, lexer.depth) = (start + rest[..len].trim_end().len(), 0);
                continue;
            }
        }
        match token.kind {
            Kind::Mark => marks.add(&text[token.span.clone()]),
            // With no tags to part them, each position on a line of its own starts a game.
            Kind::Setup if depth == 0 && !text[token.span.start..].starts_with('/') => {
                if (has_moves || bare_setup_end.is_some()) && line_breaks(after_last) > 0 {
                    break token.span.start;
                }
                bare_setup_end = Some(token.span.end);
            }
            Kind::Tag
                if header.names.is_empty() && bare_setup_end.is_some_and(|end| line_breaks(end) > 1) =>
            {
                break token.span.start;
            }
            Kind::Tag if has_moves || header.is_ended_by(&token, text, &mut lexer) => break token.span.start,
            Kind::Tag if header.names.len() == 1 => {
                // What stands above the first tag is a title, but for comments and a position.
                tokens.retain(|token| matches!(token.kind, Kind::Comment | Kind::Setup));
                marks = Marks::default();
                lexer.depth = 0;
            }
            Kind::Result(_) if lexer.depth == 0 && (has_moves || !follows_word(tokens, &token, text)) => {
                tokens.push(token);
                let end = closing_comments(text, &mut lexer, tokens);
                break if marks.any { closing_notes(text, end, finished, &mut marks, tokens)? } else { end };
            }
            Kind::Squares(Written::NoMove) => {}
            Kind::Squares(_) | Kind::UnclosedComment => has_moves = true,
            _ => {}
        }
        tokens.push(token);
    };
    if !finished {
        let after = &text[end..];
        glance(after[glance(after, false)?.len()..].strip_prefix('\n').unwrap_or(after), false)?;
        if lexer.starved {
            return Err(Starved);
        }
    }
    Ok(end)
}

/// A score in a heading, as in "Tinsley 1-0 Long", doesn't end the game below it.
fn follows_word(tokens: &[Token], token: &Token, text: &str) -> bool {
    tokens.last().is_some_and(|last| {
        matches!(last.kind, Kind::Word) && !text[last.span.end..token.span.start].contains('\n')
    })
}

/// Takes the comments that follow a result with no blank line between, and gives the end of the last.
fn closing_comments(text: &str, lexer: &mut Lexer, tokens: &mut Vec<Token>) -> usize {
    loop {
        let (end, is_blank) = (lexer.at, |c| c != '\n' && is_space(c));
        let rest = text[end..].trim_start_matches(is_blank);
        let rest = rest.strip_prefix('\n').unwrap_or(rest).trim_start_matches(is_blank);
        match rest.starts_with('{').then(|| lexer.next()).flatten() {
            Some(token) if matches!(token.kind, Kind::Comment) => tokens.push(token),
            _ => return end,
        }
    }
}

/// Takes the notes below a game that ends at `end`, and gives the end of the last.
fn closing_notes<'a>(
    text: &'a str,
    mut end: usize,
    finished: bool,
    marks: &mut Marks<'a>,
    tokens: &mut Vec<Token>,
) -> Result<usize, Starved> {
    loop {
        let rest = notes::after_heading(&text[end..]);
        glance(rest, finished)?;
        let start = text.len() - rest.len();
        let Some(len) = marks.take_note(rest, true, true) else { return Ok(end) };
        end = start + len;
        tokens.push(Token { kind: Kind::Note, span: start..end });
    }
}

/// The tags so far. Problems are often saved as tags alone, so only a repeated name shows where one ends.
#[derive(Default)]
struct Header<'a> {
    names: Vec<&'a str>,
    last: &'a str,
    end: usize,
    has_gaps: bool,
}

impl<'a> Header<'a> {
    /// Repeats are looked for among this many first tags, which keeps a huge header quick.
    const REMEMBERED: usize = 32;

    fn is_ended_by(&mut self, token: &Token, text: &'a str, lexer: &mut Lexer) -> bool {
        let name_of = |token: &Token| tag::read(&text[token.span.start..]).map_or("", |tag| tag.name);
        let repeats = |name: &str| self.names.iter().any(|seen| seen.eq_ignore_ascii_case(name));
        let name = name_of(token);
        let after_gap =
            !self.names.is_empty() && text[self.end..token.span.start].matches('\n').nth(1).is_some();
        if repeats(name) {
            let mut ahead = lexer.clone();
            let next_repeats =
                ahead.next().is_some_and(|next| matches!(next.kind, Kind::Tag) && repeats(name_of(&next)));
            lexer.starved |= ahead.starved;
            if after_gap && !self.has_gaps
                || name.eq_ignore_ascii_case("FEN")
                || next_repeats && name == self.names[0] && !self.last.eq_ignore_ascii_case(name)
            {
                return true;
            }
        }
        if self.names.len() < Self::REMEMBERED {
            self.names.push(name);
        }
        (self.last, self.end, self.has_gaps) = (name, token.span.end, self.has_gaps || after_gap);
        false
    }
}
