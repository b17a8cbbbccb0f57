//! What a person may change of their own seat before the game begins.

use super::log::Change;
use super::seats::tidy_name;
use super::{Caller, Draft};
use crate::wire::{ErrorCode, Problem, Profile};

impl Draft {
    pub fn change_profile(&mut self, caller: Caller, request: &Profile) -> Result<(), Problem> {
        let seat =
            self.seat_in_lobby(caller, "The game has begun, so names and colours stay as they are.")?;
        let own = &self.state[seat];
        let name =
            if request.name.is_some() { tidy_name(request.name.as_deref())? } else { own.name.clone() };
        let colour = request.colour.unwrap_or(own.colour);
        if colour != own.colour {
            if !self.state.header.setup.has_free_colours() {
                return Err(ErrorCode::Conflict.because("In this game each seat has its own colour."));
            }
            self.seat_for_colour(seat, colour)?;
        } else if name == own.name {
            return Ok(());
        }
        self.make(Change::Profile { seat, name, colour: colour.into() })
    }

    pub fn leave(&mut self, caller: Caller) -> Result<(), Problem> {
        let seat = caller.require_seat()?;
        self.state.check_no_fixture("This seat is an event's. Play, resign, or withdraw from the event.")?;
        self.state.check_no_challenge("The daily challenge stays with its player. Play, or resign.")?;
        // An invitation may be declined although the others have begun.
        if self.state[seat].invited.is_none() || self.state.is_over() {
            self.seat_in_lobby(caller, "The game has begun: resign, or let the computer play.")?;
        }
        self.make(Change::Leave { seat })
    }

    fn seat_in_lobby(&self, caller: Caller, too_late: &str) -> Result<u8, Problem> {
        let seat = caller.require_seat()?;
        (!self.state.begun).then_some(seat).ok_or_else(|| ErrorCode::Conflict.because(too_late))
    }
}
