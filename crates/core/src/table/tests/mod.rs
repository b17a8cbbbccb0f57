//! Tables on made-up time.

mod ballots;
mod banks;
mod challenges;
mod clocks;
mod fixtures;
mod groups;
mod limits;
mod logs;
mod players;
mod positions;
mod results;
mod several_seats;
mod spares;

use serde_json::{Value, json};

use super::secrets::Secret;
use super::*;
use crate::games::Aids;
use crate::wire::{self, Act, EndCode, Legal, Motion, Problem, SeatKind, Status, View};

/// 2026-12-25 at noon.
const NOON: WallTime = 1_798_200_000_000;

fn said(text: &str) -> wire::Chat {
    wire::Chat { text: text.into(), to: None, at: None, key: None }
}

fn aids() -> Aids {
    Aids { endgames: crownfield_checkers_engine::endgame::Endgames::built_in() }
}

/// A table and the log that a store would hold for it.
struct Logged {
    table: Table,
    log: Vec<String>,
    now: Millis,
    /// What each commit gave its store to list.
    summaries: Vec<Summary>,
    reminders: Vec<Reminder>,
}

impl Logged {
    fn new(request: Value) -> Self {
        Self::found(Founding::new(&serde_json::from_value(request).unwrap(), &Self::occasion()).unwrap().0)
    }

    fn occasion() -> Occasion {
        Occasion { now: Moment { running: 0, wall: Some(NOON) }, seed: Secret([7; 32]), ..Occasion::UNSTORED }
    }

    fn found(Founding { table, draft }: Founding) -> Self {
        let mut logged =
            Self { table, log: Vec::new(), now: 0, summaries: Vec::new(), reminders: Vec::new() };
        logged.store(draft);
        logged
    }

    fn store(&mut self, draft: Draft) {
        let entry = draft.seal().unwrap();
        self.log.push(entry.row);
        self.summaries.extend(entry.summary);
        self.reminders.extend(entry.reminders);
        self.table.adopt(entry.advance);
    }

    fn ask(&mut self, decide: impl FnOnce(&Table, &mut Draft) -> Result<(), Problem>) -> Result<(), Problem> {
        let mut draft = self.table.draft(Moment { running: self.now, wall: Some(NOON + self.now) });
        decide(&self.table, &mut draft)?;
        if !draft.is_empty() {
            self.store(draft);
        }
        Ok(())
    }

    #[track_caller]
    fn change(&mut self, decide: impl FnOnce(&Table, &mut Draft) -> Result<(), Problem>) {
        self.ask(decide).unwrap();
    }

    fn send(&mut self, seat: u8, version: u32, action: &str) -> Result<(), Problem> {
        self.ask(|table, draft| {
            table.act(draft, Caller::Seat(seat), &Act { version, action: action.into(), spent_ms: None })
        })
    }

    fn propose(&mut self, seat: u8, motion: Motion) {
        let ballot = wire::Ballot { motion, agree: true, version: self.table.version() };
        self.change(|table, draft| table.vote(draft, Caller::Seat(seat), &ballot));
    }

    fn computers_choice(&self) -> Option<Choice> {
        self.table.computer_turn()?.think(&aids(), std::time::Duration::ZERO, &mut None)
    }

    fn replayed(&self) -> Table {
        Table::replay(self.table.id.clone(), &self.log).unwrap()
    }

    fn seen(&self) -> wire::Table {
        let to_act = self.table.state.waiting_for().first().map_or(Caller::Spectator, Caller::Seat);
        self.table.view(to_act, None, self.now)
    }

    fn act(&mut self, action: &str) {
        let seen = self.seen();
        self.send(seen.to_act.unwrap(), seen.version, action).unwrap();
    }

    /// Takes the listed action that `pick` chooses by their number, with its largest closing number.
    fn act_on_list(&mut self, pick: impl FnOnce(usize) -> usize) {
        let action = match self.seen().legal {
            Legal::Checkers(moves) => moves[pick(moves.len())].clone(),
            Legal::Risk(choices) => {
                let choice = &choices[pick(choices.len())];
                choice.max.map_or(choice.action.clone(), |most| format!("{} {most}", choice.action))
            }
        };
        self.act(&action);
    }

    fn wait(&mut self, seconds: u64) {
        self.now += seconds * 1000;
        self.change(|_, draft| draft.enforce_clock());
    }

    fn seconds_left(&self) -> u32 {
        self.seen().clock.unwrap().left_ms / 1000
    }
}
