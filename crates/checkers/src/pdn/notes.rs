//! Notes as books print them: a mark at a move, and below the game a paragraph that starts with the same label.

use super::lexer::is_space;
use super::tag;
use crate::action::is_dash;

const LONGEST_LABEL: usize = 4;

/// The letters or digits that `text` starts with, if they are few enough for a label, and what follows.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let len = text.bytes().take(LONGEST_LABEL + 1).take_while(u8::is_ascii_alphanumeric).count();
    let (label, rest) = text.split_at(len);
    ((1..=LONGEST_LABEL).contains(&len) && !rest.starts_with(char::is_alphanumeric)).then_some((label, rest))
}

/// One letter, or a Roman numeral.
fn is_lettered(label: &str) -> bool {
    let is_roman = |numerals: &str| label.chars().all(|c| numerals.contains(c));
    label.len() == 1 && label.starts_with(char::is_alphabetic) || is_roman("ivx") || is_roman("IVX")
}

fn is_numbered(label: &str) -> bool {
    label.len() <= 2 && label.bytes().all(|byte| byte.is_ascii_digit())
}

/// Skips dashes, and says whether they are more than the one that joins squares.
fn after_dashes(text: &str) -> Option<(&str, bool)> {
    let rest = text.strip_prefix(is_dash)?;
    let is_long = rest.starts_with(is_dash) || text.starts_with('—');
    Some((rest.trim_start_matches(is_dash), is_long))
}

/// The label of a mark, or of the note that `text` starts with.
pub(super) fn label(text: &str) -> &str {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let text = text.strip_prefix("Note ").unwrap_or(text);
    &text[..text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len())]
}

/// The length of a mark such as `(A)` or `(2)`.
pub(super) fn bracketed_mark(text: &str) -> Option<usize> {
    let (label, rest) = split_label(text.strip_prefix('(')?)?;
    (rest.starts_with(')') && (is_lettered(label) || is_numbered(label))).then_some(label.len() + 2)
}

/// The length of a mark that dashes join to the move before it, such as `---A` or `---2`.
pub(super) fn dashed_mark(text: &str) -> Option<usize> {
    let (rest, is_long) = after_dashes(text)?;
    let (label, rest) = split_label(if is_long { rest.trim_start_matches(' ') } else { rest })?;
    let starts_a_move = rest.starts_with(is_dash) || label.contains('x') && !is_lettered(label);
    ((is_lettered(label) || is_long) && !starts_a_move).then_some(text.len() - rest.len())
}

/// The length of a letter that stands alone before a move, or after one at the end of a line.
pub(super) fn standing_mark(text: &str, after_move: bool) -> Option<usize> {
    let (_, rest) =
        split_label(text).filter(|&(label, _)| is_lettered(label) && !matches!(label, "x" | "X"))?;
    let rest = rest.strip_prefix(['.', ',', ':']).unwrap_or(rest);
    let next = rest.trim_start_matches(|c| c != '\n' && is_space(c));
    let before_move = next.len() < rest.len() && next.starts_with(|c: char| c.is_ascii_digit());
    (before_move || after_move && (next.is_empty() || next.starts_with('\n')))
        .then_some(text.len() - rest.len())
}

/// The labels that a game has used, which tell its notes from a title or from the next game.
#[derive(Default)]
pub(super) struct Marks<'a> {
    awaited: Vec<&'a str>,
    pub(super) any: bool,
}

impl<'a> Marks<'a> {
    /// Keeps a game of nothing but marks quick.
    const MOST: usize = 256;

    pub(super) fn add(&mut self, mark: &'a str) {
        self.any = true;
        if self.awaited.len() < Self::MOST {
            self.awaited.push(label(mark));
        }
    }

    /// Whether a note starts this line. One that `stands_apart` from the moves needs no sign after its label.
    fn starts_note(&self, line: &str, stands_apart: bool) -> bool {
        let named = line.strip_prefix("Note ");
        let Some((label, rest)) = split_label(named.or(line.strip_prefix('(')).unwrap_or(line)) else {
            return false;
        };
        let dashes = after_dashes(rest.trim_start_matches(' '));
        let is_awaited = self.awaited.iter().any(|awaited| awaited.eq_ignore_ascii_case(label));
        if is_lettered(label) {
            is_awaited && (stands_apart || rest.starts_with(['.', ':', ')'])) || dashes.is_some()
        } else {
            // A number may as well be a move's, or a square.
            let before_word = |rest: &str| rest.trim_start_matches(' ').starts_with(char::is_alphabetic);
            is_awaited
                && (named.is_some()
                    || rest.starts_with(')')
                    || dashes.is_some_and(|(rest, is_long)| is_long || before_word(rest)))
        }
    }

    /// The length of the note that `text` starts with. It ends with its paragraph, or where something else starts.
    pub(super) fn take_note(
        &mut self,
        text: &'a str,
        stands_apart: bool,
        after_result: bool,
    ) -> Option<usize> {
        self.starts_note(text, stands_apart).then_some(())?;
        self.awaited.retain(|awaited| !awaited.eq_ignore_ascii_case(label(text)));
        let mut len = 0;
        for whole in text.split_inclusive('\n') {
            let line = whole.trim_matches(is_space);
            let number = line.split_once('.').map(|(number, _)| number).filter(|number| is_numbered(number));
            let is_play = number.is_some_and(|number| !after_result || number == "1");
            if len > 0
                && (line.is_empty() || is_play || tag::read(line).is_some() || self.starts_note(line, false))
            {
                break;
            }
            // A note may have notes of its own.
            for (at, _) in line.match_indices('(').filter(|&(at, _)| len + at > 0) {
                bracketed_mark(&line[at..]).into_iter().for_each(|mark| self.add(&line[at..at + mark]));
            }
            len += whole.len();
        }
        Some(len)
    }
}

/// What `text` holds after any space, and after a heading such as "Notes".
pub(super) fn after_heading(text: &str) -> &str {
    let text = text.trim_start_matches(is_space);
    match text.split_once('\n') {
        Some((line, rest))
            if line.trim_matches(|c: char| !c.is_alphanumeric()).eq_ignore_ascii_case("notes") =>
        {
            rest.trim_start_matches(is_space)
        }
        _ => text,
    }
}
