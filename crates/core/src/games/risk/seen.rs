//! The part of a step that depends on who looks. It is made from that viewer's two views alone, so it can't say more.

use crownfield_risk::{Action, Battle, Phase, Reinforcements, Seat, Territory, View};

use super::{record, show};
use crate::wire::risk::{Holding, Outset};

pub struct Seen {
    pub shows_action: bool,
    pub phase: Phase,
    pub shows_dice: bool,
    pub to_place: u32,
    pub changes: Box<[(Territory, Holding)]>,
    pub battle: Option<Battle>,
    pub reinforcements: Option<Box<Reinforcements>>,
    pub outset: Option<Box<Outset>>,
}

impl Seen {
    pub fn between(was: &View, now: &View, taken: Option<(Seat, Action)>) -> Self {
        let holdings = now.map().territories().map(|at| (at, show::holding(now, at)));
        let changes: Box<[_]> = holdings.filter(|&(at, holding)| holding != show::holding(was, at)).collect();
        let new_turn = (was.round(), was.turn()) != (now.round(), now.turn());
        let counts_armies = new_turn || matches!(taken, None | Some((_, Action::Trade(_))));
        Self {
            shows_action: taken.is_none_or(|(seat, action)| is_in_sight(was, now, seat, action)),
            shows_dice: was.battle().is_some(),
            phase: if now.phase() == Phase::Defend && now.battle().is_none() {
                Phase::Attack
            } else {
                now.phase()
            },
            to_place: now.to_place(),
            battle: was
                .battle()
                .or(now.battle())
                .filter(|_| was.battle() != now.battle() || !changes.is_empty()),
            changes,
            reinforcements: counts_armies.then(|| show::income(now)).flatten().map(Box::new),
            outset: None,
        }
    }
}

fn is_in_sight(was: &View, now: &View, seat: Seat, action: Action) -> bool {
    let sees = |at| !was.is_hidden(at) || !now.is_hidden(at);
    match action {
        Action::Place(..) if record::is_placing_in_secret(was) => was.seat() == Some(seat),
        Action::Claim(at) | Action::Capital(at) | Action::Place(at, _) => sees(at),
        Action::Attack { from, to, .. }
        | Action::Blitz { from, to, .. }
        | Action::Maneuver { from, to, .. } => sees(from) && sees(to),
        Action::Defend(_) | Action::Occupy(_) => was.battle().is_some(),
        _ => true,
    }
}
