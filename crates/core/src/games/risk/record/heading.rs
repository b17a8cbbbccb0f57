//! The lines of a record that come before the game.

use crownfield_risk::{Map, Options};

use super::NEWEST_FORMAT;
use crate::games::risk::{Position, begin_at, setup_on};
use crate::games::{Board, Setup};
use crate::wire::Problem;
use crate::wire::page::ReplaySeat;

pub struct Heading {
    pub seed_hash: String,
    pub seats: Vec<ReplaySeat>,
    pub options: Options,
    pub map: std::sync::Arc<Map>,
    pub position: Option<Position>,
}

impl Heading {
    pub fn new() -> Self {
        Self {
            seed_hash: String::new(),
            seats: Vec::new(),
            options: Options::default(),
            map: Map::classic(),
            position: None,
        }
    }

    /// Reads the lines that a record begins with, as far as they are sound.
    pub fn of(record: &str) -> Self {
        let mut heading = Self::new();
        for line in record.lines().map(str::trim).filter(|line| !is_skipped(line)) {
            if heading.read(line) != Ok(true) {
                break;
            }
        }
        heading
    }

    pub fn setup(&self) -> Result<Setup, Problem> {
        let setup = setup_on(&self.map, self.seats.len(), &self.options)?;
        Ok(self.position.iter().cloned().fold(setup, begin_at))
    }

    /// Takes in a line, or returns false for one that isn't part of the heading.
    pub fn read(&mut self, line: &str) -> Result<bool, String> {
        let (word, rest) = first_word(line);
        match word {
            "seed-hash" if self.seed_hash.is_empty() => self.seed_hash = rest.to_ascii_lowercase(),
            "format" if rest.parse().is_ok_and(|format| (1..=NEWEST_FORMAT).contains(&format)) => {}
            "format" => {
                return Err(format!("This Crownfield reads formats up to {NEWEST_FORMAT}: upgrade it."));
            }
            "seat" => {
                let seat = self.read_seat(rest);
                let number = self.seats.len();
                self.seats
                    .push(seat.ok_or_else(|| format!("Expected a line such as: seat {number} red \"Ann\""))?);
            }
            "option" => {
                let (name, value) = first_word(rest);
                self.options.set(name, value).map_err(|error| error.to_string())?;
            }
            "map" => self.map = Board::from_stored(rest).map_err(|problem| problem.message)?.map.clone(),
            "position" if self.position.is_some() => return Err("A record has one position at most.".into()),
            "position" => {
                let position = serde_json::from_str(rest);
                self.position = Some(position.map_err(|error| format!("The position is damaged: {error}."))?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read_seat(&self, text: &str) -> Option<ReplaySeat> {
        let (number, rest) = first_word(text);
        let (colour, name) = first_word(rest);
        (number.parse() == Ok(self.seats.len())).then_some(())?;
        Some(ReplaySeat {
            colour: serde_json::from_value(colour.into()).ok()?,
            name: serde_json::from_str(name).ok()?,
        })
    }
}

pub fn is_skipped(line: &str) -> bool {
    line.is_empty() || line.starts_with('#')
}

pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
