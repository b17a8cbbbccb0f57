//! The built-in puzzles, which the engine's example `puzzles` mines.
//!
//! Players' progress names them by id, and the daily puzzle by its place: add lines at the end, and remove none.

pub mod choice;

use std::collections::HashMap;
use std::sync::LazyLock;

use crownfield_checkers::{Move, Position};

use super::{pieces, plies, prelude, read_move};
use crate::wire::training::{Exercise, Goal, ListedPuzzle, Manner, PosedPuzzle};
use crate::wire::{ErrorCode, Problem};

static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = crate::supplies::puzzles().lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| Puzzle::read(line).expect("the built-in puzzles are legal")).collect()
});

static BY_ID: LazyLock<HashMap<&str, &Puzzle>> =
    LazyLock::new(|| all().iter().map(|puzzle| (puzzle.id, puzzle)).collect());

pub struct Puzzle {
    pub id: &'static str,
    pub goal: Goal,
    pub difficulty: u32,
    pub themes: Vec<&'static str>,
    /// The opponent's move that allows it, and the position before that.
    slip: (Position, Move),
    solution: Vec<Move>,
}

pub fn all() -> &'static [Puzzle] {
    &ALL
}

pub fn find(id: &str) -> Result<&'static Puzzle, Problem> {
    BY_ID.get(id).copied().ok_or_else(|| ErrorCode::NotFound.because("There is no such puzzle."))
}

impl Puzzle {
    fn read(line: &'static str) -> Option<Self> {
        let [id, goal, difficulty, themes, fen, moves] = Vec::from_iter(line.split('\t'))[..] else {
            return None;
        };
        let before: Position = fen.parse().ok()?;
        let mut position = before;
        let play = |word| read_move(position, word).inspect(|&mv| position = position.play(mv));
        let moves: Vec<Move> = moves.split(' ').map(play).collect::<Option<_>>()?;
        let (&slip, solution) = moves.split_first()?;
        Some(Self {
            id,
            goal: if goal == "win" { Goal::Win } else { Goal::Draw },
            difficulty: difficulty.parse().ok()?,
            themes: themes.split(' ').collect(),
            slip: (before, slip),
            solution: solution.to_vec(),
        })
    }

    pub fn start(&self) -> Position {
        self.slip.0.play(self.slip.1)
    }

    pub fn has_theme(&self, theme: &str) -> bool {
        self.themes.contains(&theme)
    }

    pub fn posed(&self, tried: bool) -> PosedPuzzle {
        let mut line = plies(self.start(), self.solution.iter().copied());
        line.iter_mut().rev().take(1).for_each(|last| last.note = Some(self.upshot()));
        let exercise = Exercise {
            id: self.id.into(),
            goal: self.goal,
            manner: Manner::Puzzle,
            prelude: prelude(self.slip.0, [self.slip.1]),
            line,
            caveat: None,
        };
        PosedPuzzle { exercise, difficulty: self.difficulty, themes: self.theme_names(), tried }
    }

    /// What the solution has gained.
    fn upshot(&self) -> String {
        let jumped =
            |first| self.solution.iter().skip(first).step_by(2).map(|mv| mv.captured().count_ones()).sum();
        let (taken, given): (u32, u32) = (jumped(0), jumped(1));
        let (side, end) =
            (self.start().turn(), self.solution.iter().fold(self.start(), |at, &mv| at.play(mv)));
        let deed = match given {
            _ if end.legal_moves().is_empty() => return format!("{} has no move left.", !side),
            _ if !self.solution.last().is_some_and(|last| last.is_capture()) => {
                return format!("From here {side} wins by force, though it takes a while.");
            }
            0 => format!("takes {} for nothing", pieces(taken)),
            _ => format!("gives {} to take {}", pieces(given), pieces(taken)),
        };
        format!("{side} {deed}, and {}.", if self.goal == Goal::Win { "has a won game" } else { "is safe" })
    }

    pub fn listed(&self) -> ListedPuzzle {
        ListedPuzzle {
            id: self.id.into(),
            fen: self.start().to_string(),
            goal: self.goal,
            solution: self.solution.iter().map(ToString::to_string).collect(),
            themes: self.theme_names(),
            difficulty: self.difficulty,
        }
    }

    fn theme_names(&self) -> Vec<String> {
        self.themes.iter().map(ToString::to_string).collect()
    }
}
