//! Who can enter a match.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use crownfield_checkers::{Game, Move, Position};
use crownfield_checkers_engine::Rung;

use super::program::Program;
use super::scramble;

#[derive(Clone)]
pub enum Kind {
    /// This program's own engine, through the protocol like any other.
    Level(Rung),
    /// A shell command that speaks the engine protocol.
    Command(String),
    Random,
    /// Counts pieces after its own move and the best reply.
    TwoPly,
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("cmd:").map(str::trim) {
            Some("") => Err("write the command after cmd:, as in 'cmd:python3 engine.py'".into()),
            Some(command) => Ok(Self::Command(command.into())),
            None if text == "random" => Ok(Self::Random),
            None if text == "two-ply" => Ok(Self::TwoPly),
            None => text
                .parse()
                .map(Self::Level)
                .map_err(|error| format!("{error}, or random, two-ply or cmd:COMMAND")),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Command(command) => write!(f, "cmd:{command}"),
            Self::Random => f.write_str("random"),
            Self::TwoPly => f.write_str("two-ply"),
        }
    }
}

/// What a program is allowed for each move.
#[derive(Clone, Copy)]
pub enum Pace {
    Milliseconds(u64),
    Depth(u32),
    Nodes(u64),
}

pub struct Entrant {
    pub kind: Kind,
    pub pace: Pace,
    /// Names and values for `setoption`.
    pub options: Vec<(String, String)>,
    /// How long past its move time it may stay silent.
    pub patience: Duration,
}

impl Entrant {
    /// A program that can't even start is a mistake in the command, not a string of forfeits.
    pub(super) fn arrive(&self) -> Result<Contestant<'_>> {
        let program = match self.kind {
            Kind::Random | Kind::TwoPly => None,
            _ => Some(Program::start(self).with_context(|| format!("{} didn't start", self.kind))?),
        };
        Ok(Contestant { entrant: self, program, seed: 0 })
    }
}

/// An entrant at the board. An error from it is the cause of a forfeit.
pub(super) struct Contestant<'a> {
    entrant: &'a Entrant,
    program: Option<Program>,
    seed: u64,
}

pub(super) struct Answer {
    pub mv: Move,
    /// The last score that it reported, where 100 is about a man.
    pub score: Option<i32>,
    pub nodes: u64,
}

impl Contestant<'_> {
    pub fn new_game(&mut self, seed: u64) -> Result<()> {
        self.seed = seed;
        if let Kind::Random | Kind::TwoPly = self.entrant.kind {
            return Ok(());
        }
        // A program is put back only after it has answered, so one that failed starts afresh.
        let mut program = self.program.take().map_or_else(|| Program::start(self.entrant), Ok)?;
        program.new_game(self.entrant, seed)?;
        self.program = Some(program);
        Ok(())
    }

    pub fn answer(&mut self, game: &Game) -> Result<Answer> {
        if let Some(mut program) = self.program.take() {
            let answer = program.answer(self.entrant, game)?;
            self.program = Some(program);
            return Ok(answer);
        }
        let (position, seed) = (game.position(), scramble(self.seed, game.moves().len()));
        let merit =
            |mv| if let Kind::TwoPly = self.entrant.kind { after_best_reply(&position.play(mv)) } else { 0 };
        let moves = game.legal_moves();
        let best = moves.iter().enumerate().max_by_key(|&(nth, &mv)| (merit(mv), scramble(seed, nth)));
        Ok(Answer { mv: *best.context("it has no move")?.1, score: None, nodes: 0 })
    }
}

/// The lead of the side that has just moved, with a man worth 2 and a king 3.
fn after_best_reply(position: &Position) -> i32 {
    let lead = |position: Position| {
        let worth = |pieces: u32| (2 * pieces.count_ones() + (pieces & position.kings()).count_ones()) as i32;
        worth(position.pieces(position.turn())) - worth(position.pieces(!position.turn()))
    };
    position.legal_moves().iter().map(|&reply| lead(position.play(reply))).min().unwrap_or(i32::MAX)
}
