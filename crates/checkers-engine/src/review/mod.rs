//! Reviews a game move by move: how each side stood, and which moves changed the result.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use crownfield_checkers::Game;
//! use crownfield_checkers_engine::endgame::Endgames;
//! use crownfield_checkers_engine::review::{Basis, Judgement, Review};
//!
//! let mut game = Game::from_position("B:WK10:BK1,K3".parse()?, true);
//! game.apply(game.turn(), "3-7".parse()?)?;
//!
//! let (endgames, stop) = (Endgames::built_in(), AtomicBool::new(false));
//! for verdict in Review::new(game.start(), game.moves(), &endgames, &stop) {
//!     assert_eq!((verdict.judgement(), verdict.basis()), (Judgement::Blunder, Basis::Tables));
//!     println!("{} was better", verdict.best().moves()[0]);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(test)]
mod tests;
mod verdict;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crownfield_checkers::{Game, Move, Position};

use crate::endgame::{Endgames, Value};
use crate::{Engine, Limits, Line, Score};
pub use verdict::{Basis, Judgement, Outlook, Verdict};

const DEFAULT_NODES: u64 = 250_000;
/// Nobody is told of an error, or of a lead that may decide the game, until a search this many times longer agrees.
const SECOND_LOOK: u64 = 4;
/// Estimates this far from level, either way, leave the result in doubt.
const IN_DOUBT: Range<i32> = 25..150;
const HASH_MEGABYTES: usize = 8;
/// The most plies of best play taken from the tables.
const TABLE_LINE: usize = 16;

/// The verdict on each move in turn. Each is worked out when asked for, so results come one by one.
///
/// A verdict doesn't depend on which moves were judged before it, so a review may be made in any slices. Nor
/// does what a position is found to be worth depend on the move that is judged in it.
///
/// It ends early once its stop flag is set, or at a move that is illegal.
#[derive(Debug)]
pub struct Review<'a> {
    game: Game,
    moves: &'a [Move],
    endgames: &'a Endgames,
    stop: &'a AtomicBool,
    engine: Engine,
    nodes: u64,
}

impl<'a> Review<'a> {
    /// A review of these moves. The draw rules count unless the moves run on past one of them.
    pub fn new(start: Position, moves: &'a [Move], endgames: &'a Endgames, stop: &'a AtomicBool) -> Self {
        let mut trial = Game::from_position(start, true);
        let draws = moves.iter().all(|&mv| trial.play(mv).is_ok());
        let mut engine = Engine::new(HASH_MEGABYTES);
        engine.set_endgames(Some(endgames.clone()));
        Self { game: Game::from_position(start, draws), moves, endgames, stop, engine, nodes: DEFAULT_NODES }
    }

    /// Searches about this many nodes for a first look at each move.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Goes on from this ply, counted from 0, without judging those before it.
    #[must_use]
    pub fn from_ply(mut self, ply: usize) -> Self {
        let skipped = self.moves.iter().take(ply).skip(self.game.moves().len());
        if skipped.copied().try_for_each(|mv| self.game.play(mv)).is_err() {
            self.moves = &[];
        }
        self
    }

    /// The tables' own answer, if they hold every position that a move leads to.
    fn consult_tables(&self, played: Move) -> Option<Verdict> {
        let position = self.game.position();
        self.endgames.probe(&position)?;
        let mut lines = Vec::new();
        for &mv in &position.legal_moves() {
            let mut game = self.game.clone();
            game.play(mv).ok()?;
            let drawn_by_rule = game.outcome().is_some_and(|outcome| outcome.winner().is_none());
            let score = if drawn_by_rule { Score::Draw } else { table_score(self.endgames, &position, mv)? };
            lines.push(Line { score, moves: vec![mv] });
        }
        let played = lines.iter().find(|line| line.first() == played)?;
        let best = lines.iter().fold(played, |best, line| if line.score > best.score { line } else { best });
        Some(self.verdict(played.clone(), best.clone(), true))
    }

    /// For Crownfield's own training, and no promise: the verdict on a move in place of the game's next one, such as
    /// a second try. The review stays where it is.
    #[doc(hidden)]
    pub fn judge(&mut self, mv: Move) -> Option<Verdict> {
        self.game.clone().play(mv).ok()?;
        // What is proved must not depend on how soon after the start a review is asked for.
        self.endgames.wait();
        self.consult_tables(mv).or_else(|| self.weigh(mv)).filter(|_| !self.stop.load(Relaxed))
    }

    fn weigh(&mut self, played: Move) -> Option<Verdict> {
        let (usual, longer) = (self.nodes, self.nodes.saturating_mul(SECOND_LOOK));
        self.engine.clear();
        // The position is weighed before the move is looked at, so that every move is held to the same best line.
        let mut best = self.search(Limits::new().nodes(usual))?;
        if IN_DOUBT.contains(&best.score.points().abs()) {
            best = self.search(Limits::new().nodes(longer))?;
        }
        if best.first() == played {
            return Some(self.verdict(best.clone(), best, false));
        }
        let mut compare = |nodes| {
            let mut line = self.search(Limits::new().nodes(nodes).only(&[played]))?;
            if line.score < best.score {
                return Some(self.verdict(line, best.clone(), false));
            }
            // Searched alone, it turned out as good as the best. Only a proof makes the position worth more.
            if !line.score.is_proved() {
                line.score = if best.score == Score::Draw { Score::Estimate(0) } else { best.score };
            }
            Some(self.verdict(line.clone(), line, false))
        };
        match compare(usual)? {
            first if first.judgement().is_error() || first.changes_outlook() => compare(longer),
            first => Some(first),
        }
    }

    fn search(&mut self, limits: Limits) -> Option<Line> {
        self.engine.search_with(&self.game, &limits, self.stop, |_| {}).best().cloned()
    }

    fn verdict(&self, mut played: Line, mut best: Line, from_tables: bool) -> Verdict {
        let position = self.game.position();
        for line in [&mut played, &mut best] {
            follow_tables(self.endgames, position, line);
        }
        Verdict { ply: self.game.moves().len(), position, played, best, from_tables }
    }
}

impl Iterator for Review<'_> {
    type Item = Verdict;

    fn next(&mut self) -> Option<Verdict> {
        let played = *self.moves.get(self.game.moves().len())?;
        self.judge(played).filter(|_| self.game.play(played).is_ok())
    }
}

/// What the tables say a move is worth to the side that makes it.
fn table_score(endgames: &Endgames, position: &Position, mv: Move) -> Option<Score> {
    Some(match endgames.probe(&position.play(mv))? {
        Value::Win(plies) => Score::Loss(plies + 1),
        Value::Draw => Score::Draw,
        Value::Loss(plies) => Score::Win(plies + 1),
    })
}

/// A search's line stops where the tables take over. This shows how a win goes on from there.
pub fn follow_tables(endgames: &Endgames, start: Position, line: &mut Line) {
    let mut position = line.moves.iter().fold(start, |position, &mv| position.play(mv));
    while matches!(line.score, Score::Win(_) | Score::Loss(_)) && line.moves.len() < TABLE_LINE {
        let moves = position.legal_moves();
        let scored: Option<Vec<_>> =
            moves.iter().map(|&mv| Some((table_score(endgames, &position, mv)?, mv))).collect();
        let Some((_, mv)) = scored.and_then(|scored| scored.into_iter().max_by_key(|&(score, _)| score))
        else {
            break;
        };
        line.moves.push(mv);
        position = position.play(mv);
    }
}
