//! Endgame tables: the result of every position with few pieces, and how long it takes.
//!
//! ```
//! use crownfield_checkers_engine::endgame::{Endgames, Value};
//!
//! let endgames = Endgames::built_in();
//! endgames.wait();
//! let first_position = "W:WK19,K23:B12,K28".parse()?;
//! assert_eq!(endgames.probe(&first_position), Some(Value::Win(61)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod board;
mod build;
mod disk;
mod error;
mod file;
mod index;
mod kings;
mod material;
mod queue;
mod solve;
mod subgame;
mod table;
#[cfg(test)]
mod tests;
mod value;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};

use crownfield_checkers::Position;

pub use audit::{Totals, audit};
use board::Board;
pub use build::{Progress, build};
use disk::DiskTables;
pub use error::TableError;
use table::Tables;
use value::Score;
pub use value::Value;

/// Tables of up to this many pieces need no build.
pub const BUILT_IN_PIECES: u32 = 4;
/// The most pieces that [`build`] makes tables for.
pub const MAX_PIECES: u32 = 6;
const EXTRA_PIECES: u32 = BUILT_IN_PIECES + 1;

static BUILT_IN: OnceLock<Tables> = OnceLock::new();
/// Those that are solved, until all are.
static BUILT_SO_FAR: Mutex<Option<Tables>> = Mutex::new(None);

fn built_in_tables() -> &'static Tables {
    while Endgames::solve_a_part() {}
    BUILT_IN.get().expect("the last part completes them")
}

/// A handle on the tables, cheap to clone and to share between threads.
#[derive(Clone)]
pub struct Endgames {
    disk: Option<Arc<DiskTables>>,
    /// Some of one piece more than the built-in ones.
    extra: Option<Arc<Tables>>,
}

impl Endgames {
    /// The tables of up to [`BUILT_IN_PIECES`] pieces.
    ///
    /// Returns at once. The first call in a process starts solving them on a background thread.
    pub fn built_in() -> Endgames {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| {
            // Should no thread start, `wait` still solves them.
            let _ = std::thread::Builder::new().name("endgames".into()).spawn(built_in_tables);
        });
        Endgames { disk: None, extra: None }
    }

    /// The built-in tables, and those that [`build`] has left in a data folder.
    ///
    /// A table that can't be trusted is left out, and listed in [`Endgames::problems`].
    pub fn open(data: &Path) -> Endgames {
        let mut endgames = Endgames::built_in();
        endgames.disk = Some(Arc::new(DiskTables::open(data, BUILT_IN_PIECES)));
        endgames
    }

    /// For Crownfield's own drills, and no promise: these tables, and in memory those that some endings of five
    /// pieces need. Other positions are passed over.
    ///
    /// It blocks while they are solved: a fraction of a second for five kings, and longer with each man.
    #[must_use]
    #[doc(hidden)]
    pub fn with_endings(&self, endings: &[Position]) -> Endgames {
        let (mut endgames, mut extra) =
            (Endgames { extra: None, ..self.clone() }, Tables::above(built_in_tables()));
        let is_lacking =
            |ending: &&Position| ending.piece_count() == EXTRA_PIECES && endgames.probe(ending).is_none();
        let boards: Vec<_> =
            endings.iter().filter(is_lacking).map(Board::of).filter(|it| it.pieces()[1] != 0).collect();
        boards.iter().for_each(|board| solve::solve_with_crownings(board.material(), &mut extra));
        endgames.extra = (!boards.is_empty()).then(|| Arc::new(extra));
        endgames
    }

    /// Blocks until the built-in tables are solved.
    pub fn wait(&self) {
        built_in_tables();
    }

    /// For Crownfield's own page, which has no threads, and no promise: solves one more of the built-in tables,
    /// and says whether there was one.
    #[doc(hidden)]
    pub fn solve_a_part() -> bool {
        if BUILT_IN.get().is_some() {
            return false;
        }
        let mut so_far = BUILT_SO_FAR.lock().unwrap_or_else(PoisonError::into_inner);
        if BUILT_IN.get().is_none()
            && !solve::solve_next(BUILT_IN_PIECES, so_far.get_or_insert_with(Tables::new))
        {
            BUILT_IN.get_or_init(|| so_far.take().unwrap_or_else(Tables::new));
        }
        BUILT_IN.get().is_none()
    }

    /// No position with more pieces than this is in the tables.
    #[inline]
    pub fn max_pieces(&self) -> u32 {
        let in_memory = if self.extra.is_some() { EXTRA_PIECES } else { BUILT_IN_PIECES };
        self.disk.as_ref().map_or(in_memory, |disk| disk.max_pieces.max(in_memory))
    }

    /// The value of a position for the side to move, or `None` if no sound table has it yet.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        self.score(Board::of(position)).map(Score::value)
    }

    /// The tables found so far to be cut off, damaged or unreadable.
    pub fn problems(&self) -> impl Iterator<Item = &TableError> {
        self.disk.iter().flat_map(|disk| disk.problems())
    }

    fn score(&self, board: Board) -> Option<Score> {
        let pieces = board.occupied().count_ones();
        if board.pieces()[0] == 0 {
            Some(Score::LOST)
        } else if pieces > self.max_pieces() || board.pieces()[1] == 0 {
            None
        } else if pieces <= BUILT_IN_PIECES {
            BUILT_IN.get()?.score(board)
        } else {
            let in_memory = self.extra.as_ref().and_then(|extra| extra.score(board));
            in_memory.or_else(|| self.disk.as_ref()?.score(board))
        }
    }
}

impl fmt::Debug for Endgames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endgames").field("max_pieces", &self.max_pieces()).finish_non_exhaustive()
    }
}
