//! How a game ended. Histories, ratings and standings need nothing else of it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Revision;
use super::card::sitter;
use super::log::terms::{Colour, EndCode, GameKind, Level, Options};
use super::seats::Seat;
use super::state::State;
use super::time::{WallTime, rfc_3339};
use crate::wire;
use crate::wire::profile::{Fate, PlayedGame};

const FORMAT: u32 = 1;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    format: u32,
    pub game: GameKind,
    pub options: Options,
    pub seats: Vec<Finisher>,
    pub winner: Option<u8>,
    pub code: EndCode,
    pub created_at: Option<WallTime>,
    /// Unknown for a game that ended before rows had their time.
    pub finished_at: Option<WallTime>,
    /// The table was rated, each of its people was a player who took part, and no event cut it short.
    #[serde(default)]
    pub rated: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Finisher {
    pub name: Option<String>,
    pub colour: Colour,
    /// Whether it was a person's seat, even if the computer was standing in.
    pub person: bool,
    /// The level of the computer that played it at the end.
    pub computer: Option<Level>,
    pub place: u8,
    /// Absent too for a player who was invited and never came, and in a game that was called off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The computer played for its person at some time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// In an event, it scores nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeited: bool,
}

impl GameResult {
    /// A game that began in the middle is practice, and has none.
    pub(super) fn of(state: &State) -> Option<Self> {
        let setup = &state.header.setup;
        let outcome = state.outcome().filter(|_| setup.outset.is_none())?;
        let played = |seat: &Seat| seat.invited.is_none() && outcome.code != wire::EndCode::CalledOff;
        let finishers = state.finishers.as_ref()?.iter().zip(&outcome.places).zip(0..);
        let finishers = finishers.map(|((seat, &place), number)| Finisher {
            name: seat.name.clone().filter(|_| played(seat)),
            colour: seat.colour.into(),
            person: seat.token.is_some(),
            computer: seat.computer.map(Into::into),
            place,
            player: seat.player.clone().filter(|_| played(seat)),
            helped: seat.helped,
            forfeited: state.has_forfeited(number),
        });
        let seats: Vec<Finisher> = finishers.collect();
        let is_known = |seat: &Finisher| seat.player.is_some() || seat.level().is_some();
        Some(Self {
            format: FORMAT,
            game: setup.game.into(),
            options: setup.options.clone().into(),
            rated: state.header.rated && state.closed.is_none() && seats.iter().all(is_known),
            seats,
            winner: outcome.winner,
            code: outcome.code.into(),
            created_at: state.created_at,
            finished_at: state.finished_at.flatten(),
        })
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a result is plain data")
    }

    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|result: &Self| result.format == FORMAT)
    }

    pub fn kind(&self) -> wire::GameKind {
        self.game.into()
    }

    /// Where it comes in a history, even if nobody knows when it ended.
    pub fn time(&self) -> WallTime {
        self.finished_at.or(self.created_at).unwrap_or(0)
    }

    /// Each player, with their seat.
    pub fn players(&self) -> impl Iterator<Item = (usize, &str)> {
        self.seats.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.player.as_deref()?)))
    }

    pub fn fate(&self, seat: usize) -> Fate {
        match (self.seats[seat].place, self.winner) {
            (1, Some(_)) => Fate::Win,
            (1, None) => Fate::Draw,
            _ => Fate::Loss,
        }
    }

    /// How many sides played. Seat `s` was on side `s % sides`.
    pub fn sides(&self) -> usize {
        self.options.teams().unwrap_or(self.seats.len())
    }

    /// How a seat did against one other.
    pub fn fate_against(&self, seat: usize, other: usize) -> Fate {
        match self.seats[seat].place.cmp(&self.seats[other].place) {
            Ordering::Less => Fate::Win,
            Ordering::Equal => Fate::Draw,
            Ordering::Greater => Fate::Loss,
        }
    }

    /// For a result that has outlived its log.
    pub fn revise(&mut self, Revision { player, heir }: Revision) {
        let heir_sits = self.players().any(|(_, known)| Some(known) == heir);
        for seat in self.seats.iter_mut().filter(|seat| seat.player.as_deref() == Some(player)) {
            seat.player = heir.filter(|_| !heir_sits).map(str::to_owned);
            seat.name.take_if(|_| heir.is_none());
        }
    }

    /// Without what only the store knows.
    pub fn shown_to(self, seat: usize, table: String) -> Option<PlayedGame> {
        self.seats.get(seat)?;
        Some(PlayedGame {
            table,
            game: self.kind(),
            seat: seat as u8,
            places: self.seats.iter().map(|it| it.place).collect(),
            fate: self.fate(seat),
            code: self.code.into(),
            finished_at: rfc_3339(self.time()),
            options: self.options.into(),
            seats: self
                .seats
                .into_iter()
                .map(|it| sitter(it.name, it.colour, it.person, it.computer, it.player))
                .collect(),
            rating: None,
            accuracy: None,
            has_table: true,
        })
    }
}

impl Finisher {
    /// The level of a seat that was the computer's own.
    pub fn level(&self) -> Option<wire::Level> {
        self.computer.filter(|_| !self.person).map(Into::into)
    }

    /// How tallies name it: a player's id, `bot:LEVEL` or `guest`.
    pub fn as_opponent(&self) -> String {
        let level = self.level().map(|level| format!("bot:{}", level.name()));
        self.player.clone().or(level).unwrap_or_else(|| "guest".to_owned())
    }
}
