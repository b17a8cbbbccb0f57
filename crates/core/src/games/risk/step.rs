//! One step of Risk, kept in the rules' own compact terms until somebody asks to see it.

use std::sync::Arc;

use crownfield_risk::{Action, Card, Chance, MAX_PLAYERS, Map, Seat, SetupError, State};

use super::seen::Seen;
use super::{record, show};
use crate::games::Step;
use crate::wire::Event;
use crate::wire::risk::{RiskEvent, RiskSecret};

pub struct RiskStep {
    map: Arc<Map>,
    players: u8,
    taken: Option<(u8, Action)>,
    chances: Box<[Chance]>,
    /// Whose turn it was.
    mover: u8,
    turn: u8,
    round: u32,
    cards: [u16; MAX_PLAYERS],
    eliminated: Option<u8>,
    whole: Seen,
    /// While part of the board is secret: what each seat saw, and then a spectator.
    in_part: Box<[Seen]>,
    /// The cards that a seat drew or took, which it alone may see.
    gained: Option<Box<(u8, Vec<Card>)>>,
}

impl RiskStep {
    pub fn between(
        before: &State,
        after: &State,
        taken: Option<(Seat, Action)>,
        chances: Vec<Chance>,
    ) -> Self {
        let (was, now) = (before.view_of_whole_board(), after.view_of_whole_board());
        let wiped_out = |&seat: &Seat| was.territory_count(seat) > 0 && now.territory_count(seat) == 0;
        let has_secrets = now.options().fog || [&was, &now].into_iter().any(record::is_placing_in_secret);
        let viewers = (0..now.players()).map(Some).chain([None]).filter(|_| has_secrets);
        let count = |seat| if seat < now.players() { now.card_count(seat) as u16 } else { 0 };
        Self {
            map: after.map().clone(),
            players: now.players() as u8,
            taken: taken.map(|(seat, action)| (seat as u8, action)),
            chances: chances.into(),
            mover: was.turn() as u8,
            turn: now.turn() as u8,
            round: now.round(),
            cards: std::array::from_fn(count),
            whole: Seen::between(&was, &now, taken),
            in_part: viewers
                .map(|viewer| Seen::between(&before.view(viewer), &after.view(viewer), taken))
                .collect(),
            eliminated: (0..now.players()).find(wiped_out).map(|seat| seat as u8),
            gained: cards_gained(before, after, was.turn()),
        }
    }

    pub fn chances(&self) -> &[Chance] {
        &self.chances
    }

    /// The start of a game from a position: all of it comes onto an empty board.
    pub fn laying_out(state: &State) -> Result<Self, SetupError> {
        let whole = state.view_of_whole_board();
        let defences = vec![whole.options().defence; whole.players()];
        let empty = State::new(state.map().clone(), whole.options().clone(), &defences)?;
        let mut step = Self { gained: None, ..Self::between(&empty, state, None, Vec::new()) };
        step.whole.outset = Some(Box::new(show::outset(&whole)));
        for (seen, viewer) in step.in_part.iter_mut().zip((0..whole.players()).map(Some).chain([None])) {
            seen.outset = Some(Box::new(show::outset(&state.view(viewer))));
        }
        Ok(step)
    }

    pub fn action(&self) -> String {
        self.taken.map(|(_, action)| action.notation(&self.map)).unwrap_or_default()
    }

    /// For a replay, once nothing is secret.
    pub fn on_the_whole_board(&self) -> Event {
        Event { action: self.action(), risk: Some(Box::new(self.shown(&self.whole))), ..Event::default() }
    }

    fn shown(&self, seen: &Seen) -> RiskEvent {
        let (map, players) = (&*self.map, usize::from(self.players));
        let (mut roll, mut first_rolls) = (None, Vec::new());
        for chance in &self.chances {
            match chance {
                Chance::Battle(dice) if seen.shows_dice => roll = Some(*dice),
                Chance::FirstRoll(dice) => first_rolls.push(dice[..players].to_vec()),
                _ => {}
            }
        }
        RiskEvent {
            phase: show::phase(seen.phase),
            turn: self.turn,
            round: self.round,
            to_place: seen.to_place,
            cards: self.cards[..players].iter().map(|&count| count.into()).collect(),
            changes: seen.changes.iter().map(|&(at, holding)| (map.id(at).to_owned(), holding)).collect(),
            battle: seen.battle.map(|battle| show::battle(battle, map)),
            roll: roll.map(show::roll),
            losses: roll.map(show::losses),
            first_rolls: (!first_rolls.is_empty()).then_some(first_rolls),
            reinforcements: seen
                .reinforcements
                .as_ref()
                .map(|sum| show::reinforcements(sum, seen.to_place, map)),
            eliminated: self.eliminated,
            outset: seen.outset.clone(),
        }
    }
}

impl Step for RiskStep {
    fn seen_by(&self, viewer: Option<u8>) -> Event {
        let own = self.gained.as_deref().filter(|(owner, _)| Some(*owner) == viewer);
        let secret = own.map(|(_, cards)| cards.iter().map(|&card| show::card(card, &self.map)).collect());
        let seen = viewer.and_then(|seat| self.in_part.get(usize::from(seat)));
        let seen = seen.or(self.in_part.last()).unwrap_or(&self.whole);
        let (action, seat) = match self.taken {
            _ if seen.shows_action => (self.action(), None),
            Some((_, Action::Place(..))) => ("place".into(), None),
            Some((_, Action::Capital(_))) => ("capital".into(), None),
            Some((_, Action::Maneuver { .. })) => ("maneuver".into(), None),
            // Every step of a battle looks alike, or the conquests could be counted, and whose land they were.
            _ => ("attack".into(), Some(self.mover)),
        };
        Event {
            action,
            seat,
            risk: Some(Box::new(self.shown(seen))),
            secret: secret.map(|cards| Box::new(RiskSecret { cards })),
            ..Event::default()
        }
    }

    fn record_line(&self, game_over: bool) -> Option<String> {
        let taken = self.taken.map(|(seat, action)| (seat.into(), action));
        record::line(taken, &self.chances, &self.map, self.players.into(), game_over)
    }
}

/// A step that the table took, with a line of its own in the record.
pub struct Remark {
    pub line: String,
    /// Where it changed the board.
    pub step: Option<RiskStep>,
}

impl Step for Remark {
    fn seen_by(&self, viewer: Option<u8>) -> Event {
        self.step.as_ref().map(|step| step.seen_by(viewer)).unwrap_or_default()
    }

    fn record_line(&self, _: bool) -> Option<String> {
        Some(self.line.clone())
    }
}

fn cards_gained(before: &State, after: &State, seat: Seat) -> Option<Box<(u8, Vec<Card>)>> {
    if after.view_of_whole_board().card_count(seat) <= before.view_of_whole_board().card_count(seat) {
        return None;
    }
    let (was, now) = (before.view(Some(seat)), after.view(Some(seat)));
    let mut gained: Vec<Card> = now.hand().collect();
    for held in was.hand() {
        if let Some(index) = gained.iter().position(|&card| card == held) {
            gained.remove(index);
        }
    }
    Some(Box::new((seat as u8, gained)))
}
