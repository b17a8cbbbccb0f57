//! What `checkers play` and `risk play` share.

use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use crownfield_core::games::Setup;
use crownfield_core::wire::{GameKind, Level, NewTable};

use super::data_folder::DataFolder;
use crate::terminal::{self, Resume, Wish};

#[derive(clap::Args)]
pub struct Sitting {
    /// Start a new game, even if one is unfinished
    #[arg(long, group = "choices")]
    new: bool,
    /// How well the computer plays. Checkers also has levels 1 to 10 [default: casual]
    #[arg(long, value_parser = level_parser(), group = "choices")]
    level: Option<String>,
    /// Who plays each seat, in order: me, me:NAME or a level
    #[arg(long, value_delimiter = ',', value_name = "LIST", conflicts_with = "level", group = "choices")]
    seats: Vec<Sitter>,
    /// Open the saved game with this number
    #[arg(long, value_name = "NUMBER", conflicts_with = "choices")]
    resume: Option<u32>,
    #[command(flatten)]
    data: DataFolder,
}

/// The group of every flag that describes a new game.
pub fn choices() -> clap::ArgGroup {
    clap::ArgGroup::new("choices").multiple(true)
}

#[derive(Clone)]
pub enum Sitter {
    Person(Option<String>),
    /// With its level as it was written.
    Computer(String),
}

/// The numbers are for checkers alone, and a table of Risk refuses them.
fn level_parser() -> PossibleValuesParser {
    let numbers =
        ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"].map(|it| PossibleValue::new(it).hide(true));
    PossibleValuesParser::new(Level::NAMED.map(|level| level.name().into()).into_iter().chain(numbers))
}

impl FromStr for Sitter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        match text.split_once(':') {
            None if text == "me" => Ok(Self::Person(None)),
            Some(("me", name)) => Ok(Self::Person(Some(name.to_owned()))),
            _ => Some(text.strip_prefix("bot:").unwrap_or(text))
                .filter(|level| Level::read(level, GameKind::Checkers).is_some())
                .map(|level| Self::Computer(level.to_owned()))
                .ok_or("a seat is me, me:NAME, beginner, casual, club or expert, or in checkers 1 to 10"),
        }
    }
}

impl Sitting {
    /// The `--seats`, or else one person at the seat `mine` among computers.
    pub fn seats(&self, players: usize, mine: usize) -> Vec<Sitter> {
        let computer = Sitter::Computer(self.level.as_deref().unwrap_or(Level::Casual.name()).to_owned());
        let usual = |seat| if seat == mine { Sitter::Person(None) } else { computer.clone() };
        if self.seats.is_empty() { (0..players).map(usual).collect() } else { self.seats.clone() }
    }

    /// `has_choices` says whether the game's own flags asked for anything.
    pub fn play(&self, setup: Setup, seats: &[Sitter], has_choices: bool) -> Result<ExitCode> {
        let has_a_person = seats.iter().any(|seat| matches!(seat, Sitter::Person(_)));
        anyhow::ensure!(has_a_person, "no seat is yours: put me among the --seats");
        let describe = |seat: &Sitter| match seat {
            Sitter::Person(name) => ("me".to_owned(), name.clone()),
            Sitter::Computer(level) => (format!("bot:{level}"), None),
        };
        let (players, names) = seats.iter().map(describe).unzip();
        let request = NewTable { names: Some(names), ..NewTable::plain(setup.game, players) };
        let resume = match self.resume {
            Some(number) => Resume::Number(number),
            None if self.new => Resume::Never,
            None if has_choices || self.level.is_some() || !self.seats.is_empty() => Resume::LatestIfAlike,
            None => Resume::Latest,
        };
        terminal::play(&self.data.create()?, self.data.aids(), &Wish { setup, request, resume })?;
        Ok(ExitCode::SUCCESS)
    }
}
