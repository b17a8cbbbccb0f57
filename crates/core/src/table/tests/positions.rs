//! Tables that begin with a turn of another game.

use super::*;
use crate::games::Setup;
use crate::games::risk::record::{replay, verify};
use crate::games::risk::retry::try_again;
use crate::games::risk::review::Review;
use crate::wire::page::TryAgain;

impl Logged {
    pub(super) fn begun((setup, request): (Setup, wire::NewTable)) -> Self {
        let mut logged = Self::found(Founding::with_setup(setup, &request, &Self::occasion()).unwrap().0);
        logged.change(|_, draft| draft.start(Caller::Host));
        logged
    }

    /// Until a person is to act, or the game is over.
    fn let_computers_play(&mut self) {
        while let Some(choice) = self.computers_choice() {
            self.change(|_, draft| draft.play_for_computer(choice));
        }
    }
}

/// Seat 0 resigns in set-up, and three computers play eight rounds.
fn finished_record(mut options: Value) -> String {
    options["rounds"] = 8.into();
    let seats = ["me", "bot:casual", "bot:casual", "bot:casual"];
    let colours = ["purple", "red", "orange", "blue"];
    let mut game =
        Logged::new(json!({"game": "risk", "seats": seats, "colours": colours, "options": options}));
    game.send(0, game.table.version(), "resign").unwrap();
    game.let_computers_play();
    game.table.record().unwrap()
}

fn again(record: &str, turn: usize) -> Result<Logged, Problem> {
    let request = TryAgain { record: record.into(), turn: turn as u32, table: None, key: None };
    try_again(&request, None).map(Logged::begun)
}

#[test]
fn in_every_variant_a_turn_is_taken_up_whole_and_its_record_verifies() {
    for options in [
        json!({"start": "dealt", "goal": "missions"}),
        json!({"start": "dealt", "goal": "capitals", "fog": true}),
        json!({"start": "secret", "teams": 2, "sets": "fixed"}),
        json!({"start": "dealt", "map": "ember-isles"}),
    ] {
        let record = finished_record(options.clone());
        let turns = Review::of(record.as_bytes()).unwrap().turns;
        let (turn, start) = (turns.len() - 2, &turns[turns.len() - 2].played.start);
        let mut game = again(&record, turn).unwrap();
        let (seen, seat) = (game.seen(), start.view(None).turn());
        assert_eq!((seen.seat, seen.seats[2].colour), (Some(seat as u8), wire::Colour::Orange));
        assert_eq!(seen.options["map"].to_string(), options["map"].as_str().unwrap_or("classic"));

        // The first event lays out all that the seat may see, and no more.
        let View::Risk(view) = seen.view else { panic!() };
        let laid_out = game.table.events(0..1, seen.seat).remove(0);
        let event = laid_out.risk.unwrap();
        assert_eq!((event.changes, laid_out.secret), (view.territories, None));
        let outset = event.outset.unwrap();
        assert_eq!((outset.standings[0], outset.capitals), (wire::risk::Standing::Resigned, view.capitals));

        game.act_on_list(|_| 0);
        if let Ok(so_far) = game.table.record() {
            let position: Value = serde_json::from_str(position_in(&so_far)).unwrap();
            let mut cards =
                position["hands"].as_array().unwrap().iter().flat_map(|hand| hand.as_array().unwrap());
            assert!(cards.all(Value::is_null) && position["missions"].is_null(), "{position}");
            assert!(!verify(&so_far).unwrap().finished);
        }
        while !game.table.is_over() {
            game.act_on_list(|count| count - 1);
            game.let_computers_play();
        }
        let record = game.replayed().record().unwrap();
        assert!(
            record.contains("\nformat 2\n") && replay(&record, None).unwrap().outcome == game.seen().outcome
        );
        let taken_up = Review::of(record.as_bytes()).unwrap().turns.remove(0).played.start;
        assert_eq!(taken_up.to_setup(), start.to_setup(), "{options}");
        assert!(game.summaries.iter().all(|summary| summary.result.is_none()));
    }
}

fn position_in(record: &str) -> &str {
    record.lines().find_map(|line| line.strip_prefix("position ")).unwrap()
}

#[test]
fn its_rematch_is_the_same_position_from_the_same_seat() {
    let mut game = again(&finished_record(json!({"start": "dealt"})), 4).unwrap();
    let first = game.seen();
    game.act("resign");
    game.let_computers_play();
    let request = wire::Rematch { swap: Some(true), lobby: None };
    let mut next = Logged::found(game.table.rematch(Caller::Host, &request, &Logged::occasion()).unwrap());
    next.change(|_, draft| draft.start(Caller::Host));
    assert_eq!((next.seen().view, next.seen().seats), (first.view, first.seats));
}

#[test]
fn a_doctored_position_is_refused_with_its_cause() {
    let mut game = again(&finished_record(json!({"start": "dealt"})), 9).unwrap();
    game.act("resign");
    game.let_computers_play();
    let record = game.table.record().unwrap();
    for (field, value, words) in [
        ("turn", json!(200), "on turn"),
        ("round", json!(0), "count from 1"),
        ("owners", json!([0]), "all 42"),
        ("armies", json!(vec![u32::MAX; 42]), "No number may pass"),
        ("hands", json!([[], ["narnia"], [], []]), "narnia"),
        ("hands", json!([[], [null], [], []]), "name every card"),
        ("hands", json!(vec![["wild"]; 9]), "each of the 4 seats"),
        ("resigned", json!([1, 2, 3, 9]), "not at the table"),
        ("extra", json!(1), "unknown field"),
    ] {
        let mut position: Value = serde_json::from_str(position_in(&record)).unwrap();
        position[field] = value;
        let fault = verify(&record.replace(position_in(&record), &position.to_string())).unwrap_err();
        assert!(fault.starts_with("line ") && fault.contains(words), "{fault}");
    }
}
