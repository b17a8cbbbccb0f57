//! The engine's own search, with a network and margins of the tuner's choosing.

use std::sync::atomic::AtomicBool;

use crownfield_checkers::{Game, Move};

use super::sample::value_of;
use crate::Limits;
use crate::search::{Job, Knowledge, Memory, Searcher, Table};

/// How long a move is searched.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// The depth that reaches this many nodes is finished.
    AtLeast(u64),
    /// It is broken off, as under a clock.
    About(u64),
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub best: Move,
    /// For the side to move.
    pub value: f32,
}

/// Serves one game.
pub(super) struct Player<'a> {
    knowledge: Knowledge<'a>,
    table: Table,
    memory: Memory,
}

impl<'a> Player<'a> {
    /// Its table suits searches of about this many nodes.
    pub fn new(knowledge: Knowledge<'a>, nodes: u64) -> Self {
        let table = Table::new(nodes as usize * 128);
        Self { knowledge, memory: Memory::beside(&table), table }
    }

    /// The game must not be over.
    pub fn choose(&mut self, game: &Game, effort: Effort) -> Choice {
        let (limits, enough_nodes) = match effort {
            Effort::AtLeast(nodes) => (Limits::new().depth(24), nodes),
            Effort::About(nodes) => (Limits::new().nodes(nodes), u64::MAX),
        };
        self.table.age();
        let stop = AtomicBool::new(false);
        let mut job = Job::new(game, &limits, &stop, &self.table, self.knowledge);
        job.enough_nodes = enough_nodes;
        let (best, _) = Searcher::new(&job, &mut self.memory).deepen(&mut |_, _| {});
        Choice { best: best[0].line[0], value: value_of(best[0].score, best[0].line.len()) }
    }
}
