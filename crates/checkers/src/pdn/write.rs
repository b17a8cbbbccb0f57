//! Prints a record as PDN 3.0.

use std::collections::HashMap;
use std::fmt::{self, Write};

use super::header::GAME_TYPE;
use super::line::move_label;
use super::{GameResult, Line, Record};
use crate::Position;

const WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        let mut text = Wrapped::default();
        text.line(&self.line, 0);
        // PDN 3.0 keeps the result in its tag and ends every game with a star.
        text.word("*");
        writeln!(f, "\n{}", text.text)
    }
}

impl Record {
    /// A repeated name follows its first use, as elsewhere it could be taken for the start of the next game.
    fn grouped_tags(&self) -> Vec<(&str, &str)> {
        let (mut tags, mut order): (Vec<_>, _) = (self.tags().collect(), HashMap::new());
        tags.sort_by_cached_key(|(name, _)| {
            let next = order.len();
            *order.entry(name.to_ascii_lowercase()).or_insert(next)
        });
        tags
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let set_up = self.line.start() != Position::START;
        let result = match (self.result, self.tag("Result")) {
            (GameResult::Unknown, Some(GameResult::NO_POINTS)) => GameResult::NO_POINTS.to_owned(),
            (result, _) => result.to_string(),
        };
        let mut derived = [
            ("Result", Some(result)),
            ("GameType", Some(GAME_TYPE.to_owned())),
            ("SetUp", set_up.then(|| "1".to_owned())),
            ("FEN", set_up.then(|| self.line.start().to_string())),
        ];
        let mut write = |name: &str, value: &str| {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
        };
        for (name, value) in self.grouped_tags() {
            match derived.iter_mut().find(|(known, _)| *known == name) {
                Some((_, value)) => value.take().map_or(Ok(()), |value| write(name, &value))?,
                None => write(name, value)?,
            }
        }
        derived.iter().try_for_each(|(name, value)| value.as_ref().map_or(Ok(()), |value| write(name, value)))
    }
}

/// Words, filled into lines.
#[derive(Default)]
struct Wrapped {
    text: String,
    line_start: usize,
    /// Parentheses to open before the next word.
    opening: usize,
}

impl Wrapped {
    fn word(&mut self, word: &str) {
        let too_long = self.text.len() - self.line_start + 1 + self.opening + word.len() > WIDTH;
        // At the start of a line, these would be read as a tag or a comment.
        if too_long && !self.text.is_empty() && !word.starts_with(['[', '%']) {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.extend(std::iter::repeat_n('(', std::mem::take(&mut self.opening)));
        self.text.push_str(word);
    }

    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            format!("{{{comment}}}").split(' ').for_each(|word| self.word(word));
        }
    }

    fn line(&mut self, line: &Line, first_ply: usize) {
        self.comments(line.comments());
        let mut word = String::new();
        for (number, ply) in (first_ply..).zip(line.plies()) {
            word.clear();
            // A reply's number is optional after a note, and some readers lose their place on a repeated one.
            if number == first_ply || number.is_multiple_of(2) {
                word.push_str(&move_label(number));
                word.push(' ');
            }
            let _ = write!(word, "{}{}", ply.mv(), ply.strength());
            self.word(&word);
            ply.glyphs().iter().for_each(|glyph| self.word(&format!("${glyph}")));
            self.comments(ply.comments());
            for variation in ply.variations() {
                self.opening += 1;
                self.line(variation, number);
                self.text.push(')');
            }
        }
    }
}
