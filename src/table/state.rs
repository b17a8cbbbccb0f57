//! How a table stands, apart from its history, and the questions that can be asked of that.

use std::sync::Arc;

use super::clock::Clock;
use super::log::{Header, Starter};
use super::seats::Seat;
use super::{Millis, limits};
use crate::games::Game;
use crate::games::dice::Dice;
use crate::wire::{ErrorCode, Level, Motion, Outcome, Problem, SeatKind, Status};

/// The level that places a person's starting armies, and plays a seat whose time ran out.
pub const STAND_IN: Level = Level::Club;

#[derive(Clone)]
pub struct State {
    pub header: Arc<Header>,
    pub game: Box<dyn Game>,
    pub dice: Dice,
    pub seats: Vec<Seat>,
    pub version: u32,
    /// An action that names an earlier version than this is stale.
    pub fresh_from: u32,
    pub begun: bool,
    pub paused: bool,
    pub clock: Option<Clock>,
    /// The seat that lost on time.
    pub flagged: Option<u8>,
    pub vote: Option<Vote>,
    /// The version at which the last vote ended.
    pub vote_ended: u32,
    /// What takebacks undid, the next to redo last.
    pub undone: Vec<(u8, String)>,
    pub chat_messages: u32,
    pub rematch: Option<String>,
}

#[derive(Clone)]
pub struct Vote {
    pub motion: Motion,
    pub proposer: u8,
    pub agreed: Vec<u8>,
}

/// What a table needs done without anyone asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Think { seat: u8, level: Level },
    Deadline(Millis),
}

impl Clone for Box<dyn Game> {
    fn clone(&self) -> Self {
        self.fork()
    }
}

impl State {
    pub fn new(header: Arc<Header>, at: Millis) -> Result<Self, Problem> {
        let mut state = Self {
            game: header.setup.new_game()?,
            dice: Dice::seeded(&header.seed.0),
            seats: header.seats.clone(),
            version: 0,
            fresh_from: 0,
            begun: false,
            paused: false,
            clock: header.turn_seconds.map(Clock::new),
            flagged: None,
            vote: None,
            vote_ended: 0,
            undone: Vec::new(),
            chat_messages: 0,
            rematch: None,
            header,
        };
        // With nobody to wait for and nothing to roll, starting would be an event that says nothing.
        state.begun = state.starts_itself() && !state.header.setup.has_chance();
        state.follow_clock(at);
        Ok(state)
    }

    pub fn status(&self) -> Status {
        if !self.begun {
            Status::Lobby
        } else if self.game.outcome().is_some() {
            Status::Over
        } else if self.paused || self.open_seat().is_some() {
            Status::Paused
        } else {
            Status::Playing
        }
    }

    pub fn starts_itself(&self) -> bool {
        !self.begun && self.header.starter == Starter::Itself && self.open_seat().is_none()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.game.outcome().filter(|_| self.begun)?;
        let on_time = self.flagged.map(|seat| format!("{} ran out of time", self[seat].colour.name()));
        Some(Outcome { reason: on_time.unwrap_or(outcome.reason), ..outcome })
    }

    pub fn to_act(&self) -> Option<u8> {
        self.game.next().seat().filter(|_| self.status() == Status::Playing)
    }

    pub fn numbered_seats(&self) -> impl Iterator<Item = (u8, &Seat)> {
        (0..).zip(&self.seats)
    }

    pub fn find_seat(&self, wanted: impl Fn(&Seat) -> bool) -> Option<u8> {
        self.numbered_seats().find(|(_, seat)| wanted(seat)).map(|(number, _)| number)
    }

    pub fn open_seat(&self) -> Option<u8> {
        self.find_seat(|seat| seat.kind() == SeatKind::Open)
    }

    pub fn check_seat(&self, seat: u8) -> Result<(), Problem> {
        if usize::from(seat) < self.seats.len() {
            return Ok(());
        }
        let last = self.seats.len().saturating_sub(1);
        Err(ErrorCode::NotFound
            .because(format!("There is no seat {seat}: this table has seats 0 to {last}.")))
    }

    /// Whether no other person is in the game, so that help and undoing wrong nobody.
    pub fn plays_alone(&self, seat: u8) -> bool {
        self.numbered_seats()
            .all(|(other, it)| other == seat || it.token.is_none() || !self.game.in_play(other))
    }

    /// The level at which the computer decides for a seat just now.
    pub fn computer_at(&self, seat: u8) -> Option<Level> {
        self[seat].computer.or(self[seat].finishing_setup.then_some(STAND_IN))
    }

    pub fn is_full_of_events(&self) -> bool {
        self.version >= limits::EVENTS
    }

    pub fn duty(&self) -> Option<Duty> {
        let to_act = self.to_act().filter(|_| !self.is_full_of_events())?;
        let think = |seat| self.computer_at(seat).map(|level| Duty::Think { seat, level });
        let deadline = || self.clock.as_ref()?.deadline().map(Duty::Deadline);
        self.game.offered_to().and_then(think).or_else(|| think(to_act)).or_else(deadline)
    }

    pub fn follow_clock(&mut self, now: Millis) {
        let running =
            self.clock.is_some() && self.to_act().is_some_and(|seat| self.computer_at(seat).is_none());
        if let Some(clock) = &mut self.clock {
            clock.follow(now, &self.game.next(), running);
        }
    }
}

impl std::ops::Index<u8> for State {
    type Output = Seat;

    fn index(&self, seat: u8) -> &Seat {
        &self.seats[usize::from(seat)]
    }
}

impl std::ops::IndexMut<u8> for State {
    fn index_mut(&mut self, seat: u8) -> &mut Seat {
        &mut self.seats[usize::from(seat)]
    }
}
