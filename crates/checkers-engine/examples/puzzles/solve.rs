//! Finds the lines in which each of the solver's moves is the only good one, and checks them.

use crownfield_checkers::{Game, Move, Position, Side};
use crownfield_checkers_engine::endgame::Endgames;
use crownfield_checkers_engine::{Engine, Limits, Line};

/// The nodes for a first look at every position, for each move of a likely puzzle, and for its check.
const GLANCE: u64 = 1_500;
const LOOK: u64 = 12_000;
const PROOF: u64 = 400_000;
/// In hundredths of a man. Between the two a position is unclear, and makes no puzzle.
const WON: i32 = 100;
const LEVEL: i32 = 22;
const FEWEST_FIRST_MOVES: usize = 3;
const MOST_CHOICES: usize = 6;

pub struct Puzzle {
    pub start: Position,
    /// The goal is a draw, not a win.
    pub is_save: bool,
    /// Both sides' moves. The solver's is the last.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// Each move, with the position before it.
    pub fn plies(&self) -> impl Iterator<Item = (Position, Move)> {
        self.solution
            .iter()
            .scan(self.start, |position, &mv| Some((std::mem::replace(position, position.play(mv)), mv)))
    }

    /// The solver's moves that aren't forced.
    pub fn choices(&self) -> impl Iterator<Item = (Position, Move)> {
        self.plies().step_by(2).filter(|(position, _)| position.legal_moves().len() > 1)
    }

    pub fn end(&self) -> Position {
        self.solution.iter().fold(self.start, |position, &mv| position.play(mv))
    }
}

pub struct Solver(Engine);

impl Solver {
    pub fn new(tables: &Endgames) -> Self {
        let mut engine = Engine::new(1);
        engine.set_endgames(Some(tables.clone()));
        Self(engine)
    }

    /// The puzzle that starts here, as a short search sees it.
    pub fn propose(&mut self, start: Position) -> Option<Puzzle> {
        let solver = start.turn();
        if start.must_capture() || start.legal_moves().len() < FEWEST_FIRST_MOVES || lead(&start, solver) > 0
        {
            return None;
        }
        self.0.clear();
        let is_save = self.best(start, GLANCE, &[])?.score().points() < WON / 2;
        self.only_move(start, is_save, GLANCE, WON / 2)?;
        let (mut puzzle, mut position) = (Puzzle { start, is_save, solution: Vec::new() }, start);
        let mut reply = None;
        while let Some(mv) = self.next_move(position, is_save) {
            puzzle.solution.extend(reply.into_iter().chain([mv]));
            position = position.play(mv);
            let has_paid_off =
                mv.is_capture() && lead(&position, solver) >= i32::from(!is_save) && !position.must_capture();
            if has_paid_off || position.legal_moves().is_empty() {
                // A piece that was simply there for the taking is no puzzle.
                return (puzzle.solution.len() > 1).then_some(puzzle);
            }
            reply = Some(
                self.best(position, LOOK, &[]).filter(|_| puzzle.choices().count() < MOST_CHOICES)?.first(),
            );
            position = position.play(reply?);
        }
        // With nothing to show on the board yet, only an ending's several exact moves are worth finding.
        let is_exact_ending = !is_save && start.piece_count() <= 6 && puzzle.choices().count() > 1;
        (is_exact_ending && !puzzle.end().must_capture()).then_some(puzzle)
    }

    /// Whether a far longer search finds each of the solver's moves the only good one, and its goal reached.
    pub fn confirms(&mut self, puzzle: &Puzzle) -> bool {
        self.0.clear();
        puzzle
            .choices()
            .all(|(position, mv)| self.only_move(position, puzzle.is_save, PROOF, WON) == Some(mv))
    }

    fn next_move(&mut self, position: Position, is_save: bool) -> Option<Move> {
        match position.legal_moves()[..] {
            [only] => Some(only),
            _ => self.only_move(position, is_save, LOOK, WON),
        }
    }

    /// The move that keeps the goal, if every other clearly doesn't.
    fn only_move(&mut self, position: Position, is_save: bool, nodes: u64, won: i32) -> Option<Move> {
        let best = self.best(position, nodes, &[])?;
        let (keeps, fails) = if is_save { (-LEVEL..=LEVEL, -won) } else { (won..=i32::MAX, LEVEL) };
        keeps.contains(&best.score().points()).then_some(())?;
        let others: Vec<_> =
            position.legal_moves().iter().copied().filter(|&mv| mv != best.first()).collect();
        (self.best(position, nodes, &others)?.score().points() <= fails).then_some(best.first())
    }

    fn best(&mut self, position: Position, nodes: u64, among: &[Move]) -> Option<Line> {
        self.0
            .search(&Game::from_position(position, true), &Limits::new().nodes(nodes).only(among))
            .best()
            .cloned()
    }
}

/// In pieces.
fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).count_ones() as i32 - position.pieces(!side).count_ones() as i32
}
