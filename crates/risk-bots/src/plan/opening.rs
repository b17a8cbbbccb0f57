//! Set-up, judged by the position in which the first turn would begin.

use crownfield_risk::{Action, Next, Seat, Start, State, Territory, View};

use super::Mind;
use super::finish::place_reserve;
use super::line::{Line, Step};
use crate::front::best_by;
use crate::quick::{self, Temper};
use crate::random::Random;
use crate::sketch::Sketch;

/// The claims that are compared on a large map.
const MOST_CLAIMS: usize = 24;

/// Past this many territories, a draft's time grows with the square of their number.
const LARGE_MAP: usize = 128;

/// A larger map has so many starting armies that they are placed by rule of thumb.
const LARGEST_PLANNED_MAP: usize = 400;

/// Plays the set-up out many times after each claim, dropping the worse half of the claims at each stage.
pub(super) fn claim(view: &View<'_>, seat: Seat, mind: &Mind<'_>, random: &mut Random) -> Option<Territory> {
    if let Some(at) = quick::contest(view, seat, Temper::Gentle, random) {
        return Some(at);
    }
    let map = view.map();
    let mut claims: Vec<(Territory, f32)> =
        map.territories().filter(|&at| view.owner(at).is_none()).map(|at| (at, 0.0)).collect();
    for (at, promise) in &mut claims {
        let continent = map.continent_of(*at);
        let share = (1 + view.held_in(seat, continent)) as f32 / map.members(continent).len() as f32;
        *promise = 1e-3 * (share + 0.3 * random.fraction());
    }
    let rank = |claims: &mut Vec<(Territory, f32)>, count: usize| {
        claims.sort_by(|a, b| b.1.total_cmp(&a.1));
        claims.truncate(count);
    };
    let size = map.territory_count();
    let drafts = mind.effort.drafts as usize * 42 / size.max(42) * LARGE_MAP / size.max(LARGE_MAP);
    rank(&mut claims, MOST_CLAIMS.min(drafts / 8).max(1));
    let stages = claims.len().next_power_of_two().ilog2() as usize;
    let start = view.sample_state(|n| random.below(n));
    while claims.len() > 1 {
        for _ in 0..(drafts / stages).div_ceil(claims.len()) {
            // Every claim meets the same luck, so that few drafts tell them apart.
            let seed = random.bits();
            for (at, total) in &mut claims {
                let (mut state, mut luck) = (start.clone(), Random::new(seed));
                state.apply(seat, Action::Claim(*at)).ok()?;
                while let (Next::Seat(mover), 0) = (state.next(), state.view_of_whole_board().round()) {
                    let action = quick::choose(&draft_view(&state, mover), mover, Temper::Keen, &mut luck);
                    state.apply(mover, action).ok()?;
                }
                let view = draft_view(&state, seat);
                *total += mind.judge(view, seat).value(&Sketch::before_turn(&view, seat));
            }
        }
        let half = claims.len().div_ceil(2);
        rank(&mut claims, half);
    }
    claims.first().map(|&(at, _)| at)
}

/// A draft is the planner's own invention, so it has no secrets, and a view that hides nothing is far quicker.
fn draft_view(state: &State, seat: Seat) -> View<'_> {
    let whole = state.view_of_whole_board();
    if whole.options().fog || whole.options().teams.is_some() { whole } else { state.view(Some(seat)) }
}

/// Works out where all the starting armies should go, and places as many of them as the set-up takes at once.
pub(super) fn deploy(view: &View<'_>, seat: Seat, mind: &Mind<'_>) -> Option<Action> {
    if view.map().territory_count() > LARGEST_PLANNED_MAP {
        return None;
    }
    let mut sketch = Sketch::new(view, seat);
    sketch.next = view.first_player()?;
    sketch.reserve = view.starting_armies(seat);
    // The others are taken to go on as they have begun.
    for other in (0..view.owners()).filter(|&other| other != seat) {
        let weight = |at| view.armies(at) as f32 - 0.8;
        let in_sight = view.territory_count(other) as f32 / sketch.held[other].max(1) as f32;
        let each = in_sight * view.starting_armies(other) as f32
            / view.territories_of(other).map(weight).sum::<f32>();
        view.territories_of(other).for_each(|at| sketch[at].armies += each * weight(at));
    }
    let mut judge = mind.judge(*view, seat);
    let places = super::finish::places(view.map(), &sketch);
    let mut line = Line::new(sketch, *places.first()?);
    line.home = best_by(places, |&at| line.value_with_reserve_at(&mut judge, at))?;
    let line = place_reserve(&mut judge, line);
    let Some(&Step::Place(at, armies)) = line.steps.last() else { return None };
    Some(Action::Place(at, if view.options().start == Start::Secret { armies } else { 1 }))
}
