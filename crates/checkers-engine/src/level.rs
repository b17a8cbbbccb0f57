use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crownfield_checkers::{Game, Move, Side};

use crate::endgame::Endgames;
use crate::random::Random;
use crate::{Engine, Limits, Line, Score, beginner, book_move};

/// How often `Casual` moves as `Beginner` would.
const CASUAL_LAPSE_PERCENT: usize = 35;
const EXPERT_HASH_MEGABYTES: usize = 16;

/// How well the computer plays. It reads and prints as `beginner`, `casual`, `club` or `expert`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks no further than your reply, and sometimes not that far.
    Beginner,
    /// Sees simple shots on most moves, but not deeper ones, and has little plan.
    Casual,
    /// Sees most combinations, and knows the endgame tables.
    Club,
    /// The whole engine, for about a second a move.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Club, Self::Expert];

    /// The longest that [`Level::choose`] searches.
    pub const LONGEST_THOUGHT: Duration = Duration::from_millis(900);

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["beginner", "casual", "club", "expert"][self as usize]
    }

    /// A move for the side to move, or `None` in a finished game. One seed may serve a whole game.
    ///
    /// Below `Expert` it takes a few milliseconds and about 200 kB at most, and doesn't look at the clock.
    pub fn choose<'a>(
        self,
        game: &Game,
        endgames: impl Into<Option<&'a Endgames>>,
        seed: u64,
    ) -> Option<Move> {
        self.choose_within(game, endgames.into(), seed, Self::LONGEST_THOUGHT)
    }

    /// Like [`Level::choose`], with a time of your own for the levels that look at the clock.
    pub fn choose_within(
        self,
        game: &Game,
        endgames: Option<&Endgames>,
        seed: u64,
        time: Duration,
    ) -> Option<Move> {
        let (position, moves) = (game.position(), game.legal_moves());
        if moves.len() <= 1 {
            return moves.first().copied();
        }
        let mut random = Random::new(seed ^ (game.moves().len() as u64) << 40);
        if let Some(mv) = book_move(game, seed).filter(|_| self == Self::Expert) {
            return Some(mv);
        }
        // With few pieces there is less to look at, and a won game has to be finished.
        let ending = u32::from(position.piece_count() <= 7);
        match self {
            Self::Beginner => beginner::choose(&position, &mut random),
            Self::Casual if random.chance(CASUAL_LAPSE_PERCENT) => beginner::choose(&position, &mut random),
            Self::Casual => choose_roughly(game, None, 1 + ending, 72 >> ending, &mut random),
            Self::Club => choose_roughly(game, endgames, 4 + 2 * ending, 24 >> ending, &mut random),
            Self::Expert => {
                let mut engine = Engine::new(EXPERT_HASH_MEGABYTES);
                engine.set_endgames(endgames.cloned());
                engine.search(game, &Limits::new().time(time).move_only()).best().map(Line::first)
            }
        }
    }

    /// Whether the computer, playing `side`, takes an offered draw: when it stands worse, or stands level
    /// once the game has thinned out or stalled. It takes a few milliseconds, or some tens for `Expert`.
    pub fn accepts_draw(self, game: &Game, side: Side, endgames: &Endgames) -> bool {
        let limits = Limits::new().nodes([500, 2_000, 20_000, 200_000][self as usize]);
        let analysis = small_engine(Some(endgames)).search(game, &limits);
        let Some(line) = analysis.best() else { return false };
        let played_out = game.position().piece_count() <= 12 || game.quiet_plies() >= 20;
        match if game.turn() == side { line.score() } else { -line.score() } {
            Score::Estimate(points) => points <= if played_out { 12 } else { -30 },
            Score::Draw | Score::Loss(_) => true,
            Score::Win(_) => false,
        }
    }
}

fn small_engine(endgames: Option<&Endgames>) -> Engine {
    let mut engine = Engine::with_table_bytes(1 << 16);
    engine.set_endgames(endgames.cloned());
    engine
}

/// The best move after each score is blurred by up to `blur` points.
fn choose_roughly(
    game: &Game,
    endgames: Option<&Endgames>,
    depth: u32,
    blur: usize,
    random: &mut Random,
) -> Option<Move> {
    let analysis =
        small_engine(endgames).search(game, &Limits::new().depth(depth).nodes(30_000).lines(usize::MAX));
    let blurred = |line: &&Line| match line.score() {
        Score::Win(_) | Score::Loss(_) => line.score().points(),
        // Wins in the tables that the search isn't sure of differ by little, and that little counts.
        Score::Estimate(points) if points > 1500 => points,
        score => score.points() + random.below(blur) as i32,
    };
    analysis.lines().iter().rev().max_by_key(blurred).map(Line::first)
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let level = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        level.ok_or_else(|| UnknownLevel(text.chars().take(40).collect()))
    }
}

/// Text that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLevel(String);

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a level; choose beginner, casual, club or expert", self.0)
    }
}

impl std::error::Error for UnknownLevel {}
