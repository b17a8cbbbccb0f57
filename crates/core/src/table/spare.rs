//! A spare: a copy of a game that its player's device can play on with no connection.

use super::log::{Change, FirstSeat, Header, Starter};
use super::secrets::Hashed;
use super::{Caller, Founding, Moment, Occasion, Table};
use crate::games::Resumption;
use crate::games::dice::Dice;
use crate::wire::{Problem, Status};

/// The one player that a device knows.
pub const DEVICE_PLAYER: &str = "device";

impl Table {
    /// The whole log of a new table, in one row. It has no clock, dice of its own, and none of this table's secrets.
    /// `None` if the game counts for something, or can't be copied just now.
    pub fn spare(&self, caller: Caller, occasion: &Occasion) -> Result<Option<String>, Problem> {
        let (state, old, own) = (&self.state, &self.state.header, caller.require_seat()?);
        let counts = old.rated || old.venue.is_some() || old.setup.is_challenge();
        let is_alone = state.numbered_seats().all(|(number, seat)| number == own || seat.token.is_none());
        if counts || state.status() != Status::Playing || (old.setup.has_chance() && !is_alone) {
            return Ok(None);
        }
        let mut dice = Dice::seeded(&occasion.fresh.child("deal").0);
        let Some(Resumption { setup, actions }) = state.game.resumption(&old.setup, own, &mut dice) else {
            return Ok(None);
        };
        let nobodys = Hashed::of(&String::from(occasion.fresh.child("token")));
        let seats = state.numbered_seats().map(|(number, seat)| FirstSeat {
            name: seat.name.clone(),
            colour: seat.colour.into(),
            token: seat.token.map(|_| nobodys),
            computer: seat.computer.filter(|_| seat.token.is_none()).map(Into::into),
            player: (number == own).then(|| DEVICE_PLAYER.into()),
            invited: None,
        });
        let header = Header {
            setup,
            seats: seats.collect(),
            starter: Starter::Itself,
            turn_seconds: None,
            delay_seconds: None,
            game_clock: None,
            ends_at: old.ends_at,
            whispers: false,
            created: old.created,
            seed: occasion.seed,
            salt: occasion.fresh.child("salt"),
            host: nobodys,
            invite: nobodys,
            host_player: Some(DEVICE_PLAYER.into()),
            rated: false,
            venue: None,
        };
        let Founding { mut draft, .. } =
            Founding::from_header(String::new(), header, Moment { running: 0, ..occasion.now })?;
        draft.settle(usize::MAX)?;
        actions.into_iter().try_for_each(|(seat, action)| draft.push(Change::act(seat, action, None)))?;
        Ok(Some(draft.seal()?.row))
    }
}
