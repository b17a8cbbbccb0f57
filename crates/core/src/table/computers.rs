//! A computer's turn: cut loose from the table to be thought about, then played unless the table has moved on.

use std::time::Duration;

use super::log::Change;
use super::{Caller, Draft, Duty, Table};
use crate::games::dice::hmac;
use crate::games::{Aids, Memory, Question, Thought, Timing};
use crate::wire::{Level, Problem};

pub struct ComputerTurn {
    pub seat: u8,
    pub level: Level,
    /// Whether a person is still playing, and so waiting.
    pub people_play: bool,
    version: u32,
    seed: u64,
    /// What its game clock can spare.
    longest: Duration,
    question: Box<dyn Question>,
}

/// What a computer chose, and for which turn.
#[derive(Clone)]
pub struct Choice {
    duty: Duty,
    version: u32,
    action: String,
}

impl Table {
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        let state = &self.state;
        let Duty::Think { seat, level } = state.duty()? else { return None };
        // The dice use messages of another length, so this tells nothing of them.
        let [a, b, c, d, e, f, g, h, ..] =
            hmac(&state.header.seed.0, &[b"computer", &state.spent.plays.to_be_bytes()]);
        Some(ComputerTurn {
            seat,
            level,
            people_play: state.people_play(),
            version: state.version,
            seed: u64::from_le_bytes([a, b, c, d, e, f, g, h]),
            longest: state
                .banks
                .as_ref()
                .map_or(Duration::MAX, |it| Duration::from_millis(it.share_for_a_move(seat))),
            question: state.game.question(seat),
        })
    }

    pub fn hint_question(&self, caller: Caller) -> Result<Box<dyn Question>, Problem> {
        let seat = caller.require_seat()?;
        self.state.check_unrated("A rated game has no hints.")?;
        self.state.check_no_challenge("The daily challenge has no hints.")?;
        caller
            .require(self.state.may_have_hints(seat), "There are no hints in a game against other people.")?;
        self.state.check_turn(seat, Timing::InTurn)?;
        Ok(self.state.game.question(seat))
    }
}

impl ComputerTurn {
    pub fn think(&self, aids: &Aids, time: Duration, memory: &mut Memory) -> Option<Choice> {
        let Self { seat, level, version, seed, longest, .. } = *self;
        let time = time.min(longest);
        let action = self.question.answer(&Thought { level, seed, time, aids }, memory)?;
        Some(Choice { duty: Duty::Think { seat, level }, version, action })
    }
}

impl Draft {
    pub fn play_for_computer(&mut self, Choice { duty, version, action }: Choice) -> Result<(), Problem> {
        match duty {
            Duty::Think { seat, .. }
                if self.state.duty() == Some(duty) && self.state.check_fresh(seat, version).is_ok() =>
            {
                self.push(Change::act(seat, action, None))
            }
            _ => Ok(()),
        }
    }
}
