//! The words that stored rows use. Each mirrors a wire type, so that a change to the API can't change what is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

mod wire {
    pub use crate::wire::events::EventFormat;
    pub use crate::wire::players::Wait;
    pub use crate::wire::*;
}

macro_rules! terms {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($variant),* }

        impl From<wire::$name> for $name {
            fn from(it: wire::$name) -> Self {
                match it { $(wire::$name::$variant => Self::$variant),* }
            }
        }

        impl From<$name> for wire::$name {
            fn from(it: $name) -> Self {
                match it { $($name::$variant => Self::$variant),* }
            }
        }
    )*};
}

terms! {
    GameKind { Checkers, Risk }
    Level { Beginner, Two, Casual, Four, Five, Six, Club, Eight, Nine, Expert }
    Colour { Black, White, Red, Blue, Green, Yellow, Purple, Orange }
    Motion { Takeback, LastRound }
    Status { Lobby, Playing, Paused, Over }
    Wait { Invitation, Rematch, Turn, StandIn, Vote, Offer, Start, Pairing }
    EventFormat { RoundRobin, Swiss, League, Season }
    Cause { Automatic, Clock }
    EndCode {
        Resignation, Time, Stopped, Forfeit, Deadline, CalledOff, NoPieces, NoMoves, Agreement, Repetition, FortyMoves,
        Conquest, Capitals, Mission, Share, MostTerritories, MostArmies, Level, Challenge
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, OptionValue>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum OptionValue {
    Flag(bool),
    Number(u32),
    Text(String),
}

impl From<wire::Options> for Options {
    fn from(options: wire::Options) -> Self {
        let value = |value| match value {
            wire::OptionValue::Flag(flag) => OptionValue::Flag(flag),
            wire::OptionValue::Number(number) => OptionValue::Number(number),
            wire::OptionValue::Text(text) => OptionValue::Text(text),
        };
        Self(options.into_iter().map(|(name, it)| (name, value(it))).collect())
    }
}

impl From<Options> for wire::Options {
    fn from(options: Options) -> Self {
        let value = |value| match value {
            OptionValue::Flag(flag) => wire::OptionValue::Flag(flag),
            OptionValue::Number(number) => wire::OptionValue::Number(number),
            OptionValue::Text(text) => wire::OptionValue::Text(text),
        };
        options.0.into_iter().map(|(name, it)| (name, value(it))).collect()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Listener {
    Team,
    Seat(u8),
}

impl From<wire::Listener> for Listener {
    fn from(listener: wire::Listener) -> Self {
        match listener {
            wire::Listener::Team => Self::Team,
            wire::Listener::Seat(seat) => Self::Seat(seat),
        }
    }
}

impl From<Listener> for wire::Listener {
    fn from(listener: Listener) -> Self {
        match listener {
            Listener::Team => Self::Team,
            Listener::Seat(seat) => Self::Seat(seat),
        }
    }
}

impl Options {
    /// How many teams play, if there are teams. Seat `s` is on team `s % teams`.
    pub fn teams(&self) -> Option<usize> {
        match self.0.get("teams") {
            Some(&OptionValue::Number(teams @ 1..)) => Some(teams as usize),
            _ => None,
        }
    }
}
