//! The engine's settings and game, and what it does with each request.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use crownfield_checkers::{Game, Move};
use crownfield_checkers_engine::endgame::Endgames;
use crownfield_checkers_engine::{Analysis, Engine, Level, Limits, Line, Rung, book_move};

use super::request::Setting;
use crate::cli::machine;
use crate::output;

const HASH_MEGABYTES: usize = 16;

pub struct Session {
    engine: Engine,
    pub game: Game,
    level: Rung,
    book: bool,
    seed: u64,
    data: Option<PathBuf>,
    use_endgames: bool,
    /// Opened when first needed, so that an engine told to do without them never pays for them.
    endgames: Option<Endgames>,
    problems_reported: usize,
}

impl Session {
    pub fn new(data: Option<PathBuf>) -> Self {
        Self {
            engine: Engine::new(HASH_MEGABYTES),
            game: Game::new(),
            level: Level::Expert.into(),
            book: true,
            seed: getrandom::u64().unwrap_or_default(),
            data,
            use_endgames: true,
            endgames: None,
            problems_reported: 0,
        }
    }

    pub fn new_game(&mut self) {
        self.engine.clear();
        self.game = Game::new();
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Book(on) => self.book = on,
            Setting::Endgames(on) => {
                self.use_endgames = on;
                // What it remembers may have come from the tables.
                self.engine.clear();
            }
            Setting::Hash(megabytes) => self.set_hash(megabytes),
            Setting::Threads(threads) => self.engine.set_threads(threads),
            Setting::Level(level) => self.level = level,
            Setting::Seed(seed) => self.seed = seed,
        }
    }

    fn set_hash(&mut self, wanted: usize) {
        let room = machine::spare_megabytes().map_or(wanted, |spare| spare + self.engine.hash_megabytes());
        self.engine.set_hash(wanted.min(room));
        let got = self.engine.hash_megabytes();
        if got < wanted {
            let _ = writeln!(
                output::stdout(),
                "info string Hash is {got} MB, as there is no memory for {wanted}"
            );
        }
    }

    /// Waits for the built-in tables.
    pub fn get_ready(&mut self) {
        self.endgames().inspect(Endgames::wait);
    }

    fn endgames(&mut self) -> Option<Endgames> {
        let open = || self.data.as_deref().map_or_else(Endgames::built_in, Endgames::open);
        self.use_endgames.then(|| self.endgames.get_or_insert_with(open).clone())
    }

    /// Chooses a move, printing `info` lines on the way.
    pub fn think(&mut self, limits: &Limits, use_book: bool, stop: &AtomicBool) -> Option<Move> {
        let endgames = self.endgames();
        if self.level != Level::Expert.into() {
            return self.level.choose(&self.game, endgames.as_ref(), self.seed, Level::LONGEST_THOUGHT);
        }
        if let Some(mv) = book_move(&self.game, self.seed).filter(|_| self.book && use_book) {
            let _ = writeln!(output::stdout(), "info depth 0 score 0 nodes 0 nps 0 time 0 pv {mv}");
            return Some(mv);
        }
        self.engine.set_endgames(endgames);
        let mut reported = 0;
        let analysis = self.engine.search_with(&self.game, limits, stop, |analysis| {
            reported = analysis.nodes();
            print_info(analysis);
        });
        if analysis.nodes() != reported {
            print_info(&analysis);
        }
        for problem in self.endgames.iter().flat_map(Endgames::problems).skip(self.problems_reported) {
            let _ = writeln!(output::stderr(), "warning: {problem}");
            self.problems_reported += 1;
        }
        analysis.best().map(Line::first)
    }
}

/// A closed pipe is noticed when the move is printed.
fn print_info(analysis: &Analysis) {
    let Some(line) = analysis.best() else { return };
    let (depth, score, nodes, time) =
        (analysis.depth(), line.score().points(), analysis.nodes(), analysis.elapsed());
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let moves: String = line.moves().iter().map(|mv| format!(" {mv}")).collect();
    let time = time.as_millis();
    let _ = writeln!(
        output::stdout(),
        "info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv{moves}"
    );
}
