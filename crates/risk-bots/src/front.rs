//! Small questions about the front line that every level asks.

use std::collections::VecDeque;

use crownfield_risk::{Action, Maneuver, Seat, Territory, View};

/// The item with the highest score; the first of equals.
#[inline]
pub(crate) fn best_by<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let mut best = None;
    let mut highest = f32::NEG_INFINITY;
    for item in items {
        let score = score(&item);
        if score > highest || best.is_none() {
            (best, highest) = (Some(item), score);
        }
    }
    best
}

/// The territories of others that a seat could attack from here.
#[inline]
pub(crate) fn targets<'a>(
    view: &View<'a>,
    seat: Seat,
    from: Territory,
) -> impl Iterator<Item = Territory> + use<'a> {
    let view = *view;
    view.map().neighbours(from).iter().copied().filter(move |&to| view.owner(to) != Some(seat))
}

#[inline]
pub(crate) fn is_front(view: &View<'_>, seat: Seat, at: Territory) -> bool {
    targets(view, seat, at).next().is_some()
}

/// Brings the largest idle stack to the nearest front, or one step towards it.
pub(crate) fn bring_up_reserves(view: &View<'_>, seat: Seat) -> Option<Action> {
    let idle = view.territories_of(seat).filter(|&at| view.armies(at) > 1 && !is_front(view, seat, at));
    let from = idle.max_by_key(|&at| view.armies(at))?;
    let mut seen = vec![false; view.map().territory_count()];
    let mut open: VecDeque<_> = view.map().neighbours(from).iter().map(|&first| (first, first)).collect();
    while let Some((at, first)) = open.pop_front() {
        if is_front(view, seat, at) {
            let to = if view.options().maneuver == Maneuver::Chain { at } else { first };
            return Some(Action::Maneuver { from, to, armies: view.armies(from) - 1 });
        }
        let unseen = |next: &&Territory| !std::mem::replace(&mut seen[next.index()], true);
        open.extend(view.map().neighbours(at).iter().filter(unseen).map(|&next| (next, first)));
    }
    None
}

/// A blitz that stops well before the attack turns hopeless, so that the player can think again.
#[inline]
pub(crate) fn blitz(view: &View<'_>, from: Territory, to: Territory) -> Action {
    let (armies, defenders) = (view.armies(from), view.armies(to));
    Action::Blitz { from, to, keep: (armies.min(defenders) / 2).max(defenders.min(2)) }
}
