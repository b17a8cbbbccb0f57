//! A new table with the seats and the settings of a finished one.

use super::create::table_id;
use super::log::terms::Wait;
use super::log::{FirstSeat, Header, Starter, Venue};
use super::seats::Seat;
use super::secrets::Key;
use super::{Caller, Founding, Occasion, Table};
use crate::wire::{ErrorCode, Problem, Rematch, Status};

impl Table {
    /// Its id depends on this table alone, so two people who ask at once get the same rematch.
    pub fn rematch(
        &self,
        caller: Caller,
        request: &Rematch,
        occasion: &Occasion,
    ) -> Result<Founding, Problem> {
        let old = &self.state.header;
        caller.require(caller != Caller::Spectator, "Only a player or the host can ask for a rematch.")?;
        if self.state.status() != Status::Over {
            return Err(ErrorCode::Conflict.because("Finish this game before the rematch."));
        }
        let returning = |(number, seat): (u8, &Seat)| FirstSeat {
            name: seat.name.clone(),
            token: seat.token,
            computer: seat.computer.filter(|_| seat.token.is_none()).map(Into::into),
            colour: seat.colour.into(),
            player: seat.player.clone(),
            invited: (seat.player.is_some() && caller.seat() != Some(number)).then_some(Wait::Rematch),
        };
        let mut seats: Vec<FirstSeat> = self.state.numbered_seats().map(returning).collect();
        // A position is tried again from the same side.
        if request.swap == Some(true) && old.setup.outset.is_none() {
            seats.reverse();
        }
        if !old.setup.has_free_colours() {
            seats.iter_mut().zip(old.setup.colours()).for_each(|(seat, &colour)| seat.colour = colour.into());
        }
        // A lobby lets people add their randomness, and keeps a clock from running before they arrive.
        let has_a_clock = old.turn_seconds.is_some() || old.game_clock.is_some();
        let waits = (old.starter != Starter::Itself || self.state.fixture().is_some())
            && (old.setup.has_chance() || has_a_clock);
        // It stays in its club and its season, but is no game of an event.
        let friendly = |venue: Venue| Venue {
            event: venue.event.filter(|_| venue.fixture.is_none()),
            fixture: None,
            ..venue
        };
        let header = Header {
            rated: old.rated && seats.iter().all(|seat| seat.token.is_none() || seat.player.is_some()),
            host_player: self.state.host_player.clone(),
            seats,
            ends_at: old.ends_at.filter(|&end| Some(end) > occasion.now.wall),
            venue: old.venue.clone().map(friendly),
            starter: if waits || request.lobby == Some(true) { Starter::AnySeat } else { Starter::Itself },
            created: occasion.created(),
            seed: occasion.seed,
            salt: occasion.fresh.child("salt"),
            ..Header::clone(old)
        };
        Founding::from_header(
            table_id(&old.salt, &Key::given(Some("rematch"), &occasion.fresh)?),
            header,
            occasion.now,
        )
    }
}
