use crownfield_risk::*;

use crate::support::*;

#[test]
fn v1_six_players_take_20_armies_each() {
    let mut table = Table::new(Map::classic(), 6, "");
    table.play_through(Phase::Claim);
    table.play_through(Phase::Deploy);
    assert!((0..6).all(|seat| table.view().total_armies(seat) == 20));
}

#[test]
fn v2_two_players_are_dealt_a_third_each_and_place_for_a_neutral_army() {
    let mut table = Table::new(Map::classic(), 2, "");
    table.chance();
    assert!((0..3).all(|owner| table.view().territory_count(owner) == 14));
    let place_for =
        |owner| format!("place {} 1", Map::classic().id(table.view().territories_of(owner).next().unwrap()));
    let (own, neutral) = (place_for(0), place_for(2));
    table.refuses(0, &neutral, "R4");
    table.play(0, &own).play(0, &own).refuses(0, &own, "V2");
    table.play(0, &neutral);
    assert_eq!(table.play_through(Phase::Deploy)[..6], [1, 1, 1, 0, 0, 0]);
    assert!((0..3).all(|owner| table.view().total_armies(owner) == 40));
    assert_eq!(table.pass().pass().view().turn(), 0);
}

#[test]
fn v2_the_neutral_defends_with_the_most_and_need_not_be_conquered() {
    let mut setup = attacking(&[]);
    setup.players = 2;
    Map::classic().territories().for_each(|at| setup.put(at, 2, 2));
    setup.put(at("peru"), 0, 9);
    setup.put(at("brazil"), 1, 1);
    let mut table = Table::at(&setup);
    assert_eq!(table.play(0, "attack peru argentina 1").0.next(), Next::Automatic(2, Action::Defend(2)));
    assert_eq!(
        table.roll(&[1], &[1, 1]).conquer("peru", "brazil").result(),
        Some((Some(0), Reason::Conquest))
    );
}

#[test]
fn v3_a_quick_start_deals_territories_and_spreads_armies() {
    let mut table = Table::new(Map::classic(), 4, "start=dealt");
    assert!(table.0.resolve(&Chance::Deal(vec![0; 42])).is_err());
    let view = table.chance().view();
    assert_eq!(
        [0, 1, 2, 3].map(|seat| (view.territory_count(seat), view.total_armies(seat))),
        [11, 11, 10, 10].map(|n| (n, 30))
    );
    assert_eq!(view.phase(), Phase::Reinforce);
}

#[test]
fn v4_fixed_sets_pay_by_symbol_and_a_wild_pays_the_most_it_can() {
    for (set, value) in [
        ("alaska alberta western-united-states", 4),
        ("northwest-territory ontario peru", 6),
        ("greenland quebec brazil", 8),
        ("alaska ontario brazil", 10),
        ("alaska alberta wild", 4),
        ("quebec brazil wild", 8),
        ("alaska brazil wild", 10),
        ("alaska wild wild", 10),
    ] {
        let mut setup = position(&[("china", 0, 1)]);
        (setup.options, setup.hands, setup.sets_traded) = (options("sets=fixed"), vec![cards(set)], 9);
        assert_eq!(Table::at(&setup).play(0, &format!("trade {set}")).view().to_place(), 3 + value, "{set}");
    }
}

#[test]
fn v5_a_maneuver_goes_to_a_neighbour_only() {
    let mut setup = attacking(&[("peru", 0, 5), ("brazil", 0, 1), ("north-africa", 0, 1)]);
    setup.options = options("maneuver=neighbour");
    let mut table = Table::at(&setup);
    table.play(0, "end-attack").refuses(0, "maneuver peru north-africa 1", "V5");
    assert_eq!(table.play(0, "maneuver peru brazil 4").armies("brazil"), 5);
}

#[test]
fn v6_capitals_are_named_after_set_up_and_holding_all_wins() {
    let mut table = Table::new(Map::classic(), 3, "goal=capitals");
    table.play_through(Phase::Claim);
    table.play_through(Phase::Deploy);
    table.refuses(0, "capital greenland", "V6");
    assert_eq!(table.play_through(Phase::Capital), [0, 1, 2]);
    assert_eq!(table.view().capital(2), Some(at("greenland")));

    let mut setup = attacking(&[("kamchatka", 0, 20), ("peru", 2, 1)]);
    (setup.options, setup.capitals) =
        (options("goal=capitals"), ["kamchatka", "alaska", "japan"].map(at).to_vec());
    let mut table = Table::at(&setup);
    assert_eq!(table.conquer("kamchatka", "japan").result(), None);
    assert_eq!(table.conquer("kamchatka", "alaska").result(), Some((Some(0), Reason::Capitals)));
}

fn on_missions(mut setup: Setup, missions: [Mission; 3]) -> Table {
    (setup.options, setup.missions) = (options("goal=missions"), missions.to_vec());
    Table::at(&setup)
}

#[test]
fn v7_holding_the_named_continents_wins() {
    let map = Map::classic();
    let wording = Mission::ALL.map(|mission| mission.describe(&map, |seat| seat.to_string()));
    assert_eq!(
        wording[..6],
        [
            "Hold Asia and South America",
            "Hold Asia and Africa",
            "Hold North America and Africa",
            "Hold North America and Australia",
            "Hold Europe, Australia and one more continent",
            "Hold Europe, South America and one more continent",
        ]
    );
    let mut setup = attacking(&[]);
    let held = ["europe", "australia", "south-america"];
    map.territories()
        .filter(|&at| held.contains(&map.continent_id(map.continent_of(at))))
        .for_each(|at| setup.put(at, 0, 9));
    setup.put(at("peru"), 1, 1);
    let mut table = on_missions(setup, [Mission::ALL[4], Mission::ALL[0], Mission::ALL[1]]);
    assert_eq!((table.view().mission(), table.0.view(Some(0)).mission()), (None, Some(Mission::ALL[4])));
    assert_eq!(table.conquer("indonesia", "siam").result(), None);
    assert_eq!(table.conquer("brazil", "peru").result(), Some((Some(0), Reason::Mission(Mission::ALL[4]))));
}

#[test]
fn v7_eighteen_territories_need_two_armies_on_each() {
    let mut setup = position(&[]);
    Map::classic().territories().take(18).for_each(|at| setup.put(at, 0, 2));
    setup.put(at("peru"), 0, 1);
    let mut table = on_missions(setup, [Mission::ALL[7], Mission::ALL[0], Mission::ALL[1]]);
    assert_eq!(table.play(0, "place brazil 1").result(), None);
    assert_eq!(table.play(0, "place peru 1").result(), Some((Some(0), Reason::Mission(Mission::ALL[7]))));
}

#[test]
fn v7_destroying_a_colour_wins_or_turns_into_24_territories() {
    let (destroy, twenty_four) = (Mission::Destroy, Mission::Territories { count: 24, armies: 1 });
    let setup = attacking(&[("kamchatka", 0, 9)]);
    let mut table = on_missions(setup.clone(), [destroy(2), Mission::ALL[1], destroy(5)]);
    assert_eq!(table.0.view(Some(2)).mission(), Some(twenty_four));
    assert_eq!(table.conquer("kamchatka", "japan").result(), Some((Some(0), Reason::Mission(destroy(2)))));

    let mut table = on_missions(setup, [destroy(0), destroy(2), destroy(1)]);
    assert_eq!([0, 1].map(|seat| table.0.view(Some(seat)).mission()), [Some(twenty_four), Some(destroy(2))]);
    assert_eq!(table.conquer("kamchatka", "japan").result(), Some((Some(1), Reason::Mission(twenty_four))));
}

#[test]
fn v8_a_share_of_70_percent_wins() {
    let mut setup = attacking(&[]);
    Map::classic().territories().take(28).for_each(|at| setup.put(at, 0, 9));
    setup.options = options("goal=share");
    let mut table = Table::at(&setup);
    assert_eq!(table.conquer("siberia", "yakutsk").result(), None);
    assert_eq!(table.conquer("siberia", "irkutsk").result(), Some((Some(0), Reason::Share)));
}

#[test]
fn v8_the_last_round_is_scored_by_territories_then_armies() {
    for (owners, extra, result) in [
        ([0, 1, 1, 2, 1], 9, (Some(1), Reason::MostTerritories)),
        ([0, 0, 1, 1, 2], 1, (Some(0), Reason::MostArmies)),
        ([0, 0, 1, 1, 2], 0, (None, Reason::Level)),
    ] {
        let mut setup = Setup::new(ring(5, false), 3);
        setup.map.territories().zip(owners).for_each(|(at, owner)| setup.put(at, owner, 1));
        setup.armies[0] += extra;
        (setup.options, setup.turn) = (options("rounds=2"), 1);
        let mut table = Table::at(&setup);
        assert_eq!(table.pass().pass().pass().pass().pass().result(), None);
        assert_eq!(table.pass().result(), Some(result));
    }
}

#[test]
fn v8_a_table_can_make_the_current_round_the_last() {
    let mut table = Table::at(&position(&[("peru", 0, 1)]));
    table.pass().0.end_after_this_round();
    assert_eq!(table.pass().result(), None);
    assert_eq!(table.pass().result(), Some((Some(1), Reason::MostTerritories)));
}

#[test]
fn v9_other_maps_scale_the_armies_and_refuse_crowds_and_missions() {
    assert_eq!(Table::new(ring(10, false), 3, "").view().to_place(), 9);
    assert_eq!(Table::new(ring(1000, false), 5, "").view().to_place(), 596);
    let refusal = |map, text| State::new(map, options(text), &[Defence::Ask; 4]).unwrap_err().to_string();
    assert!(refusal(ring(3, false), "").contains("too few for 4 players"));
    assert!(refusal(ring(42, false), "goal=missions").contains("classic"));
}

#[test]
fn v9_a_one_way_border_carries_attacks_and_maneuvers_one_way() {
    let mut setup = Setup::new(ring(5, true), 3);
    setup.map.territories().zip([0, 0, 0, 1, 2]).for_each(|(at, owner)| setup.put(at, owner, 5));
    setup.phase = Phase::Attack;
    let mut table = Table::at(&setup);
    table.refuses(0, "attack t0 t4 1", "V9");
    table.play(0, "attack t2 t3 1").roll(&[1], &[1, 1]).play(0, "end-attack");
    table.refuses(0, "maneuver t1 t0 1", "R16");
    table.play(0, "maneuver t0 t2 1");
}
