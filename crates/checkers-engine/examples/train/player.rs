//! The search of self-play: a few hundred nodes a move. It is apart from the engine's search so that
//! tuning that one doesn't change which weights the trainer makes.

use crownfield_checkers::{Move, MoveList, Position};
use crownfield_checkers_engine::endgame::{Endgames, Value};

use crate::network::Network;
use crate::sample::{discount, score_of};

const INFINITE: i32 = 30_000;
const MAX_PLY: usize = 60;
const SLOTS: usize = 1 << 13;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    evaluation: Option<i16>,
    lower: i16,
    upper: i16,
    depth: i8,
    best: u8,
}

pub struct Choice {
    pub best: Move,
    pub score: i32,
    pub depth: usize,
}

pub struct Player<'a> {
    network: &'a Network,
    endgames: &'a Endgames,
    /// The score of a win in so many plies.
    wins: Vec<i32>,
    slots: Vec<Slot>,
    history: [[[i32; 32]; 32]; 2],
    /// The game's positions, then the line being searched.
    line: Vec<u64>,
    root_best: usize,
    nodes: usize,
}

impl<'a> Player<'a> {
    pub fn new(network: &'a Network, endgames: &'a Endgames) -> Self {
        let wins = (0..200).map(|plies| score_of(discount(plies + 4))).collect();
        let slots = vec![Slot::default(); SLOTS];
        Self {
            network,
            endgames,
            wins,
            slots,
            history: [[[0; 32]; 32]; 2],
            line: Vec::new(),
            root_best: 0,
            nodes: 0,
        }
    }

    pub fn forget(&mut self) {
        self.slots.fill(Slot::default());
        self.history = [[[0; 32]; 32]; 2];
    }

    /// The score of a finished game or a position in the tables.
    pub fn known(&self, position: &Position, ply: usize) -> Option<i32> {
        if position.piece_count() > 4 {
            return (!position.can_move()).then(|| -self.wins[ply]);
        }
        Some(match self.endgames.probe(position) {
            Some(Value::Win(plies)) => self.wins[ply + usize::from(plies)],
            Some(Value::Loss(plies)) => -self.wins[ply + usize::from(plies)],
            Some(Value::Draw) => 0,
            None => -self.wins[ply],
        })
    }

    /// Deepens until `nodes` are spent. `earlier` holds the keys of the positions that could come again.
    pub fn choose(&mut self, position: &Position, earlier: &[u64], nodes: usize) -> Choice {
        self.line = earlier.to_vec();
        self.nodes = 0;
        let mut depth = 0;
        loop {
            depth += 1;
            let score = self.search(position, depth, -INFINITE, INFINITE, 0);
            if self.nodes >= nodes || depth == 16 {
                return Choice { best: position.legal_moves()[self.root_best], score, depth: depth as usize };
            }
        }
    }

    fn search(&mut self, position: &Position, depth: i32, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        self.nodes += 1;
        let key = position.key();
        if ply > 0 {
            if ply == MAX_PLY || position.kings() != 0 && self.line.contains(&key) {
                return 0;
            }
            if let Some(score) = self.known(position, ply) {
                return score;
            }
        }
        let (index, narrow) = (key as usize % SLOTS, beta - alpha == 1);
        let mut slot = self.slots[index];
        if slot.key != key {
            slot = Slot { key, depth: -1, ..Slot::default() };
        } else if narrow && i32::from(slot.depth) >= depth.max(0) {
            if i32::from(slot.lower) >= beta {
                return slot.lower.into();
            } else if i32::from(slot.upper) <= alpha {
                return slot.upper.into();
            }
        }
        let capturing = position.must_capture();
        if !capturing && ply > 0 && (narrow || depth <= 0) {
            let evaluate = || self.network.evaluate(position).clamp(-1000, 1000) as i16;
            let evaluation = i32::from(*slot.evaluation.get_or_insert_with(evaluate));
            self.slots[index] = slot;
            let threatened = || position.with_turn(!position.turn()).must_capture();
            if depth < 0
                || evaluation - 25 - 25 * depth >= beta && !threatened()
                || depth == 0 && !threatened()
            {
                return evaluation;
            }
        }

        let mut moves = MoveList::new();
        position.fill_moves(&mut moves);
        let side = position.turn().index();
        let mut order = [0; 32];
        let order = &mut order[..moves.len().min(32)];
        for (i, (rank, mv)) in order.iter_mut().zip(&moves).enumerate() {
            let remembered = slot.depth >= 0 && i == usize::from(slot.best);
            let merit =
                if remembered { 1 << 20 } else { self.history[side][mv.from().index()][mv.to().index()] };
            *rank = -merit * 32 + i as i32;
        }
        order.sort_unstable();
        let next_depth = if capturing && (moves.len() == 1 || depth <= 0) { depth } else { depth - 1 };
        let (first_alpha, mut best) = (alpha, -INFINITE);
        self.line.push(key);
        for (tried, i) in order.iter().map(|rank| (rank & 31) as usize).enumerate() {
            let (mv, mut score) = (moves[i], INFINITE);
            let next = position.play(mv);
            if tried >= 2 && depth >= 3 && !capturing {
                score =
                    -self.search(&next, next_depth - 1 - i32::from(tried >= 5), -alpha - 1, -alpha, ply + 1);
            }
            if tried > 0 && score > alpha {
                score = -self.search(&next, next_depth, -alpha - 1, -alpha, ply + 1);
            }
            if tried == 0 || score > alpha && score < beta {
                score = -self.search(&next, next_depth, -beta, -alpha, ply + 1);
            }
            best = best.max(score);
            if depth > 0 && !capturing {
                let merit = &mut self.history[side][mv.from().index()][mv.to().index()];
                *merit += (if score > alpha { 4096 } else { -4096 } - *merit) * depth / 64;
            }
            if score > alpha {
                (alpha, slot.best) = (score, i as u8);
                if score >= beta {
                    break;
                }
            }
        }
        self.line.pop();
        slot.lower = if best > first_alpha { best } else { -INFINITE } as i16;
        slot.upper = if best < beta { best } else { INFINITE } as i16;
        slot.depth = depth.max(0) as i8;
        self.slots[index] = slot;
        self.root_best = slot.best.into();
        best
    }
}
