//! A challenge's goal, and when the challenge ends. That is between turns, so that each can be judged whole.

use crownfield_risk::{Continent, Map, Seat, Status, Territory, View};
use serde::{Deserialize, Serialize};

use crate::wire::{self, ChallengeEnd as End, Colour};

/// What a challenge asks of the seat on turn. This is the form in logs and records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// In days since 1970.
    pub day: u32,
    pub goal: Goal,
    /// How many of their own turns the player has.
    pub turns: u32,
    pub expert_score: u32,
    /// In how many of 100 tries the expert reaches the goal.
    pub expert_reaches: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Take this seat's last territory.
    Eliminate(u8),
    /// Begin a later turn with all of the continent of this id.
    Hold(String),
    /// End a turn with a territory in a continent that a rival had whole.
    Break(String),
}

#[derive(Clone, Copy)]
enum Target {
    Seat(Seat),
    Hold(Continent),
    Break(Continent),
}

/// A challenge under way.
#[derive(Clone)]
pub struct Quest {
    terms: Terms,
    target: Target,
    pub seat: Seat,
    /// The round and the seat of the turn that was last seen.
    turn: (u32, Seat),
    played: u32,
    pub end: Option<End>,
}

fn continent(id: &str, map: &Map) -> Result<Continent, String> {
    map.continents()
        .find(|&it| map.continent_id(it) == id)
        .ok_or_else(|| format!("The map has no continent \"{id}\"."))
}

impl Quest {
    /// `start` shows the whole board, with the player on turn.
    pub fn new(terms: &Terms, start: &View) -> Result<Self, String> {
        let (seat, map) = (start.turn(), start.map());
        let is_rival = |other| other < start.players() && !start.are_allied(seat, other);
        let target = match &terms.goal {
            &Goal::Eliminate(other) => Target::Seat(other.into()),
            Goal::Hold(id) => Target::Hold(continent(id, map)?),
            Goal::Break(id) => Target::Break(continent(id, map)?),
        };
        let holds = |other, wanted| is_rival(other) && start.continents_of(other).any(|it| it == wanted);
        match target {
            _ if terms.turns == 0 => Err("A challenge needs at least 1 turn.".into()),
            Target::Seat(other) if !is_rival(other) || start.territory_count(other) == 0 => {
                Err(format!("Seat {other} is no rival on the board, so it can't be eliminated."))
            }
            Target::Break(wanted) if !(0..start.players()).any(|other| holds(other, wanted)) => {
                Err("No rival holds the continent that is to be broken.".into())
            }
            _ => Ok(Self {
                terms: terms.clone(),
                target,
                seat,
                turn: (start.round(), seat),
                played: 0,
                end: None,
            }),
        }
    }

    /// Looks at the whole board after each step, and says whether the challenge is over.
    pub fn follow(&mut self, view: &View) -> bool {
        let before = std::mem::replace(&mut self.turn, (view.round(), view.turn()));
        let has_passed = before != self.turn;
        let has_played = has_passed && before.1 == self.seat;
        self.played += u32::from(has_played);
        self.end = self.end.or(match (view.status(self.seat), view.outcome()) {
            (Status::Resigned, _) => Some(End::Resigned),
            (Status::Eliminated, _) => Some(End::Eliminated),
            (_, Some(outcome)) if outcome.winner == Some(self.seat) => Some(End::Reached),
            (_, Some(_)) => Some(End::OutOfTurns),
            _ if has_passed => self.between_turns(view, has_played),
            _ => None,
        });
        self.end.is_some()
    }

    /// `has_played` says that the turn just ended was the player's.
    fn between_turns(&self, view: &View, has_played: bool) -> Option<End> {
        match self.target {
            Target::Hold(_) if self.is_met(view) && view.turn() != self.seat => None,
            Target::Seat(_) if self.is_met(view) && !has_played => Some(End::Forestalled),
            _ if self.is_met(view) => Some(End::Reached),
            _ => (self.played >= self.terms.turns).then_some(End::OutOfTurns),
        }
    }

    fn is_met(&self, view: &View) -> bool {
        match self.target {
            Target::Seat(other) => view.territory_count(other) == 0,
            Target::Hold(wanted) => view.continents_of(self.seat).any(|it| it == wanted),
            Target::Break(wanted) => view.held_in(self.seat, wanted) > 0,
        }
    }

    /// When the goal counts as reached.
    pub fn rule(&self) -> &'static str {
        match self.target {
            Target::Seat(_) => "Take their last territory yourself.",
            Target::Hold(_) => "It has to stay yours until your next turn begins.",
            Target::Break(_) => "End a turn with a territory there.",
        }
    }

    /// The territories that the goal is about.
    fn objectives(&self, view: &View) -> Vec<Territory> {
        match self.target {
            Target::Seat(other) => view.territories_of(other).collect(),
            Target::Hold(wanted) | Target::Break(wanted) => view.map().members(wanted).to_vec(),
        }
    }

    pub fn shown(&self, view: &View, colours: &[Colour]) -> wire::Challenge {
        let name = |continent| view.map().continent_name(continent);
        let goal = match self.target {
            Target::Seat(other) => format!("Eliminate {}", colours.get(other).map_or("", |it| it.name())),
            Target::Hold(wanted) => format!("Take and hold {}", name(wanted)),
            Target::Break(wanted) => format!("Break into {}", name(wanted)),
        };
        wire::Challenge {
            day: self.terms.day,
            goal,
            turns: self.terms.turns,
            played: self.played,
            objectives: self.objectives(view).into_iter().map(|at| view.map().id(at).to_owned()).collect(),
            is_met: self.is_met(view),
            end: self.end,
        }
    }
}
