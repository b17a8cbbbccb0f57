use crownfield_risk::*;

use crate::support::*;

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let refusal = |spoil: fn(&mut Setup)| {
        let mut setup = position(&[("peru", 0, 1)]);
        spoil(&mut setup);
        State::from_setup(&setup).unwrap_err().to_string()
    };
    for (error, words) in [
        (refusal(|setup| setup.owners[0] = None), "Alaska needs an owner"),
        (refusal(|setup| setup.owners[0] = Some(3)), "not at the table"),
        (refusal(|setup| setup.armies[0] = 0), "Alaska needs at least 1"),
        (refusal(|setup| setup.armies[0] = u32::MAX), "No number may pass"),
        (refusal(|setup| setup.armies.clear()), "all 42"),
        (refusal(|setup| setup.turn = 9), "not in the game"),
        (refusal(|setup| setup.hands = vec![cards("peru"), cards("peru")]), "no more"),
        (refusal(|setup| setup.to_place = Some(0)), "at least 1 army"),
        (refusal(|setup| setup.phase = Phase::Defend), "phase defend"),
        (refusal(|setup| setup.options.goal = Goal::Capitals), "needs a capital"),
        (refusal(|setup| setup.options.goal = Goal::Missions), "needs a mission"),
        (refusal(|setup| setup.traded = cards("wild wild wild")), "no more"),
        (refusal(|setup| setup.round = 0), "count from 1"),
        (refusal(|setup| (setup.round, setup.last_round) = (4, Some(3))), "after the last"),
        (refusal(|setup| setup.first_player = Some(3)), "plays first"),
        (refusal(|setup| setup.resigned = vec![7]), "has resigned"),
        (refusal(|setup| setup.resigned = vec![0]), "on turn"),
    ] {
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_position_may_start_in_the_middle_of_set_up() {
    let mut setup = position(&[("peru", 0, 1)]);
    (setup.owners[0], setup.armies[0]) = (None, 0);
    (setup.phase, setup.starting_armies) = (Phase::Claim, vec![2, 1]);
    let mut table = Table::at(&setup);
    assert_eq!(table.play(0, "claim alaska").play_through(Phase::Deploy), [1, 0]);
}

#[test]
fn a_position_keeps_a_seat_that_resigned_before_naming_its_capital() {
    let mut table = Table::new(Map::classic(), 3, "goal=capitals start=dealt");
    table.chance().play(1, "resign").play_through(Phase::Capital);
    let setup = table.0.to_setup().unwrap();
    assert_eq!((&setup.resigned, &setup.without_capital), (&vec![1], &vec![1]));
    assert!(Table::at(&setup).0 == table.0);
    table.play_through(Phase::Reinforce);
    assert_eq!(table.0.to_setup(), None);
}
