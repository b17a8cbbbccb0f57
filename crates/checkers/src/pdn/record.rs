//! One game of a file.

use std::fmt;

use super::{Line, Warning, tag};
use crate::{Game, Position, Side};

/// How a recorded game ended. It prints as `1-0` (Black, the first player, won), `0-1`, `1/2-1/2` or `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// Black won.
    BlackWins,
    /// White won.
    WhiteWins,
    /// The game was drawn.
    Draw,
    /// The game is unfinished, or its result wasn't written down.
    Unknown,
}

impl GameResult {
    /// A double forfeit. It reads as `Unknown`, and its tag is written as it was.
    pub(super) const NO_POINTS: &str = "0-0";

    /// The result of a finished game with this winner, or of a draw.
    pub fn won_by(winner: Option<Side>) -> Self {
        match winner {
            Some(Side::Black) => Self::BlackWins,
            Some(Side::White) => Self::WhiteWins,
            None => Self::Draw,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::BlackWins => "1-0",
            Self::WhiteWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        })
    }
}

/// A game with its tags, notes and result. It prints as PDN 3.0, ending with a line break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) tags: Vec<(String, String)>,
    pub(super) line: Line,
    pub(super) result: GameResult,
    pub(super) warnings: Vec<Warning>,
}

impl Record {
    /// A record with no tags or moves yet.
    pub fn new(start: Position) -> Self {
        Line::new(start).into()
    }

    /// Names and values, in the order of the file.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The first value of a tag, whatever the letter case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Sets a tag; any text is safe. `Result`, `FEN`, `SetUp` and `GameType` are always printed from the game itself,
    /// but for a `Result` of `0-0` in a game with no other.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let (name, value) = (tag::clean_name(name), tag::clean_value(value));
        match self.tags.iter_mut().find(|(found, _)| found.eq_ignore_ascii_case(&name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name, value)),
        }
    }

    /// Adds a tag even if one of that name is there, as files sometimes do.
    pub fn add_tag(&mut self, name: &str, value: &str) {
        self.tags.push((tag::clean_name(name), tag::clean_value(value)));
    }

    /// The moves played.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The moves played, to add moves and notes to.
    pub fn line_mut(&mut self) -> &mut Line {
        &mut self.line
    }

    /// The `Result` tag if it can be read, or else what closed the moves. It isn't checked against them.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Sets the result.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
    }

    /// What the reader found odd.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl From<Line> for Record {
    fn from(line: Line) -> Self {
        Self { tags: Vec::new(), line, result: GameResult::Unknown, warnings: Vec::new() }
    }
}

/// The game's start, moves and result, with no tags.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::new(game.start());
        game.moves().iter().for_each(|&mv| record.line.push_legal(mv));
        record.result =
            game.outcome().map_or(GameResult::Unknown, |outcome| GameResult::won_by(outcome.winner()));
        record
    }
}
