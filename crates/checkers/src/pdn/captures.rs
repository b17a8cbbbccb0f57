//! Captures that are written in pieces, or by their ends alone.

use crate::{Move, Position, Refusal, Route};

/// How many later moves may be tried, in one game, to tell apart captures that were written alike.
const LOOKAHEAD_BUDGET: usize = 1 << 20;

/// A move as written, with its hops joined.
pub(super) struct WrittenMove {
    pub(super) route: Route,
    /// Its first token.
    pub(super) token: usize,
}

pub(super) struct Lookahead {
    budget: usize,
}

impl Lookahead {
    pub(super) fn new() -> Self {
        Self { budget: LOOKAHEAD_BUDGET }
    }

    /// The move that the first of `written` means. Where several captures fit, later moves choose.
    pub(super) fn resolve(&mut self, position: Position, written: &[WrittenMove]) -> Result<Move, Refusal> {
        let ambiguous = match position.resolve(written[0].route) {
            Err(refusal @ Refusal::Ambiguous(..)) => refusal,
            settled => return settled,
        };
        let candidates = distinct_fits(position, written[0].route);
        let reach: Vec<_> =
            candidates.iter().map(|&mv| self.reach(position.play(mv), &written[1..])).collect();
        let furthest = reach.iter().copied().max().unwrap_or(0);
        let mut best =
            candidates.iter().zip(&reach).filter(|&(_, &reach)| reach == furthest).map(|(&mv, _)| mv);
        match (best.next(), best.next()) {
            (Some(one), Some(other)) if furthest == written.len() - 1 => Err(Refusal::Ambiguous(one, other)),
            // If all of them stop at one illegal move, that move is the fault to report.
            (Some(mv), _) if self.budget > 0 => Ok(mv),
            _ => Err(ambiguous),
        }
    }

    /// How many of these moves can be played, with the best choice among captures written alike.
    fn reach(&mut self, mut position: Position, written: &[WrittenMove]) -> usize {
        for (played, mv) in written.iter().enumerate() {
            self.budget = self.budget.saturating_sub(1);
            match position.resolve(mv.route) {
                _ if self.budget == 0 => return played,
                Ok(mv) => position = position.play(mv),
                Err(Refusal::Ambiguous(..)) => {
                    let fits = distinct_fits(position, mv.route).into_iter();
                    let further = fits.map(|mv| self.reach(position.play(mv), &written[played + 1..])).max();
                    return played + 1 + further.unwrap_or(0);
                }
                Err(_) => return played,
            }
        }
        written.len()
    }
}

/// Some sites write each hop as a move. The opponent can't move from where the last hop landed.
pub(super) fn joined(first: Route, second: Route) -> Option<Route> {
    let (before, after) = (first.squares(), second.squares());
    let jumps = |squares: &[crate::Square]| squares[0].row().abs_diff(squares[1].row()) == 2;
    if before.last() != after.first() || !jumps(before) || !jumps(after) {
        return None;
    }
    Route::new(&[before, &after[1..]].concat())
}

/// The moves that fit, counting as one the routes that take the same pieces.
fn distinct_fits(position: Position, route: Route) -> Vec<Move> {
    let mut fits: Vec<Move> = Vec::new();
    for &mv in position.legal_moves().iter().filter(|&&mv| route.fits(mv)) {
        if fits.iter().all(|known| known.captured() != mv.captured()) {
            fits.push(mv);
        }
    }
    fits
}
