//! What one player has done in training. It is stored whole, and a deed that comes twice counts once.

mod runs;

use std::collections::{BTreeMap, BTreeSet};

use crownfield_checkers_engine::Ballot;
use serde::{Deserialize, Serialize};

pub use runs::Runs;

use super::blunders::Blunders;
use super::challenge::attempts::Attempts;
use super::puzzles::{self, Puzzle, choice};
use super::{Day, drills};
use crate::rating::{self, Skill};
use crate::study::files::MOST_GAMES;
use crate::wire::training::{Daily, Deed, ThemeTally, Training};
use crate::wire::{ErrorCode, GameKind, Problem};

const FORMAT: u32 = 1;
/// A newcomer's first puzzles are plain shots, and a few solved bring a strong player to their own.
const FIRST_RATING: f64 = 1000.0;
/// Of days solved, and of problems solved in all sets. Neighbours make one run.
const MOST_RUNS: usize = 20_000;
const MOST_SETS: usize = 200;
const LONGEST_SET_NAME: usize = 32;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    format: u32,
    skill: Skill,
    rated: u32,
    /// Whether the first attempt solved it.
    puzzles: BTreeMap<String, bool>,
    days: Runs,
    pub blunders: Blunders,
    drills: BTreeSet<String>,
    ballots: Runs,
    /// By collection.
    problems: BTreeMap<String, Runs>,
    #[serde(default, skip_serializing_if = "Attempts::is_empty")]
    pub challenges: Attempts,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            format: FORMAT,
            skill: Skill { rating: FIRST_RATING, ..Skill::of_a_newcomer(GameKind::Checkers) },
            rated: 0,
            puzzles: BTreeMap::new(),
            days: Runs::default(),
            blunders: Blunders::default(),
            drills: BTreeSet::new(),
            ballots: Runs::default(),
            problems: BTreeMap::new(),
            challenges: Attempts::default(),
        }
    }
}

impl Progress {
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("progress is plain data")
    }

    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|progress: &Self| progress.format == FORMAT)
    }

    /// A deed that names nothing known, or a day yet to come, is passed over: it mustn't hold up those behind it.
    pub fn record(&mut self, deed: &Deed, today: Day) {
        match *deed {
            Deed::Puzzle { ref id, solved, rated } => {
                if let Some(puzzle) = puzzles::find(id).ok().filter(|puzzle| !self.has_tried(puzzle)) {
                    self.puzzles.insert(id.clone(), solved);
                    if rated {
                        self.skill = rating::after_puzzle(self.skill, puzzle.difficulty, solved);
                        self.rated += 1;
                    }
                }
            }
            Deed::Daily { day } if day <= today && self.days.runs() < MOST_RUNS => self.days.insert(day),
            Deed::Blunder { ref id, day, solved } if day <= today => {
                self.blunders.note_attempt(id, day, solved)
            }
            Deed::Challenge { day } if day <= today && self.challenges.days().runs() < MOST_RUNS => {
                self.challenges.note_played(day)
            }
            Deed::Drill { ref id } => self.drills.extend(drills::find(id).ok().map(|_| id.clone())),
            Deed::Ballot { number } if Ballot::all().iter().any(|it| u32::from(it.number()) == number) => {
                self.ballots.insert(number);
            }
            Deed::Problem { ref collection, number } if self.has_room_for(collection, number) => {
                self.problems.entry(collection.clone()).or_default().insert(number);
            }
            _ => {}
        }
    }

    /// Adds what another device's player has done. The rating that rests on more puzzles stands.
    pub fn absorb(&mut self, other: &Self, today: Day) {
        if other.rated > self.rated {
            (self.skill, self.rated) = (other.skill, other.rated.min(puzzles::all().len() as u32));
        }
        let tried = |(id, &solved): (&String, _)| Deed::Puzzle { id: id.clone(), solved, rated: false };
        let problems = other.problems.iter().take(MOST_SETS).flat_map(|(collection, solved)| {
            solved
                .up_to(MOST_GAMES as u32)
                .map(|number| Deed::Problem { collection: collection.clone(), number })
        });
        let deeds = (other.puzzles.iter().map(tried))
            .chain(other.days.up_to(today).map(|day| Deed::Daily { day }))
            .chain(other.drills.iter().map(|id| Deed::Drill { id: id.clone() }))
            .chain(other.ballots.up_to(u16::MAX.into()).map(|number| Deed::Ballot { number }))
            .chain(problems.take(MOST_GAMES));
        deeds.for_each(|deed| self.record(&deed, today));
        self.blunders.absorb(&other.blunders);
        self.challenges.absorb(&other.challenges, today);
    }

    fn has_room_for(&self, collection: &str, number: u32) -> bool {
        (1..=MOST_GAMES).contains(&(number as usize))
            && collection.len() <= LONGEST_SET_NAME
            && (self.problems.len() < MOST_SETS || self.problems.contains_key(collection))
            && self.problems.values().map(Runs::runs).sum::<usize>() < MOST_RUNS
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.contains_key(puzzle.id)
    }

    /// `lot` is the player's own. Once all of a theme are tried, any of them may come again.
    pub fn next_puzzle(&self, theme: Option<&str>, lot: u64, today: Day) -> Result<&'static Puzzle, Problem> {
        let among =
            || puzzles::all().iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.has_theme(theme)));
        let lot = lot.wrapping_add(self.puzzles.len() as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let daily = choice::of_the_day(today).id;
        choice::near(among(), self.skill.points(), |it| self.has_tried(it) || it.id == daily, lot)
            .or_else(|| among().nth(lot as usize % among().count().max(1)))
            .ok_or_else(|| ErrorCode::NotFound.because("There is no such theme."))
    }

    pub fn solved_in(&self, collection: &str) -> Runs {
        self.problems.get(collection).cloned().unwrap_or_default()
    }

    pub fn forget_set(&mut self, collection: &str) {
        self.problems.remove(collection);
    }

    pub fn daily(&self, today: Day) -> Daily {
        let puzzle = choice::of_the_day(today);
        Daily {
            day: today,
            id: puzzle.id.into(),
            fen: puzzle.start().to_string(),
            goal: puzzle.goal,
            is_solved: self.days.contains(today),
            streak: self.days.streak(today),
            best_streak: self.days.longest(),
            blunders_due: self.blunders.due(today).count() as u32,
        }
    }

    pub fn shown(&self, today: Day) -> Training {
        let mut themes = BTreeMap::<&str, (u32, u32)>::new();
        for puzzle in puzzles::all() {
            let solved = self.puzzles.get(puzzle.id) == Some(&true);
            for theme in &puzzle.themes {
                let tally = themes.entry(theme).or_default();
                *tally = (tally.0 + 1, tally.1 + u32::from(solved));
            }
        }
        let tally =
            |(theme, (puzzles, solved)): (&str, _)| ThemeTally { theme: theme.into(), puzzles, solved };
        Training {
            rating: self.skill.shown(self.rated),
            solved: self.puzzles.values().filter(|&&solved| solved).count() as u32,
            puzzles: puzzles::all().len() as u32,
            daily: self.daily(today),
            themes: themes.into_iter().map(tally).collect(),
            blunders: self.blunders.count(),
            next_blunder_in: self.blunders.next_in(today),
            drills: self.drills.iter().cloned().collect(),
            ballots: self.ballots.numbers().collect(),
        }
    }
}
