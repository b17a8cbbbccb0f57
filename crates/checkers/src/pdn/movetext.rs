//! Turns the tokens of a game's moves into a checked [`Line`].

use std::ops::Range;

use super::captures::{Lookahead, WrittenMove, joined};
use super::error::Fault;
use super::header::read_fen;
use super::lexer::{Kind, Token};
use super::line::move_label;
use super::written::Written;
use super::{Line, MAX_VARIATION_DEPTH, notes, setup};
use crate::action::excerpt;
use crate::{Position, Refusal, Side};

const MAX_WARNINGS: usize = 10;
/// Each may mean reading the moves before it again.
const MAX_SETUPS: usize = 32;
/// Later notes stay below the game.
const MAX_MARKED_NOTES: usize = 256;

pub(super) struct Movetext<'a> {
    text: &'a str,
    tokens: &'a [Token],
    /// A tag says that the game is American checkers.
    declared: bool,
    /// The notes that no mark has taken yet.
    notes: Vec<usize>,
    last_listed_note: usize,
    lookahead: Lookahead,
    pub(super) warnings: Vec<Fault>,
}

impl<'a> Movetext<'a> {
    pub(super) fn new(text: &'a str, tokens: &'a [Token], declared: bool) -> Self {
        let notes = (0..tokens.len()).filter(|&at| matches!(tokens[at].kind, Kind::Note));
        let notes: Vec<_> = notes.take(MAX_MARKED_NOTES).collect();
        let last_listed_note = notes.last().copied().unwrap_or(0);
        Self {
            text,
            tokens,
            declared,
            notes,
            last_listed_note,
            lookahead: Lookahead::new(),
            warnings: Vec::new(),
        }
    }

    /// The main line, in parts: a set-up that the moves don't lead to begins another.
    pub(super) fn main_line(&mut self, mut start: Position) -> Result<Vec<Line>, Fault> {
        self.check_brackets()?;
        let (mut parts, mut first) = (Vec::new(), 0);
        for (nth, at) in self.main_setups().into_iter().enumerate() {
            if nth == MAX_SETUPS {
                return Err(self.fault(at, format!("a game may set up {MAX_SETUPS} positions; split it")));
            }
            let (position, warnings, notes) = (self.setup(at)?, self.warnings.len(), self.notes.clone());
            let before = self.line(first..at, start, 0);
            let has_moves = before.as_ref().map_or(true, |line| !line.plies().is_empty());
            if has_moves && before.as_ref().map(Line::end).ok() != Some(position) {
                parts.push(before?);
                self.warn(self.fault(at, "the game goes on from another position, and was split in two"));
                (start, first) = (position, at);
                continue;
            }
            self.warnings.truncate(warnings);
            self.notes = notes;
            if !has_moves {
                start = position;
            }
            if !self.source(at).starts_with('/') && self.tokens.len() > 1 {
                self.warn(
                    self.fault(at, "this position has no FEN tag, and was taken for the one on the board"),
                );
            }
        }
        parts.push(self.line(first..self.tokens.len(), start, 0)?);
        Ok(parts)
    }

    fn main_setups(&self) -> Vec<usize> {
        if !self.tokens.iter().any(|token| matches!(token.kind, Kind::Setup)) {
            return Vec::new();
        }
        let next = |&at: &usize| Some(self.next_at_this_level(at)).filter(|&next| next < self.tokens.len());
        std::iter::successors(Some(0), next)
            .filter(|&at| matches!(self.tokens[at].kind, Kind::Setup))
            .collect()
    }

    fn source(&self, token: usize) -> &'a str {
        &self.text[self.tokens[token].span.clone()]
    }

    fn fault(&self, token: usize, message: impl Into<String>) -> Fault {
        Fault::new(self.tokens[token].span.start, message)
    }

    fn warn(&mut self, fault: Fault) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(fault);
        }
    }

    fn check_brackets(&self) -> Result<(), Fault> {
        let mut open = Vec::new();
        for (at, token) in self.tokens.iter().enumerate() {
            match token.kind {
                Kind::UnclosedComment => {
                    return Err(self.fault(at, "this comment is never closed; add its }"));
                }
                Kind::Open if open.len() == MAX_VARIATION_DEPTH => {
                    return Err(self.fault(
                        at,
                        format!("variations nest past the limit of {MAX_VARIATION_DEPTH} levels"),
                    ));
                }
                Kind::Open => open.push(at),
                Kind::Close => drop(open.pop()),
                _ => {}
            }
        }
        open.pop().map_or(Ok(()), |at| Err(self.fault(at, "this parenthesis is never closed; add its )")))
    }

    /// The token after this one, or after the parentheses that it opens.
    fn next_at_this_level(&self, at: usize) -> usize {
        let mut depth = 0usize;
        let closes = |token: &Token| {
            depth += usize::from(matches!(token.kind, Kind::Open));
            depth = depth.saturating_sub(usize::from(matches!(token.kind, Kind::Close)));
            depth == 0
        };
        self.tokens[at..].iter().position(closes).map_or(self.tokens.len(), |found| at + found + 1)
    }

    /// `first_ply` counts from the game's first move, for the numbers in messages.
    fn line(&mut self, range: Range<usize>, start: Position, first_ply: usize) -> Result<Line, Fault> {
        let written = self.written_moves(range.clone())?;
        let mut line = Line::with_capacity(start, written.len());
        let (mut at, mut before_last) = (range.start, start);
        while at < range.end {
            let (played, next) = (line.plies().len(), self.next_at_this_level(at));
            match self.tokens[at].kind {
                Kind::Squares(_) if written.get(played).is_some_and(|mv| mv.token == at) => {
                    before_last = line.end();
                    let mv = self.lookahead.resolve(before_last, &written[played..]);
                    line.push_legal(mv.map_err(|refusal| {
                        self.refused(&written[played], before_last.turn(), first_ply + played, refusal)
                    })?);
                }
                Kind::Strength => line.mark(self.source(at)),
                Kind::Glyph(glyph) => line.add_glyph(glyph),
                Kind::Comment => line.comment(comment_text(self.source(at))),
                Kind::Open => self.parenthesis(at + 1..next - 1, &mut line, before_last, first_ply + played),
                Kind::Close => self.warn(self.fault(at, "this ) closes nothing, and was passed over")),
                Kind::Prose => self.keep_as_comment(at, "is not a move", &mut line),
                Kind::Mark => self.mark(at, &mut line),
                Kind::Note if self.notes.contains(&at) || at > self.last_listed_note => {
                    self.keep_note(at, &mut line);
                }
                Kind::Setup if self.setup(at)? != line.end() => {
                    return Err(self.fault(at, "this position is not the one that the moves lead to"));
                }
                _ => {}
            }
            at = next;
        }
        Ok(line)
    }

    fn keep_as_comment(&mut self, token: usize, reason: &str, line: &mut Line) {
        let shown = excerpt(self.source(token).lines().next().unwrap_or_default());
        self.warn(self.fault(token, format!("{shown:?} {reason}, and was kept as a comment")));
        line.comment(self.source(token));
    }

    /// A note goes to the move that bears its mark.
    fn mark(&mut self, token: usize, line: &mut Line) {
        let label = notes::label(self.source(token));
        let is_its = |&note: &usize| notes::label(self.source(note)).eq_ignore_ascii_case(label);
        if let Some(note) = self.notes.iter().copied().find(is_its) {
            return self.keep_note(note, line);
        }
        if !self.source(token).starts_with('(') {
            self.warn(self.fault(token, format!("the mark {label} has no note, and was kept as a comment")));
        }
        line.comment(label);
    }

    fn keep_note(&mut self, token: usize, line: &mut Line) {
        self.notes.retain(|&note| note != token);
        self.keep_as_comment(token, "is a note", line);
    }

    fn setup(&self, token: usize) -> Result<Position, Fault> {
        let (fen, _) = setup::read(self.source(token)).unwrap_or_default();
        read_fen(fen).map_err(|message| self.fault(token, message))
    }

    /// Parentheses hold a variation on the last move if they can be read as one, and otherwise a comment.
    fn parenthesis(&mut self, inside: Range<usize>, line: &mut Line, before_last: Position, next_ply: usize) {
        let (warnings, notes) = (self.warnings.len(), self.notes.clone());
        let is_prose =
            self.tokens[inside.clone()].iter().any(|token| matches!(token.kind, Kind::Word | Kind::Setup));
        if !line.plies().is_empty() {
            match self.line(inside.clone(), before_last, next_ply - 1) {
                Ok(variation) if !variation.plies().is_empty() => return line.push_variation(variation),
                Err(fault) if !is_prose => {
                    self.warnings.truncate(warnings);
                    self.warn(Fault::new(
                        fault.at,
                        format!("a variation was kept as a comment: {}", fault.message),
                    ));
                }
                _ => self.warnings.truncate(warnings),
            }
            self.notes = notes;
        }
        line.comment(&self.text[self.tokens[inside.start - 1].span.end..self.tokens[inside.end].span.start]);
    }

    fn written_moves(&self, range: Range<usize>) -> Result<Vec<WrittenMove>, Fault> {
        let mut moves: Vec<WrittenMove> = Vec::with_capacity(range.len().min(128));
        let mut at = range.start;
        while at < range.end {
            match self.tokens[at].kind {
                Kind::Squares(Written::Move { algebraic: true, .. }) if !self.declared => {
                    return Err(self.fault(
                        at,
                        format!(
                            "the move {} names its squares by letter, so this may not be American checkers; \
                         if it is, add the tag [GameType \"21\"]",
                            excerpt(self.source(at))
                        ),
                    ));
                }
                Kind::Squares(Written::Move { route, .. }) => {
                    match moves.last_mut().and_then(|last| Some((joined(last.route, route)?, last))) {
                        Some((whole, last)) => last.route = whole,
                        None => moves.push(WrittenMove { route, token: at }),
                    }
                }
                Kind::Squares(Written::LargerBoard) => {
                    return Err(self.fault(at, format!(
                        "the move {} goes past square 32, so it is mistyped or this is not American checkers",
                        excerpt(self.source(at)))));
                }
                Kind::Word | Kind::Squares(Written::NoMove) => {
                    let shown = excerpt(self.source(at));
                    let message =
                        format!("{shown:?} is not a move; correct it, or put remarks in {{braces}}");
                    return Err(self.fault(at, message));
                }
                _ => {}
            }
            at = self.next_at_this_level(at);
        }
        Ok(moves)
    }

    fn refused(&self, written: &WrittenMove, side: Side, ply: usize, refusal: Refusal) -> Fault {
        let (verdict, foreign) = match refusal {
            Refusal::Ambiguous(..) => ("is not settled by later moves", false),
            // Other kinds start with White, let men capture backward, or have flying kings.
            Refusal::NotYourPiece(_) | Refusal::NoPiece(_) => ("is illegal", ply < 2),
            Refusal::Backward | Refusal::OutOfReach { .. } | Refusal::NothingToJump(_) => {
                ("is illegal", true)
            }
            Refusal::CrowningEndsMove(_) => ("is illegal", true),
            _ => ("is illegal", false),
        };
        let hint = if foreign && !self.declared {
            " It is mistyped, or this may not be American checkers."
        } else {
            ""
        };
        let shown = excerpt(self.source(written.token));
        self.fault(
            written.token,
            format!("{side}'s move {} {shown} {verdict}. {refusal}{hint}", move_label(ply)),
        )
    }
}

fn comment_text(source: &str) -> &str {
    match source.as_bytes()[0] {
        b'{' => &source[1..source.len() - 1],
        b'[' => source,
        _ => &source[1..],
    }
}
