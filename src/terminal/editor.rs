//! The prompt at a terminal: editing, earlier lines under the arrow keys, and Tab to finish a word.

use std::io::{self, Write};

use console::{Key, Term};

use super::text::{FAINT, plain, styled};

pub const PROMPT: &str = "> ";

const CONTROL_D: char = '\x04';
const CONTROL_U: char = '\x15';
const CONTROL_W: char = '\x17';

#[derive(Default)]
pub struct Editor {
    vocabulary: Vec<String>,
    history: Vec<String>,
    /// How many lines back the arrow keys have gone.
    recalled: usize,
    before_cursor: String,
    after_cursor: String,
}

impl Editor {
    pub fn new(vocabulary: Vec<String>) -> Self {
        Self { vocabulary, ..Self::default() }
    }

    /// The next line, or `None` after Control-C or Control-D.
    pub fn read(&mut self, width: usize) -> io::Result<Option<String>> {
        self.recall(0);
        let line = loop {
            self.draw(width, true)?;
            match Term::stdout().read_key_raw()? {
                Key::Enter => break Some(self.line()),
                Key::Char(CONTROL_D) if !self.line().is_empty() => self.press(Key::Del),
                Key::CtrlC | Key::Char(CONTROL_D) => break None,
                key => self.press(key),
            }
        };
        self.draw(width, false)?;
        writeln!(io::stdout())?;
        self.history
            .extend(line.clone().filter(|line| !line.is_empty() && self.history.last() != Some(line)));
        Ok(line)
    }

    fn line(&self) -> String {
        format!("{}{}", self.before_cursor, self.after_cursor)
    }

    fn press(&mut self, key: Key) {
        let (before, after) = (&mut self.before_cursor, &mut self.after_cursor);
        match key {
            Key::Char(CONTROL_U) => before.clear(),
            Key::Char(CONTROL_W) => before.truncate(word_start(before.trim_end())),
            Key::Char(c) if !c.is_control() => before.push(c),
            Key::Backspace => drop(before.pop()),
            Key::Del if !after.is_empty() => drop(after.remove(0)),
            Key::ArrowLeft => after.insert_str(0, &String::from_iter(before.pop())),
            Key::ArrowRight if !after.is_empty() => before.push(after.remove(0)),
            Key::Home => after.insert_str(0, &std::mem::take(before)),
            Key::End => before.push_str(&std::mem::take(after)),
            Key::ArrowUp => self.recall(self.history.len().min(self.recalled + 1)),
            Key::ArrowDown if self.recalled > 0 => self.recall(self.recalled - 1),
            Key::Tab => self.complete(),
            _ => {}
        }
    }

    fn recall(&mut self, back: usize) {
        self.recalled = back;
        self.before_cursor = self.history.get(self.history.len() - back).cloned().unwrap_or_default();
        self.after_cursor.clear();
    }

    /// The words that the one being typed could become.
    fn candidates(&self) -> Vec<&str> {
        let begun = self.before_cursor[word_start(&self.before_cursor)..].to_lowercase();
        let fits = |word: &&str| !begun.is_empty() && word.starts_with(&begun);
        self.vocabulary.iter().map(String::as_str).filter(fits).collect()
    }

    /// Finishes the word as far as its candidates agree.
    fn complete(&mut self) {
        let shared = |a: String, b: String| {
            a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|it| it.0).collect()
        };
        if let Some(word) = self.candidates().iter().map(|word| format!("{word} ")).reduce(shared) {
            self.before_cursor.replace_range(word_start(&self.before_cursor).., &word);
        }
    }

    /// A line too long for the screen shows its end.
    fn draw(&self, width: usize, with_candidates: bool) -> io::Result<()> {
        let mut shown = self.before_cursor.chars();
        while PROMPT.len() + plain(shown.as_str()).width() >= width {
            shown.next();
        }
        let head = plain(PROMPT) + shown.as_str();
        let candidates = if with_candidates { self.candidates().join(" ") } else { String::new() };
        let line = head.clone() + plain(&self.after_cursor) + styled(format!("   {candidates}"), FAINT);
        write!(io::stdout(), "\r{}\x1b[K\r\x1b[{}C", line.cut(width - 1), head.width())?;
        io::stdout().flush()
    }
}

fn word_start(text: &str) -> usize {
    text.rfind(' ').map_or(0, |space| space + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_finishes_a_word_as_far_as_it_is_certain() {
        let mut editor = Editor::new(["western-europe", "western-australia"].map(String::from).into());
        for (typed, line) in [("blitz W", "blitz western-"), ("e", "blitz western-europe ")] {
            typed.chars().for_each(|c| editor.press(Key::Char(c)));
            editor.press(Key::Tab);
            assert_eq!(editor.line(), line);
        }
    }

    #[test]
    fn an_earlier_line_can_be_recalled_and_edited() {
        let mut editor = Editor { history: vec!["place île 3".into()], ..Editor::default() };
        let keys =
            [Key::ArrowUp, Key::ArrowUp, Key::ArrowLeft, Key::Char(CONTROL_W), Key::Char('é'), Key::End];
        keys.into_iter().for_each(|key| editor.press(key));
        assert_eq!(editor.line(), "place é3");
    }
}
