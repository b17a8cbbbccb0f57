//! The goal in force, and how far a player is from it.

use crownfield_risk::{Goal, MAX_PLAYERS, Mission, Seat, Territory, View};

use super::conquest_cost;
use crate::sketch::Sketch;

/// The armies that one more territory costs, when any will do.
const TYPICAL_CONQUEST: f32 = 2.0;

/// A list of up to this many territories, such as the capitals, is scattered, and each also costs a march.
const SCATTERED: usize = 6;
const MARCH: f32 = 5.0;

/// A sketch's armies are averages, so a garrison counts as whole when it is this near.
const NEARLY: f32 = 0.1;

#[derive(Clone, Debug)]
pub(crate) enum Quest {
    /// Be the last player left. It also stands for a mission that is a secret.
    Outlast,
    /// Hold every territory of any one of these lists.
    Hold {
        choices: Vec<Vec<Territory>>,
    },
    /// Hold this many territories, with this many armies on each.
    Spread {
        count: u32,
        armies: u32,
    },
    Destroy(Seat),
}

/// Each seat's quest, as far as it is known.
pub(crate) type Quests = [Quest; MAX_PLAYERS];

impl Quest {
    pub fn all_known_to(view: &View<'_>) -> Quests {
        let own = Self::of(view);
        let is_known = |seat| view.options().goal != Goal::Missions || view.seat() == Some(seat);
        std::array::from_fn(|seat| if is_known(seat) { own.clone() } else { Self::Outlast })
    }

    /// The viewer's own.
    pub fn of(view: &View<'_>) -> Self {
        let map = view.map();
        match (view.options().goal, view.mission()) {
            (Goal::Share, _) => Self::Spread { count: view.share_needed(), armies: 1 },
            (Goal::Capitals, _) if view.round() > 0 => {
                let is_unfound = |seat| view.capital(seat).is_none() && view.options().fog;
                if (0..view.players()).any(is_unfound) {
                    return Self::Outlast;
                }
                let capitals = (0..view.players()).filter_map(|seat| view.capital(seat));
                Self::Hold { choices: vec![capitals.collect()] }
            }
            (_, Some(Mission::Territories { count, armies })) => Self::Spread { count, armies },
            (_, Some(Mission::Destroy(target))) => Self::Destroy(target),
            (_, Some(Mission::Continents { named, one_more })) => {
                let both = named.map(|continent| map.members(continent)).concat();
                let thirds = map.continents().filter(|third| !named.contains(third));
                let choices = if one_more {
                    thirds.map(|third| [&both, map.members(third)].concat()).collect()
                } else {
                    vec![both]
                };
                Self::Hold { choices }
            }
            _ => Self::Outlast,
        }
    }

    /// The armies to leave on every territory.
    pub fn garrison(&self) -> f32 {
        if let Self::Spread { armies, .. } = *self { armies as f32 } else { 1.0 }
    }

    #[inline]
    pub fn is_won(&self, view: &View<'_>, sketch: &Sketch, seat: Seat) -> bool {
        self.remaining(view, sketch, seat).is_some_and(|cost| cost <= 0.0)
            || (0..view.players())
                .all(|other| view.are_allied(seat, other) || !sketch.is_playing(view, other))
    }

    /// About how many armies a seat still has to spend to win by this quest.
    pub(super) fn remaining(&self, view: &View<'_>, sketch: &Sketch, seat: Seat) -> Option<f32> {
        match self {
            Self::Outlast => None,
            Self::Hold { choices } => {
                let cost = |list: &Vec<Territory>| {
                    let march = if list.len() <= SCATTERED { MARCH } else { 0.0 };
                    let missing =
                        list.iter().map(|&at| sketch[at]).filter(|cell| !view.are_allied(seat, cell.owner()));
                    missing.map(|cell| conquest_cost(cell.armies) + march).sum::<f32>()
                };
                choices.iter().map(cost).reduce(f32::min)
            }
            &Self::Spread { count, armies } => {
                let own = sketch.cells.iter().filter(|cell| cell.owner() == seat);
                let manned = own.filter(|cell| cell.armies > armies as f32 - NEARLY).count() as u32;
                let to_take = count.saturating_sub(sketch.land_of_side(view, seat));
                Some(
                    TYPICAL_CONQUEST * to_take as f32
                        + (armies - 1) as f32 * count.saturating_sub(manned) as f32,
                )
            }
            &Self::Destroy(target) => {
                let theirs = sketch.cells.iter().filter(|cell| cell.owner() == target);
                Some(theirs.map(|cell| conquest_cost(cell.armies) + 1.0).sum())
            }
        }
    }
}
