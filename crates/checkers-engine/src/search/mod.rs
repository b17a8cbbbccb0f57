//! Alpha-beta search. `root` deepens and keeps the lines; `node` is the recursion.

mod history;
mod judge;
mod margins;
mod node;
mod order;
mod root;
mod selectivity;
mod table;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
#[cfg(not(pocket))]
use std::time::Instant;
#[cfg(pocket)]
use web_time::Instant;

use crownfield_checkers::{Game, Move};

use history::History;
pub(crate) use margins::Margins;
pub(crate) use table::Table;

use crate::Limits;
use crate::endgame::Endgames;
use crate::evaluate::NETWORK;
use crate::network::Network;

const MAX_PLY: usize = 128;
const MAX_DEPTH: i32 = 99;
/// A win now. A win in `n` plies scores `n` less.
pub(crate) const WIN: i32 = 16_000;
const INFINITE: i32 = WIN + 1;
/// Scores beyond this are proved.
pub(crate) const PROVED: i32 = WIN - 2_000;
/// A win in the tables that the 40-move rule may spoil, less its plies.
pub(crate) const LIKELY_WIN: i32 = 4_000;
/// The most that fits a table entry.
pub(crate) const MAX_EVALUATION: i32 = 2_047;
/// Nodes between looks at the clock and the flags.
const POLL: u64 = 512;
/// Small enough to stay in a core's own cache.
const SHALLOW_BYTES: usize = 256 << 10;

/// All that a search knows beyond the rules.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub(crate) network: &'a Network,
    pub(crate) margins: &'a Margins,
    pub(crate) endgames: Option<&'a Endgames>,
}

impl<'a> Knowledge<'a> {
    pub(crate) fn built_in(endgames: Option<&'a Endgames>) -> Self {
        Self { network: &NETWORK, margins: &Margins::TUNED, endgames }
    }
}

/// One search, as all of its threads see it.
pub(crate) struct Job<'a> {
    game: &'a Game,
    limits: &'a Limits,
    stop: &'a AtomicBool,
    table: &'a Table,
    knowledge: Knowledge<'a>,
    /// No new depth is begun after this many nodes.
    pub(crate) enough_nodes: u64,
    started: Instant,
    pub(crate) nodes: AtomicU64,
    pub(crate) finished: AtomicBool,
}

impl<'a> Job<'a> {
    pub(crate) fn new(
        game: &'a Game,
        limits: &'a Limits,
        stop: &'a AtomicBool,
        table: &'a Table,
        knowledge: Knowledge<'a>,
    ) -> Self {
        Self {
            game,
            limits,
            stop,
            table,
            knowledge,
            enough_nodes: u64::MAX,
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
        }
    }

    fn is_over(&self) -> bool {
        self.stop.load(Relaxed)
            || self.finished.load(Relaxed)
            || self.limits.nodes.is_some_and(|nodes| self.nodes.load(Relaxed) >= nodes)
            || self.limits.time.is_some_and(|time| self.started.elapsed() >= time)
    }
}

/// What the search knows of one ply of the line that it is in.
#[derive(Clone, Copy, Default)]
struct Frame {
    key: u64,
    /// Plies since a capture or a man's move.
    quiet: usize,
    /// Of the move that led here.
    path: u8,
}

/// What one thread keeps from search to search.
pub(crate) struct Memory {
    history: History,
    /// For the positions near the horizon.
    shallow: Table,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl Memory {
    /// For a thread that uses `table`.
    pub(crate) fn beside(table: &Table) -> Self {
        Self {
            history: History::new(),
            shallow: Table::new(SHALLOW_BYTES.min(table.bytes())),
            lines: vec![Vec::new(); MAX_PLY + 1],
        }
    }
}

/// One thread's part in one search.
pub(crate) struct Searcher<'a> {
    job: &'a Job<'a>,
    table: &'a Table,
    network: &'a Network,
    margins: &'a Margins,
    memory: &'a mut Memory,
    frames: [Frame; MAX_PLY + 1],
    /// The keys of the game's earlier positions that would draw if they came up once more.
    seen_twice: Vec<u64>,
    /// The tables are probed with this many pieces or fewer.
    table_pieces: u32,
    draws: bool,
    unreported_nodes: u64,
    may_stop: bool,
    stopped: bool,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(job: &'a Job<'a>, memory: &'a mut Memory) -> Self {
        let game = job.game;
        memory.shallow.age();
        let mut frames = [Frame::default(); _];
        frames[0] = Frame { key: game.position().key(), quiet: game.quiet_plies(), path: 0 };
        let recent =
            game.positions().iter().rev().take(game.quiet_plies().min(Game::QUIET_PLIES_TO_DRAW) + 1);
        let mut keys: Vec<_> = recent.map(|position| position.key()).collect();
        keys.sort_unstable();
        Self {
            job,
            table: job.table,
            network: job.knowledge.network,
            margins: job.knowledge.margins,
            memory,
            frames,
            seen_twice: keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect(),
            table_pieces: job.knowledge.endgames.map_or(0, Endgames::max_pieces),
            draws: game.draws(),
            unreported_nodes: 0,
            may_stop: false,
            stopped: false,
        }
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.unreported_nodes += 1;
        if self.unreported_nodes == POLL {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        self.job.nodes.fetch_add(std::mem::take(&mut self.unreported_nodes), Relaxed);
        self.stopped = self.may_stop && self.job.is_over();
    }
}
