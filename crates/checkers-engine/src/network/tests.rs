use crownfield_checkers::Position;

use super::inputs::{MoveSlot, is_possible, rows_of};
use super::portable::Portable;
use super::*;
use crate::evaluate::NETWORK;
use crate::random::Random;

/// The positions of some random games.
fn positions() -> Vec<Position> {
    let (mut random, mut positions) = (Random::new(1), Vec::new());
    for _ in 0..100 {
        let mut position = Position::START;
        for _ in 0..120 {
            positions.push(position);
            let moves = position.legal_moves();
            let Some(&mv) = moves.get(random.below(moves.len())) else { break };
            position = position.play(mv);
        }
    }
    positions
}

fn slots(position: &Position) -> Vec<MoveSlot> {
    position
        .legal_moves()
        .iter()
        .filter(|mv| !mv.is_capture())
        .map(|&mv| MoveSlot::of(position, mv))
        .collect()
}

fn promises(network: &Network, position: &Position) -> Vec<i32> {
    let mut promises = vec![0; slots(position).len()];
    network.rate(position, &slots(position), &mut promises);
    promises
}

fn assert_kernels_agree(network: &Network) {
    for position in positions() {
        assert_eq!(network.evaluate(&position), network.evaluate_with(Portable, &position), "{position}");
        let mut portable = vec![0; slots(&position).len()];
        network.rate_with(Portable, &position, &slots(&position), &mut portable);
        assert_eq!(promises(network, &position), portable, "{position}");
    }
}

#[test]
fn this_processor_gets_the_portable_answers() {
    assert_kernels_agree(&NETWORK);
}

#[test]
fn it_gets_them_too_where_every_sum_overflows() {
    let (mut network, mut random) = (Network::blank(), Random::new(2));
    for part in network.rows.as_flattened_mut() {
        part.gates.iter_mut().chain(&mut part.values).for_each(|weight| *weight = random.next() as i8);
    }
    network.phases.clone_from(&NETWORK.phases);
    let first_layers = network.phases.iter_mut().flat_map(|phase| &mut phase.first);
    for weights in first_layers.chain(network.move_weights.iter_mut()) {
        weights.0.fill_with(|| random.next() as i16);
    }
    assert_kernels_agree(&network);
}

#[test]
fn both_colours_get_the_same_answers() {
    for position in positions() {
        let flipped = position.flipped();
        assert_eq!(NETWORK.evaluate(&position), NETWORK.evaluate(&flipped), "{position}");
        let [ours, theirs] = [position, flipped].map(|position| {
            let mut promises = promises(&NETWORK, &position);
            promises.sort_unstable();
            promises
        });
        assert_eq!(ours, theirs, "{position}");
    }
}

#[test]
fn the_file_has_every_row_that_a_game_can_choose() {
    assert!(positions().iter().flat_map(rows_of).all(is_possible));
}

#[test]
fn the_weights_are_written_as_they_were_read_and_refused_when_cut_off() {
    let weights = include_bytes!("../weights.bin");
    assert!(weights.len() < 2_000_000);
    assert!(NETWORK.to_bytes() == weights);
    assert!(Network::from_bytes(&weights[..weights.len() - 1]).is_none());
}
