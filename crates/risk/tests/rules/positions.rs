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
