//! A table as one caller may see it.

use super::fold::Happening;
use super::{Caller, Millis, Table};
use crate::games::{Setup, Story, dice};
use crate::wire::{self, Motion, Status};

impl Table {
    /// Nobody is shown as connected: only a server knows that.
    pub fn view(&self, caller: Caller, events_after: Option<u32>, now: Millis) -> wire::Table {
        let (state, seat) = (&self.state, caller.seat());
        let to_act = state.to_act();
        let own_turn = to_act.is_some_and(|to_act| Some(to_act) == seat && state[to_act].computer.is_none());
        wire::Table {
            id: self.id.clone(),
            game: self.setup().game,
            version: state.version,
            status: state.status(),
            seats: state.seats.iter().map(show_seat).collect(),
            seat,
            to_act,
            view: state.game.view(seat),
            legal: state.game.legal(own_turn),
            outcome: state.outcome(),
            options: self.setup().options.clone(),
            clock: state.clock.as_ref().zip(state.header.turn_seconds).map(|(clock, turn_seconds)| {
                wire::Clock {
                    turn_seconds,
                    left_ms: clock.left(now).try_into().unwrap_or(u32::MAX),
                    running: clock.deadline().is_some(),
                }
            }),
            vote: state.vote.as_ref().map(|vote| wire::Vote {
                motion: vote.motion,
                proposer: vote.proposer,
                waiting_for: state.yet_to_vote(vote),
            }),
            may: seat.map_or_else(Default::default, |seat| wire::Permissions {
                hint: own_turn && state.plays_alone(seat),
                takeback: state.vote.is_none() && state.may_move(seat, Motion::Takeback),
                redo: state.may_redo(seat),
                last_round: state.vote.is_none() && state.may_move(seat, Motion::LastRound),
            }),
            seed_hash: self.setup().has_chance().then(|| dice::seed_hash(&state.header.seed.0)),
            rematch: state.rematch.clone(),
            events: events_after.map(|after| self.events(after, seat)),
        }
    }

    fn events(&self, after: u32, viewer: Option<u8>) -> Vec<wire::Event> {
        let later = self.history.get(after as usize..).unwrap_or_default();
        later.iter().zip(1..).map(|(happening, step)| show_event(happening, after + step, viewer)).collect()
    }

    pub fn setup(&self) -> &Setup {
        &self.state.header.setup
    }

    pub fn record(&self) -> String {
        let (state, header) = (&self.state, &self.state.header);
        state.game.record(&Story {
            seats: state.seats.iter().map(|seat| (seat.shown_name(), seat.colour)).collect(),
            created: header.created,
            outcome: state.outcome(),
            seed_hash: dice::seed_hash(&header.seed.0),
            seed: (state.status() == Status::Over).then(|| header.seed.into()),
            lines: self.history.iter().filter_map(|happening| happening.report.line.as_ref()).collect(),
        })
    }
}

fn show_seat(seat: &super::seats::Seat) -> wire::Seat {
    wire::Seat {
        name: seat.shown_name().to_owned(),
        kind: seat.kind(),
        level: seat.computer,
        colour: seat.colour,
        standing_in: seat.computer.is_some() && seat.token.is_some(),
        finishing_setup: seat.finishing_setup,
        connected: false,
        contribution: seat.contribution.clone(),
    }
}

fn show_event(happening: &Happening, version: u32, viewer: Option<u8>) -> wire::Event {
    let report = &happening.report;
    wire::Event {
        version,
        seat: happening.seat,
        action: report.action.clone(),
        cause: happening.cause,
        text: happening.text.clone(),
        checkers: report.checkers.clone(),
        risk: report.risk.clone(),
        secret: report.secret.as_ref().filter(|(owner, _)| Some(*owner) == viewer).map(|(_, it)| it.clone()),
    }
}
