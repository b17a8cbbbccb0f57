//! The three-move ballots: openings drawn by lot, so that tournament games vary.

use std::fmt;
use std::sync::LazyLock;

use crownfield_checkers::{Game, Move, Position};

static DECK: LazyLock<Vec<Ballot>> = LazyLock::new(|| {
    let lines = include_str!("ballots.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| Ballot::read(line).expect("the built-in ballots are legal")).collect()
});

/// One opening of the tournament deck. It prints as its moves: `9-13 21-17 5-9`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    number: u16,
    game: Game,
}

impl Ballot {
    /// The whole deck, by rising number.
    pub fn all() -> &'static [Self] {
        &DECK
    }

    fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (number, mut game) = (words.next()?.parse().ok()?, Game::new());
        for word in words {
            game.apply(game.turn(), word.parse().ok()?).ok()?;
        }
        Some(Self { number, game })
    }

    /// Its number in the deck.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// Its three moves, from the usual start.
    pub fn moves(&self) -> &[Move] {
        self.game.moves()
    }

    /// The position after them, with White to move.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// A game in which they have been played.
    pub fn game(&self) -> Game {
        self.game.clone()
    }
}

impl fmt::Display for Ballot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}
