//! The expert's whole turn, and one sentence of why.

use crownfield_risk::{Action, Seat, State, Territory, View};

use super::{Coach, Move, PlayedTurn, Sight};
use crate::plan::{Effort, Study, TurnMemory};
use crate::purpose::{Purpose, counted, holder, purposes};
use crate::sketch::Sketch;

/// A hunter's chance from which its prey is said to be within its reach.
const WITHIN_REACH: f32 = 0.35;

/// What the expert would do with a turn, if the dice went as expected.
#[derive(Clone, Debug)]
pub struct Plan {
    /// How many sets it trades first.
    pub sets: u32,
    /// Where its new armies go.
    pub placings: Vec<(Territory, u32)>,
    /// From where to where, in order.
    pub attacks: Vec<(Territory, Territory)>,
    /// From where, to where, and about how many.
    pub maneuver: Option<(Territory, Territory, u32)>,
    coach: Coach,
    start: State,
    study: Study,
}

impl Plan {
    /// `None` unless the seat on turn is to reinforce or attack.
    pub fn for_turn(start: &State, sight: Sight) -> Option<Self> {
        let coach = Coach { seat: start.view_of_whole_board().turn(), sight, effort: Effort::EXPERT };
        let start = coach.in_sight(start);
        let study = coach.study(&start, &mut TurnMemory::default())?;
        Some(Self {
            sets: study.sets,
            placings: study.placings.clone(),
            attacks: study.strikes.iter().map(|strike| (strike.from, strike.to)).collect(),
            maneuver: study.maneuver,
            coach,
            start,
            study,
        })
    }

    /// The greatest thing that it does and the turn as played didn't; or else the greatest thing that it does.
    pub fn why(&self, name: &dyn Fn(Seat) -> String, played: Option<&PlayedTurn>) -> String {
        let (view, seat) = (self.view(), self.coach.seat);
        let conquests: Vec<Territory> = self.attacks.iter().map(|&(_, to)| to).collect();
        if self.study.wins {
            return match conquests.len() {
                0 => "The game could be won just by placing the new armies.".into(),
                count => {
                    let needed = counted(count, "conquest", "conquests");
                    format!(
                        "The game could be won in this turn: {needed}, with {}.",
                        self.chance_of(|_| true)
                    )
                }
            };
        }
        let aims = purposes(&view, seat, &conquests, &conquests);
        let tried: Vec<Territory> = played.map(attacked).unwrap_or_default();
        let attempted = purposes(&view, seat, &tried, &tried);
        let is_great = |aim: &&Purpose| !matches!(aim, Purpose::EarnsCard | Purpose::GainsGround(_));
        let missed = aims.iter().filter(is_great).find(|aim| !attempted.contains(aim));
        (missed.map(|&aim| self.explain(aim, name)))
            .or_else(|| self.danger(played?, name))
            .or_else(|| self.timing(played?))
            .or_else(|| aims.first().map(|&aim| self.explain(aim, name)))
            .unwrap_or_else(|| self.waiting())
    }

    fn view(&self) -> View<'_> {
        self.start.view(Some(self.coach.seat))
    }

    /// That of winning every battle up to the last for such a territory.
    fn chance_of(&self, is_needed: impl Fn(Territory) -> bool) -> String {
        let chance =
            self.study.strikes.iter().rfind(|strike| is_needed(strike.to)).map_or(1.0, |last| last.chance);
        match (chance * 20.0).round() as u32 * 5 {
            100.. => "all but certain success".into(),
            percent => format!("a chance of about {}%", percent.max(5)),
        }
    }

    fn explain(&self, aim: Purpose, name: &dyn Fn(Seat) -> String) -> String {
        let view = self.view();
        let map = view.map();
        let armies = |continent| counted(map.bonus(continent) as usize, "army", "armies");
        match aim {
            Purpose::Eliminates(victim) => {
                let land = counted(view.territory_count(victim) as usize, "territory", "territories");
                let chance = self.chance_of(|at| view.owner(at) == Some(victim));
                let prize = match view.card_count(victim) {
                    0 => format!("{} could be knocked out", name(victim)),
                    1 => format!("{}'s card was within reach", name(victim)),
                    cards => format!("{}'s {cards} cards were within reach", name(victim)),
                };
                format!("{prize}: {land} to take, with {chance}.")
            }
            Purpose::Takes(continent) => {
                let chance = self.chance_of(|at| map.continent_of(at) == continent);
                format!(
                    "{}, worth {} a turn, could be taken with {chance}.",
                    map.continent_name(continent),
                    armies(continent)
                )
            }
            Purpose::Breaks(continent) => {
                let gap =
                    self.attacks.iter().map(|&(_, to)| to).find(|&to| map.continent_of(to) == continent);
                format!(
                    "Taking {} breaks {}'s hold on {}, worth {} a turn.",
                    gap.map_or("a territory", |at| map.name(at)),
                    holder(&view, continent).map(name).unwrap_or_default(),
                    map.continent_name(continent),
                    armies(continent)
                )
            }
            Purpose::EarnsCard | Purpose::GainsGround(_) => match self.attacks[..] {
                [(_, to)] => format!(
                    "Taking {} earns the turn's card, and no second attack is worth its cost.",
                    map.name(to)
                ),
                _ => {
                    let cost = self.attacks.iter().map(|&(_, to)| view.armies(to) as usize).sum();
                    let defenders = counted(cost, "army", "armies");
                    let count = self.attacks.len();
                    format!(
                        "These {count} territories have {defenders} between them, and taking any earns the turn's card."
                    )
                }
            },
        }
    }

    /// If the turn as played left its player open to elimination, and this plan far less so.
    fn danger(&self, played: &PlayedTurn, name: &dyn Fn(Seat) -> String) -> Option<String> {
        let (seat, end) = (self.coach.seat, self.coach.in_sight(&played.end()));
        let threat = |state: &State, sketch: Option<&Sketch>| {
            self.coach.with_mind(state, |mind, view| {
                let sketch = sketch.cloned().unwrap_or_else(|| self.coach.sketch(&mind, &view));
                mind.judge(view, seat).features(&sketch).greatest_threat_to(seat)
            })
        };
        let (hunter, chance) = threat(&end, None).filter(|_| end.outcome().is_none())?;
        let (_, otherwise) = threat(&self.start, Some(&self.study.end))?;
        let prey = match end.view_of_whole_board().card_count(seat) {
            0 | 1 => name(seat),
            cards => format!("{}'s {cards} cards", name(seat)),
        };
        (chance >= WITHIN_REACH && otherwise <= chance / 2.0).then(|| {
            format!("The turn as played left {prey} within {}'s reach, and this way is safer.", name(hunter))
        })
    }

    /// If it trades where the player didn't, or keeps a set that the player traded by choice.
    fn timing(&self, played: &PlayedTurn) -> Option<String> {
        let view = self.view();
        let value = view.set_value(view.best_set().filter(|_| !view.must_trade())?)?;
        let mut opening =
            played.moves.iter().take_while(|step| !matches!(step, Move::Act(_, Action::Attack { .. }, _)));
        match (self.sets > 0, opening.any(|step| matches!(step, Move::Act(_, Action::Trade(_), _)))) {
            (true, false) => {
                Some(format!("The set in hand brings {value} armies, which are of more use now than later."))
            }
            (false, true) => Some(match view.later_set_value(1) {
                Some(next) => {
                    format!("The set could wait: it paid {value} armies, and the one after it pays {next}.")
                }
                None => format!("The set could wait: its {value} armies weren't needed yet."),
            }),
            _ => None,
        }
    }

    fn waiting(&self) -> String {
        let view = self.view();
        match self.placings.iter().max_by_key(|&&(_, armies)| armies) {
            Some(&(at, _)) => {
                format!("No attack was worth its cost, so the expert builds up in {}.", view.map().name(at))
            }
            None => "No attack was worth its cost.".into(),
        }
    }
}

/// Each territory that the turn attacked, taken or not.
fn attacked(turn: &PlayedTurn) -> Vec<Territory> {
    let target =
        |step: &Move| if let Move::Act(_, Action::Attack { to, .. }, _) = *step { Some(to) } else { None };
    let mut targets: Vec<Territory> = turn.moves.iter().filter_map(target).collect();
    targets.dedup();
    targets
}
