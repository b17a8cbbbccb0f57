//! A look at what the next player would make of a position.

use super::effort::Effort;
use super::search::best_line;
use crate::sketch::{FULL_HAND, Sketch};
use crate::value::{Judge, Lanes, Outlook, WON};

/// How far a reply counts against the network's own forecast. It is a narrow search, and errs in its own way.
const WEIGHT: f32 = 0.6;

/// With less chance than this to eliminate anyone or to win, a player's turn is quiet, and the network knows those well.
const QUIET: f32 = 0.15;

/// The outlook of a turn that ends like this, once the next player's turn has been planned too.
pub(super) fn outlook(judge: &mut Judge<'_>, sketch: &Sketch, at_a_glance: Outlook) -> Outlook {
    let (view, planner) = (judge.view, judge.seat);
    if at_a_glance.value >= WON
        || sketch.is_final(&view)
        || judge.features(sketch).next_players_best_shot() < QUIET
    {
        return at_a_glance;
    }
    let Some(next) = sketch.order(&view).next() else { return at_a_glance };
    judge.seat = next;
    let replied = chances_after_turn(judge, sketch.handed_to(&view, next));
    judge.seat = planner;
    let shift = (replied.unwrap_or(at_a_glance.chances) - at_a_glance.chances) * WEIGHT;
    Outlook { value: at_a_glance.value + judge.own_chance(shift), chances: at_a_glance.chances + shift }
}

/// A player who may hold a set trades it if that does better.
fn chances_after_turn(judge: &mut Judge<'_>, mut sketch: Sketch) -> Option<Lanes> {
    let view = judge.view;
    let home = view.map().territories().find(|&at| sketch.is_own(at))?;
    let (cards, set_chance) = sketch.hand_after_turn(judge.seat);
    let mut plan = |sketch| best_line(judge, Effort::BRISK, sketch, home, &[]).outlook();
    if cards >= FULL_HAND {
        sketch.trade_down(&view);
        return Some(plan(sketch).chances);
    }
    let keeping = plan(sketch.clone());
    if set_chance == 0.0 {
        return Some(keeping.chances);
    }
    sketch.trade(&view);
    let trading = plan(sketch);
    let traded = if trading.value > keeping.value { set_chance } else { 0.0 };
    Some(keeping.chances + (trading.chances - keeping.chances) * traded)
}
