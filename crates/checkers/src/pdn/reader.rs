//! Reads the games of a file one at a time.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::error::Fault;
use super::header::Header;
use super::lexer::{Kind, Token};
use super::movetext::Movetext;
use super::source::Source;
use super::split::{self, Starved};
use super::{Error, GameResult, Line, MAX_GAME_BYTES, Record, Warning, prose, title};

/// The games in some bytes, in order. A bad game gives an [`Error`], and the games after it still come.
///
/// It holds one game at a time, so a file of any size takes little memory. If the input itself fails,
/// that is the last item.
pub struct Reader<R> {
    source: Source<R>,
    text: String,
    /// How much of `text` is done with.
    at: usize,
    /// The file's line at `at`.
    line: usize,
    games: usize,
    /// The rest of an oversized game is still to be passed over.
    skipping: bool,
    tokens: Vec<Token>,
    /// The line of a title above this game that may have been its first moves.
    doubtful_title: Option<usize>,
    /// The rest of a game that went on from other positions.
    later_parts: VecDeque<Record>,
}

impl<R: Read> Reader<R> {
    /// Reads from a file, a stream or a `&[u8]`, which needs no buffering.
    pub fn new(input: R) -> Self {
        let (text, tokens, later_parts) = (String::new(), Vec::new(), VecDeque::new());
        Self {
            source: Source::new(input),
            text,
            at: 0,
            line: 1,
            games: 0,
            skipping: false,
            tokens,
            doubtful_title: None,
            later_parts,
        }
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line + self.rest().as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
    }

    fn advance(&mut self, len: usize) {
        self.line = self.line_at(len);
        self.at += len;
    }

    /// A game is scanned again after each refill, so a long one asks for more each time.
    fn refill(&mut self) -> io::Result<()> {
        self.text.drain(..std::mem::take(&mut self.at));
        let wanted = if self.text.len() < 1 << 14 { self.text.len() } else { self.text.len() * 3 / 2 };
        while self.text.len() <= wanted && !self.source.finished {
            self.source.read_into(&mut self.text)?;
        }
        Ok(())
    }

    fn skip_oversized(&mut self) -> io::Result<()> {
        while self.skipping {
            let rest = self.rest();
            let (len, found) = match split::next_header(rest) {
                Some(len) => (len, true),
                None if self.source.finished => (rest.len(), true),
                // The last line break stays, as the line that shows the moves to have begun.
                None => (
                    rest.rfind('\n').filter(|at| rest.len() - at < MAX_GAME_BYTES).unwrap_or(rest.len()),
                    false,
                ),
            };
            self.advance(len);
            self.skipping = !found;
            if !found {
                self.refill()?;
            }
        }
        Ok(())
    }

    /// Skips titles, and says whether anything follows them.
    fn find_game(&mut self) -> io::Result<bool> {
        self.skip_oversized()?;
        while !(self.rest().is_empty() && self.source.finished) {
            match title::title_len(self.rest(), self.source.finished) {
                Ok(0) => return Ok(true),
                Ok(len) => {
                    if title::names_moves(&self.rest()[..len]) {
                        self.doubtful_title = Some(self.line);
                    }
                    self.advance(len);
                }
                Err(Starved) => self.refill()?,
            }
        }
        Ok(false)
    }

    fn next_game(&mut self) -> io::Result<Option<Result<Record, Error>>> {
        while self.find_game()? {
            let len = match split::game(&self.text[self.at..], self.source.finished, &mut self.tokens) {
                Ok(len) if len <= MAX_GAME_BYTES => len,
                Err(Starved) if self.rest().len() <= MAX_GAME_BYTES + (1 << 16) => {
                    self.refill()?;
                    continue;
                }
                ended => {
                    self.skipping = ended.is_err();
                    let fault = Fault::new(
                        0,
                        "this game is longer than the limit of 1 MB; shorten its notes, or split it",
                    );
                    return Ok(Some(self.finish(Err(fault), ended.unwrap_or(0))));
                }
            };
            if self.tokens.iter().any(|token| {
                matches!(token.kind, Kind::Tag | Kind::Setup | Kind::Squares(_) | Kind::UnclosedComment)
            }) {
                prose::gather(&self.text[self.at..], &mut self.tokens);
                let game = self.interpret();
                return Ok(Some(self.finish(game, len)));
            }
            self.advance(len);
        }
        Ok(None)
    }

    fn interpret(&mut self) -> Result<Record, Fault> {
        let text = &self.text[self.at..];
        let Header { mut tags, start, result, declared, warning } = Header::read(text, &self.tokens)?;
        let mut movetext = Movetext::new(text, &self.tokens, declared);
        movetext.warnings.extend(warning);
        let parts = movetext.main_line(start)?;
        let closing = self.tokens.iter().rfind(|token| !matches!(token.kind, Kind::Comment | Kind::Note));
        let result = match (result, closing) {
            (Some(result), _) => result,
            (None, Some(&Token { kind: Kind::Result(result), ref span })) => {
                if &text[span.clone()] == GameResult::NO_POINTS {
                    tags.retain(|(name, _)| name != "Result");
                    tags.push(("Result".into(), GameResult::NO_POINTS.into()));
                }
                result
            }
            (None, _) => GameResult::Unknown,
        };
        let warning = |fault: Fault| Warning { line: self.line_at(fault.at), message: fault.message };
        let title =
            self.doubtful_title.filter(|_| tags.is_empty() && !text.starts_with("1.")).map(|line| Warning {
                line,
                message: "this line names moves, but was taken for a title and passed over".into(),
            });
        let warnings = title.into_iter().chain(movetext.warnings.into_iter().map(warning)).collect();
        let mut parts = parts.into_iter();
        let line = parts.next().unwrap_or_else(|| Line::new(start));
        self.later_parts =
            parts.map(|line| Record { tags: tags.clone(), line, result, warnings: Vec::new() }).collect();
        Ok(Record { tags, line, result, warnings })
    }

    /// Counts a game of `len` bytes and moves past it.
    fn finish(&mut self, game: Result<Record, Fault>, len: usize) -> Result<Record, Error> {
        (self.games, self.doubtful_title) = (self.games + 1, None);
        let game =
            game.map_err(|Fault { at, message }| Error { game: self.games, line: self.line_at(at), message });
        self.advance(len);
        game
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(part) = self.later_parts.pop_front() {
            self.games += 1;
            return Some(Ok(part));
        }
        self.next_game().unwrap_or_else(|error| {
            self.source.finished = true;
            let fault = match self.source.other_kind {
                Some(kind) => {
                    Fault::new(0, format!("this is {kind}, and only moves written as text can be read"))
                }
                None => Fault::new(0, format!("the file can't be read from here on: {error}")),
            };
            Some(self.finish(Err(fault), self.rest().len()))
        })
    }
}
