//! A player's own blunders: finding them in a game, and bringing each back at growing intervals.

use std::sync::atomic::AtomicBool;

use crownfield_checkers::pdn::Record;
use crownfield_checkers::{Move, Position, Side};
use crownfield_checkers_engine::endgame::Endgames;
use crownfield_checkers_engine::review::{Judgement, Outlook, Review, Verdict};
use serde::{Deserialize, Serialize};

use super::{Day, prelude, read_move};
use crate::wire::training::{Exercise, Goal, Manner, PosedBlunder};

/// The days until one comes back, after each time in a row that it is put right. After the last it is learnt.
const INTERVALS: [u32; 5] = [1, 3, 7, 21, 60];
const MOST_BLUNDERS: usize = 200;
const MOST_A_GAME: usize = 3;
/// So many of a player's latest games are searched.
pub const GAMES_LOOKED_AT: usize = 20;
/// Every move gets a search this short, and only a suspect one the review's own.
const GLANCE: u64 = 15_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Blunder {
    id: String,
    fen: String,
    played: String,
    goal: Goal,
    /// The position before, and the opponent's move in it.
    approach: Option<(String, String)>,
    table: String,
    due: Day,
    mended: u32,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Blunders {
    /// Oldest first.
    waiting: Vec<Blunder>,
    /// The tables last searched.
    searched: Vec<String>,
}

/// One side's first few blunders, which are due at once.
pub fn find(
    record: &Record,
    side: Side,
    table: &str,
    endgames: &Endgames,
    stop: &AtomicBool,
) -> Vec<Blunder> {
    let (start, moves) = (record.line().start(), Vec::from_iter(record.line().moves()));
    let positions =
        moves.iter().scan(start, |position, &mv| Some(std::mem::replace(position, position.play(mv))));
    let plies: Vec<(Position, Move)> = positions.zip(moves.iter().copied()).collect();
    let ballot_moves = record.tag("Opening").map_or(0, |ballot| ballot.split(' ').count());
    let blunder = |ply: usize| {
        let (position, played) = plies[ply];
        (position.turn() == side && position.legal_moves().len() > 1).then_some(())?;
        // It is judged apart from the game, as the player's second try will be.
        let moves = [played];
        let review = || Review::new(position, &moves, endgames, stop);
        let is_blunder = |verdict: &Verdict| verdict.judgement() == Judgement::Blunder;
        review().nodes(GLANCE).next().filter(is_blunder)?;
        let verdict = review().next().filter(is_blunder)?;
        Some(Blunder {
            id: format!("{:016x}", position.key()),
            fen: position.to_string(),
            played: played.to_string(),
            goal: if Outlook::from(verdict.best().score()) == Outlook::Win { Goal::Win } else { Goal::Draw },
            approach: ply.checked_sub(1).map(|last| (plies[last].0.to_string(), plies[last].1.to_string())),
            table: table.to_owned(),
            due: 0,
            mended: 0,
        })
    };
    (ballot_moves..plies.len()).filter_map(blunder).take(MOST_A_GAME).collect()
}

impl Blunders {
    pub fn has_searched(&self, table: &str) -> bool {
        self.searched.iter().any(|searched| searched == table)
    }

    /// A blunder that is made again starts over. Past the limit, the oldest go.
    pub fn add(&mut self, table: &str, found: &[Blunder]) {
        if self.has_searched(table) {
            return;
        }
        for blunder in found {
            self.waiting.retain(|old| old.id != blunder.id);
            self.waiting.push(blunder.clone());
        }
        self.searched.push(table.to_owned());
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_BLUNDERS));
        self.searched.drain(..self.searched.len().saturating_sub(2 * GAMES_LOOKED_AT));
    }

    /// Takes those from the games that only another device has searched.
    pub(super) fn absorb(&mut self, other: &Self) {
        let tables = other.waiting.iter().map(|it| &it.table).chain(&other.searched);
        for table in tables.take(MOST_BLUNDERS + 2 * GAMES_LOOKED_AT) {
            let is_new = |it: &&Blunder| it.table == *table && self.waiting.iter().all(|own| own.id != it.id);
            self.add(table, &Vec::from_iter(other.waiting.iter().filter(is_new).take(MOST_A_GAME).cloned()));
        }
    }

    /// Only the first attempt of a day on which it is due counts.
    pub(super) fn note_attempt(&mut self, id: &str, day: Day, solved: bool) {
        let Some(at) = self.waiting.iter().position(|it| it.id == id && it.due <= day) else { return };
        let blunder = &mut self.waiting[at];
        match INTERVALS.get(if solved { blunder.mended as usize } else { 0 }) {
            Some(days) => {
                (blunder.due, blunder.mended) = (day + days, if solved { blunder.mended + 1 } else { 0 })
            }
            None => drop(self.waiting.remove(at)),
        }
    }

    /// The latest first, while the game is still in mind.
    pub fn due(&self, today: Day) -> impl Iterator<Item = &Blunder> {
        self.waiting.iter().rev().filter(move |blunder| blunder.due <= today)
    }

    pub(super) fn count(&self) -> u32 {
        self.waiting.len() as u32
    }

    pub(super) fn next_in(&self, today: Day) -> Option<u32> {
        self.waiting.iter().filter(|blunder| blunder.due > today).map(|blunder| blunder.due - today).min()
    }
}

impl Blunder {
    pub fn posed(&self) -> Option<PosedBlunder> {
        let prelude = match &self.approach {
            Some((before, mv)) => {
                before.parse().ok().and_then(|it| Some(prelude(it, [read_move(it, mv)?])))?
            }
            None => prelude(self.fen.parse().ok()?, []),
        };
        let (id, goal) = (self.id.clone(), self.goal);
        Some(PosedBlunder {
            exercise: Exercise { id, goal, manner: Manner::Blunder, prelude, line: Vec::new(), caveat: None },
            played: self.played.clone(),
            table: self.table.clone(),
            mended: self.mended,
        })
    }
}
