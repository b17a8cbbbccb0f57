use crownfield_risk::*;

use crate::support::*;

#[test]
fn r6_neighbours_touch_or_share_a_dotted_line_across_the_edge_too() {
    let mut table = Table::at(&attacking(&[("alaska", 0, 5)]));
    assert!(table.refuses(0, "attack alaska japan 1", "R6").contains("Alaska doesn't border Japan"));
    table.play(0, "attack alaska kamchatka 1");
}

#[test]
fn r7_income_is_a_third_of_the_territories_and_at_least_three() {
    for (held, income) in [(1, 3), (11, 3), (12, 4), (14, 4), (15, 5), (20, 6)] {
        let mut setup = position(&[]);
        Map::classic().territories().skip(1).step_by(2).take(held).for_each(|at| setup.put(at, 0, 1));
        assert_eq!(Table::at(&setup).view().to_place(), income);
    }
}

#[test]
fn r8_each_whole_continent_adds_its_bonus() {
    let map = Map::classic();
    for (continent, bonus) in map.continents().zip([5, 2, 5, 3, 7, 2]) {
        let mut setup = position(&[]);
        map.members(continent).iter().for_each(|&at| setup.put(at, 0, 1));
        let table = Table::at(&setup);
        let sum = table.view().reinforcements();
        assert_eq!(sum.continents, [(continent, bonus)]);
        assert_eq!(table.view().to_place(), sum.territories + bonus);
        setup.put(map.members(continent)[0], 1, 1);
        assert_eq!(Table::at(&setup).view().to_place(), 3);
    }
}

#[test]
fn r9_all_armies_are_placed_on_own_territories_before_any_attack() {
    let mut table = Table::at(&position(&[("peru", 0, 5), ("china", 0, 1)]));
    table.refuses(0, "place brazil 1", "R9");
    table.refuses(0, "place peru 0", "R9");
    assert_eq!(table.refuses(0, "place peru 4", "R9"), "You can place 1 to 3 armies.");
    table.play(0, "place peru 2").refuses(0, "attack peru brazil 1", "R9");
    table.refuses(0, "end-turn", "R9");
    assert_eq!(table.play(0, "place china 1").view().phase(), Phase::Attack);
}

#[test]
fn r10_an_attack_is_optional_and_needs_two_armies_and_an_enemy_neighbour() {
    let mut table = Table::at(&attacking(&[("peru", 0, 2), ("brazil", 0, 1)]));
    table.refuses(0, "attack brazil venezuela 1", "R10");
    table.refuses(0, "attack peru brazil 1", "R10");
    table.refuses(0, "attack venezuela peru 1", "R10");
    table.refuses(0, "blitz peru venezuela 0", "R10");
    assert_eq!(table.play(0, "end-turn").view().turn(), 1);
}

#[test]
fn r11_a_declared_round_is_fought_and_then_the_attacker_is_free() {
    let mut setup = attacking(&[("peru", 0, 9), ("brazil", 1, 5), ("venezuela", 1, 5)]);
    setup.defences = vec![Defence::Ask; 3];
    let mut table = Table::at(&setup);
    for target in ["brazil", "venezuela", "brazil"] {
        table.play(0, &format!("attack peru {target} 1")).refuses(0, "end-attack", "R2");
        table.play(1, "defend 1").refuses(0, "end-attack", "R11");
        table.roll(&[1], &[1]);
    }
    assert_eq!(table.play(0, "end-attack").armies("peru"), 6);
}

#[test]
fn r12_dice_are_limited_by_armies_and_the_attacker_declares_first() {
    let mut setup = attacking(&[("peru", 0, 3), ("china", 0, 9), ("brazil", 1, 2)]);
    setup.defences = vec![Defence::Ask; 3];
    let mut table = Table::at(&setup);
    for line in ["attack peru brazil 3", "attack peru brazil 0", "attack china siam 4"] {
        table.refuses(0, line, "R12");
    }
    table.play(0, "attack peru brazil 2");
    assert_eq!((table.0.next(), table.view().battle().unwrap().dice), (Next::Seat(1), 2));
    table.refuses(1, "defend 3", "R12");
    table.refuses(1, "defend 0", "R12");
    table.play(1, "defend 1").roll(&[1, 1], &[1]).play(0, "attack china siam 3");
    assert_eq!(table.0.next(), Next::Automatic(1, Action::Defend(1)));
}

#[test]
fn r13_dice_meet_in_pairs_and_the_defender_wins_ties() {
    let losses = |red: &[u8], blue: &[u8]| Roll::new(red, blue).unwrap().losses();
    assert_eq!(losses(&[3, 6, 1], &[5, 5]), (1, 1));
    assert_eq!(losses(&[4, 4, 4], &[4, 4]), (2, 0));
    assert_eq!(losses(&[1, 5, 2], &[1, 4]), (0, 2));
    assert_eq!(losses(&[6], &[5, 5]), (0, 1));
    assert_eq!(losses(&[2, 2, 2], &[2]), (1, 0));
    let mut table = Table::at(&attacking(&[("peru", 0, 5), ("brazil", 1, 3)]));
    table.play(0, "attack peru brazil 3").automatic();
    assert!(table.0.resolve(&Chance::Battle(Roll::new(&[6, 6], &[1, 1]).unwrap())).is_err());
    table.roll(&[3, 6, 1], &[5, 5]);
    assert_eq!((table.armies("peru"), table.armies("brazil")), (4, 2));
    assert_eq!(table.view().last_roll().unwrap().attacker(), [6, 3, 1]);
}

#[test]
fn r14_the_conqueror_moves_in_at_least_the_dice_and_leaves_one() {
    let mut table = Table::at(&attacking(&[("peru", 0, 6)]));
    table.play(0, "attack peru brazil 2").roll(&[6, 6], &[1]);
    assert_eq!((table.armies("peru"), table.armies("brazil")), (6, 0));
    table.refuses(0, "occupy 1", "R14");
    table.refuses(0, "occupy 6", "R14");
    table.refuses(0, "end-turn", "R14");
    table.play(0, "occupy 5");
    assert_eq!((table.armies("peru"), table.armies("brazil")), (1, 5));
}

#[test]
fn r15_any_conquest_earns_one_hidden_card() {
    let mut table = Table::at(&attacking(&[("peru", 0, 9)]));
    table.conquer("peru", "brazil").conquer("peru", "argentina").play(0, "end-attack");
    assert_eq!(table.0.sample(draws(1)).unwrap().secret_of(), Some(0));
    table.chance();
    assert_eq!((table.hand(0).len(), table.view().card_count(0), table.view().hand().count()), (1, 1, 0));
    table.play(0, "end-turn").pass();
    assert_eq!((table.hand(0).len(), table.hand(1).len()), (1, 0));
}

#[test]
fn r16_one_maneuver_along_own_territories_ends_the_turn() {
    let mut table =
        Table::at(&attacking(&[("peru", 0, 5), ("brazil", 0, 1), ("north-africa", 0, 1), ("china", 0, 1)]));
    table.play(0, "end-attack");
    for line in ["peru china 1", "peru venezuela 1", "peru peru 1", "peru brazil 5", "peru brazil 0"] {
        table.refuses(0, &format!("maneuver {line}"), "R16");
    }
    table.refuses(0, "attack peru venezuela 1", "R16");
    table.play(0, "maneuver peru north-africa 4");
    assert_eq!((table.armies("north-africa"), table.view().turn()), (5, 1));
}

#[test]
fn r17_the_last_player_on_the_board_wins() {
    let mut setup = attacking(&[]);
    Map::classic().territories().for_each(|at| setup.put(at, 0, 9));
    setup.put(at("peru"), 1, 1);
    let mut table = Table::at(&setup);
    assert_eq!(table.conquer("brazil", "peru").result(), Some((Some(0), Reason::Conquest)));
    table.refuses(0, "end-turn", "R17");
    table.refuses(0, "resign", "R17");
}

#[test]
fn a_blitz_stops_before_a_round_could_leave_fewer_than_keep() {
    let mut table = Table::at(&attacking(&[("peru", 0, 9), ("brazil", 1, 9)]));
    table.play(0, "blitz peru brazil 5").refuses(0, "end-turn", "R11");
    table.roll(&[1, 1, 1], &[6, 6]).roll(&[6, 1, 1], &[5, 5]);
    assert_eq!((table.armies("peru"), table.0.next()), (6, Next::Seat(0)));
    table.play(0, "blitz peru brazil 99").roll(&[1, 1, 1], &[6, 6]);
    assert_eq!((table.armies("peru"), table.0.next()), (4, Next::Seat(0)));
}

#[test]
fn a_blitz_pauses_for_a_defender_who_asks_until_they_order_most() {
    let mut setup = attacking(&[("peru", 0, 9), ("brazil", 1, 4)]);
    setup.defences = vec![Defence::Ask; 3];
    let mut table = Table::at(&setup);
    assert_eq!(table.play(0, "blitz peru brazil 1").automatic().0.next(), Next::Seat(1));
    table.play(1, "defend 2").roll(&[6, 6, 6], &[1, 1]);
    assert_eq!(table.automatic().0.next(), Next::Seat(1));
    table.play(1, "defence most").roll(&[6, 6, 6], &[1, 1]);
    assert_eq!(table.play(0, "occupy 8").0.next(), Next::Seat(0));
}
