//! Risk behind the game contract.

mod computer;
pub mod record;
mod setup;
pub mod show;

use crownfield_risk::{self as rules, Action, Chance, Phase, Seat, State, Status};

pub use setup::{built_in_map, setup, setup_on, setup_on_upload, start_from};

use super::dice::Draw;
use super::{Game, Next, Question, Report, Setup, Story, Timeout, Timing};
use crate::wire::page::{Odds, OddsQuestion};
use crate::wire::risk::RiskSecret;
use crate::wire::{ErrorCode, Legal, Outcome, Problem, View};

/// Gives the outcome of chance that is due.
type Chances<'a> = &'a mut dyn FnMut(&State) -> Option<Chance>;

#[derive(Clone)]
pub struct Risk {
    state: State,
}

impl Risk {
    pub fn new(setup: &Setup) -> Result<Self, Problem> {
        setup::first_state(setup).map(|state| Self { state })
    }

    fn parse(&self, text: &str) -> Result<Action, Problem> {
        Action::parse(text, self.state.map()).map_err(|error| {
            let code =
                if error.is_unknown_territory() { ErrorCode::AgainstTheRules } else { ErrorCode::Malformed };
            code.because(error.to_string())
        })
    }

    /// Takes an action, or with `None` opens the game, and settles the chance that follows.
    fn step(&mut self, taken: Option<(Seat, Action)>, chances: Chances) -> Result<Report, Problem> {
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
        let (was, now) = (before.view(None), self.state.view(None));
        let new_turn = (was.round(), was.turn()) != (now.round(), now.turn());
        let counts_armies = new_turn || matches!(taken, None | Some((_, Action::Trade(_))));
        let mut event = show::event(&was, &now, &outcomes);
        event.reinforcements = show::reinforcements(&now).filter(|_| counts_armies);
        Ok(Report {
            action: taken.map(|(_, action)| action.notation(self.state.map())).unwrap_or_default(),
            risk: Some(Box::new(event)),
            secret: self.cards_gained(&before, was.turn()),
            line: record::line(taken, &outcomes, self.state.map(), now.players()),
            ..Report::default()
        })
    }

    fn take(&mut self, seat: Seat, action: Action) -> Result<(), Problem> {
        self.state.apply(seat, action).map_err(|refusal| match refusal.is_wrong_seat() {
            true => ErrorCode::NotYourTurn.because(refusal.to_string()),
            false => Problem::breaks_rule(refusal.rule(), refusal.to_string()),
        })
    }

    fn cards_gained(&self, before: &State, seat: Seat) -> Option<(u8, Box<RiskSecret>)> {
        let mut gained: Vec<_> = self.state.view(Some(seat)).hand().collect();
        for held in before.view(Some(seat)).hand() {
            if let Some(index) = gained.iter().position(|&card| card == held) {
                gained.remove(index);
            }
        }
        let cards: Vec<_> = gained.into_iter().map(|card| show::card(card, self.state.map())).collect();
        (!cards.is_empty()).then(|| (seat as u8, Box::new(RiskSecret { cards })))
    }
}

impl Game for Risk {
    fn fork(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn begin(&mut self, draw: Draw) -> Option<Report> {
        self.step(None, &mut |state| state.sample(&mut *draw)).ok()
    }

    fn next(&self) -> Next {
        let view = self.state.view(None);
        match self.state.next() {
            rules::Next::Seat(seat) if view.phase() == Phase::Defend => {
                let choices = self.state.view(Some(seat)).legal();
                let most = choices.iter().filter_map(|choice| Some(choice.with(choice.range()?.1))).next();
                let usual = most.map(|action| action.notation(view.map())).unwrap_or_default();
                Next::Aside { seat: seat as u8, usual, standing_order: "defence most" }
            }
            rules::Next::Seat(seat) => Next::Turn(seat as u8),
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
        self.step(Some((seat.into(), action)), &mut |state| state.sample(&mut *draw))
    }

    fn view(&self, seat: Option<u8>) -> View {
        View::Risk(Box::new(show::view(&self.state.view(seat.map(Seat::from)))))
    }

    fn legal(&self, open: bool) -> Legal {
        let to_act = self.state.view(None).to_act().filter(|_| open);
        Legal::Risk(show::legal(&self.state.view(to_act)))
    }

    fn outcome(&self) -> Option<Outcome> {
        show::outcome(&self.state.view(None))
    }

    fn question(&self, seat: u8) -> Box<dyn Question> {
        Box::new(computer::Decision::new(&self.state, seat.into()))
    }

    fn record(&self, story: &Story) -> String {
        record::write(&self.state.view(None), story)
    }

    fn timeout(&self) -> Timeout {
        Timeout::ComputerPlays
    }

    fn in_play(&self, seat: u8) -> bool {
        self.state.view(None).status(seat.into()) == Status::Playing
    }

    fn in_setup(&self) -> bool {
        matches!(self.state.view(None).phase(), Phase::Claim | Phase::Deploy)
    }

    fn can_call_last_round(&self) -> bool {
        let view = self.state.view(None);
        view.round() > 0 && view.outcome().is_none() && view.last_round() != Some(view.round())
    }

    fn call_last_round(&mut self) -> Option<Report> {
        self.can_call_last_round().then(|| {
            self.state.end_after_this_round();
            Report { line: Some(record::last_round_line()), ..Report::default() }
        })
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
