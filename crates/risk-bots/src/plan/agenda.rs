//! A plan as the actions that carry it out. Each is used only if the game looks as it was expected to.

use std::collections::VecDeque;

use crownfield_risk::{Action, Phase, Seat, Territory, View};

use super::line::{Line, Step, Strike};
use super::memory::TurnMemory;
use crate::front::blitz;

#[derive(Clone, Copy, Debug)]
enum Item {
    Place { at: Territory, armies: u32, to_place: u32 },
    Attack(Strike),
    Occupy(Strike),
    Stop,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Agenda {
    items: VecDeque<Item>,
    /// The seat, the round and the number of territories that the next item expects.
    expects: (Seat, u32, u32),
    /// Where each attack of the whole plan goes from and to, in order.
    pub attacks: Vec<(Territory, Territory)>,
    /// Whether the plan ends the game if it succeeds.
    pub wins: bool,
    /// How the turn is expected to end, by this plan.
    #[cfg(any(test, feature = "tuner"))]
    pub outlook: crate::value::Outlook,
    pub(super) turn: TurnMemory,
}

/// The reserve's placings, one for each territory, up to the first forced trade.
pub(super) fn placings(line: &Line) -> Vec<(Territory, u32)> {
    let mut placings: Vec<(Territory, u32)> = Vec::new();
    for step in line.steps.iter().take_while(|step| !matches!(step, Step::Trade)) {
        if let Step::Place(at, armies) = *step {
            match placings.iter_mut().find(|placing| placing.0 == at) {
                Some(placing) => placing.1 += armies,
                None => placings.push((at, armies)),
            }
        }
    }
    placings
}

impl Agenda {
    /// `view` is the game once any trades are made. `trust` is as in [`Effort`](super::Effort).
    pub(super) fn adopt(&mut self, view: &View<'_>, seat: Seat, line: &Line, trust: usize) {
        let mut items = VecDeque::new();
        if view.phase() == Phase::Reinforce {
            let mut to_place = view.to_place();
            for (at, armies) in placings(line) {
                items.push_back(Item::Place { at, armies, to_place });
                to_place -= armies;
            }
        }
        let before_trade = line.steps.iter().take_while(|step| !matches!(step, Step::Trade));
        let count = before_trade.filter(|step| matches!(step, Step::Strike(_))).count();
        for (index, strike) in line.strikes().take(count).enumerate() {
            items.push_back(Item::Attack(strike));
            // Under fog a conquest shows more of the board, which calls for new thought.
            if count - index <= trust || view.map().neighbours(strike.to).iter().any(|&at| view.is_hidden(at))
            {
                break;
            }
            items.push_back(Item::Occupy(strike));
        }
        if line.strikes().next().is_none() {
            items.push_back(Item::Stop);
        }
        let expects = (seat, view.round(), view.territory_count(seat));
        self.turn.keep(line);
        *self = Self {
            items,
            expects,
            attacks: line.strikes().map(|strike| (strike.from, strike.to)).collect(),
            wins: line.wins(),
            #[cfg(any(test, feature = "tuner"))]
            outlook: line.outlook(),
            turn: std::mem::take(&mut self.turn),
        };
    }

    /// The next action, or `None` if it is time to think again.
    pub fn next(&mut self, view: &View<'_>, seat: Seat) -> Option<Action> {
        let item = self
            .items
            .pop_front()
            .filter(|_| self.expects == (seat, view.round(), view.territory_count(seat)));
        let action = item.and_then(|item| self.action(view, seat, item));
        if action.is_none() {
            self.items.clear();
        }
        action
    }

    fn action(&mut self, view: &View<'_>, seat: Seat, item: Item) -> Option<Action> {
        let owns = |at: Territory| at.index() < view.map().territory_count() && view.owner(at) == Some(seat);
        match (view.phase(), item) {
            (Phase::Reinforce, Item::Place { at, armies, to_place }) => {
                (owns(at) && view.to_place() == to_place && !view.must_trade())
                    .then_some(Action::Place(at, armies))
            }
            (Phase::Attack, Item::Attack(Strike { from, to, armies_after, .. })) => {
                self.expects.2 += 1;
                let open = owns(from) && view.targets(seat, from).any(|target| target == to);
                let ready = open
                    && view.armies(from) as f32
                        >= (armies_after - 0.5).max(2.0).min(view.armies(to) as f32 + 1.0);
                ready.then(|| blitz(view, from, to))
            }
            (Phase::Occupy, Item::Occupy(strike)) => {
                let battle =
                    view.battle().filter(|battle| (battle.from, battle.to) == (strike.from, strike.to))?;
                let armies = view.armies(battle.from);
                let as_planned =
                    (armies as f32 - strike.armies_after).abs() <= 1.0 + 0.12 * strike.armies_after;
                let moved =
                    ((strike.share * (armies - 1) as f32).round() as u32).clamp(battle.dice, armies - 1);
                as_planned.then_some(Action::Occupy(moved))
            }
            (Phase::Attack, Item::Stop) => Some(Action::EndAttack),
            _ => None,
        }
    }
}
