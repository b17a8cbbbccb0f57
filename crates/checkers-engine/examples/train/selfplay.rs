//! Plays one game and labels its positions by TD(λ): each gets a blend of the search scores that followed it.

use crownfield_checkers::{Position, Side};

use crate::Stage;
use crate::player::Player;
use crate::random::Random;
use crate::sample::{DISCOUNT, Sample, discount, value_of};

/// How much of a label comes from the next position's label, the rest being its own search score.
const LAMBDA: f32 = 0.75;
/// A game with no capture and no man moved for this long is called a draw.
const QUIET_PLIES: usize = 40;

struct Turn {
    position: Position,
    /// `None` where the move was forced, and so not searched.
    value: Option<f32>,
    /// A random move was played, so what followed says nothing about this position.
    explored: bool,
}

pub fn play(player: &mut Player, random: &mut Random, stage: &Stage, samples: &mut Vec<Sample>) {
    player.forget();
    let whole = stage.whole_percent == 100 || random.chance(stage.whole_percent);
    let mut position =
        if whole && random.chance(15) { random_ending(random) } else { random_opening(player, random) };
    let (mut turns, mut earlier) = (Vec::new(), Vec::new());
    let mut value = loop {
        if let Some(score) = player.known(&position, 0) {
            wander_in_tables(player, random, position, samples);
            break value_of(score);
        }
        if earlier.len() >= QUIET_PLIES || earlier.contains(&position.key()) {
            break 0.0;
        }
        let moves = position.legal_moves();
        let (mut mv, mut turn) = (moves[0], Turn { position, value: None, explored: false });
        if moves.len() > 1 {
            let choice = player.choose(&position, &earlier, stage.nodes);
            let value = value_of(choice.score) * discount(choice.depth);
            let dead = earlier.len() >= 8 && value.abs() < 0.04;
            if (dead || value.abs() > 0.8) && random.chance(12) {
                break value;
            }
            if !whole && (position.piece_count() <= 10 || value.abs() > 0.5) && random.chance(25) {
                break value;
            }
            (turn.value, turn.explored) = (Some(value), random.chance(4));
            mv = if turn.explored { moves[random.below(moves.len())] } else { choice.best };
        }
        turns.push(turn);
        if position.is_reversible(mv) {
            earlier.push(position.key());
        } else {
            earlier.clear();
        }
        position = position.play(mv);
    };
    for turn in turns.iter().rev() {
        value *= -DISCOUNT;
        if let Some(searched) = turn.value {
            value = if turn.explored { searched } else { LAMBDA * value + (1.0 - LAMBDA) * searched };
        }
        if !turn.position.must_capture() {
            samples.push(Sample::new(turn.position, value));
        }
    }
}

/// Up to 24 plies of random moves, most of them checked not to throw a man away.
fn random_opening(player: &mut Player, random: &mut Random) -> Position {
    let mut position = Position::START;
    for _ in 0..3 + random.below(6) + random.below(17) * random.below(2) {
        let moves = position.legal_moves();
        let mut next = position;
        for _ in 0..moves.len().min(4) {
            next = position.play(moves[random.below(moves.len())]);
            if !next.can_move() || player.choose(&next, &[], 10).score < 110 {
                break;
            }
        }
        position = next;
    }
    position
}

/// Five to ten pieces anywhere, with the sides level or one apart.
fn random_ending(random: &mut Random) -> Position {
    loop {
        let (mut pieces, mut kings) = ([0_u32; 2], 0);
        let (first, king_percent) = (random.below(2), 10 + random.below(80));
        for nth in 0..5 + random.below(6) {
            let bit = 1 << random.below(32);
            pieces[(first + nth) % 2] |= bit;
            kings |= if random.chance(king_percent) { bit } else { 0 };
        }
        if let Ok(position) = Position::from_bitboards(pieces[0], pieces[1], kings, Side::Black) {
            return position;
        }
    }
}

/// Labels a few positions from the tables, so that the network can play without them too.
fn wander_in_tables(player: &Player, random: &mut Random, mut position: Position, samples: &mut Vec<Sample>) {
    for ply in 0..24 {
        let moves = position.legal_moves();
        let Some(score) = player.known(&position, 0).filter(|_| !moves.is_empty()) else { return };
        if ply % 3 == 0 && !position.must_capture() {
            samples.push(Sample::new(position, value_of(score)));
        }
        let best = moves.iter().min_by_key(|&&mv| (player.known(&position.play(mv), 0), random.next()));
        position = position.play(*best.filter(|_| random.chance(85)).unwrap_or(&moves[0]));
    }
}
