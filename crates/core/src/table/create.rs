//! Making a table, for a person or for an event.

use std::sync::Arc;

use super::limits::check_range;
use super::log::terms::Wait;
use super::log::{FirstSeat, GameClock, Header, Starter, Venue};
use super::players::{needs_a_player, seated_twice};
use super::seats::tidy_name;
use super::secrets::{Hashed, Key, Secret};
use super::{Draft, Moment, Occupant, Person, Table, WallTime, limits, read_rfc_3339};
use crate::games::Setup;
use crate::wire::{Colour, Created, ErrorCode, NewTable, Problem};

/// Long enough that nobody can guess a table to watch.
const ID_CHARACTERS: usize = 16;

/// A table that exists once its first commit is stored.
pub struct Founding {
    pub table: Table,
    pub draft: Draft,
}

/// The players that a request for a table concerns.
#[derive(Default)]
pub struct Company {
    pub maker: Option<Person>,
    /// Those that the maker may challenge. A `player:ID` seat has to name one of them.
    pub rivals: Vec<Person>,
    /// The club and the season that the request names, once the maker is known to belong there.
    pub venue: Option<Venue>,
}

impl Company {
    /// The ids in a request's `player:ID` seats.
    pub fn named_in(request: &NewTable) -> impl Iterator<Item = &str> {
        request.seats.iter().filter_map(|seat| challenged(seat))
    }

    fn rival(&self, id: &str) -> Result<&Person, Problem> {
        let rival = self.rivals.iter().find(|rival| rival.id == id);
        rival.ok_or_else(|| match self.maker {
            Some(_) => ErrorCode::Forbidden.because(
                "You can challenge only a player that you have finished a game with, or a club mate. Send others the invite.",
            ),
            None => ErrorCode::Unauthorized.because("Only a player can challenge another: send X-Player."),
        })
    }
}

fn challenged(seat: &str) -> Option<&str> {
    seat.strip_prefix("player:")
}

/// What a new table needs from the world outside.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub now: Moment,
    /// The store's own, which never changes.
    pub salt: Secret,
    /// The seed of the dice.
    pub seed: Secret,
    /// Random, and used for this table only.
    pub fresh: Secret,
}

impl Occasion {
    /// For a table that nobody can reach, whose dice don't matter.
    pub const UNSTORED: Self = Self {
        now: Moment { running: 0, wall: None },
        salt: Secret([0; 32]),
        seed: Secret([0; 32]),
        fresh: Secret([0; 32]),
    };

    pub(super) fn created(&self) -> u64 {
        self.now.wall.unwrap_or(0) / 1000
    }
}

impl Founding {
    /// With a `key`, the id and the tokens depend only on it and on the store's `salt`, so a repeat finds them again.
    pub fn new(request: &NewTable, occasion: &Occasion) -> Result<(Self, Created), Problem> {
        let setup =
            Setup::new(request.game, request.seats.len(), &request.options.clone().unwrap_or_default())?;
        Self::with_setup(setup, request, occasion)
    }

    pub fn with_setup(
        setup: Setup,
        request: &NewTable,
        occasion: &Occasion,
    ) -> Result<(Self, Created), Problem> {
        Self::for_players(setup, request, &Company::default(), occasion)
    }

    /// The maker gets the first `me` seat, and the host's powers.
    pub fn for_players(
        mut setup: Setup,
        request: &NewTable,
        company: &Company,
        occasion: &Occasion,
    ) -> Result<(Self, Created), Problem> {
        let (salt, key) = (&occasion.salt, Key::given(request.key.as_deref(), &occasion.fresh)?);
        let mut created = Created {
            id: table_id(salt, &key),
            tokens: Vec::new(),
            host: salt.derive("host", &key),
            invite: salt.derive("invite", &key),
        };
        setup.draw_lots(salt.lot(&format!("lot {}", created.id)));
        let (mut seats, mut maker) = (Vec::<FirstSeat>::new(), company.maker.as_ref());
        for (number, colour) in colours(&setup, request)?.into_iter().enumerate() {
            let rival = challenged(&request.seats[number]).map(|id| company.rival(id)).transpose()?;
            let occupant = if rival.is_some() {
                Occupant::Me
            } else {
                Occupant::read(&request.seats[number], setup.game)?
            };
            let person = rival.or_else(|| maker.take_if(|_| occupant == Occupant::Me));
            let token = (occupant == Occupant::Me).then(|| salt.derive(&format!("seat {number}"), &key));
            // Nobody names another player.
            let name = request
                .names
                .as_ref()
                .and_then(|names| names.get(number)?.as_deref())
                .filter(|_| rival.is_none());
            let player = person.map(|person| person.id.clone());
            if player.is_some() && seats.iter().any(|seat| seat.player == player) {
                return Err(ErrorCode::Conflict.because("That seats one player twice."));
            }
            seats.push(FirstSeat {
                name: tidy_name(name)?.or_else(|| person?.name.clone()),
                token: token.as_deref().map(Hashed::of),
                computer: if let Occupant::Computer(level) = occupant { Some(level.into()) } else { None },
                colour: colour.into(),
                player,
                invited: rival.map(|_| Wait::Invitation),
            });
            created.tokens.push(token.filter(|_| rival.is_none()));
        }
        if request.rated == Some(true)
            && seats.iter().any(|seat| seat.token.is_some() && seat.player.is_none())
        {
            return Err(if company.maker.is_some() { seated_twice() } else { needs_a_player() });
        }
        let starter = match request.lobby {
            // Whoever accepts a challenge needn't wait for its maker to come back.
            Some(true) if seats.iter().any(|seat| seat.invited.is_some()) => Starter::AnySeat,
            Some(true) => Starter::Host,
            _ => Starter::Itself,
        };
        let header = Header {
            starter,
            host_player: company.maker.as_ref().map(|maker| maker.id.clone()),
            venue: company.venue.clone(),
            host: Hashed::of(&created.host),
            invite: Hashed::of(&created.invite),
            ..header(setup, seats, request, occasion)?
        };
        Ok((Self::from_header(created.id.clone(), header, occasion.now)?, created))
    }

    /// An event's table. Nobody is told a token for it: its players come as themselves, and it has no host.
    pub fn for_fixture(
        id: String,
        setup: Setup,
        request: &NewTable,
        players: &[Person],
        venue: Venue,
        occasion: &Occasion,
    ) -> Result<Self, Problem> {
        let seat = |(person, &colour): (&Person, &Colour)| FirstSeat {
            name: person.name.clone(),
            colour: colour.into(),
            token: Some(unknown_token(occasion, &person.id)),
            computer: None,
            player: Some(person.id.clone()),
            invited: Some(Wait::Pairing),
        };
        let seats = players.iter().zip(setup.colours()).map(seat).collect();
        let waits = venue.fixture.as_ref().is_some_and(|fixture| fixture.arrival_seconds.is_some());
        let starter = if waits { Starter::Arrival } else { Starter::Itself };
        let header = Header { starter, venue: Some(venue), ..header(setup, seats, request, occasion)? };
        Self::from_header(id, header, occasion.now)
    }

    pub(super) fn from_header(id: String, header: Header, now: Moment) -> Result<Self, Problem> {
        let table = Table::blank(id, Arc::new(header), now)?;
        Ok(Self { draft: table.draft(now), table })
    }

    /// For a store whose tables have to be told from another's by their ids.
    pub fn with_id_prefix(mut self, prefix: &str) -> Self {
        self.table.id.insert_str(0, prefix);
        self
    }

    /// The table, for a caller who stores nothing.
    pub fn into_table(self) -> Result<Table, Problem> {
        let Self { mut table, draft } = self;
        table.adopt(draft.seal()?.advance);
        Ok(table)
    }
}

impl Table {
    /// Whether a repeated key asks for this same table. Any other request must not be given its tokens.
    pub fn was_founded_like(&self, other: &Self) -> bool {
        let (own, other) = (&self.state.header, &other.state.header);
        own.setup.is_like(&other.setup)
            && (&own.host_player, own.rated, &own.venue, own.game_clock)
                == (&other.host_player, other.rated, &other.venue, other.game_clock)
            && (own.ends_at, own.whispers) == (other.ends_at, other.whispers)
            && (&own.seats, own.starter, own.turn_seconds, own.delay_seconds)
                == (&other.seats, other.starter, other.turn_seconds, other.delay_seconds)
    }
}

/// Checks what every request for a table has, and leaves it with no host and no invite.
fn header(
    setup: Setup,
    seats: Vec<FirstSeat>,
    request: &NewTable,
    occasion: &Occasion,
) -> Result<Header, Problem> {
    let rated = request.rated == Some(true);
    if rated && !setup.starts_as_usual() {
        return Err(ErrorCode::Malformed.because(
            "A rated game starts from the usual position: leave out the option that sets another.",
        ));
    }
    Ok(Header {
        turn_seconds: check_range("turn_seconds", request.turn_seconds, limits::TURN_SECONDS)?,
        delay_seconds: check_range("delay_seconds", request.delay_seconds, limits::DELAY_SECONDS)?,
        game_clock: game_clock(&setup, request)?,
        ends_at: request.ends_at.as_deref().map(|time| time_to_end(&setup, time)).transpose()?,
        whispers: request.whispers == Some(true),
        setup,
        seats,
        rated,
        starter: Starter::Itself,
        host_player: None,
        venue: None,
        created: occasion.created(),
        seed: occasion.seed,
        salt: occasion.fresh.child("salt"),
        host: unknown_token(occasion, "host"),
        invite: unknown_token(occasion, "invite"),
    })
}

fn unknown_token(occasion: &Occasion, holder: &str) -> Hashed {
    Hashed::of(&String::from(occasion.fresh.child(holder)))
}

pub(super) fn table_id(salt: &Secret, key: &Key) -> String {
    salt.derive("table", key)[..ID_CHARACTERS].to_owned()
}

fn colours(setup: &Setup, request: &NewTable) -> Result<Vec<Colour>, Problem> {
    let usual = setup.colours().iter().copied().take(request.seats.len()).collect::<Vec<_>>();
    let Some(chosen) = request.colours.clone().filter(|chosen| *chosen != usual) else { return Ok(usual) };
    let is_free = |(seat, colour)| setup.colours().contains(colour) && !chosen[..seat].contains(colour);
    let names: Vec<String> = setup.colours().iter().map(|colour| colour.name().to_lowercase()).collect();
    if !setup.has_free_colours() {
        let fixed: Vec<String> =
            names.iter().enumerate().map(|(seat, name)| format!("seat {seat} is {name}")).collect();
        Err(ErrorCode::Malformed
            .because(format!("In this game, {}: order the seats instead.", fixed.join(" and "))))
    } else if chosen.len() != usual.len() || !chosen.iter().enumerate().all(is_free) {
        Err(ErrorCode::Malformed
            .because(format!("Give each seat a colour of its own, from {}.", names.join(", "))))
    } else {
        Ok(chosen)
    }
}

fn game_clock(setup: &Setup, request: &NewTable) -> Result<Option<GameClock>, Problem> {
    let increment = check_range("increment_seconds", request.increment_seconds, limits::INCREMENT_SECONDS)?;
    let refuse = |why| Err(ErrorCode::Malformed.because(why));
    match (check_range("game_seconds", request.game_seconds, limits::GAME_SECONDS)?, increment) {
        (None, None) => Ok(None),
        _ if !setup.takes_a_game_clock() => refuse("This game has no game clock: use turn_seconds."),
        (None, Some(_)) => refuse("increment_seconds adds to game_seconds: give that too."),
        (Some(game_seconds), _) => {
            Ok(Some(GameClock { game_seconds, increment_seconds: increment.unwrap_or(0) }))
        }
    }
}

fn time_to_end(setup: &Setup, text: &str) -> Result<WallTime, Problem> {
    let refuse = |why| ErrorCode::Malformed.because(why);
    if !setup.takes_a_last_round() {
        return Err(refuse("This game has no last round to call: leave out ends_at."));
    }
    read_rfc_3339(text).ok_or_else(|| refuse("Write ends_at in RFC 3339, such as 2027-03-05T22:30:00+01:00."))
}
