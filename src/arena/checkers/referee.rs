//! Plays one game between two contestants.

use std::fmt;
use std::time::{Duration, Instant};

use crownfield_checkers::{Game, Outcome, Side};

use super::contestant::Contestant;

/// An adjudicated draw needs this many plies in a row, with this few pieces, on which
/// both programs call the game level.
const LEVEL_PLIES: usize = 20;
const LEVEL_SCORE: u32 = 10;
const LEVEL_PIECES: u32 = 10;

pub enum Ending {
    Rules(Outcome),
    Forfeit { by: Side, cause: String },
    Adjudicated,
}

impl Ending {
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Rules(outcome) => outcome.winner(),
            Self::Forfeit { by, .. } => Some(!*by),
            Self::Adjudicated => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(outcome) => outcome.fmt(f),
            Self::Forfeit { by, cause } => write!(f, "{by} forfeits: {cause}"),
            Self::Adjudicated => f.write_str("Drawn: both programs call it level"),
        }
    }
}

/// What one entrant spent.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub moves: u64,
    pub time: Duration,
    pub nodes: u64,
}

pub struct Played {
    pub game: Game,
    pub ending: Ending,
    /// The first entrant's colour.
    pub first_plays: Side,
    /// By entrant.
    pub efforts: [Effort; 2],
}

impl Played {
    /// Which entrant had a side.
    pub fn entrant(&self, side: Side) -> usize {
        usize::from(side != self.first_plays)
    }
}

pub(super) fn play(
    mut game: Game,
    contestants: &mut [Contestant; 2],
    first_plays: Side,
    seed: u64,
    adjudicate: bool,
) -> Played {
    let mut efforts = [Effort::default(); 2];
    let mut play_out = || {
        for (contestant, side) in contestants.iter_mut().zip([first_plays, !first_plays]) {
            contestant.new_game(seed).map_err(|cause| (side, cause))?;
        }
        let mut level_plies = 0;
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(Ending::Rules(outcome));
            }
            if adjudicate && level_plies >= LEVEL_PLIES {
                return Ok(Ending::Adjudicated);
            }
            let (side, asked) = (game.turn(), Instant::now());
            let entrant = usize::from(side != first_plays);
            let answer = contestants[entrant].answer(&game).map_err(|cause| (side, cause))?;
            let effort = &mut efforts[entrant];
            effort.moves += 1;
            effort.time += asked.elapsed();
            effort.nodes = effort.nodes.saturating_add(answer.nodes);
            let level = answer.score.is_some_and(|score| score.unsigned_abs() <= LEVEL_SCORE);
            level_plies =
                if level && game.position().piece_count() <= LEVEL_PIECES { level_plies + 1 } else { 0 };
            game.play(answer.mv).map_err(|refusal| (side, refusal.into()))?;
        }
    };
    let ending = play_out().unwrap_or_else(|(by, cause): (Side, anyhow::Error)| Ending::Forfeit {
        by,
        cause: format!("{cause:#}"),
    });
    Played { game, ending, first_plays, efforts }
}
