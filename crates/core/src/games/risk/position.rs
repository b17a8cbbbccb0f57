//! The start of a turn, from which a table begins in place of the set-up.

use std::sync::Arc;

use crownfield_risk::{self as rules, Card, Map, Mission, Options, State, Territory};
use serde::{Deserialize, Serialize};

use super::quest::Terms;

/// The form in logs and records, which docs/dice.md describes. Lists run by seat, or in the map's order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub turn: u8,
    round: u32,
    first: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_round: Option<u32>,
    owners: Vec<u8>,
    armies: Vec<u32>,
    /// A card is `None` where the hands are still secret.
    hands: Vec<Vec<Option<String>>>,
    traded: Vec<String>,
    sets_traded: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    capitals: Vec<Option<String>>,
    /// Places in [`Mission::ALL`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missions: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Terms>,
}

impl Position {
    /// `None` unless a turn has just begun.
    pub fn of(state: &State) -> Option<Self> {
        let (setup, view) = (state.to_setup()?, state.view_of_whole_board());
        let id = |card: &Card| card.id(&setup.map).to_owned();
        let capital = |seat| view.capital(seat).map(|at| setup.map.id(at).to_owned());
        let number = |mission| Mission::ALL.iter().position(|card| card == mission).map(|at| at as u8);
        Some(Self {
            turn: setup.turn as u8,
            round: setup.round,
            first: setup.first_player? as u8,
            last_round: setup.last_round,
            owners: setup.owners.iter().flatten().map(|&seat| seat as u8).collect(),
            armies: setup.armies.clone(),
            hands: setup.hands.iter().map(|hand| hand.iter().map(id).map(Some).collect()).collect(),
            traded: setup.traded.iter().map(id).collect(),
            sets_traded: setup.sets_traded,
            resigned: setup.resigned.iter().map(|&seat| seat as u8).collect(),
            capitals: (0..setup.players).filter(|_| !setup.capitals.is_empty()).map(capital).collect(),
            missions: setup.missions.iter().filter_map(number).collect(),
            challenge: None,
        })
    }

    /// As a record states it until the game is over.
    pub fn without_secrets(&self) -> Self {
        let hands = self.hands.iter().map(|hand| vec![None; hand.len()]).collect();
        Self { hands, missions: Vec::new(), ..self.clone() }
    }

    pub fn hides_cards(&self) -> bool {
        self.hands.iter().flatten().any(Option::is_none)
    }

    /// Checks it. Any card that is left stands in for a secret one.
    pub fn state(&self, map: &Arc<Map>, options: Options, players: usize) -> Result<State, String> {
        let for_each_seat = |listed: usize| listed == 0 || listed == players;
        if ![self.hands.len(), self.capitals.len(), self.missions.len()].into_iter().all(for_each_seat) {
            return Err(format!("Hands, capitals and missions are listed for each of the {players} seats."));
        }
        let card = |id: &String| Card::parse(id, map).map_err(|error| error.to_string());
        let mut setup = rules::Setup::new(map.clone(), players);
        setup.traded = self.traded.iter().map(card).collect::<Result<_, _>>()?;
        let mut spare: Vec<Card> = map.territories().map(Card::Territory).chain([Card::Wild; 2]).collect();
        for traded in &setup.traded {
            spare.iter().position(|it| it == traded).map(|at| spare.remove(at));
        }
        let mut held = |id: &Option<String>| match id {
            Some(id) => card(id),
            None => spare.pop().ok_or_else(|| "The hands hold more cards than there are.".to_owned()),
        };
        for hand in &self.hands {
            setup.hands.push(hand.iter().map(&mut held).collect::<Result<_, _>>()?);
        }
        for (seat, capital) in self.capitals.iter().enumerate() {
            match capital {
                Some(id) => {
                    setup.capitals.push(Territory::parse(id, map).map_err(|error| error.to_string())?)
                }
                None => setup.without_capital.push(seat),
            }
        }
        setup.missions =
            self.missions.iter().map_while(|&at| Mission::ALL.get(usize::from(at))).copied().collect();
        setup.owners = self.owners.iter().map(|&seat| Some(seat.into())).collect();
        setup.armies = self.armies.clone();
        setup.resigned = self.resigned.iter().map(|&seat| seat.into()).collect();
        (setup.turn, setup.first_player) = (self.turn.into(), Some(self.first.into()));
        (setup.round, setup.last_round, setup.sets_traded) = (self.round, self.last_round, self.sets_traded);
        (setup.defences, setup.options) = (vec![options.defence; players], options);
        State::from_setup(&setup).map_err(|error| error.to_string())
    }
}
