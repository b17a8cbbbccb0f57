//! Drop-out expansion: the tree grows where a line is short and both sides' moves in it are nearly their best.
//!
//! A position knows the moves that lead on in the tree, and the best of its other moves by search. Its score is
//! the best of all those, so what is found deep in a line corrects the moves before it.

use std::collections::HashMap;

use crownfield_checkers::{Move, Position, Side};

use crate::journal::{Answer, Question};

/// What a ply adds to a line's cost. A point that the opponent gives away adds 1.
const PLY_COST: i32 = 3;
/// The book's own side will play its best, so a point that it gives away adds more.
const OWN_POINT_COST: i32 = 3;
/// With a lead like this, the search needs no book.
const DECIDED: i32 = 70;
/// The opening is over with fewer. It is also over with the first king, which could make the tree a loop.
const FEWEST_PIECES: u32 = 12;

#[derive(Default)]
struct Node {
    inside: Vec<Move>,
    outside: Option<Answer>,
}

#[derive(Default)]
pub struct Tree {
    nodes: HashMap<Position, Node>,
}

/// A line's cost, and the position whose outside move ends it.
type Bud = Option<(i32, Position)>;

/// What is known of a position from all below it.
#[derive(Clone)]
pub struct Summary {
    pub score: i32,
    /// The moves inside the tree, with their scores.
    pub moves: Vec<Answer>,
    /// About how many searches lie below. Those that two lines share count twice.
    pub searches: u64,
    /// The cheapest line with the book playing Black, and White.
    buds: [Bud; 2],
}

pub type Summaries = HashMap<Position, Summary>;

impl Tree {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Takes the move that ends each root's cheapest line into the tree. Returns what has to be searched.
    pub fn grow(&mut self, roots: &[Position]) -> Vec<Question> {
        let (summaries, mut questions) = (self.summaries(), Vec::new());
        for root in roots {
            let Some(summary) = summaries.get(root) else {
                self.plant(*root, &mut questions);
                continue;
            };
            let Some(&(_, position)) = summary.buds.iter().flatten().min_by_key(|(cost, _)| *cost) else {
                continue;
            };
            let node = self.nodes.entry(position).or_default();
            // Another root's line may have taken it in this round.
            let Some((mv, _)) = node.outside.take() else { continue };
            node.inside.push(mv);
            let moves: Vec<_> =
                position.legal_moves().iter().copied().filter(|mv| !node.inside.contains(mv)).collect();
            if !moves.is_empty() {
                questions.push(Question { position, moves });
            }
            self.plant(position.play(mv), &mut questions);
        }
        questions
    }

    /// Adds a position, and any that follow it by force.
    fn plant(&mut self, position: Position, questions: &mut Vec<Question>) {
        if self.nodes.contains_key(&position) {
            return;
        }
        let node = self.nodes.entry(position).or_default();
        match position.legal_moves()[..] {
            [] => {}
            [only] if only.is_capture() => {
                node.inside.push(only);
                self.plant(position.play(only), questions);
            }
            ref moves => questions.push(Question { position, moves: moves.to_vec() }),
        }
    }

    pub fn learn(&mut self, questions: &[Question], answers: Vec<Answer>) {
        for (question, answer) in questions.iter().zip(answers) {
            self.nodes.entry(question.position).or_default().outside = Some(answer);
        }
    }

    pub fn summaries(&self) -> Summaries {
        let mut summaries = HashMap::new();
        self.nodes.keys().for_each(|&position| self.summarise(position, &mut summaries));
        summaries
    }

    fn summarise(&self, position: Position, summaries: &mut Summaries) {
        if summaries.contains_key(&position) {
            return;
        }
        let Node { inside, outside } = &self.nodes[&position];
        inside.iter().for_each(|&mv| self.summarise(position.play(mv), summaries));
        let below = |mv: Move| &summaries[&position.play(mv)];
        let moves: Vec<_> = inside.iter().map(|&mv| (mv, -below(mv).score)).collect();
        let score = moves.iter().chain(outside).map(|&(_, score)| score).max().unwrap_or(-100_000);
        let may_grow = position.kings() == 0 && position.piece_count() >= FEWEST_PIECES;
        let buds = Side::BOTH.map(|side| {
            let point_cost = if side == position.turn() { OWN_POINT_COST } else { 1 };
            let cost =
                |points: i32| (score - points) * point_cost + PLY_COST * i32::from(!position.must_capture());
            let own = outside.filter(|&(_, points)| may_grow && points.abs() < DECIDED);
            let deeper = moves.iter().filter_map(|&(mv, points)| {
                below(mv).buds[side.index()].map(|(further, bud)| (cost(points) + further, bud))
            });
            own.map(|(_, points)| (cost(points), position))
                .into_iter()
                .chain(deeper)
                .min_by_key(|&(cost, _)| cost)
        });
        let own_searches = if position.legal_moves().len() > 1 { 1 + inside.len() as u64 } else { 0 };
        let searches = inside.iter().fold(own_searches, |sum, &mv| sum.saturating_add(below(mv).searches));
        summaries.insert(position, Summary { score, moves, searches, buds });
    }
}
