//! The ladder of ten levels, and how each one chooses. The named [`Level`]s are four of its rungs.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crownfield_checkers::{Game, Move, Side};

use crate::endgame::Endgames;
use crate::random::Random;
use crate::{Engine, Level, Limits, Line, Score, UnknownLevel, beginner, book_move};

const EXPERT_HASH_MEGABYTES: usize = 16;
/// No rung below the top searches more for a move.
const MOST_NODES: u64 = 30_000;

/// How well the computer plays, from 1 to 10. It reads as a number or a [`Level`]'s name, and prints as its name
/// if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

/// People err by not looking far enough, by misjudging, and now and then by not looking at all.
#[derive(Clone, Copy)]
enum Sight {
    Beginner,
    Rough {
        /// How often it moves as the beginner would, in percent.
        lapses: usize,
        /// In plies, and through any captures after them.
        depth: u32,
        /// The most that is added to a score by chance, where 100 is a man.
        blur: usize,
        knows_tables: bool,
    },
    Whole,
}

const fn rough(lapses: usize, depth: u32, blur: usize, knows_tables: bool) -> Sight {
    Sight::Rough { lapses, depth, blur, knows_tables }
}

/// Each rung's sight, and the nodes that it spends on a draw offer.
const LADDER: [(Sight, u64); 10] = [
    (Sight::Beginner, 500),
    (rough(70, 1, 72, false), 1_000),
    (rough(35, 1, 72, false), 2_000),
    (rough(9, 1, 62, false), 2_000),
    (rough(6, 2, 52, false), 5_000),
    (rough(0, 3, 40, true), 10_000),
    (rough(0, 4, 24, true), 20_000),
    (rough(0, 6, 12, true), 20_000),
    (rough(0, 10, 4, true), 50_000),
    (Sight::Whole, 200_000),
];

impl Rung {
    /// The rung with this number, if it is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=LADDER.len()).contains(&number.into()).then_some(Self(number))
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The named level that it is, if any.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Self::from(level) == self)
    }

    /// As [`Level::choose`], but searching for at most `time`. Only the top rung looks at the clock.
    pub fn choose(self, game: &Game, endgames: Option<&Endgames>, seed: u64, time: Duration) -> Option<Move> {
        let (position, moves) = (game.position(), game.legal_moves());
        if moves.len() <= 1 {
            return moves.first().copied();
        }
        let mut random = Random::new(seed ^ (game.moves().len() as u64) << 40);
        match LADDER[usize::from(self.0) - 1].0 {
            Sight::Beginner => beginner::choose(&position, &mut random),
            Sight::Rough { lapses, .. } if lapses > 0 && random.chance(lapses) => {
                beginner::choose(&position, &mut random)
            }
            Sight::Rough { depth, blur, knows_tables, .. } => {
                // With few pieces there is less to look at, and a won game has to be finished.
                let (depth, blur) = if position.piece_count() <= 7 {
                    (depth + depth.div_ceil(2), blur / 2)
                } else {
                    (depth, blur)
                };
                choose_roughly(game, endgames.filter(|_| knows_tables), depth, blur, &mut random)
            }
            Sight::Whole => book_move(game, seed).or_else(|| {
                let mut engine = Engine::new(EXPERT_HASH_MEGABYTES);
                engine.set_endgames(endgames.cloned());
                engine.search(game, &Limits::new().time(time).move_only()).best().map(Line::first)
            }),
        }
    }

    /// As [`Level::accepts_draw`].
    pub fn accepts_draw(self, game: &Game, side: Side, endgames: &Endgames) -> bool {
        let limits = Limits::new().nodes(LADDER[usize::from(self.0) - 1].1);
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
        small_engine(endgames).search(game, &Limits::new().depth(depth).nodes(MOST_NODES).lines(usize::MAX));
    let blurred = |line: &&Line| match line.score() {
        Score::Win(_) | Score::Loss(_) => line.score().points(),
        // Wins in the tables that the search isn't sure of differ by little, and that little counts.
        Score::Estimate(points) if points > 1500 => points,
        score => score.points() + random.below(blur) as i32,
    };
    analysis.lines().iter().rev().max_by_key(blurred).map(Line::first)
}

impl From<Level> for Rung {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Beginner => 1,
            Level::Casual => 3,
            Level::Club => 7,
            Level::Expert => 10,
        })
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => level.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

impl FromStr for Rung {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let named = || text.parse::<Level>().map(Self::from).map_err(UnknownLevel::nor_a_number);
        text.trim().parse().ok().and_then(Self::new).map_or_else(named, Ok)
    }
}
