//! Reads the games of a file one at a time.

use std::io::{self, Read};

use super::error::Fault;
use super::header::Header;
use super::lexer::{Kind, Token};
use super::movetext::Movetext;
use super::source::Source;
use super::split::{self, Starved};
use super::{Error, GameResult, MAX_GAME_BYTES, Record, Warning};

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
}

impl<R: Read> Reader<R> {
    /// Reads from a file, a stream or a `&[u8]`, which needs no buffering.
    pub fn new(input: R) -> Self {
        let (text, tokens) = (String::new(), Vec::new());
        Self { source: Source::new(input), text, at: 0, line: 1, games: 0, skipping: false, tokens }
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
            match split::title_len(self.rest(), self.source.finished) {
                Ok(0) => return Ok(true),
                Ok(len) => self.advance(len),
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
            if self
                .tokens
                .iter()
                .any(|token| matches!(token.kind, Kind::Tag | Kind::Squares(_) | Kind::UnclosedComment))
            {
                return Ok(Some(self.finish(self.interpret(), len)));
            }
            self.advance(len);
        }
        Ok(None)
    }

    fn interpret(&self) -> Result<Record, Fault> {
        let Header { tags, start, result, declared } = Header::read(self.rest(), &self.tokens)?;
        let mut movetext = Movetext::new(self.rest(), &self.tokens, declared);
        let line = movetext.main_line(start)?;
        let closing = match self.tokens.iter().rfind(|token| !matches!(token.kind, Kind::Comment)) {
            Some(&Token { kind: Kind::Result(result), .. }) => result,
            _ => GameResult::Unknown,
        };
        let warning = |fault: Fault| Warning { line: self.line_at(fault.at), message: fault.message };
        let warnings = movetext.warnings.into_iter().map(warning).collect();
        Ok(Record { tags, line, result: result.unwrap_or(closing), warnings })
    }

    /// Counts a game of `len` bytes and moves past it.
    fn finish(&mut self, game: Result<Record, Fault>, len: usize) -> Result<Record, Error> {
        self.games += 1;
        let game =
            game.map_err(|Fault { at, message }| Error { game: self.games, line: self.line_at(at), message });
        self.advance(len);
        game
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_game().unwrap_or_else(|error| {
            self.source.finished = true;
            let fault = Fault::new(0, format!("the file can't be read from here on: {error}"));
            Some(self.finish(Err(fault), self.rest().len()))
        })
    }
}
