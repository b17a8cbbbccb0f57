//! A table as one caller may see it.

use std::ops::Range;

use super::time::rfc_3339;
use super::{Caller, Fixture, Millis, Table, Venue};
use crate::games::{Billing, Setup, Story, dice};
use crate::wire::{self, ErrorCode, Motion, Problem};

impl Table {
    /// Nobody is shown as connected: only a server knows that.
    pub fn view(&self, caller: Caller, events_after: Option<u32>, now: Millis) -> wire::Table {
        let (state, seat) = (&self.state, caller.seat());
        let waiting_for = state.waiting_for();
        let on_turn = seat.filter(|&seat| waiting_for.contains(seat) && state[seat].computer.is_none());
        let may_propose =
            |motion| state.vote.is_none() && seat.is_some_and(|seat| state.may_move(seat, motion));
        wire::Table {
            id: self.id.clone(),
            game: self.setup().game,
            version: state.version,
            status: state.status(),
            seats: state.seats.iter().map(show_seat).collect(),
            seat,
            to_act: waiting_for.first(),
            waiting_for: waiting_for.iter().collect(),
            view: state.game.view(seat),
            legal: state.game.legal(on_turn),
            outcome: state.outcome(),
            options: self.setup().options.clone(),
            rated: state.header.rated,
            whispers: state.header.whispers.then_some(true),
            ends_at: state.header.ends_at.and_then(rfc_3339),
            challenge: self.challenge(),
            clock: state.clock.as_ref().zip(state.header.turn_seconds).map(|(clock, turn_seconds)| {
                wire::Clock {
                    turn_seconds,
                    left_ms: capped(clock.left(now)),
                    delay_ms: capped(clock.delay_left(now)),
                    running: state.deadline().is_some(),
                }
            }),
            game_clock: state.banks.as_ref().zip(state.header.game_clock).map(|(banks, clock)| {
                wire::GameClock {
                    game_seconds: clock.game_seconds,
                    increment_seconds: clock.increment_seconds,
                    left_ms: state.numbered_seats().map(|(seat, _)| capped(banks.left(seat, now))).collect(),
                    running: banks.running(),
                }
            }),
            venue: state.header.venue.as_ref().map(show_venue),
            arrival_ms: state.arrival_deadline().map(|deadline| capped(deadline.saturating_sub(now))),
            vote: state.vote.as_ref().map(|vote| wire::Vote {
                motion: vote.motion,
                proposer: vote.proposer,
                waiting_for: state.yet_to_vote(vote),
            }),
            may: wire::Permissions {
                hint: on_turn.is_some_and(|seat| state.may_have_hints(seat)),
                takeback: may_propose(Motion::Takeback),
                redo: seat.is_some_and(|seat| state.may_redo(seat)),
                last_round: may_propose(Motion::LastRound),
                nudge: caller != Caller::Spectator && state.may_nudge(seat),
                manage: caller.is_host(),
            },
            seed_hash: self.setup().has_chance().then(|| dice::seed_hash(&state.header.seed.0)),
            rematch: state.rematch.clone(),
            created_at: state.created_at.and_then(rfc_3339),
            finished_at: state.finished_at.flatten().and_then(rfc_3339),
            rewound: None,
            events: events_after.map(|after| self.events(after..state.version, seat)),
        }
    }

    /// The events that lead from the first of these versions to the last.
    pub fn events(&self, versions: Range<u32>, viewer: Option<u8>) -> Vec<wire::Event> {
        let later = self.history.happenings.get(versions.start as usize..).unwrap_or_default();
        later.iter().zip(versions).map(|(happening, before)| happening.seen_by(viewer, before + 1)).collect()
    }

    pub fn chat(&self, viewer: Option<u8>) -> Vec<wire::Event> {
        let happenings = self.history.happenings.iter().zip(1..);
        let said =
            happenings.filter(|(it, _)| it.message.as_ref().is_some_and(|message| message.is_for(viewer)));
        said.map(|(happening, version)| happening.seen_by(viewer, version)).collect()
    }

    pub fn challenge(&self) -> Option<wire::Challenge> {
        let colours = || self.state.seats.iter().map(|seat| seat.colour).collect::<Vec<_>>();
        self.setup().is_challenge().then(|| self.state.game.challenge(&colours()))?
    }

    pub fn setup(&self) -> &Setup {
        &self.state.header.setup
    }

    pub fn record(&self) -> Result<String, Problem> {
        let (state, header) = (&self.state, &self.state.header);
        if state.game.withholds_record() {
            return Err(ErrorCode::Conflict.because("Under fog, the record waits until the game is over."));
        }
        let steps = self.history.happenings.iter().filter_map(|happening| happening.step.as_ref());
        Ok(state.game.record(&Story {
            seats: state.seats.iter().map(|seat| (seat.shown_name(), seat.colour)).collect(),
            created: header.created,
            outcome: state.outcome(),
            seed_hash: dice::seed_hash(&header.seed.0),
            seed: state.is_over().then(|| header.seed.into()),
            lines: steps.filter_map(|step| Some(step.record_line(state.is_over())? + "\n")).collect(),
            billing: state.fixture().map(|Fixture { title, club_name, round, game, .. }| Billing {
                event: title,
                club: club_name,
                round: *round,
                game: *game,
            }),
            game_clock: header.game_clock.map(|clock| (clock.game_seconds, clock.increment_seconds)),
        }))
    }
}

fn capped(time: Millis) -> u32 {
    time.try_into().unwrap_or(u32::MAX)
}

pub(super) fn show_venue(Venue { club, event, fixture }: &Venue) -> wire::Venue {
    let show = |it: &Fixture| wire::Fixture { title: it.title.clone(), round: it.round, game: it.game };
    wire::Venue { club: club.clone(), event: event.clone(), fixture: fixture.as_ref().map(show) }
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
        player: seat.player.clone(),
        invited: seat.invited.is_some(),
    }
}
