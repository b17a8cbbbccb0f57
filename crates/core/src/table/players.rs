//! The players behind the seats: knowing them, seating them, and what a rated game denies them.

use super::log::Change;
use super::secrets::Secret;
use super::state::State;
use super::{Caller, Draft, Person, Table};
use crate::games::SeatSet;
use crate::wire::{ErrorCode, Join, Motion, Problem, SeatKind};

impl Table {
    /// A player stands for their seat's token, and for the host's if the table is theirs.
    pub fn identify_player(&self, player: &str) -> Caller {
        match (self.state.seat_of(player), self.state.host_player.as_deref() == Some(player)) {
            (Some(seat), true) => Caller::HostAt(seat),
            (Some(seat), false) => Caller::Seat(seat),
            (None, true) => Caller::Host,
            (None, false) => Caller::Spectator,
        }
    }

    /// For a host on another device than the one that was given the invite.
    pub fn invite_for(&self, caller: Caller) -> Result<String, Problem> {
        caller.require_host().map(|()| self.state.spare_invite())
    }

    /// The seats, of those given, that can be reminded.
    pub fn players_among(&self, seats: impl IntoIterator<Item = u8>) -> SeatSet {
        seats
            .into_iter()
            .filter(|&seat| self.state.seats.get(usize::from(seat)).is_some_and(|it| it.player.is_some()))
            .collect()
    }
}

impl Draft {
    /// Gives a player what the caller's token holds. A player who has a seat here takes no second one.
    pub fn tie(&mut self, caller: Caller, player: &str) -> Result<(), Problem> {
        caller
            .require(caller != Caller::Spectator, "Send the seat's token, or the host's, with X-Player.")?;
        let seat = caller.seat();
        let holder = seat.map_or(&self.state.host_player, |seat| &self.state[seat].player);
        match holder {
            Some(holder) if holder == player => Ok(()),
            Some(_) => Err(ErrorCode::Conflict.because("That is another player's already.")),
            None if seat.is_some() && self.state.seat_of(player).is_some() => Ok(()),
            None => {
                self.state
                    .check_unrated("A rated table takes no other players than those who sat down at it.")?;
                self.make(Change::Tie { seat, player: Some(player.to_owned()) })
            }
        }
    }

    pub fn accept(&mut self, caller: Caller) -> Result<(), Problem> {
        let seat = caller.require_seat()?;
        // While the computer stands in, coming is taking the seat back.
        if self.state[seat].invited.is_none()
            || self.state.computer_at(seat).is_some()
            || self.state.is_over()
        {
            return Ok(());
        }
        self.make(Change::Accept { seat })
    }

    /// Takes an open seat at a table of a club that the player is in. Sitting down twice changes nothing.
    pub fn sit(&mut self, club: &str, person: &Person, fresh: &Secret) -> Result<u8, Problem> {
        if self.state.header.venue.as_ref().is_none_or(|venue| venue.club != club) {
            return Err(ErrorCode::NotFound.because("This club has no such table."));
        }
        if let Some(seat) = self.state.seat_of(&person.id) {
            return Ok(seat);
        }
        let request = Join { invite: self.state.spare_invite(), name: None, colour: None, key: None };
        self.join(&request, Some(person), fresh).map(|seated| seated.seat)
    }

    /// Reminds the other players who are waited for, once for each turn.
    pub fn nudge(&mut self, caller: Caller) -> Result<(), Problem> {
        caller.require(caller != Caller::Spectator, "Only a player or the host can nudge.")?;
        let seat = caller.seat();
        if self.state.may_nudge(seat) {
            return self.make(Change::Nudge { seat });
        }
        let nobody = || ErrorCode::Conflict.because("The table isn't waiting for any other player.");
        self.state.others_waited_for(seat).next().map(drop).ok_or_else(nobody)
    }
}

impl State {
    pub fn seat_of(&self, player: &str) -> Option<u8> {
        self.find_seat(|seat| seat.player.as_deref() == Some(player))
    }

    /// It works like the invite, of which the log has only a hash.
    pub(super) fn spare_invite(&self) -> String {
        String::from(self.header.salt.child("invite"))[..32].to_owned()
    }

    /// The player that a new seat is tied to. A second person on one device has none.
    pub(super) fn admit<'a>(&self, person: Option<&'a Person>) -> Result<Option<&'a Person>, Problem> {
        let newcomer = person.filter(|person| self.seat_of(&person.id).is_none());
        match (self.header.rated, person, newcomer) {
            (true, None, _) => Err(needs_a_player()),
            (true, _, None) => Err(seated_twice()),
            _ => Ok(newcomer),
        }
    }

    pub(super) fn check_unrated(&self, why: &str) -> Result<(), Problem> {
        if self.header.rated { Err(ErrorCode::Forbidden.because(why)) } else { Ok(()) }
    }

    pub(super) fn check_no_challenge(&self, why: &str) -> Result<(), Problem> {
        if self.header.setup.is_challenge() { Err(ErrorCode::Forbidden.because(why)) } else { Ok(()) }
    }

    /// Otherwise the expert could play for someone, or a host could swap an opponent for a beginner.
    pub(super) fn check_may_change_hands(&self, seat: u8) -> Result<(), Problem> {
        self.check_no_fixture("In an event each seat stays with its player. Play on, or resign.")?;
        self.check_no_challenge("In the daily challenge each seat stays as it is. Play on, or resign.")?;
        let seat = &self[seat];
        let is_abandoned = seat.token.is_some() && (seat.player.is_none() || seat.invited.is_some());
        if seat.kind() == SeatKind::Open || is_abandoned || !self.begun || self.is_over() {
            return Ok(());
        }
        self.check_unrated("In a rated game each seat stays with whoever began it. Play on, or resign.")
    }

    /// Why the table itself wouldn't carry a motion.
    pub(super) fn bars(&self, motion: Motion) -> Option<&'static str> {
        let faces_a_computer =
            self.numbered_seats().any(|(seat, it)| it.computer.is_some() && self.game.in_play(seat));
        match motion {
            _ if self.header.setup.is_challenge() => Some("The daily challenge is played to its own end."),
            Motion::Takeback if self.fixture().is_some() => Some("An event's game has no takebacks."),
            _ if !self.header.rated && self.fixture().is_none() => None,
            Motion::Takeback => Some("A rated game has no takebacks."),
            // A computer has no vote, so whoever led could stop there and then.
            Motion::LastRound => faces_a_computer.then_some(
                "A rated game, or an event's, is played to its end while the computer has a seat.",
            ),
        }
    }
}

pub(super) fn needs_a_player() -> Problem {
    ErrorCode::Unauthorized.because("A rated game seats only players: send X-Player.")
}

pub(super) fn seated_twice() -> Problem {
    ErrorCode::Conflict.because("A rated game can't seat one player twice.")
}
