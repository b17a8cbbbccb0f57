//! Alpha-beta search. `root` deepens and keeps the lines; `node` is the recursion.

mod history;
mod judge;
mod node;
mod order;
mod root;
mod selectivity;
mod table;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use crownfield_checkers::{Game, Move};

pub(crate) use history::History;
pub(crate) use table::Table;

use crate::Limits;
use crate::endgame::Endgames;
use crate::evaluate::NETWORK;
use crate::network::Network;

const MAX_PLY: usize = 128;
const MAX_DEPTH: i32 = 99;
/// A win now. A win in `n` plies scores `n` less.
const WIN: i32 = 30_000;
const INFINITE: i32 = WIN + 1;
/// Scores beyond this are proved.
const PROVED: i32 = WIN - 2_000;
/// A win in the tables that the 40-move rule may spoil, less its plies.
const LIKELY_WIN: i32 = 4_000;
/// The most that fits a table entry.
const MAX_EVALUATION: i32 = 2_047;
/// Nodes between looks at the clock and the flags.
const POLL: u64 = 512;

/// One search, as all of its threads see it.
pub(crate) struct Job<'a> {
    game: &'a Game,
    limits: &'a Limits,
    stop: &'a AtomicBool,
    table: &'a Table,
    endgames: Option<&'a Endgames>,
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
        endgames: Option<&'a Endgames>,
    ) -> Self {
        let (nodes, finished) = Default::default();
        Self { game, limits, stop, table, endgames, started: Instant::now(), nodes, finished }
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

/// One thread's state.
pub(crate) struct Searcher<'a> {
    job: &'a Job<'a>,
    table: &'a Table,
    network: &'a Network,
    history: &'a mut History,
    frames: [Frame; MAX_PLY + 1],
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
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
    pub(crate) fn new(job: &'a Job<'a>, history: &'a mut History) -> Self {
        let game = job.game;
        let mut frames = [Frame::default(); _];
        frames[0] = Frame { key: game.position().key(), quiet: game.quiet_plies(), path: 0 };
        let recent =
            game.positions().iter().rev().take(game.quiet_plies().min(Game::QUIET_PLIES_TO_DRAW) + 1);
        let mut keys: Vec<_> = recent.map(|position| position.key()).collect();
        keys.sort_unstable();
        Self {
            job,
            table: job.table,
            network: &NETWORK,
            history,
            frames,
            lines: vec![Vec::new(); MAX_PLY + 1],
            seen_twice: keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect(),
            table_pieces: job.endgames.map_or(0, Endgames::max_pieces),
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
