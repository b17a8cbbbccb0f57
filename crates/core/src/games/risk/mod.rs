//! Risk behind the game contract.

mod board;
mod computer;
mod outcome;
mod position;
pub mod quest;
pub mod record;
pub mod retry;
pub mod review;
#[cfg(test)]
mod secrecy;
mod seen;
mod setup;
pub mod show;
mod step;

use std::sync::Arc;

use crownfield_risk::{self as rules, Action, Chance, Phase, Seat, State, Status};

pub use board::{Board, to_wire as map_to_wire};
pub use position::Position;
pub use setup::{begin_at, built_in_board, setup, setup_on, setup_on_board, start_from};

use super::dice::{Dice, Draw};
use super::{Game, Next, Question, Report, Resumption, SeatSet, Setup, Step, Story, Timeout, Timing};
use crate::wire::page::{Odds, OddsQuestion};
use crate::wire::{Challenge, Colour, ErrorCode, Legal, Motion, Outcome, Problem, View};
use quest::Quest;
use step::{Remark, RiskStep};

const _: () = assert!(rules::MAX_PLAYERS <= SeatSet::CAPACITY);

/// Computers that haven't won in this many rounds never will.
const GOING_NOWHERE: u32 = 1000;

/// Gives the outcome of chance that is due.
type Chances<'a> = &'a mut dyn FnMut(&State) -> Option<Chance>;

#[derive(Clone)]
pub struct Risk {
    state: State,
    /// The seats that are out, in the order that they went.
    left: Vec<Seat>,
    stopped: bool,
    outset: Option<Arc<Position>>,
    quest: Option<Box<Quest>>,
}

impl Risk {
    pub fn new(setup: &Setup) -> Result<Self, Problem> {
        let (state, outset) = (setup::first_state(setup)?, setup.outset.clone());
        let view = state.view_of_whole_board();
        let left = (0..view.players()).filter(|&seat| view.status(seat) != Status::Playing).collect();
        let terms = outset.as_ref().and_then(|outset| outset.challenge.as_ref());
        let quest = terms.map(|terms| Quest::new(terms, &view)).transpose().map_err(setup::malformed)?;
        Ok(Self { state, left, stopped: false, outset, quest: quest.map(Box::new) })
    }

    fn parse(&self, text: &str) -> Result<Action, Problem> {
        Action::parse(text, self.state.map()).map_err(|error| {
            let code =
                if error.is_unknown_territory() { ErrorCode::AgainstTheRules } else { ErrorCode::Malformed };
            code.because(error.to_string())
        })
    }

    /// Takes an action, or with `None` opens the game, and settles the chance that follows.
    fn step(&mut self, taken: Option<(Seat, Action)>, chances: Chances) -> Result<RiskStep, Problem> {
        if taken.is_none() && self.outset.is_some() {
            return RiskStep::laying_out(&self.state).map_err(setup::malformed);
        }
        let before = self.state.clone();
        if let Some((seat, action)) = taken {
            self.take(seat, action)?;
        }
        let mut outcomes = Vec::new();
        while self.state.next() == rules::Next::Chance
            && (taken.is_none() || before.next() != rules::Next::Chance)
        {
            let Some(chance) = chances(&self.state).filter(|chance| self.state.resolve(chance).is_ok())
            else {
                self.state = before;
                return Err(
                    ErrorCode::AgainstTheRules.because("Its dice are missing, or can't have come up.")
                );
            };
            outcomes.push(chance);
        }
        let view = self.state.view_of_whole_board();
        let leaves = |seat: &Seat| view.status(*seat) != Status::Playing && !self.left.contains(seat);
        self.left.extend((0..view.players()).find(leaves));
        if self.quest.as_mut().is_some_and(|quest| quest.follow(&view)) {
            self.state.end_now();
        }
        Ok(RiskStep::between(&before, &self.state, taken, outcomes))
    }

    fn stop_here(&mut self) -> RiskStep {
        let before = self.state.clone();
        self.stopped = before.outcome().is_none();
        self.state.end_now();
        RiskStep::between(&before, &self.state, None, Vec::new())
    }

    fn is_placing_in_secret(&self) -> bool {
        record::is_placing_in_secret(&self.state.view_of_whole_board())
    }

    fn take(&mut self, seat: Seat, action: Action) -> Result<(), Problem> {
        self.state.apply(seat, action).map_err(|refusal| match refusal.is_wrong_seat() {
            true => ErrorCode::NotYourTurn.because(refusal.to_string()),
            false => Problem::breaks_rule(refusal.rule(), refusal.to_string()),
        })
    }
}

impl Game for Risk {
    fn fork(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn begin(&mut self, draw: Draw) -> Option<Report> {
        self.step(None, &mut |state| state.sample(&mut *draw))
            .ok()
            .map(|step| Report::new(String::new(), SeatSet::NONE, step))
    }

    fn next(&self) -> Next {
        let view = self.state.view_of_whole_board();
        match self.state.next() {
            rules::Next::Seat(seat) if view.phase() == Phase::Defend => {
                let choices = self.state.view(Some(seat)).legal();
                let most = choices.iter().filter_map(|choice| Some(choice.with(choice.range()?.1))).next();
                let usual = most.map(|action| action.notation(view.map())).unwrap_or_default();
                Next::Aside { seat: seat as u8, usual, standing_order: "defence most" }
            }
            rules::Next::Seat(_) => Next::Turn(view.waiting_for().map(|seat| seat as u8).collect()),
            rules::Next::Automatic(seat, action) => Next::Automatic(seat as u8, action.notation(view.map())),
            rules::Next::Chance | rules::Next::Over(_) => Next::Nobody,
        }
    }

    fn read(&self, text: &str) -> Result<(String, Timing), Problem> {
        let action = self.parse(text)?;
        let timing = match action {
            Action::Resign => Timing::Resignation,
            Action::Defence(_) => Timing::StandingOrder,
            _ => Timing::InTurn,
        };
        Ok((action.notation(self.state.map()), timing))
    }

    fn apply(&mut self, seat: u8, action: &str, draw: Draw) -> Result<Report, Problem> {
        let action = self.parse(action)?;
        let step = self.step(Some((seat.into(), action)), &mut |state| state.sample(&mut *draw))?;
        let outdates = match action {
            Action::Defence(_) => SeatSet::NONE,
            Action::Place(..) if self.is_placing_in_secret() => SeatSet::only(seat),
            _ => SeatSet::ALL,
        };
        Ok(Report::new(step.action(), outdates, step))
    }

    fn view(&self, seat: Option<u8>) -> View {
        View::Risk(Box::new(show::view(&self.state.view(seat.map(Seat::from)))))
    }

    fn legal(&self, seat: Option<u8>) -> Legal {
        Legal::Risk(show::legal(&self.state.view(seat.map(Seat::from))))
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = outcome::outcome(&self.state.view_of_whole_board(), &self.left)?;
        Some(match self.quest.as_ref().and_then(|quest| Some((quest.seat, quest.end?))) {
            Some((seat, end)) => outcome::of_challenge(outcome, seat, end),
            None if self.stopped => outcome::stopped(outcome),
            None => outcome,
        })
    }

    fn question(&self, seat: u8) -> Box<dyn Question> {
        Box::new(computer::Decision::new(&self.state, seat.into()))
    }

    fn record(&self, story: &Story) -> String {
        record::write(&self.state.view_of_whole_board(), self.outset.as_deref(), story)
    }

    fn timeout(&self) -> Timeout {
        Timeout::ComputerPlays
    }

    /// Only as a turn begins. Under fog, the board itself would be a guess.
    fn resumption(&self, setup: &Setup, seat: u8, dice: &mut Dice) -> Option<Resumption> {
        let view = Some(self.state.view(Some(seat.into()))).filter(|view| !view.options().fog)?;
        let position = Position::of(&view.sample_state(|bound| dice.below(bound)))?;
        Some(Resumption { setup: begin_at(setup.clone(), position), actions: Vec::new() })
    }

    fn in_play(&self, seat: u8) -> bool {
        self.state.view_of_whole_board().status(seat.into()) == Status::Playing
    }

    fn team_of(&self, seat: u8) -> SeatSet {
        let view = self.state.view_of_whole_board();
        (0..view.players() as u8).filter(|&other| view.are_allied(seat.into(), other.into())).collect()
    }

    fn withholds_record(&self) -> bool {
        self.state.view_of_whole_board().options().fog && self.state.outcome().is_none()
    }

    fn in_setup(&self) -> bool {
        matches!(self.state.view_of_whole_board().phase(), Phase::Claim | Phase::Deploy)
    }

    fn challenge(&self, colours: &[Colour]) -> Option<Challenge> {
        Some(self.quest.as_ref()?.shown(&self.state.view_of_whole_board(), colours))
    }

    fn admits(&self, _: u8, motion: Motion) -> Result<(), &'static str> {
        let view = self.state.view_of_whole_board();
        let can_be_last =
            view.round() > 0 && view.outcome().is_none() && view.last_round() != Some(view.round());
        match motion {
            Motion::Takeback => Err("Dice are never taken back."),
            Motion::LastRound if can_be_last => Ok(()),
            Motion::LastRound => Err("A last round can be called once, after set-up and before the end."),
        }
    }

    fn carry(&mut self, seat: u8, motion: Motion) -> Option<Report> {
        self.admits(seat, motion).ok()?;
        self.state.end_after_this_round();
        Some(Report::new(
            String::new(),
            SeatSet::NONE,
            Remark { line: record::LAST_ROUND.into(), step: None },
        ))
    }

    fn stop(&mut self) -> Report {
        let step = Some(self.stop_here());
        Report::new(String::new(), SeatSet::ALL, Remark { line: record::STOP.into(), step })
    }

    fn is_large(&self) -> bool {
        self.state.map().territory_count() > 100
    }

    fn is_going_nowhere(&self) -> bool {
        self.state.view_of_whole_board().round() > GOING_NOWHERE
    }

    fn halt(&mut self) {
        self.state.halt_blitz();
    }

    fn contribution(&self, seat: u8, randomness: &str) -> Option<Box<dyn Step>> {
        Some(Box::new(Remark { line: record::contribution_line(seat, randomness), step: None }))
    }
}

pub fn odds(&OddsQuestion { attackers, defenders, keep }: &OddsQuestion) -> Result<Odds, Problem> {
    let odds =
        rules::Odds::blitz(attackers.saturating_add(1), defenders, keep.unwrap_or(1)).ok_or_else(|| {
            ErrorCode::TooLarge
                .because(format!("Odds are worked out for up to {} armies a side.", rules::Odds::MAX_ARMIES))
        })?;
    Ok(Odds { conquer: odds.conquer, expected_attackers_left: odds.expected_attackers_left })
}
