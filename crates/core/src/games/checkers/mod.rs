//! Checkers behind the game contract.

mod computer;
mod options;
pub mod record;
mod show;

use crownfield_checkers::{self as rules, Action, Reason, Side};

pub use options::{ballot_in, draw_ballot, setup};

use super::dice::{Dice, Draw};
use super::{Game, Next, Question, Report, Resumption, SeatSet, Setup, Story, Timeout, Timing};
use crate::wire::checkers::{CheckersView, MoveList};
use crate::wire::{ErrorCode, Legal, Motion, Outcome, Problem, View};
use show::CheckersStep;

/// Plies with no capture and no man moved. The longest win in the endgame tables needs fewer.
const GOING_NOWHERE: usize = 400;

#[derive(Clone)]
pub struct Checkers {
    game: rules::Game,
    /// The game's moves, each written out once.
    written: MoveList,
    /// How many moves a ballot made, which nobody can take back.
    opening: usize,
    stopped: bool,
}

fn side_of(seat: u8) -> Side {
    if seat == 0 { Side::Black } else { Side::White }
}

fn seat_of(side: Side) -> u8 {
    side.index() as u8
}

fn parse(text: &str) -> Result<Action, Problem> {
    text.parse().map_err(|error: rules::NotationError| ErrorCode::Malformed.because(error.to_string()))
}

impl Checkers {
    pub fn new(setup: &Setup) -> Result<Self, Problem> {
        let (game, mut written) = (options::first_game(&setup.options)?, MoveList::default());
        game.moves().iter().for_each(|played| written.push(played));
        Ok(Self { opening: game.moves().len(), game, written, stopped: false })
    }

    /// How many moves stand after the seat's takeback. A resignation is taken back by itself.
    fn moves_after_takeback(&self, seat: u8) -> Option<usize> {
        let (game, side) = (&self.game, side_of(seat));
        let made = game.moves().len();
        let resigned =
            game.outcome().is_some_and(|it| it.reason() == Reason::Resignation && it.winner() != Some(side));
        if resigned {
            Some(made)
        } else {
            game.positions()[..made]
                .iter()
                .rposition(|before| before.turn() == side)
                .filter(|&kept| kept >= self.opening)
        }
    }

    fn report(&self, action: Option<Action>) -> Report {
        let played = match (action, self.game.moves(), self.game.positions()) {
            (Some(Action::Move(_)), [.., last], [.., before, _]) => Some((*last, before.crowns(*last))),
            _ => None,
        };
        let is_offer = matches!(action, Some(Action::OfferDraw | Action::AcceptDraw | Action::DeclineDraw));
        Report::new(
            action.map(|action| action.to_string()).unwrap_or_default(),
            if is_offer { SeatSet::NONE } else { SeatSet::ALL },
            CheckersStep { action, played, after: self.game.position() },
        )
    }
}

impl Game for Checkers {
    fn fork(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn resumption(&self, setup: &Setup, _: u8, _: &mut Dice) -> Option<Resumption> {
        let plies = self.game.positions().iter().zip(self.game.moves()).skip(self.opening);
        let actions = plies.map(|(before, played)| (seat_of(before.turn()), played.to_string())).collect();
        Some(Resumption { setup: setup.clone(), actions })
    }

    fn next(&self) -> Next {
        if self.game.outcome().is_some() {
            Next::Nobody
        } else {
            Next::Turn(SeatSet::only(seat_of(self.game.turn())))
        }
    }

    fn read(&self, text: &str) -> Result<(String, Timing), Problem> {
        let action = parse(text)?;
        let timing = match action {
            Action::Move(_) => Timing::InTurn,
            Action::Resign => Timing::Resignation,
            _ => Timing::Offer,
        };
        Ok((action.to_string(), timing))
    }

    fn apply(&mut self, seat: u8, action: &str, _: Draw) -> Result<Report, Problem> {
        let taken = self.game.apply(side_of(seat), parse(action)?);
        let taken = taken.map_err(|refusal| Problem::breaks_rule(refusal.rule(), refusal.to_string()))?;
        let report = self.report(Some(taken));
        if matches!(taken, Action::Move(_)) {
            self.written.push(&report.action);
        }
        Ok(report)
    }

    fn view(&self, _: Option<u8>) -> View {
        View::Checkers(CheckersView {
            fen: self.game.position().to_string(),
            draw_offer: self.game.draw_offer().map(seat_of),
            moves: self.written.clone(),
        })
    }

    fn legal(&self, seat: Option<u8>) -> Legal {
        Legal::Checkers(if seat == Some(seat_of(self.game.turn())) {
            self.game.legal_moves().iter().map(ToString::to_string).collect()
        } else {
            Vec::new()
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = show::outcome(self.game.outcome()?);
        Some(if self.stopped { show::stopped(outcome) } else { outcome })
    }

    fn question(&self, seat: u8) -> Box<dyn Question> {
        Box::new(computer::Decision { game: self.game.clone(), side: side_of(seat) })
    }

    fn record(&self, story: &Story) -> String {
        record::write(&self.game, self.opening, story)
    }

    fn timeout(&self) -> Timeout {
        Timeout::Loses("resign")
    }

    fn offered_to(&self) -> Option<u8> {
        self.game.draw_offer().map(|side| seat_of(!side))
    }

    fn admits(&self, seat: u8, motion: Motion) -> Result<(), &'static str> {
        match motion {
            Motion::Takeback if self.stopped => Err("A game that was stopped can't go on."),
            Motion::Takeback => {
                self.moves_after_takeback(seat).map(drop).ok_or("You have no move to take back.")
            }
            Motion::LastRound => Err("This game has no rounds."),
        }
    }

    fn carry(&mut self, seat: u8, motion: Motion) -> Option<Report> {
        self.admits(seat, motion).ok()?;
        let kept = self.moves_after_takeback(seat)?;
        let played = self.game.positions()[kept..].iter().zip(&self.game.moves()[kept..]);
        let undone: Vec<_> =
            played.rev().map(|(before, mv)| (seat_of(before.turn()), mv.to_string())).collect();
        undone.iter().for_each(|_| self.written.pop());
        self.game.rewind(kept);
        Some(Report { undone, ..self.report(None) })
    }

    fn stop(&mut self) -> Report {
        self.stopped = self.game.outcome().is_none();
        // Crossing offers are an agreement, whichever of them stood already.
        for side in Side::BOTH {
            let _ = self.game.apply(side, Action::OfferDraw);
        }
        self.report(None)
    }

    fn is_large(&self) -> bool {
        self.game.moves().len() > 5_000
    }

    fn is_going_nowhere(&self) -> bool {
        self.game.quiet_plies() >= GOING_NOWHERE
    }
}
