//! Requests about the company: joining, starting, pausing, handing over, moving a seat, and chat.

use super::log::terms::Cause;
use super::log::{Change, Starter};
use super::seats::tidy_name;
use super::secrets::{Hashed, Key, Secret};
use super::{Caller, Draft, Occupant, Person, Table};
use crate::wire::{Claim, Colour, ErrorCode, Join, Problem, SeatKind, SeatLink, Seated, Status};

impl Table {
    pub fn identify(&self, token: Option<&str>) -> Result<Caller, Problem> {
        let Some(hashed) = token.map(Hashed::of) else { return Ok(Caller::Spectator) };
        let seat = self.state.find_seat(|seat| seat.token == Some(hashed)).map(Caller::Seat);
        seat.or((self.state.header.host == hashed).then_some(Caller::Host)).ok_or_else(|| {
            ErrorCode::Unauthorized.because(
                "That token holds no seat at this table. If your seat has moved, ask the host for a new link.",
            )
        })
    }
}

impl Draft {
    /// `fresh` is random, here and below, and used for one request only.
    pub fn join(
        &mut self,
        request: &Join,
        person: Option<&Person>,
        fresh: &Secret,
    ) -> Result<Seated, Problem> {
        if ![self.state.header.invite, Hashed::of(&self.state.spare_invite())]
            .contains(&Hashed::of(&request.invite))
        {
            return Err(
                ErrorCode::Forbidden.because("That invite isn't this table's. Ask the host for the link.")
            );
        }
        let name = tidy_name(request.name.as_deref())?;
        let key = Key::given(request.key.as_deref(), fresh)?;
        let token = self.token_to_join(&key);
        if let Some(seated) = self.already_seated(&token) {
            let taken = &self.state[seated.seat];
            let is_theirs = person.is_some_and(|person| taken.player.as_ref() == Some(&person.id));
            let same_name = taken.name == name || (name.is_none() && (is_theirs || !key.is_guessable()));
            let is_repeat = same_name && request.colour.is_none_or(|colour| colour == taken.colour);
            let message = "That key has seated someone else: use a new random key for each person.";
            return is_repeat.then_some(seated).ok_or_else(|| ErrorCode::Conflict.because(message));
        }
        let person = self.state.admit(person)?;
        let seat = self.state.open_seat().ok_or_else(|| {
            ErrorCode::Conflict.because("The table is full. You can watch, or ask the host to free a seat.")
        })?;
        let (seat, colour) = match request.colour {
            Some(colour) => (self.seat_for_colour(seat, colour)?, colour),
            None => (seat, self.state[seat].colour),
        };
        self.make(Change::Join {
            seat,
            name: name.or_else(|| person?.name.clone()),
            colour: colour.into(),
            token: Hashed::of(&token),
            player: person.map(|person| person.id.clone()),
            restarts_clock: false,
        })?;
        Ok(Seated { seat, token })
    }

    /// The first of the key's tokens that is new or still has its seat. Whoever held an earlier one may know it.
    fn token_to_join(&self, key: &Key) -> String {
        let salt = &self.state.header.salt;
        let later = (1..).map(|number: u32| salt.derive(&format!("join {number}"), key));
        let is_free = |token: &String| {
            !self.state.joined.contains(&Hashed::of(token)) || self.already_seated(token).is_some()
        };
        [salt.derive("join", key)].into_iter().chain(later).find(is_free).unwrap_or_default()
    }

    pub(super) fn seat_for_colour(&self, first_open: u8, colour: Colour) -> Result<u8, Problem> {
        let state = &self.state;
        match state.find_seat(|seat| seat.colour == colour) {
            Some(holder) if state[holder].kind() == SeatKind::Open => Ok(holder),
            None if state.header.setup.colours().contains(&colour) => Ok(first_open),
            _ => {
                Err(ErrorCode::Conflict
                    .because(format!("{} isn't free: pick another colour.", colour.name())))
            }
        }
    }

    /// The answer to a repeated request, whose token already has its seat.
    fn already_seated(&self, token: &str) -> Option<Seated> {
        let seat = self.state.find_seat(|seat| seat.token == Some(Hashed::of(token)))?;
        Some(Seated { seat, token: token.to_owned() })
    }

    pub fn start(&mut self, caller: Caller) -> Result<(), Problem> {
        if self.state.header.starter != Starter::AnySeat || caller.seat().is_none() {
            caller.require_host()?;
        }
        match self.state.open_seat() {
            _ if self.state.begun => Ok(()),
            Some(_) => {
                Err(ErrorCode::Conflict.because("A seat is still open: wait, or give it to the computer."))
            }
            None => self.make(Change::Start),
        }
    }

    pub fn pause(&mut self, caller: Caller, paused: bool) -> Result<(), Problem> {
        // An event's table has no host to end a pause that the server made.
        if paused || caller.seat().is_none() || self.state.fixture().is_none() {
            caller.require_host()?;
        }
        match self.state.status() {
            _ if self.state.paused == paused => Ok(()),
            Status::Lobby | Status::Over if paused => {
                Err(ErrorCode::Conflict.because("Only a game under way can be paused."))
            }
            _ => self.make(Change::Pause { paused, cause: None }),
        }
    }

    /// Pauses a game on a clock, for a server that its players can't reach.
    pub fn hold_clock(&mut self) -> Result<(), Problem> {
        if (self.state.clock.is_none() && self.state.banks.is_none())
            || self.state.status() != Status::Playing
        {
            return Ok(());
        }
        self.push(Change::Pause { paused: true, cause: Some(Cause::Automatic) })
    }

    pub fn change_seat(&mut self, caller: Caller, seat: u8, player: Occupant) -> Result<(), Problem> {
        self.check_may_manage(caller, seat)?;
        let now = &self.state[seat];
        let change = match player {
            Occupant::Computer(level) => (now.computer != Some(level)).then_some(Change::Computer {
                seat,
                level: level.into(),
                cause: None,
                restarts_clock: false,
            }),
            Occupant::Me => {
                caller.require(caller.seat() == Some(seat), "Only a seat's own player can take it back.")?;
                self.state.computer_at(seat).map(|_| Change::Return { seat, restarts_clock: false })
            }
            Occupant::Open => {
                caller.require_host()?;
                (now.kind() != SeatKind::Open).then_some(Change::Open { seat })
            }
        };
        if change.is_some() && player != Occupant::Me {
            self.state.check_may_change_hands(seat)?;
        }
        change.map_or(Ok(()), |change| self.make(change))
    }

    pub fn make_link(
        &mut self,
        caller: Caller,
        seat: u8,
        key: Option<&str>,
        fresh: &Secret,
    ) -> Result<SeatLink, Problem> {
        self.check_may_manage(caller, seat)?;
        if self.state[seat].token.is_none() {
            return Err(
                ErrorCode::Conflict.because("No person holds that seat: open it, and send the invite.")
            );
        }
        self.state.check_no_fixture(
            "An event's seat stays with its player. Add the other device to your player instead.",
        )?;
        self.state.check_no_challenge(
            "The daily challenge stays with its player. Add the other device to your player instead.",
        )?;
        self.state.check_unrated(
            "A rated seat stays with its player. Add the other device to your player instead.",
        )?;
        let code = self.state.header.salt.derive(&format!("link {seat}"), &Key::given(key, fresh)?);
        if self.state[seat].link != Some(Hashed::of(&code)) {
            self.make(Change::Link { seat, code: Hashed::of(&code) })?;
        }
        Ok(SeatLink { code })
    }

    pub fn claim(
        &mut self,
        request: &Claim,
        person: Option<&Person>,
        fresh: &Secret,
    ) -> Result<Seated, Problem> {
        let key = Key::given(request.key.as_deref(), fresh)?;
        let token = self.state.header.salt.derive(&format!("claim {}", request.code), &key);
        if let Some(seated) = self.already_seated(&token) {
            return Ok(seated);
        }
        let seat =
            self.state.find_seat(|seat| seat.link == Some(Hashed::of(&request.code))).ok_or_else(|| {
                ErrorCode::Forbidden
                    .because("That link has been used or replaced. Ask the host for a new one.")
            })?;
        let sits_elsewhere = |id: &String| self.state.seat_of(id).is_some_and(|own| own != seat);
        let player = person.map(|person| person.id.clone()).filter(|id| !sits_elsewhere(id));
        self.make(Change::Moved { seat, token: Hashed::of(&token), player })?;
        Ok(Seated { seat, token })
    }

    pub fn check_may_manage(&self, caller: Caller, seat: u8) -> Result<(), Problem> {
        if caller != Caller::Spectator {
            self.state.check_seat(seat)?;
        }
        let allowed = caller.is_host() || caller.seat() == Some(seat);
        caller.require(allowed, "Only that seat's player or the host can do that.")
    }

    /// Points everyone to the rematch, unless there is one already.
    pub fn announce_rematch(&mut self, caller: Caller, table: &str) -> Result<(), Problem> {
        if self.state.rematch.is_some() {
            return Ok(());
        }
        self.make(Change::Rematch { seat: caller.seat(), table: table.to_owned() })
    }
}
