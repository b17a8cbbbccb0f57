use std::collections::HashSet;

use crownfield_checkers::Game;
use crownfield_checkers_engine::{Ballot, book_move};

#[test]
fn the_deck_has_156_different_ballots_of_three_moves() {
    let deck = Ballot::all();
    assert_eq!(deck.iter().map(Ballot::position).collect::<HashSet<_>>().len(), 156);
    assert!(deck.iter().all(|ballot| ballot.moves().len() == 3));
    assert_eq!((deck[0].number(), deck[0].to_string().as_str()), (1, "9-13 21-17 5-9"));
}

#[test]
fn the_book_knows_every_ballot() {
    for ballot in Ballot::all() {
        let (mut game, mut choices) = (ballot.game(), 0);
        loop {
            let mv = match game.legal_moves()[..] {
                [only] => Some(only),
                _ => book_move(&game, 1).inspect(|_| choices += 1),
            };
            let Some(mv) = mv else { break };
            game.play(mv).unwrap();
        }
        assert!(choices >= 2, "{ballot}: {choices}");
    }
}

#[test]
fn the_book_gives_legal_and_varied_openings() {
    let opening = |seed| {
        let mut game = Game::new();
        while let Some(mv) = book_move(&game, seed) {
            game.play(mv).unwrap();
        }
        game.position()
    };
    let different = (0..100).map(opening).collect::<HashSet<_>>().len();
    assert!(different >= 30, "{different}");
}
