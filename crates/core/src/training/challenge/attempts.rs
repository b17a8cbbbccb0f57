//! A player's counted attempts. The first that they begin on a day is the one, so starting over gains nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::training::Day;
use crate::training::progress::Runs;
use crate::wire::challenge::{ChallengeMark, ChallengeResult, ClubMark};
use crate::wire::{ErrorCode, Problem};

/// Of earlier days, only the streak is kept.
const DAYS_KEPT: usize = 60;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempts {
    /// Those on which the attempt was played out.
    days: Runs,
    latest: BTreeMap<Day, Attempt>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub table: String,
    /// Once it is over, and has been scored.
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub score: u32,
    pub is_reached: bool,
    pub is_given_up: bool,
}

impl Mark {
    pub const GIVEN_UP: Self = Self { score: 0, is_reached: false, is_given_up: true };

    /// From the judging of a counted attempt's table. It has none while it is under way.
    pub fn of(judged: Result<(Self, ChallengeResult), Problem>) -> Result<Option<Self>, Problem> {
        match judged {
            Err(Problem { error: ErrorCode::Conflict, .. }) => Ok(None),
            // A table that is gone mustn't bar the player from practice.
            Err(Problem { error: ErrorCode::NotFound | ErrorCode::Damaged, .. }) => Ok(Some(Self::GIVEN_UP)),
            judged => judged.map(|(mark, _)| Some(mark)),
        }
    }
}

impl From<Mark> for ChallengeMark {
    fn from(Mark { score, is_reached, is_given_up }: Mark) -> Self {
        Self { score, is_reached, is_given_up }
    }
}

impl Attempts {
    /// From a player's stored progress, without building the rest of it.
    pub fn in_progress(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Part {
            challenges: Attempts,
        }
        serde_json::from_str::<Part>(text).ok().map(|part| part.challenges)
    }

    pub fn is_empty(&self) -> bool {
        self.latest.is_empty() && self.days.runs() == 0
    }

    pub fn on(&self, day: Day) -> Option<&Attempt> {
        self.latest.get(&day)
    }

    pub fn days(&self) -> &Runs {
        &self.days
    }

    /// Yesterday's and today's tables, where they have yet to be scored.
    pub fn unmarked(&self, today: Day) -> Vec<(Day, String)> {
        let recent = self.latest.range(today.saturating_sub(1)..=today);
        recent.filter(|(_, it)| it.mark.is_none()).map(|(&day, it)| (day, it.table.clone())).collect()
    }

    pub fn streak_if_counted(&self, day: Day, table: &str) -> Option<u32> {
        self.on(day).filter(|it| it.table == table).map(|_| self.days.streak(day))
    }

    pub fn check_may_practise(&self, day: Day) -> Result<(), Problem> {
        let refusal =
            || ErrorCode::Conflict.because("Finish the attempt that counts first. Then you can practise.");
        self.on(day).and_then(|it| it.mark).map(drop).ok_or_else(refusal)
    }

    pub(in crate::training) fn note_played(&mut self, day: Day) {
        self.days.insert(day);
    }

    /// Takes another device's days, and its attempts on those that have none here.
    pub fn absorb(&mut self, other: &Self, today: Day) {
        other.days.up_to(today).for_each(|day| self.days.insert(day));
        for (&day, attempt) in other.latest.range(..=today) {
            self.begin(day, &attempt.table);
            attempt.mark.into_iter().for_each(|mark| self.finish(day, &attempt.table, mark));
        }
    }

    pub fn begin(&mut self, day: Day, table: &str) {
        self.latest.entry(day).or_insert_with(|| Attempt { table: table.into(), mark: None });
        if self.latest.len() > DAYS_KEPT {
            self.latest.pop_first();
        }
    }

    /// It changes nothing unless the table is that day's counted one, and has no mark yet.
    pub fn finish(&mut self, day: Day, table: &str, mark: Mark) {
        if let Some(attempt) = self.latest.get_mut(&day).filter(|it| it.table == table && it.mark.is_none()) {
            attempt.mark = Some(mark);
            if !mark.is_given_up {
                self.days.insert(day);
            }
        }
    }
}

/// Those of a club's members who have a mark on a day, the best first. Each comes as a name, an id and their attempts.
pub fn ranking(
    members: impl IntoIterator<Item = (Option<String>, String, Attempts)>,
    day: Day,
) -> Vec<ClubMark> {
    let marked = members.into_iter().filter_map(|(name, player, attempts)| {
        let mark = attempts.on(day)?.mark?.into();
        Some(ClubMark { place: 0, player, name, mark, streak: attempts.days.streak(day) })
    });
    let mut rows: Vec<ClubMark> = marked.collect();
    let scores: Vec<u32> = rows.iter().map(|row| row.mark.score).collect();
    for row in &mut rows {
        row.place = 1 + scores.iter().filter(|&&score| score > row.mark.score).count() as u32;
    }
    rows.sort_by(|one, other| (one.place, &one.name).cmp(&(other.place, &other.name)));
    rows
}
