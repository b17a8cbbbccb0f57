//! A whole game: turns (C2), and how it ends (C9, C12).

use std::fmt;
use std::sync::Arc;

use crate::{Action, Move, MoveList, Position, Refusal, Side};

/// A game from its first position, with its draw offer and outcome. Clones share their history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    history: Arc<History>,
    draws: bool,
    offer: Option<Side>,
    outcome: Option<Outcome>,
}

#[derive(Debug, PartialEq, Eq)]
struct History {
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Position>,
    /// For each position, the plies since a capture or a man's move.
    quiet_plies: Vec<u32>,
}

/// A history is copied only to be changed, so the copy has room for a move.
impl Clone for History {
    fn clone(&self) -> Self {
        fn with_room<T: Copy>(items: &[T]) -> Vec<T> {
            let mut copy = Vec::with_capacity(items.len() + 1);
            copy.extend_from_slice(items);
            copy
        }
        Self {
            moves: with_room(&self.moves),
            positions: with_room(&self.positions),
            quiet_plies: with_room(&self.quiet_plies),
        }
    }
}

impl Game {
    /// The plies with no capture and no man moved that draw a game: 40 moves each (C12).
    pub const QUIET_PLIES_TO_DRAW: usize = 80;

    /// A game from the usual start, with every draw rule.
    pub fn new() -> Self {
        Self::from_position(Position::START, true)
    }

    /// A game from any position. Without `draws`, repetition and the 40-move rule don't end it.
    pub fn from_position(start: Position, draws: bool) -> Self {
        let history = Arc::new(History { moves: Vec::new(), positions: vec![start], quiet_plies: vec![0] });
        let mut game = Self { history, draws, offer: None, outcome: None };
        game.outcome = game.judge();
        game
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.history.positions[self.history.moves.len()]
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.position().turn()
    }

    /// The first position.
    pub fn start(&self) -> Position {
        self.history.positions[0]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.history.moves
    }

    /// The first position, then the one after each move.
    pub fn positions(&self) -> &[Position] {
        &self.history.positions
    }

    /// The plies since the last capture or move of a man.
    pub fn quiet_plies(&self) -> usize {
        self.history.quiet_plies[self.history.moves.len()] as usize
    }

    /// Whether repetition and the 40-move rule end this game.
    pub fn draws(&self) -> bool {
        self.draws
    }

    /// The side whose draw offer awaits an answer.
    pub fn draw_offer(&self) -> Option<Side> {
        self.offer
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The moves open to the side to move: none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome.is_some() { MoveList::new() } else { self.position().legal_moves() }
    }

    /// Makes a move for the side to move. A refusal changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.apply(self.turn(), mv.into()).map(drop)
    }

    /// Does `action` for `side`, and returns it as a record should hold it: a move with its whole route.
    /// A refusal changes nothing. An offer that crosses the opponent's agrees to the draw.
    pub fn apply(&mut self, side: Side, action: Action) -> Result<Action, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let offered = self.offer == Some(!side);
        match action {
            Action::Move(_) if side != self.turn() => return Err(Refusal::NotYourTurn(!side)),
            Action::Move(route) => {
                let mv = self.position().resolve(route)?;
                self.advance(mv);
                return Ok(mv.into());
            }
            Action::OfferDraw | Action::AcceptDraw if offered => self.end(None, Reason::Agreement),
            Action::OfferDraw if self.offer.is_some() => return Err(Refusal::AlreadyOffered),
            Action::OfferDraw => self.offer = Some(side),
            Action::DeclineDraw if offered => self.offer = None,
            Action::AcceptDraw | Action::DeclineDraw => return Err(Refusal::NoOffer),
            Action::Resign => self.end(Some(!side), Reason::Resignation),
        }
        Ok(action)
    }

    /// Goes back to how the game stood after its first `plies` moves, with no offer, resignation or agreement.
    pub fn rewind(&mut self, plies: usize) {
        let history = Arc::make_mut(&mut self.history);
        history.moves.truncate(plies);
        history.positions.truncate(history.moves.len() + 1);
        history.quiet_plies.truncate(history.moves.len() + 1);
        self.outcome = self.judge();
        self.offer = None;
    }

    fn advance(&mut self, mv: Move) {
        let before = self.position();
        let quiet_plies = if before.is_reversible(mv) { self.quiet_plies() + 1 } else { 0 };
        let history = Arc::make_mut(&mut self.history);
        history.quiet_plies.push(quiet_plies as u32);
        history.moves.push(mv);
        history.positions.push(before.play(mv));
        self.outcome = self.judge();
        self.offer = self.offer.filter(|&side| side == before.turn() && self.outcome.is_none());
    }

    fn end(&mut self, winner: Option<Side>, reason: Reason) {
        self.outcome = Some(Outcome { winner, reason });
        self.offer = None;
    }

    /// A win is looked for first, because it outranks a draw on the same move.
    fn judge(&self) -> Option<Outcome> {
        let now = self.position();
        if !now.can_move() {
            let reason = if now.pieces(now.turn()) == 0 { Reason::NoPieces } else { Reason::NoMoves };
            return Some(Outcome { winner: Some(!now.turn()), reason });
        }
        let recent = self.positions().iter().rev().take(self.quiet_plies() + 1);
        let reason = if !self.draws {
            return None;
        } else if recent.filter(|&&position| position == now).count() >= 3 {
            Reason::Repetition
        } else if self.quiet_plies() >= Self::QUIET_PLIES_TO_DRAW {
            Reason::FortyMoves
        } else {
            return None;
        };
        Some(Outcome { winner: None, reason })
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

/// How a game ended. It prints as a sentence without its full stop: `Black wins: White has no move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    winner: Option<Side>,
    reason: Reason,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        self.winner
    }

    /// What ended the game.
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// For Crownfield's own messages, and no promise: how it ended, without who won: `White has no move`.
    #[doc(hidden)]
    pub fn cause(self) -> String {
        let words = match self.reason {
            Reason::NoPieces => "has no pieces left",
            Reason::NoMoves => "has no move",
            Reason::Resignation => "resigned",
            Reason::Agreement => "the players agreed",
            Reason::Repetition => "the same position came up three times",
            Reason::FortyMoves => "40 moves each passed with no capture and no man moved",
        };
        self.winner.map_or_else(|| words.to_owned(), |winner| format!("{} {words}", !winner))
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The loser has no pieces (C9).
    NoPieces,
    /// The loser has pieces but no move (C9).
    NoMoves,
    /// The loser resigned (C12).
    Resignation,
    /// The players agreed to a draw (C12).
    Agreement,
    /// A position occurred for the third time (C12).
    Repetition,
    /// Forty moves each passed with no capture and no man moved (C12).
    FortyMoves,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins: {}", self.cause()),
            None => write!(f, "Drawn: {}", self.cause()),
        }
    }
}
