use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, thread};

use crownfield_checkers::Game;

use crate::endgame::Endgames;
use crate::search::{Job, Knowledge, Memory, Searcher, Table};
use crate::{Analysis, Limits};

/// The search, with what it remembers from one move to the next.
///
/// ```
/// use crownfield_checkers::Game;
/// use crownfield_checkers_engine::{Engine, Limits};
///
/// let analysis = Engine::new(1).search(&Game::new(), &Limits::new().depth(8).lines(3));
/// for line in analysis.lines() {
///     println!("{} {}", line.first(), line.score());
/// }
/// assert_eq!(analysis.lines().len(), 3);
/// ```
pub struct Engine {
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
    endgames: Option<Endgames>,
}

impl Engine {
    /// The largest hash table, in megabytes.
    pub const MAX_HASH: usize = 4096;
    /// The most threads.
    pub const MAX_THREADS: usize = 64;

    /// An engine with one thread, no endgame tables, and a hash table of this many megabytes,
    /// or of fewer if the system refuses them.
    pub fn new(hash_megabytes: usize) -> Self {
        Self::with_table_bytes(hash_megabytes.clamp(1, Self::MAX_HASH).saturating_mul(1 << 20))
    }

    pub(crate) fn with_table_bytes(bytes: usize) -> Self {
        let table = Table::new(bytes);
        Self { memories: vec![Memory::beside(&table)], table, endgames: None }
    }

    /// Replaces the hash table with an empty one of this many megabytes, or of fewer if the system refuses them.
    pub fn set_hash(&mut self, megabytes: usize) {
        // The old table's memory may be needed for the new one.
        self.table = Table::new(0);
        self.table = Self::new(megabytes).table;
        self.memories.fill_with(|| Memory::beside(&self.table));
    }

    /// The size that the hash table has.
    pub fn hash_megabytes(&self) -> usize {
        self.table.bytes() >> 20
    }

    /// Searches on this many threads.
    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.clamp(1, Self::MAX_THREADS), || Memory::beside(&self.table));
    }

    /// Uses these endgame tables, or none.
    pub fn set_endgames(&mut self, endgames: Option<Endgames>) {
        self.endgames = endgames;
    }

    /// Forgets earlier searches, as before a new game.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.fill_with(|| Memory::beside(&self.table));
    }

    /// Searches the game's position, minding its draw rules, until a limit is reached.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search_with(game, limits, &AtomicBool::new(false), |_| {})
    }

    /// As [`search`](Self::search), but also ends once `stop` is set, and calls `report` after each depth.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        if game.outcome().is_some() {
            return Analysis::default();
        }
        self.table.age();
        let job = &Job::new(game, limits, stop, &self.table, Knowledge::built_in(self.endgames.as_ref()));
        let (main, helpers) = self.memories.split_first_mut().expect("there is always one thread");
        let mut analysis = thread::scope(|scope| {
            // Helpers search the same tree and share what they find through the table.
            for memory in helpers {
                let _ = thread::Builder::new().spawn_scoped(scope, || Searcher::new(job, memory).help());
            }
            let analysis = Searcher::new(job, main).analyse(&mut report);
            job.finished.store(true, Ordering::Relaxed);
            analysis
        });
        analysis.nodes = job.nodes.load(Ordering::Relaxed);
        analysis
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.memories.len()).finish_non_exhaustive()
    }
}
