//! The built-in network. `examples/train` makes its weights.

use std::sync::LazyLock;

use crate::network::Network;

pub(crate) static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("weights.bin")).expect("the built-in weights are whole")
});

#[cfg(test)]
mod tests {
    use crownfield_checkers::Position;

    use super::*;
    use crate::random::Random;

    #[test]
    fn every_processor_and_both_colours_get_the_same_score() {
        let mut random = Random::new(1);
        for _ in 0..100 {
            let mut position = Position::START;
            for _ in 0..120 {
                let score = NETWORK.evaluate(&position);
                assert_eq!(score, NETWORK.evaluate_portably(&position), "{position}");
                assert_eq!(score, NETWORK.evaluate(&position.flipped()), "{position}");
                let moves = position.legal_moves();
                let Some(&mv) = moves.get(random.below(moves.len())) else { break };
                position = position.play(mv);
            }
        }
    }

    #[test]
    fn cut_off_weights_are_refused() {
        let weights = include_bytes!("weights.bin");
        assert!(weights.len() < 2_000_000);
        assert!(Network::from_bytes(&weights[..weights.len() - 1]).is_none());
    }
}
