//! A table as a referee sends it. Only what the protocol promises is required; the rest sharpens the play.

use std::collections::BTreeMap;

use anyhow::Result;
use crownfield_core::wire::risk::{Holding, Phase, RiskMap};
use crownfield_risk::{Goal, Options, Seat};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Question {
    #[serde(default)]
    pub id: Value,
    pub seat: Seat,
    pub view: View,
    pub legal: Vec<Choice>,
    #[serde(default)]
    options: BTreeMap<String, Value>,
    pub map: Option<RiskMap>,
}

#[derive(Deserialize)]
pub struct View {
    pub phase: Phase,
    pub territories: BTreeMap<String, Holding>,
    #[serde(default)]
    pub to_place: u32,
    #[serde(default)]
    pub hand: Vec<Card>,
    pub cards: Vec<usize>,
    #[serde(default)]
    pub sets_traded: u32,
    pub battle: Option<Battle>,
    pub capitals: Option<Vec<Option<String>>>,
    pub mission: Option<Value>,
    pub round: Option<u32>,
    pub last_round: Option<u32>,
    pub card_earned: Option<bool>,
    #[serde(default)]
    pub players: Vec<Player>,
    #[serde(default)]
    pub team_hands: Vec<Option<Vec<Card>>>,
}

#[derive(Deserialize)]
pub struct Card {
    pub card: String,
}

#[derive(Deserialize)]
pub struct Battle {
    pub from: String,
    pub to: String,
    pub dice: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Player {
    pub standing: String,
    pub to_deploy: u32,
}

#[derive(Deserialize)]
pub struct Choice {
    pub action: String,
    min: Option<u32>,
    max: Option<u32>,
}

impl Question {
    pub fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        for (name, value) in self.options.iter().filter(|(_, value)| !value.is_null()) {
            options.set(name, &value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
        }
        // What the view shows settles the options that a referee doesn't send.
        options.fog |= self.view.territories.values().any(|holding| holding.hidden == Some(true));
        if self.view.capitals.is_some() || self.view.phase == Phase::Capital {
            options.goal = Goal::Capitals;
        } else if self.view.mission.is_some() {
            options.goal = Goal::Missions;
        }
        Ok(options)
    }

    pub fn offers(&self, verb: &str) -> bool {
        self.legal.iter().any(|choice| choice.verb() == verb)
    }
}

impl View {
    pub fn held_by(&self, seat: Seat) -> usize {
        self.territories.values().filter(|holding| holding.owner.map(Seat::from) == Some(seat)).count()
    }
}

impl Choice {
    pub fn verb(&self) -> &str {
        self.action.split(' ').next().unwrap_or_default()
    }

    /// With the largest closing number that it takes.
    pub fn at_most(&self) -> String {
        self.max.map_or_else(|| self.action.clone(), |max| format!("{} {max}", self.action))
    }

    pub fn admits(&self, action: &str) -> bool {
        let number = action.strip_prefix(&self.action).and_then(|rest| rest.strip_prefix(' ')?.parse().ok());
        match (self.min, self.max, number) {
            (Some(min), Some(max), Some(number)) => (min..=max).contains(&number),
            _ => action == self.action,
        }
    }
}
