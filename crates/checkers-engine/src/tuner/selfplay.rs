//! Plays one game and labels its positions by TD(λ): each gets a blend of the search values that followed it,
//! down to the truth of the endgame tables.

use crownfield_checkers::{Game, Position};

use super::openings::{opening, plausible_move, scattered};
use super::player::{Choice, Effort, Player};
use super::sample::{DISCOUNT, Sample, value_in_tables, win_in};
use crate::endgame::Endgames;
use crate::random::Random;

/// How much of a label comes from the next position's label, the rest being its own search's value.
const LAMBDA: f32 = 0.75;
/// A game with no capture and no man moved for this long is called a draw.
const QUIET_PLIES: usize = 40;

struct Turn {
    position: Position,
    /// `None` where the move was forced, and so not searched.
    choice: Option<Choice>,
    /// Another move was played, so what followed says nothing about this position.
    explored: bool,
}

pub(super) fn play(mut player: Player, tables: &Endgames, nodes: u64, random: &mut Random) -> Vec<Sample> {
    let mut game = if random.chance(12) {
        Game::from_position(scattered(7 + random.below(6), random), true)
    } else {
        opening(&mut player, random)
    };
    let (mut turns, mut samples) = (Vec::new(), Vec::new());
    let mut value = loop {
        let (position, moves) = (game.position(), game.legal_moves());
        if let Some(outcome) = game.outcome() {
            break if outcome.winner().is_some() { -win_in(0) } else { 0.0 };
        }
        if let Some(value) = tables.probe(&position) {
            wander_in_tables(tables, position, random, &mut samples);
            break value_in_tables(value);
        }
        if game.quiet_plies() >= QUIET_PLIES {
            break 0.0;
        }
        let (mut mv, mut turn) = (moves[0], Turn { position, choice: None, explored: false });
        if moves.len() > 1 {
            let choice = player.choose(&game, Effort::AtLeast(nodes));
            if random.chance(stop_percent(&game, choice.value)) {
                break choice.value;
            }
            // A level game is stirred more often, since most is learned between a draw and a win.
            mv = match random.below(100) {
                0 => moves[random.below(moves.len())],
                roll if roll <= if choice.value.abs() < 0.1 { 9 } else { 2 } => {
                    plausible_move(&game, &mut player, random)
                }
                _ => choice.best,
            };
            (turn.choice, turn.explored) = (Some(choice), mv != choice.best);
        }
        turns.push(turn);
        game.play(mv).expect("a legal move");
    };
    for &Turn { position, choice, explored } in turns.iter().rev() {
        value *= -DISCOUNT;
        let searched = choice.map_or(value, |choice| choice.value);
        value = if explored { searched } else { LAMBDA * value + (1.0 - LAMBDA) * searched };
        if !position.must_capture() {
            let best =
                choice.and_then(|choice| position.legal_moves().iter().position(|&mv| mv == choice.best));
            samples.push(Sample { position, value, searched, best });
        }
    }
    if random.chance(10) {
        wander_in_tables(tables, scattered(3 + random.below(4), random), random, &mut samples);
    }
    samples
}

/// Games that are dead or decided would otherwise make up most of the positions.
fn stop_percent(game: &Game, value: f32) -> usize {
    match value.abs() {
        0.8.. => 12,
        0.6.. => 4,
        ..0.04 if game.quiet_plies() >= 8 => 15,
        ..0.02 if game.position().piece_count() <= 12 => 8,
        _ => 0,
    }
}

/// Labels a few positions from the tables, so that the network can play without them too.
fn wander_in_tables(
    tables: &Endgames,
    mut position: Position,
    random: &mut Random,
    samples: &mut Vec<Sample>,
) {
    let mut drawn_plies = 0;
    for ply in 0..60 {
        let moves = position.legal_moves();
        let Some(value) = tables.probe(&position).map(value_in_tables).filter(|_| !moves.is_empty()) else {
            return;
        };
        drawn_plies += usize::from(value == 0.0);
        if drawn_plies > 8 {
            return;
        }
        let replies = moves.iter().map(|&mv| tables.probe(&position.play(mv)).map_or(0.0, value_in_tables));
        let ranked = replies.enumerate().map(|(index, reply)| (reply, random.next(), index));
        let Some((.., best)) = ranked.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))) else { return };
        if (ply < 6 || ply % 3 == 0) && !position.must_capture() {
            samples.push(Sample { position, value, searched: value, best: Some(best) });
        }
        position = position.play(moves[if random.chance(90) { best } else { random.below(moves.len()) }]);
    }
}
