//! The fold and the clock, on made-up time.

use serde_json::{Value, json};

use super::secrets::Secret;
use super::*;
use crate::wire::{self, Act, Legal, Problem, SeatKind, Status, View};

/// A table and the log that a store would hold for it.
struct Logged {
    table: Table,
    log: Vec<String>,
    now: Millis,
}

impl Logged {
    fn new(request: Value) -> Self {
        let (founding, _) =
            Founding::new(&serde_json::from_value(request).unwrap(), &Secret([7; 32]), 0).unwrap();
        Self { log: vec![founding.draft.encode()], table: founding.into_table(), now: 0 }
    }

    fn change(&mut self, decide: impl FnOnce(&Table, &mut Draft) -> Result<(), Problem>) {
        let mut draft = self.table.draft(self.now);
        decide(&self.table, &mut draft).unwrap();
        if !draft.is_empty() {
            self.log.push(draft.encode());
            self.table.adopt(draft);
        }
    }

    fn seen(&self) -> wire::Table {
        let to_act = self.table.state.to_act().map_or(Caller::Spectator, Caller::Seat);
        self.table.view(to_act, None, self.now)
    }

    fn act(&mut self, action: &str) {
        let seen = self.seen();
        let request = Act { version: seen.version, action: action.into() };
        self.change(|table, draft| table.act(draft, Caller::Seat(seen.to_act.unwrap()), &request));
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

#[test]
fn a_replayed_log_gives_every_caller_the_same_table_and_events() {
    for (game, seats) in [("checkers", 2), ("risk", 2), ("risk", 5)] {
        let options = if game == "risk" { json!({"rounds": 4}) } else { json!({}) };
        let mut live = Logged::new(
            json!({"game": game, "seats": vec!["me"; seats], "options": options, "turn_seconds": 60}),
        );
        let mut pick = crate::games::dice::Dice::seeded(&[seats as u8; 32]);
        while live.seen().status != Status::Over {
            live.now += 10;
            live.act_on_list(|count| pick.below(count as u32) as usize);
        }
        let replayed = Table::replay(live.table.id.clone(), &live.log).unwrap();
        for caller in (0..seats as u8).map(Caller::Seat).chain([Caller::Spectator]) {
            assert_eq!(replayed.view(caller, Some(0), live.now), live.table.view(caller, Some(0), live.now));
        }
        assert_eq!(replayed.record(), live.table.record());
    }
}

#[test]
fn a_changed_lost_or_newer_row_is_damage() {
    let mut live = Logged::new(json!({"game": "checkers", "seats": ["me", "me"]}));
    ["11-15", "23-19", "8-11"].into_iter().for_each(|action| live.act(action));
    let fault = |spoil: fn(&mut Vec<String>)| {
        let mut log = live.log.clone();
        spoil(&mut log);
        Table::replay("id".into(), &log).err().unwrap().to_string()
    };
    assert!(fault(|log| log[3] = log[3].replace("8-11", "7-11")).contains("entry 3"));
    assert!(fault(|log| drop(log.remove(1))).contains("entry 1"));
    assert!(fault(|log| log[0].replace_range(..1, "2")).contains("newer"));
}

#[test]
fn each_checkers_move_has_its_own_time_and_none_passes_in_a_pause() {
    let mut live = Logged::new(json!({"game": "checkers", "seats": ["me", "me"], "turn_seconds": 60}));
    live.wait(59);
    live.act("11-15");
    live.wait(20);
    live.change(|_, draft| draft.chat(Caller::Seat(1), "thinking"));
    live.change(|_, draft| draft.pause(Caller::Host, true));
    live.wait(86_400);
    assert_eq!((live.seconds_left(), live.table.duty()), (40, None));
    live.change(|_, draft| draft.pause(Caller::Host, false));
    live.wait(39);
    assert_eq!(live.seen().outcome, None);
    live.wait(1);
    assert_eq!(live.seen().outcome.unwrap().winner, Some(0));
}

#[test]
fn a_risk_turn_shares_one_clock_and_then_the_computer_plays_until_the_seat_returns() {
    let options = json!({"start": "dealt"});
    let mut live = Logged::new(
        json!({"game": "risk", "seats": ["me", "me", "me"], "options": options, "turn_seconds": 60}),
    );
    let seat = live.seen().to_act.unwrap();
    live.wait(45);
    live.act_on_list(|_| 0);
    live.wait(15);
    assert_eq!(live.seen().seats[usize::from(seat)].kind, SeatKind::Bot);
    assert!(matches!(live.table.duty(), Some(Duty::Think { seat: thinker, .. }) if thinker == seat));
    live.change(|_, draft| draft.change_seat(Caller::Seat(seat), seat, Player::Me));
    assert_eq!((live.seen().to_act, live.seconds_left()), (Some(seat), 60));
}

#[test]
fn a_silent_defender_rolls_the_most_dice_and_costs_the_attacker_no_time() {
    let options = json!({"start": "dealt"});
    let mut live = Logged::new(
        json!({"game": "risk", "seats": ["me", "me", "me"], "options": options, "turn_seconds": 600}),
    );
    let risk_view = |live: &Logged| match live.seen().view {
        View::Risk(view) => view,
        View::Checkers(_) => unreachable!(),
    };
    while risk_view(&live).phase != wire::risk::Phase::Defend {
        live.act_on_list(|_| 0);
    }
    assert_eq!(live.seconds_left(), 150);
    live.wait(150);
    let view = risk_view(&live);
    assert_eq!(view.last_roll.unwrap().defender.len(), 2);
    assert_eq!((live.seen().to_act, live.seconds_left()), (Some(view.turn), 600));
    assert!(live.seen().seats.iter().all(|seat| seat.kind == SeatKind::Human));
}

#[test]
fn a_computers_late_answer_is_dropped() {
    let mut live = Logged::new(json!({"game": "checkers", "seats": ["me", "bot:club"]}));
    live.act("11-15");
    let (duty, version) = (live.table.duty().unwrap(), live.table.version());
    let takeback = wire::Ballot { motion: wire::Motion::Takeback, agree: true, version };
    live.change(|table, draft| table.vote(draft, Caller::Seat(0), &takeback));
    live.act("9-13");
    let before = live.table.version();
    live.change(|_, draft| draft.play_for_computer(duty, version, "23-19".into()));
    assert_eq!(live.table.version(), before);
}
