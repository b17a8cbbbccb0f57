//! Moves with their notes and variations.

use super::MAX_VARIATION_DEPTH;
use super::lexer::is_space;
use crate::{Move, Position, Refusal, Route};

/// Legal moves from a position, with notes: a game's main line, or a variation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    end: Position,
    comments: Vec<String>,
    plies: Vec<Ply>,
    /// Levels of variations below this line.
    depth: usize,
}

/// One side's move, and what is written after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    mv: Move,
    /// Boxed, because most moves have none.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Notes {
    strength: String,
    glyphs: Vec<u8>,
    comments: Vec<String>,
    variations: Vec<Line>,
}

impl Line {
    /// A line with no moves yet.
    pub fn new(start: Position) -> Self {
        Self::with_capacity(start, 0)
    }

    pub(super) fn with_capacity(start: Position, plies: usize) -> Self {
        Self { start, end: start, comments: Vec::new(), plies: Vec::with_capacity(plies), depth: 0 }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.end
    }

    /// The comments before the first move.
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// The moves with their notes.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The moves alone.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + '_ {
        self.plies.iter().map(Ply::mv)
    }

    /// Adds a move, if it is legal. Draw rules don't end a line.
    pub fn push(&mut self, route: Route) -> Result<Move, Refusal> {
        self.end.resolve(route).inspect(|&mv| self.push_legal(mv))
    }

    pub(super) fn push_legal(&mut self, mv: Move) {
        self.end = self.end.play(mv);
        self.plies.push(Ply { mv, notes: None });
    }

    fn last_notes(&mut self) -> Option<&mut Notes> {
        Some(self.plies.last_mut()?.notes.get_or_insert_default())
    }

    /// Adds a comment after the last move, or before the first if there is none yet.
    ///
    /// Runs of space become one space. A comment can't hold `}`, so where it has one, braces become parentheses.
    pub fn comment(&mut self, text: &str) {
        let words: Vec<_> =
            text.split(|c| is_space(c) || c.is_control()).filter(|word| !word.is_empty()).collect();
        let mut text = words.join(" ");
        if text.contains('}') {
            text = text.replace('{', "(").replace('}', ")");
        }
        if !text.is_empty() {
            match self.last_notes() {
                Some(notes) => notes.comments.push(text),
                None => self.comments.push(text),
            }
        }
    }

    /// Adds the `!` and `?` of `strength` to the last move.
    pub fn mark(&mut self, strength: &str) {
        for mark in strength.chars().filter(|c| matches!(c, '!' | '?')) {
            self.last_notes().into_iter().for_each(|notes| notes.strength.push(mark));
        }
    }

    /// Adds a numeric annotation glyph, written `$14`, to the last move.
    pub fn add_glyph(&mut self, glyph: u8) {
        self.last_notes().into_iter().for_each(|notes| notes.glyphs.push(glyph));
    }

    /// Adds another way to play in place of the last move, and says whether it could: the variation must
    /// have a move, start where the last move did, and nest within [`MAX_VARIATION_DEPTH`].
    #[must_use]
    pub fn add_variation(&mut self, variation: Self) -> bool {
        let replaces = |last: &Ply| {
            variation.start.legal_moves().contains(&last.mv) && variation.start.play(last.mv) == self.end
        };
        let fits = self.plies.last().is_some_and(replaces)
            && !variation.plies.is_empty()
            && variation.depth < MAX_VARIATION_DEPTH;
        if fits {
            self.push_variation(variation);
        }
        fits
    }

    pub(super) fn push_variation(&mut self, variation: Self) {
        self.depth = self.depth.max(variation.depth + 1);
        if let Some(notes) = self.last_notes() {
            notes.variations.push(variation);
        }
    }
}

impl Ply {
    /// The move.
    pub fn mv(&self) -> Move {
        self.mv
    }

    /// Its marks, such as `!` or `??`, or nothing.
    pub fn strength(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.strength)
    }

    /// Its numeric annotation glyphs.
    pub fn glyphs(&self) -> &[u8] {
        self.notes.as_ref().map_or(&[], |notes| &notes.glyphs)
    }

    /// The comments after it.
    pub fn comments(&self) -> &[String] {
        self.notes.as_ref().map_or(&[], |notes| &notes.comments)
    }

    /// Other ways to play in its place.
    pub fn variations(&self) -> &[Line] {
        self.notes.as_ref().map_or(&[], |notes| &notes.variations)
    }
}

/// `12.` or `12...`, for a ply counted from 0. As in problem books, whoever starts has move `1.`
pub(super) fn move_label(ply: usize) -> String {
    format!("{}{}", ply / 2 + 1, if ply.is_multiple_of(2) { "." } else { "..." })
}
