//! A player who thinks as a beginner does: it counts pieces, looks no further than the reply, and now and
//! then forgets to look at that. So it walks into two-for-ones, and never sets one up on purpose.

use crownfield_checkers::{Move, Position, Side, Square};

use crate::random::Random;

/// How often it moves without looking at the reply, when level or behind, and when well ahead.
const CARELESS_PERCENT: usize = 20;
const CARELESS_PERCENT_AHEAD: usize = 3;
/// The most that a whim adds to a move, where a man is 100.
const WHIM: usize = 12;

pub(crate) fn choose(position: &Position, random: &mut Random) -> Option<Move> {
    let side = position.turn();
    let ahead = position.pieces(side).count_ones() > position.pieces(!side).count_ones() + 1;
    let careless = random.chance(if ahead { CARELESS_PERCENT_AHEAD } else { CARELESS_PERCENT });
    let appeal = |mv: Move| {
        let next = position.play(mv);
        let worst_reply = next.legal_moves().iter().map(|&reply| liking(&next.play(reply), side)).min();
        match worst_reply {
            None => i32::MAX / 2,
            Some(_) if careless => liking(&next, side),
            Some(worst) => worst,
        }
    };
    position.legal_moves().iter().copied().max_by_key(|&mv| appeal(mv) + random.below(WHIM) as i32)
}

/// Pieces, men nearer the crown, and kings nearer the enemy.
fn liking(position: &Position, side: Side) -> i32 {
    let material = |side| {
        let pieces = position.pieces(side);
        (100 * pieces.count_ones() + 40 * (pieces & position.kings()).count_ones()) as i32
    };
    let drive = |square: Square| {
        if position.kings() & square.bit() == 0 {
            return 3 * i32::from(if side == Side::Black { square.row() } else { 7 - square.row() });
        }
        let steps =
            |enemy: Square| square.row().abs_diff(enemy.row()).max(square.column().abs_diff(enemy.column()));
        30 - 5 * i32::from(Square::each(position.pieces(!side)).map(steps).min().unwrap_or(0))
    };
    material(side) - material(!side) + Square::each(position.pieces(side)).map(drive).sum::<i32>()
}
