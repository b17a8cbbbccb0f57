//! Bodies of the `/page` routes. They serve the built-in page alone and change with it.

use std::collections::BTreeMap;

use super::risk::{Defence, Holding, Phase, RiskMap};
use super::{Colour, Event, GameKind, Options, Outcome};

received! {
    /// A game that is played out and forgotten, for lessons and analysis.
    pub struct Practice {
        pub game: GameKind,
        pub options: Option<Options>,
        /// Risk only: start here instead of with the set-up.
        pub position: Option<RiskPosition>,
        /// Risk only: how many seats; 3 unless given.
        pub players: Option<u8>,
        /// Each is taken by the seat to act. The first one that is refused refuses the request.
        pub actions: Vec<String>,
        /// The faces that the dice will show: the attacker's, then the defender's, round after round.
        pub dice: Option<Vec<u8>>,
        /// Whose view to answer with; the seat to act unless given.
        pub seat: Option<u8>,
    }

    pub struct RiskPosition {
        /// A small board of its own; the classic one unless given.
        pub map: Option<RiskMap>,
        pub territories: BTreeMap<String, Holding>,
        /// Who holds the territories not named, with one army each.
        pub rest: Option<u8>,
        pub turn: u8,
        pub phase: Phase,
        /// In `reinforce` and `deploy`; the turn's income unless given.
        pub to_place: Option<u32>,
        /// Each seat's cards.
        pub hands: Option<Vec<Vec<String>>>,
        pub sets_traded: Option<u32>,
        /// Each seat's standing order; `most` unless given.
        pub defence: Option<Vec<Defence>>,
    }

    pub struct OddsQuestion {
        /// Without the army that stays behind.
        pub attackers: u32,
        pub defenders: u32,
        /// The KEEP of a blitz; 1 unless given.
        pub keep: Option<u32>,
    }

    pub struct Verify {
        pub record: String,
    }

    pub struct ReplayRequest {
        pub record: String,
        /// Shows the game as this seat saw it. Without it, nothing is hidden.
        pub seat: Option<u8>,
    }

    /// A new table at the start of a turn of a finished game.
    pub struct TryAgain {
        pub record: String,
        /// Among all the record's turns, from 0.
        pub turn: u32,
        /// The table that the game was played at, for its map's picture, which a record lacks.
        pub table: Option<String>,
        pub key: Option<String>,
    }

    pub struct OpenNetwork {
        pub open: bool,
    }
}

sent! {
    pub struct Odds {
        pub conquer: f64,
        pub expected_attackers_left: f64,
    }

    /// A tournament's three opening moves.
    pub struct Opening {
        /// In the deck.
        pub number: u32,
        /// Of the classic opening that it belongs to.
        pub name: Option<String>,
        pub moves: Vec<String>,
        pub fen: String,
    }

    /// What a sound record holds.
    pub struct Verified {
        pub game: GameKind,
        pub actions: u32,
        pub finished: bool,
        /// Dice and cards that were checked against the seed: none until the game is over.
        pub dice: u32,
        pub cards: u32,
        /// Compare these two with what was kept from the start.
        pub seed_hash: Option<String>,
        pub contributions: Vec<String>,
    }

    /// A Risk record, played again from an empty board.
    pub struct Replay {
        pub map: RiskMap,
        pub options: Options,
        pub seats: Vec<ReplaySeat>,
        pub outcome: Option<Outcome>,
        pub events: Vec<Event>,
        pub luck: Vec<Luck>,
        pub verified: Verified,
    }

    pub struct ReplaySeat {
        pub name: String,
        pub colour: Colour,
    }

    /// The enemy armies that a seat's dice removed, attacking and defending, and what those dice remove on average.
    #[derive(Default)]
    pub struct Luck {
        pub won: u32,
        pub expected: f64,
    }

    /// How other devices can reach this server.
    pub struct Network {
        /// The caller is at the server's own machine, and the server listens on loopback, so the caller may open it.
        pub may_open: bool,
        pub open: bool,
        /// Where friends can reach it, best first; empty while only this machine can.
        pub origins: Vec<String>,
    }
}

impl Verified {
    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            actions: 0,
            finished: false,
            dice: 0,
            cards: 0,
            seed_hash: None,
            contributions: Vec::new(),
        }
    }
}
