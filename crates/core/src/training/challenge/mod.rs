//! The daily challenge in Risk: one position for everyone, a goal, and a score for the choices alone.

pub mod attempts;
pub mod list;
pub mod score;
#[cfg(test)]
mod tests;

use crownfield_risk::{Defence, State};

use super::Day;
use crate::games::Setup;
use crate::games::risk::quest::{Quest, Terms};
use crate::games::risk::{Position, retry, setup_on, show};
use crate::wire::challenge::{ChallengePreview, ChallengeToday};
use crate::wire::{Colour, ErrorCode, NewTable, Problem};
use attempts::Attempts;

pub struct Challenge {
    start: State,
    position: Position,
    terms: Terms,
    quest: Quest,
    setup: Setup,
}

impl Challenge {
    pub fn of_the_day(day: Day) -> Result<Self, Problem> {
        Self::read(list::line_of(day), day)
    }

    /// From a line of the [`list`].
    pub fn read(line: &str, day: Day) -> Result<Self, Problem> {
        let damaged =
            |cause: String| ErrorCode::Damaged.because(format!("That day's challenge is damaged. {cause}"));
        let (start, terms) = list::read(line, day).map_err(damaged)?;
        let view = start.view_of_whole_board();
        let quest = Quest::new(&terms, &view).map_err(damaged)?;
        let mut position = Position::of(&start).ok_or_else(|| damaged("It begins no turn.".into()))?;
        position.challenge = Some(terms.clone());
        let mut options = view.options().clone();
        // A defence is no part of the score, so nobody is asked for one.
        options.defence = Defence::Most;
        let setup = setup_on(start.map(), view.players(), &options)?;
        Ok(Self { start, position, terms, quest, setup })
    }

    fn colours(&self) -> &'static [Colour] {
        &self.setup.colours()[..self.setup.players.into()]
    }

    /// What the table of an attempt is made from.
    pub fn table(&self, key: Option<String>) -> (Setup, NewTable) {
        retry::alone_at(self.position.clone(), self.setup.clone(), self.colours().to_vec(), key)
    }

    pub fn today(&self, attempts: &Attempts) -> ChallengeToday {
        let attempt = attempts.on(self.terms.day);
        ChallengeToday {
            challenge: self.quest.shown(&self.start.view_of_whole_board(), self.colours()),
            colour: self.colours()[self.quest.seat],
            table: attempt.map(|it| it.table.clone()),
            mark: attempt.and_then(|it| it.mark).map(Into::into),
            streak: attempts.days().streak(self.terms.day),
            best_streak: attempts.days().longest(),
        }
    }

    pub fn preview(&self) -> ChallengePreview {
        let view = self.start.view(Some(self.quest.seat));
        ChallengePreview {
            view: show::view(&view),
            rule: self.quest.rule().into(),
            colours: self.colours().to_vec(),
        }
    }
}
