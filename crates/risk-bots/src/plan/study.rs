//! The best way on from any moment of a turn, whole, for those who explain or judge it.

use crownfield_risk::{Action, Next, Phase, Seat, State, Territory};

use super::line::Strike;
use super::memory::TurnMemory;
use super::{Mind, agenda, finish};
use crate::quick::{self, Temper};
use crate::random::Random;
use crate::sketch::Sketch;
use crate::value::Outlook;

#[derive(Clone, Debug)]
pub(crate) struct Study {
    pub outlook: Outlook,
    pub sets: u32,
    pub placings: Vec<(Territory, u32)>,
    pub strikes: Vec<Strike>,
    pub maneuver: Option<(Territory, Territory, u32)>,
    pub wins: bool,
    /// The board if every battle goes as expected.
    pub end: Sketch,
}

impl Mind<'_> {
    /// `None` unless it is the seat's turn, and its choice.
    pub fn study(&self, state: &State, seat: Seat, turn: &mut TurnMemory) -> Option<Study> {
        let view = state.view(Some(seat));
        if state.next() != Next::Seat(seat) || view.turn() != seat {
            return None;
        }
        turn.begin(&view);
        let mut sets = 0;
        let mut line = match view.phase() {
            Phase::Reinforce => {
                let opening = self.open_turn(&view, seat, turn)?;
                sets = opening.trades.len() as u32;
                opening.line
            }
            Phase::Attack => self.search(&view, seat, Sketch::if_turn_ends(&view, seat), turn)?,
            Phase::Occupy => match self.move_in(&view, seat, turn) {
                Some(line) => line,
                None => {
                    let mut state = state.clone();
                    let action = quick::choose(&view, seat, Temper::Keen, &mut Random::new(0));
                    state.apply(seat, action).ok().filter(|()| matches!(action, Action::Occupy(_)))?;
                    return self.study(&state, seat, turn);
                }
            },
            _ => return None,
        };
        let mut judge = self.judge(view, seat);
        if !line.wins() {
            finish::maneuver(&mut judge, &mut line, true);
        }
        turn.keep(&line);
        turn.steps += judge.steps;
        Some(Study {
            outlook: line.outlook(),
            sets,
            placings: agenda::placings(&line),
            strikes: line.strikes().collect(),
            maneuver: line.maneuver.map(|(from, to, armies)| (from, to, armies as u32)),
            wins: line.wins(),
            end: line.sketch,
        })
    }
}
