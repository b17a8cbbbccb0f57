//! How a table stands, apart from its history, and the questions that can be asked of that.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::banks::Banks;
use super::clock::Clock;
use super::fixture::{Closed, Holdups};
use super::limits::Spent;
use super::log::{Header, Starter};
use super::seats::Seat;
use super::secrets::Hashed;
use super::time::{Millis, Moment, WallTime};
use crate::games::dice::Dice;
use crate::games::{Game, SeatSet};
use crate::wire::{EndCode, ErrorCode, Level, Motion, Outcome, Problem, SeatKind, Status};

/// The level that places a person's pieces in set-up, and plays a seat whose time ran out.
pub const STAND_IN: Level = Level::Club;

#[derive(Clone)]
pub struct State {
    pub header: Arc<Header>,
    pub game: Box<dyn Game>,
    pub dice: Dice,
    pub seats: Vec<Seat>,
    pub version: u32,
    /// For each seat: an action of its own that names an earlier version than this is stale.
    pub fresh_from: [u32; SeatSet::CAPACITY],
    pub begun: bool,
    pub paused: bool,
    pub clock: Option<Clock>,
    pub banks: Option<Banks>,
    /// At an event's table.
    pub holdups: Option<Box<Holdups>>,
    pub closed: Option<Closed>,
    /// The seat that lost on time.
    pub flagged: Option<u8>,
    pub vote: Option<Vote>,
    /// The version at which the last vote ended.
    pub vote_ended: u32,
    /// What takebacks undid, the next to redo last.
    pub undone: Vec<(u8, String)>,
    /// Every token that a join has given out, so that none is given out again.
    pub joined: Arc<HashSet<Hashed>>,
    pub spent: Spent,
    pub rematch: Option<String>,
    pub host_player: Option<String>,
    /// Every player that the log names.
    pub known_players: Arc<BTreeSet<String>>,
    /// The seats as they were when the game ended, since they can still change for a rematch.
    pub finishers: Option<Arc<Vec<Seat>>>,
    pub created_at: Option<WallTime>,
    pub changed_at: Moment,
    /// Present while the game is over, with the time that it ended if that is known.
    pub finished_at: Option<Option<WallTime>>,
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

#[cfg(test)]
thread_local!(pub static FORKS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });

impl Clone for Box<dyn Game> {
    fn clone(&self) -> Self {
        #[cfg(test)]
        FORKS.set(FORKS.get() + 1);
        self.fork()
    }
}

impl State {
    pub fn new(header: Arc<Header>, now: Moment) -> Result<Self, Problem> {
        if header.seats.len() != usize::from(header.setup.players) {
            return Err(ErrorCode::Malformed
                .because("The game has another number of players than the table has seats."));
        }
        let mut state = Self {
            game: header.setup.new_game()?,
            dice: Dice::seeded(&header.seed.0),
            seats: header.seats.iter().map(Seat::from).collect(),
            version: 0,
            fresh_from: Default::default(),
            begun: false,
            paused: false,
            clock: header.turn_seconds.map(|seconds| Clock::new(seconds, header.delay_seconds.unwrap_or(0))),
            banks: header.game_clock.map(|clock| Banks::new(clock, header.seats.len())),
            holdups: None,
            closed: None,
            flagged: None,
            vote: None,
            vote_ended: 0,
            undone: Vec::new(),
            joined: Arc::default(),
            spent: Spent::default(),
            rematch: None,
            host_player: header.host_player.clone(),
            known_players: Arc::new(
                header
                    .seats
                    .iter()
                    .filter_map(|seat| seat.player.clone())
                    .chain(header.host_player.clone())
                    .collect(),
            ),
            finishers: None,
            created_at: now.wall.or(header.created.checked_mul(1000).filter(|&known| known > 0)),
            changed_at: now,
            finished_at: None,
            header,
        };
        // With nobody to wait for and nothing to roll, starting would be an event that says nothing.
        state.begun = state.starts_itself() && !state.header.setup.has_chance();
        state.holdups = state.fixture().map(|_| Box::new(Holdups::new(now.running)));
        state.follow_time(now);
        Ok(state)
    }

    pub fn status(&self) -> Status {
        if !self.begun {
            Status::Lobby
        } else if self.is_over() {
            Status::Over
        } else if self.paused || self.open_seat().is_some() {
            Status::Paused
        } else {
            Status::Playing
        }
    }

    pub fn is_over(&self) -> bool {
        self.finished_at.is_some()
    }

    pub fn starts_itself(&self) -> bool {
        match self.header.starter {
            _ if self.begun => false,
            Starter::Itself => self.open_seat().is_none(),
            Starter::Arrival => self.yet_to_come() == SeatSet::NONE,
            Starter::Host | Starter::AnySeat => false,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self.game.outcome().filter(|_| self.begun)?;
        if let Some(closed) = self.closed {
            return Some(self.as_closed(outcome, closed));
        }
        let Some(seat) = self.flagged else { return Some(outcome) };
        let how = format!("{} ran out of time", self[seat].colour.name());
        Some(Outcome { reason: how.clone(), code: EndCode::Time, how, ..outcome })
    }

    /// The seats that can act now.
    pub fn waiting_for(&self) -> SeatSet {
        if self.status() == Status::Playing { self.game.next().seats() } else { SeatSet::NONE }
    }

    /// Those of them that no computer decides for.
    pub fn people_to_act(&self) -> SeatSet {
        self.waiting_for().iter().filter(|&seat| self.computer_at(seat).is_none()).collect()
    }

    pub fn people_play(&self) -> bool {
        self.numbered_seats().any(|(seat, it)| it.computer.is_none() && self.game.in_play(seat))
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

    pub fn may_have_hints(&self, seat: u8) -> bool {
        !self.header.rated && !self.header.setup.is_challenge() && self.plays_alone(seat)
    }

    /// The level at which the computer decides for a seat just now.
    pub fn computer_at(&self, seat: u8) -> Option<Level> {
        self[seat].computer.or(self[seat].finishing_setup.then_some(STAND_IN))
    }

    pub fn duty(&self) -> Option<Duty> {
        let waiting = self.waiting_for();
        let think = |seat| self.computer_at(seat).map(|level| Duty::Think { seat, level });
        let offered = self.game.offered_to().filter(|_| waiting != SeatSet::NONE);
        offered.into_iter().chain(waiting.iter()).find_map(think).or_else(|| {
            let deadlines =
                self.deadline().or(self.arrival_deadline()).into_iter().chain(self.end_deadline());
            deadlines.min().map(Duty::Deadline)
        })
    }

    /// When a person's time runs out, by either clock.
    pub fn deadline(&self) -> Option<Millis> {
        let deadlines =
            [self.clock.as_ref().and_then(Clock::deadline), self.banks.as_ref().and_then(Banks::deadline)];
        deadlines.into_iter().flatten().min().filter(|_| self.people_to_act() != SeatSet::NONE)
    }

    /// Makes these seats look again: what they sent at an earlier version than the next is stale.
    pub fn outdate(&mut self, seats: SeatSet) {
        seats.iter().for_each(|seat| self.fresh_from[usize::from(seat)] = self.version + 1);
    }

    pub fn follow_time(&mut self, now: Moment) {
        self.changed_at = now;
        let is_over = self.begun && self.game.outcome().is_some();
        self.finished_at = is_over.then(|| self.finished_at.unwrap_or(now.wall));
        self.finishers =
            is_over.then(|| self.finishers.take().unwrap_or_else(|| Arc::new(self.seats.clone())));
        // A person's time passes while the computer stands in too, or handing over would be a way to think for free.
        let running =
            self.clock.is_some() && self.waiting_for().iter().any(|seat| self[seat].token.is_some());
        if let Some(clock) = &mut self.clock {
            clock.follow(now.running, &self.game.next(), running);
        }
        let is_playing = self.status() == Status::Playing;
        if let Some(banks) = &mut self.banks {
            banks.follow(now.running, self.game.next().seats().first(), is_playing);
        }
        if let Some(mut holdups) = self.holdups.take() {
            holdups.follow(
                now.running,
                if self.begun { self.people_to_act() } else { self.yet_to_come() },
                is_playing,
            );
            self.holdups = Some(holdups);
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
