use crownfield_risk::*;

use crate::support::*;

#[test]
fn r1_three_four_or_five_players_take_35_30_or_25_armies() {
    for (players, armies) in [(3, 35), (4, 30), (5, 25)] {
        let table = Table::new(Map::classic(), players, "");
        assert!((0..players).all(|seat| table.view().starting_armies(seat) == armies));
        assert_eq!(table.view().to_place(), armies);
    }
    for players in [0, 1, 7] {
        let error = State::new(Map::classic(), Options::default(), &vec![Defence::Ask; players]).unwrap_err();
        assert!(error.to_string().contains("2 to 6 players"));
    }
}

#[test]
fn r2_the_highest_die_goes_first_and_ties_roll_again() {
    let mut table = Table(State::new(Map::classic(), Options::default(), &[Defence::Ask; 4]).unwrap());
    table.0.resolve(&first_roll(&[2, 5, 1, 5])).unwrap();
    assert_eq!((table.0.next(), table.view().first_player()), (Next::Chance, None));
    assert!(table.0.resolve(&first_roll(&[6, 1, 1, 1])).is_err());
    table.0.resolve(&first_roll(&[0, 1, 0, 2])).unwrap();
    assert_eq!(table.view().first_player(), Some(3));
    table.refuses(0, "claim peru", "R2");
    assert_eq!(table.play_through(Phase::Claim)[..6], [3, 0, 1, 2, 3, 0]);
}

#[test]
fn r3_players_claim_empty_territories_until_all_are_taken() {
    let mut table = Table::new(Map::classic(), 3, "");
    table.play(0, "claim peru");
    assert!(table.refuses(1, "claim peru", "R3").contains("Peru is already claimed"));
    table.refuses(1, "place peru 1", "R3");
    assert_eq!(table.play_through(Phase::Claim).len(), 41);
    assert!(Map::classic().territories().all(|territory| table.view().armies(territory) == 1));
}

#[test]
fn r4_the_rest_are_placed_one_at_a_time_and_the_first_player_begins() {
    let mut table = Table::new(Map::classic(), 4, "");
    table.play_through(Phase::Claim);
    table.refuses(2, "place greenland 2", "R4");
    table.refuses(2, "place alaska 1", "R4");
    assert_eq!(table.play_through(Phase::Deploy)[..4], [2, 3, 0, 1]);
    let view = table.view();
    assert!((0..4).all(|seat| view.total_armies(seat) == 30));
    assert_eq!((view.phase(), view.turn(), view.round()), (Phase::Reinforce, 0, 1));
}

#[test]
fn r5_armies_show_as_infantry_cavalry_and_artillery() {
    assert_eq!(Pieces::of(28), Pieces { infantry: 3, cavalry: 1, artillery: 2 });
    assert_eq!(Pieces::of(10), Pieces { infantry: 0, cavalry: 0, artillery: 1 });
}

/// Old records are verified by drawing again, so these values may never change.
#[test]
fn the_meaning_of_each_draw_is_frozen() {
    let mut state = State::new(ring(6, false), options("start=dealt"), &[Defence::Most; 3]).unwrap();
    let step = |state: &mut State, script: &[(u32, u32)]| {
        let mut script = script.iter();
        let mut draw = |n| {
            let &(bound, value) = script.next().unwrap();
            assert_eq!(n, bound);
            value
        };
        let chance = state.sample(&mut draw).unwrap();
        assert_eq!(script.len(), 0);
        state.resolve(&chance).unwrap();
        chance
    };
    assert_eq!(step(&mut state, &[(6, 0), (6, 5), (6, 2)]), first_roll(&[1, 6, 3]));
    let deal = step(&mut state, &[(6, 5), (5, 0), (4, 1), (3, 2), (2, 0), (1, 0)]);
    assert_eq!(deal, Chance::Deal(vec![2, 2, 0, 0, 1, 1]));
    let spread = step(&mut state, &[0, 0, 1, 1, 1, 1, 0, 0, 0].map(|value| (2, value)));
    assert_eq!(spread, Chance::Spread(vec![3, 0, 2, 1, 0, 3]));

    let mut table = Table::at(&attacking(&[("peru", 0, 9), ("brazil", 1, 2)]));
    table.play(0, "attack peru brazil 3").automatic();
    let battle = step(&mut table.0, &[(6, 3), (6, 5), (6, 4), (6, 0), (6, 1)]);
    assert_eq!(battle, Chance::Battle(Roll::new(&[6, 5, 4], &[2, 1]).unwrap()));
    table.play(0, "occupy 3").play(0, "end-attack");
    assert_eq!(step(&mut table.0, &[(44, 10)]), Chance::Card { seat: 0, card: cards("peru")[0] });

    let mut table = Table::new(Map::classic(), 3, "goal=missions");
    assert_eq!(step(&mut table.0, &[(14, 8)]), Chance::Mission { seat: 0, mission: Mission::Destroy(0) });
    assert_eq!(step(&mut table.0, &[(13, 8)]), Chance::Mission { seat: 1, mission: Mission::Destroy(1) });
}
