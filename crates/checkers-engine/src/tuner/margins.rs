//! Tunes the search's margins by SPSA: all are nudged at random, one way for one player and the other way for
//! its opponent, and move towards the winner's.

use std::num::NonZeroUsize;

use crownfield_checkers::{Game, Side};

use super::in_parallel;
use super::openings::opening;
use super::player::{Effort, Player};
use super::sample::value_in_tables;
use crate::endgame::Endgames;
use crate::random::Random;
use crate::search::{Knowledge, Margins};

/// The pairs of games between two updates.
const BATCH: usize = 16;
/// How far a won game moves each margin, in its steps, at first and at last.
const RATES: (f32, f32) = (0.035, 0.006);
/// Openings that lie between a draw and a win tell two players apart soonest.
const UNEVEN: std::ops::Range<f32> = 0.14..0.36;
const DECIDED: f32 = 0.7;
const DEAD: f32 = 0.025;
/// A game ends once both players have called it decided, or dead, for this many searches in a row.
const AGREED_PLIES: usize = 4;

/// Plays `pairs` pairs of games, which `tables` end, and reports the margins now and then, and at the end.
pub fn tune(tables: &Endgames, pairs: usize, nodes: u64, threads: NonZeroUsize, report: impl Fn(&str)) {
    tables.wait();
    let mut start = Margins::TUNED;
    // How far each margin has moved, in its steps.
    let mut moved = vec![0.0; start.each().len()];
    let batches = pairs.div_ceil(BATCH);
    for batch in 0..batches {
        let results = in_parallel(BATCH, threads, |pair| {
            let mut random = Random::new((batch * BATCH + pair) as u64);
            let nudges: Vec<f32> = moved.iter().map(|_| if random.chance(50) { 1.0 } else { -1.0 }).collect();
            let [up, down] = [1.0, -1.0]
                .map(|sign| shifted(moved.iter().zip(&nudges).map(|(moved, nudge)| moved + sign * nudge)));
            let game = uneven_opening(&mut random);
            let lead = black_result(&game, [&up, &down], tables, nodes)
                - black_result(&game, [&down, &up], tables, nodes);
            (nudges, lead)
        });
        let rate = RATES.0 + (RATES.1 - RATES.0) * batch as f32 / batches as f32;
        for (nudges, lead) in results {
            moved.iter_mut().zip(nudges).for_each(|(moved, nudge)| *moved += rate * lead * nudge);
        }
        if (batch + 1) % 100 == 0 || batch + 1 == batches {
            let mut margins = shifted(moved.iter().copied());
            let values: Vec<_> =
                margins.each().iter().map(|(name, value, _)| format!("{name} = {value}")).collect();
            report(&format!("{} pairs: {}", (batch + 1) * BATCH, values.join(", ")));
        }
    }
}

fn shifted(steps: impl Iterator<Item = f32>) -> Margins {
    let mut margins = Margins::TUNED;
    for ((_, value, step), steps) in margins.each().into_iter().zip(steps) {
        *value += (steps * step as f32).round() as i32;
    }
    margins
}

fn uneven_opening(random: &mut Random) -> Game {
    let mut player = Player::new(Knowledge::built_in(None), 1000);
    loop {
        let game = opening(&mut player, random);
        if game.outcome().is_none()
            && UNEVEN.contains(&player.choose(&game, Effort::AtLeast(1000)).value.abs())
        {
            return game;
        }
    }
}

/// 1 if Black wins, -1 if White does, and 0 for a draw.
fn black_result(opening: &Game, margins: [&Margins; 2], tables: &Endgames, nodes: u64) -> f32 {
    let mut players =
        margins.map(|margins| Player::new(Knowledge { margins, ..Knowledge::built_in(None) }, nodes));
    let (mut game, mut verdict, mut agreed) = (opening.clone(), None, 0);
    let for_black = |side: Side, result: f32| if side == Side::Black { result } else { -result };
    loop {
        let (position, moves) = (game.position(), game.legal_moves());
        if let Some(outcome) = game.outcome() {
            return outcome.winner().map_or(0.0, |winner| for_black(winner, 1.0));
        }
        if let Some(value) = tables.probe(&position).map(value_in_tables) {
            return if value == 0.0 { 0.0 } else { for_black(game.turn(), value.signum()) };
        }
        let mut mv = moves[0];
        if moves.len() > 1 {
            let choice = players[game.turn().index()].choose(&game, Effort::About(nodes));
            let called = match choice.value.abs() {
                DECIDED.. => Some(for_black(game.turn(), choice.value.signum())),
                ..DEAD => Some(0.0),
                _ => (game.quiet_plies() >= 30).then_some(0.0),
            };
            (verdict, agreed) = (called, if called == verdict { agreed + 1 } else { 1 });
            if let Some(result) = verdict.filter(|_| agreed >= AGREED_PLIES) {
                return result;
            }
            mv = choice.best;
        }
        game.play(mv).expect("a legal move");
    }
}
