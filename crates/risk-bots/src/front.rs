//! Small questions about the front line that every level asks.

use std::hint::select_unpredictable;

use crownfield_risk::{Action, Maneuver, Map, Seat, Territory, View};

/// The item with the highest score; the first of equals.
#[inline(always)]
pub(crate) fn best_by<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let mut items = items.into_iter();
    let mut best = items.next()?;
    let mut highest = score(&best);
    for item in items {
        let score = score(&item);
        best = select_unpredictable(score > highest, item, best);
        highest = if score > highest { score } else { highest };
    }
    Some(best)
}

/// Visits a seat's territories that have at least this many armies, in order. They are picked out some at a time
/// with no branch, as a guess at each would often be wrong.
#[inline(always)]
pub(crate) fn each_stack(view: &View<'_>, seat: Seat, least: u32, mut visit: impl FnMut(Territory)) {
    const AT_ONCE: usize = 32;
    let mut held = view.territories_of(seat);
    while let Some(first) = held.next() {
        let (mut stacks, mut count) = ([first; AT_ONCE], usize::from(view.armies(first) >= least));
        for at in held.by_ref() {
            stacks[count] = at;
            count += usize::from(view.armies(at) >= least);
            if count == AT_ONCE {
                break;
            }
        }
        stacks[..count].iter().copied().for_each(&mut visit);
    }
}

#[inline]
pub(crate) fn is_front(view: &View<'_>, seat: Seat, at: Territory) -> bool {
    view.targets(seat, at).next().is_some()
}

/// Brings the largest idle stack to the nearest front, or one step towards it.
pub(crate) fn bring_up_reserves(view: &View<'_>, seat: Seat) -> Option<Action> {
    let mut largest = None;
    each_stack(view, seat, 2, |at| {
        if !is_front(view, seat, at) {
            largest = largest.max(Some((view.armies(at), at)));
        }
    });
    let (_, from) = largest?;
    let mut seen = [false; Map::MAX_TERRITORIES];
    // Each territory reached, nearest first, with the first step of the way there.
    let mut reached = Vec::with_capacity(view.territory_count(seat) as usize);
    reached.extend(view.map().neighbours(from).iter().map(|&first| (first, first)));
    for nth in 0.. {
        let &(at, first) = reached.get(nth)?;
        if is_front(view, seat, at) {
            let to = if view.options().maneuver == Maneuver::Chain { at } else { first };
            return Some(Action::Maneuver { from, to, armies: view.armies(from) - 1 });
        }
        let unseen = |next: &&Territory| !std::mem::replace(&mut seen[next.index()], true);
        reached.extend(view.map().neighbours(at).iter().filter(unseen).map(|&next| (next, first)));
    }
    None
}

/// A blitz that stops well before the attack turns hopeless, so that the player can think again.
#[inline]
pub(crate) fn blitz(view: &View<'_>, from: Territory, to: Territory) -> Action {
    let (armies, defenders) = (view.armies(from), view.armies(to));
    Action::Blitz { from, to, keep: (armies.min(defenders) / 2).max(defenders.min(2)) }
}
