//! Where self-play begins: far more widely than real games do, since a search looks at much that is never played.

use crownfield_checkers::{Game, Move, Position, Side};

use super::player::{Effort, Player};
use crate::Ballot;
use crate::random::Random;

/// A glance at a random move that finds it worse than this has found a piece thrown away.
const THROWN_AWAY: f32 = 0.42;

/// A ballot of three moves or of eleven men, and up to 24 plies of random moves after it.
pub(super) fn opening(player: &mut Player, random: &mut Random) -> Game {
    let mut game = if random.chance(25) {
        Game::from_position(eleven_men(random), true)
    } else if random.chance(70) {
        Ballot::all()[random.below(Ballot::all().len())].game()
    } else {
        Game::new()
    };
    for _ in 0..1 + random.below(6) + random.below(19) * usize::from(random.chance(40)) {
        if game.outcome().is_none() {
            let mv = plausible_move(&game, player, random);
            game.play(mv).expect("a legal move");
        }
    }
    game
}

/// A random move that doesn't throw a piece away, if a few tries find one.
pub(super) fn plausible_move(game: &Game, player: &mut Player, random: &mut Random) -> Move {
    let (position, moves) = (game.position(), game.legal_moves());
    let mut mv = moves[random.below(moves.len())];
    for _ in 0..moves.len().min(4) - 1 {
        let next = Game::from_position(position.play(mv), true);
        if next.outcome().is_some() || player.choose(&next, Effort::AtLeast(10)).value < THROWN_AWAY {
            break;
        }
        mv = moves[random.below(moves.len())];
    }
    mv
}

/// The 11-man ballot: each side gives up a man of its front two rows.
fn eleven_men(random: &mut Random) -> Position {
    let black = Position::START.pieces(Side::Black) & !(1 << (4 + random.below(8)));
    let white = Position::START.pieces(Side::White) & !(1 << (20 + random.below(8)));
    Position::from_bitboards(black, white, 0, Side::Black).expect("the start, less two men")
}

/// About this many pieces anywhere, with the sides level or one apart.
pub(super) fn scattered(pieces: usize, random: &mut Random) -> Position {
    loop {
        let (mut sides, mut kings) = ([0_u32; 2], 0);
        let (first, king_percent) = (random.below(2), 5 + random.below(70));
        for nth in 0..pieces {
            let bit = 1 << random.below(32);
            sides[(first + nth) % 2] |= bit;
            kings |= if random.chance(king_percent) { bit } else { 0 };
        }
        if let Ok(position) = Position::from_bitboards(sides[0], sides[1], kings, Side::Black) {
            return position;
        }
    }
}
