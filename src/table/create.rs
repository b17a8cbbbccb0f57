//! Making a table: a new one, or the rematch of an old one.

use std::time::{SystemTime, UNIX_EPOCH};

use super::log::{Header, Starter};
use super::seats::{Seat, tidy_name};
use super::secrets::{Hashed, Key, Secret};
use super::{Caller, Draft, Millis, Player, Table, limits};
use crate::games::Setup;
use crate::wire::{Colour, Created, ErrorCode, NewTable, Problem, Status};

/// Long enough that nobody can guess a table to watch.
const ID_CHARACTERS: usize = 16;

/// A table that exists once its first commit is stored.
pub struct Founding {
    pub table: Table,
    pub draft: Draft,
}

impl Founding {
    /// With a `key`, the id and the tokens depend only on it and on the store's `salt`, so a repeat finds them again.
    pub fn new(request: &NewTable, salt: &Secret, now: Millis) -> Result<(Self, Created), Problem> {
        let setup =
            Setup::new(request.game, request.seats.len(), &request.options.clone().unwrap_or_default())?;
        Self::with_setup(setup, request, salt, now)
    }

    pub fn with_setup(
        setup: Setup,
        request: &NewTable,
        salt: &Secret,
        now: Millis,
    ) -> Result<(Self, Created), Problem> {
        let key = Key::given(request.key.as_deref())?;
        let mut created = Created {
            id: table_id(salt, &key),
            tokens: Vec::new(),
            host: salt.derive("host", &key),
            invite: salt.derive("invite", &key),
        };
        let mut seats = Vec::new();
        for (number, colour) in colours(&setup, request)?.into_iter().enumerate() {
            let player: Player = request.seats[number].parse()?;
            let token = (player == Player::Me).then(|| salt.derive(&format!("seat {number}"), &key));
            let name = request.names.as_ref().and_then(|names| names.get(number)?.as_deref());
            seats.push(Seat {
                name: tidy_name(name)?,
                token: token.as_deref().map(Hashed::of),
                computer: if let Player::Computer(level) = player { Some(level) } else { None },
                ..Seat::open(colour)
            });
            created.tokens.push(token);
        }
        let header = Header {
            setup,
            seats,
            starter: if request.lobby == Some(true) { Starter::Host } else { Starter::Itself },
            turn_seconds: request.turn_seconds.map(check_turn_seconds).transpose()?,
            created: unix_seconds(),
            seed: Secret::random(),
            salt: Secret::random(),
            host: Hashed::of(&created.host),
            invite: Hashed::of(&created.invite),
        };
        Ok((Self::from_header(created.id.clone(), header, now)?, created))
    }

    fn from_header(id: String, header: Header, now: Millis) -> Result<Self, Problem> {
        let table = Table::blank(id, header, now)?;
        let mut draft = table.draft(now);
        draft.settle()?;
        Ok(Self { table, draft })
    }

    pub fn into_table(self) -> Table {
        let Self { mut table, draft } = self;
        table.adopt(draft);
        table
    }
}

impl Table {
    /// Its id depends on this table alone, so two people who ask at once get the same rematch.
    pub fn rematch(&self, caller: Caller, swap: bool, now: Millis) -> Result<Founding, Problem> {
        let old = &self.state.header;
        caller.require(caller != Caller::Spectator, "Only a player or the host can ask for a rematch.")?;
        if self.state.status() != Status::Over {
            return Err(ErrorCode::Conflict.because("Finish this game before the rematch."));
        }
        let returning = |seat: &Seat| Seat {
            name: seat.name.clone(),
            token: seat.token,
            computer: seat.computer.filter(|_| seat.token.is_none()),
            ..Seat::open(seat.colour)
        };
        let mut seats: Vec<Seat> = self.state.seats.iter().map(returning).collect();
        if swap {
            seats.reverse();
        }
        if !old.setup.has_free_colours() {
            seats.iter_mut().zip(old.setup.colours()).for_each(|(seat, &colour)| seat.colour = colour);
        }
        // A lobby lets people add their randomness, and keeps a clock from running before they arrive.
        let waits = old.starter != Starter::Itself && (old.setup.has_chance() || old.turn_seconds.is_some());
        let header = Header {
            seats,
            starter: if waits { Starter::AnySeat } else { Starter::Itself },
            created: unix_seconds(),
            seed: Secret::random(),
            salt: Secret::random(),
            ..Header::clone(old)
        };
        Founding::from_header(table_id(&old.salt, &Key::given(Some("rematch"))?), header, now)
    }

    /// Whether a repeated key asks for this same table.
    pub fn was_founded_like(&self, other: &Self) -> bool {
        let tokens =
            |table: &Self| table.state.header.seats.iter().map(|seat| seat.token).collect::<Vec<_>>();
        self.setup().game == other.setup().game && tokens(self) == tokens(other)
    }
}

fn table_id(salt: &Secret, key: &Key) -> String {
    salt.derive("table", key)[..ID_CHARACTERS].to_owned()
}

fn colours(setup: &Setup, request: &NewTable) -> Result<Vec<Colour>, Problem> {
    let usual = setup.colours().iter().copied().take(request.seats.len()).collect::<Vec<_>>();
    let Some(chosen) = request.colours.clone().filter(|chosen| *chosen != usual) else { return Ok(usual) };
    let is_free = |(seat, colour)| setup.colours().contains(colour) && !chosen[..seat].contains(colour);
    if !setup.has_free_colours() {
        Err(ErrorCode::Malformed
            .because("In checkers, seat 0 is black and seat 1 is white: order the seats instead."))
    } else if chosen.len() != usual.len() || !chosen.iter().enumerate().all(is_free) {
        Err(ErrorCode::Malformed
            .because("Give each seat a colour of its own: red, blue, green, yellow, purple or orange."))
    } else {
        Ok(chosen)
    }
}

fn check_turn_seconds(seconds: u32) -> Result<u32, Problem> {
    let (least, most) = limits::TURN_SECONDS.into_inner();
    limits::TURN_SECONDS.contains(&seconds).then_some(seconds).ok_or_else(|| {
        ErrorCode::Malformed
            .because(format!("turn_seconds runs from {least} to {most}. Leave it out for no clock."))
    })
}

fn unix_seconds() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
