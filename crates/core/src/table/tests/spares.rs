//! A game's copy for a device.

use super::*;

fn spare_of(logged: &Logged, seat: u8, fresh: u8) -> Option<(String, Table)> {
    let occasion = Occasion { fresh: Secret([fresh; 32]), seed: Secret([9; 32]), ..Logged::occasion() };
    let row = logged.table.spare(Caller::Seat(seat), &occasion).unwrap()?;
    Some((row.clone(), Table::replay("spare".into(), &[row]).unwrap()))
}

fn view_of(table: &Table, seat: u8) -> Value {
    json!(table.view(Caller::Seat(seat), None, 0).view)
}

/// One action of whoever is on turn: a computer's own, or for a person the hint.
fn play_one(logged: &mut Logged) {
    let played = match logged.table.computer_turn() {
        Some(turn) => {
            let choice = turn.think(&aids(), std::time::Duration::ZERO, &mut None).unwrap();
            logged.ask(|_, draft| draft.play_for_computer(choice))
        }
        None => logged.ask(|table, draft| {
            let seat = table.state.waiting_for().first().unwrap();
            let action = table.state.game.question(seat).hint(&aids()).unwrap().action;
            draft.push(log::Change::act(seat, action, None))
        }),
    };
    played.unwrap();
}

#[test]
fn a_spare_of_checkers_has_every_move_and_no_clock() {
    for options in [json!({}), json!({"ballot": "9-13 22-17 13-22"})] {
        let request =
            json!({"game": "checkers", "seats": ["bot:2", "me"], "options": options, "game_seconds": 60});
        let mut logged = Logged::new(request);
        (0..5).for_each(|_| play_one(&mut logged));
        let (_, spare) = spare_of(&logged, 1, 1).unwrap();
        assert_eq!(view_of(&spare, 1), view_of(&logged.table, 1));
        assert_eq!(spare.identify_player(DEVICE_PLAYER), Caller::HostAt(1));
        assert!(spare.view(Caller::Spectator, None, 0).game_clock.is_none());
    }
}

#[test]
fn a_spare_of_risk_looks_the_same_and_gives_no_secret_away() {
    let options = json!({"start": "dealt", "defence": "most", "goal": "missions"});
    let mut logged =
        Logged::new(json!({"game": "risk", "seats": ["me", "bot:casual", "bot:casual"], "options": options}));
    while view_of(&logged.table, 0)["round"].as_u64() < Some(3) || spare_of(&logged, 0, 1).is_none() {
        play_one(&mut logged);
    }
    let (row, spare) = spare_of(&logged, 0, 1).unwrap();
    let (mut here, mut there) = (view_of(&spare, 0), view_of(&logged.table, 0));
    [&mut here, &mut there].into_iter().for_each(|view| drop(view["last_roll"].take()));
    assert_eq!(here, there);
    assert!(!row.contains(&String::from(Logged::occasion().seed)));
    for secret in ["hand", "mission"] {
        let dealt = |fresh| view_of(&spare_of(&logged, 0, fresh).unwrap().1, 1)[secret].to_string();
        assert!((2..8).any(|fresh| dealt(fresh) != dealt(1)), "every spare has the rival's real {secret}");
    }
    play_one(&mut logged);
    assert!(spare_of(&logged, 0, 1).is_none(), "a turn that has begun can't be copied");
}

#[test]
fn there_is_no_spare_under_fog_or_with_another_persons_cards() {
    for (seats, fog) in [(["me", "me", "bot:casual"], false), (["me", "bot:casual", "bot:casual"], true)] {
        let options = json!({"start": "dealt", "defence": "most", "fog": fog});
        let mut logged = Logged::new(json!({"game": "risk", "seats": seats, "options": options}));
        for _ in 0..40 {
            assert!(spare_of(&logged, 0, 1).is_none());
            play_one(&mut logged);
        }
    }
}
