//! Requests that play the game: a person's action, the computer's, and the clock's.

use super::fold::Receipt;
use super::log::Change;
use super::state::{STAND_IN, State};
use super::{Caller, Draft, Duty, Table, limits};
use crate::games::{Next, Question, Timeout, Timing};
use crate::wire::{Act, Cause, ErrorCode, Problem, Status};

impl Table {
    /// Judges an action in the documented order: token, shape, repeat, version, turn, rules.
    pub fn act(&self, draft: &mut Draft, caller: Caller, request: &Act) -> Result<(), Problem> {
        let state = &self.state;
        let seat = caller.require_seat()?;
        limits::check_length("The action", &request.action, limits::ACTION_CHARACTERS)?;
        let (action, timing) = state.game.read(&request.action)?;
        let receipt = Receipt { seat, version: request.version, action };
        if timing != Timing::StandingOrder && self.receipts.contains(&receipt) {
            return Ok(());
        }
        if timing == Timing::InTurn {
            state.check_fresh(request.version)?;
        }
        state.check_turn(seat, timing)?;
        let sent = (timing != Timing::StandingOrder).then_some(request.version);
        draft.make(Change::Act { seat, action: receipt.action, sent, cause: None })
    }

    /// The question before a seat, for the computer that plays it.
    pub fn question(&self, seat: u8) -> Box<dyn Question> {
        self.state.game.question(seat)
    }

    pub fn hint_question(&self, caller: Caller) -> Result<Box<dyn Question>, Problem> {
        let seat = caller.require_seat()?;
        caller.require(self.state.plays_alone(seat), "There are no hints in a game against other people.")?;
        self.state.check_turn(seat, Timing::InTurn)?;
        Ok(self.question(seat))
    }
}

impl Draft {
    /// Takes the computer's answer to the duty that it had at `version`, unless the table has moved on.
    pub fn play_for_computer(&mut self, duty: Duty, version: u32, action: String) -> Result<(), Problem> {
        let state = &self.state;
        match duty {
            Duty::Think { seat, .. } if state.duty() == Some(duty) && state.check_fresh(version).is_ok() => {
                self.make(Change::Act { seat, action, sent: None, cause: None })
            }
            _ => Ok(()),
        }
    }

    /// Does what the clock demands, if it has run out.
    pub fn enforce_clock(&mut self) -> Result<(), Problem> {
        if !matches!(self.state.duty(), Some(Duty::Deadline(deadline)) if deadline <= self.now()) {
            return Ok(());
        }
        let cause = Some(Cause::Clock);
        let act = |seat, action: &str| Change::Act { seat, action: action.to_owned(), sent: None, cause };
        self.make(match (self.state.game.next(), self.state.game.timeout()) {
            // An order, not one answer: otherwise an absent defender would hold up every round of every battle.
            (Next::Aside { seat, standing_order, .. }, _) => act(seat, standing_order),
            (Next::Turn(seat), Timeout::Loses) => act(seat, "resign"),
            (Next::Turn(seat), Timeout::ComputerPlays) => Change::Computer { seat, level: STAND_IN, cause },
            (Next::Automatic(..) | Next::Nobody, _) => return Ok(()),
        })
    }

    pub fn finish_setup(&mut self, caller: Caller) -> Result<(), Problem> {
        let seat = caller.require_seat()?;
        if !self.state.game.in_setup() || self.state[seat].finishing_setup {
            return Ok(());
        }
        self.make(Change::FinishSetup { seat })
    }

    pub fn contribute(&mut self, caller: Caller, randomness: &str) -> Result<(), Problem> {
        let seat = caller.require_seat()?;
        let randomness = randomness.to_ascii_lowercase();
        match &self.state[seat].contribution {
            Some(earlier) if *earlier == randomness => Ok(()),
            Some(_) => Err(ErrorCode::Conflict.because("This seat has already added its randomness.")),
            None if !self.state.header.setup.has_chance() || self.state.status() == Status::Over => {
                Err(ErrorCode::Conflict.because("This game has no dice left to roll."))
            }
            None => self.make(Change::Contribute { seat, randomness }),
        }
    }
}

impl State {
    pub fn check_fresh(&self, version: u32) -> Result<(), Problem> {
        if (self.fresh_from..=self.version).contains(&version) {
            return Ok(());
        }
        Err(ErrorCode::StaleVersion.because(format!(
            "The table is at version {}, not {version}. Read it again, then choose.",
            self.version
        )))
    }

    fn check_turn(&self, seat: u8, timing: Timing) -> Result<(), Problem> {
        let wait = |message: &str| Err(ErrorCode::NotYourTurn.because(message));
        match (self.status(), timing) {
            (Status::Over, _) => Err(ErrorCode::AgainstTheRules.because("The game is over.")),
            (_, Timing::StandingOrder) => Ok(()),
            (Status::Lobby, _) => wait("The game hasn't begun: wait for the other players."),
            (_, Timing::Resignation) => Ok(()),
            _ if self[seat].computer.is_some() => {
                wait("The computer is playing your seat: take it back first.")
            }
            (_, Timing::Offer) => Ok(()),
            _ => match self.to_act() {
                Some(to_act) if to_act == seat => Ok(()),
                Some(other) => wait(&format!("It isn't your turn: wait for {}.", self[other].shown_name())),
                None if self.paused => wait("The host has paused the game."),
                None => wait("A seat is open: wait for someone to take it."),
            },
        }
    }
}
