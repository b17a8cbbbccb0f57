use crownfield_risk::*;

use crate::support::*;

const INFANTRY: &str = "alaska alberta western-united-states";

fn holding(hand: &str) -> Setup {
    let mut setup = position(&[("peru", 0, 9)]);
    setup.hands = vec![cards(hand)];
    setup
}

/// Seat 0 can take seat 2's last territory, Japan, from Kamchatka.
fn before_elimination(own: &str, theirs: &str) -> Table {
    let mut setup = attacking(&[("kamchatka", 0, 9)]);
    setup.hands = vec![cards(own), vec![], cards(theirs)];
    Table::at(&setup)
}

#[test]
fn r18_the_deck_has_a_card_per_territory_and_two_wilds() {
    let mut table = Table::at(&attacking(&[("peru", 0, 9)]));
    table.conquer("peru", "brazil").play(0, "end-attack");
    let card = |index| match table.0.sample(|size| if size == 44 { index } else { panic!("{size} cards") }) {
        Some(Chance::Card { card, .. }) => card,
        other => panic!("{other:?}"),
    };
    let symbols: Vec<Symbol> = (0..44).map(|index| card(index).symbol()).collect();
    assert_eq!(symbols[..42], [Symbol::Infantry, Symbol::Cavalry, Symbol::Artillery].repeat(14));
    assert_eq!(symbols[42..], [Symbol::Wild; 2]);
}

#[test]
fn r18_traded_cards_become_the_new_deck_and_without_any_no_card_is_drawn() {
    let map = ring(4, false);
    let mut setup = Setup::new(map.clone(), 3);
    map.territories().zip([0, 1, 1, 2]).for_each(|(at, owner)| setup.put(at, owner, 1));
    let shown: Vec<Card> = map.territories().map(Card::Territory).collect();
    setup.hands = vec![shown[..3].to_vec(), vec![shown[3], Card::Wild, Card::Wild]];
    let mut table = Table::at(&setup);
    table.play(0, "place t0 3").conquer("t0", "t1").play(0, "end-attack");
    assert_eq!((table.0.next(), table.hand(0).len()), (Next::Seat(0), 3));
    let mut table = Table::at(&setup);
    table.play(0, "trade t0 t1 t2").play(0, "place t0 7").conquer("t0", "t1").play(0, "end-attack").chance();
    assert!(shown[..3].contains(&table.hand(0)[0]));
}

#[test]
fn r19_a_set_is_three_alike_one_of_each_or_any_with_a_wild() {
    for set in [INFANTRY, "alaska northwest-territory greenland", "alaska alberta wild", "wild wild peru"] {
        assert_eq!(Table::at(&holding(set)).play(0, &format!("trade {set}")).hand(0), []);
    }
    let mut table = Table::at(&holding("alaska alberta greenland wild"));
    assert!(
        table
            .refuses(0, "trade alaska alberta greenland", "R19")
            .contains("infantry, infantry and artillery")
    );
    for set in ["alaska alaska alaska", "alaska wild wild", INFANTRY] {
        table.refuses(0, &format!("trade {set}"), "R19");
    }
    table.play(0, "place peru 3").refuses(0, "trade alaska alberta wild", "R19");
}

#[test]
fn r19_five_cards_must_be_traded_before_placing() {
    let mut table = Table::at(&holding(&format!("{INFANTRY} greenland quebec")));
    assert!(table.view().must_trade());
    table.refuses(0, "place peru 1", "R19");
    table.play(0, &format!("trade {INFANTRY}")).play(0, "place peru 7");
}

#[test]
fn r20_sets_rise_in_value_over_all_players() {
    for (traded, value) in (0..).zip([4, 6, 8, 10, 12, 15, 20, 25, 30]) {
        let mut setup = holding(INFANTRY);
        setup.sets_traded = traded;
        let mut table = Table::at(&setup);
        assert_eq!(table.view().next_set_value(), Some(value));
        let view = table.play(0, &format!("trade {INFANTRY}")).view();
        assert_eq!(
            (view.to_place(), view.reinforcements().cards, view.sets_traded()),
            (3 + value, value, traded + 1)
        );
    }
}

#[test]
fn r21_two_extra_armies_go_once_a_turn_to_the_first_held_territory_named() {
    let mut setup = holding(&format!("{INFANTRY} peru wild wild"));
    setup.put(at("alaska"), 0, 1);
    setup.put(at("alberta"), 0, 1);
    let mut table = Table::at(&setup);
    table.play(0, "trade western-united-states alberta alaska").play(0, "trade peru wild wild");
    assert_eq!(["alaska", "alberta", "peru"].map(|id| table.armies(id)), [1, 3, 9]);

    let mut table = Table::at(&holding(&format!("{INFANTRY} peru wild wild")));
    table.play(0, &format!("trade {INFANTRY}")).play(0, "trade wild peru wild");
    assert_eq!(table.armies("peru"), 11);
}

#[test]
fn r22_an_eliminated_player_is_skipped_and_gives_up_their_cards() {
    let mut table = before_elimination(INFANTRY, "peru wild");
    table.conquer("kamchatka", "japan");
    assert_eq!(
        (table.view().status(2), table.hand(0).len(), table.hand(2).len()),
        (Status::Eliminated, 5, 0)
    );
    assert_eq!(table.view().phase(), Phase::Attack);
    table.refuses(2, "resign", "R22");
    assert_eq!(table.pass().pass().view().turn(), 0);
}

#[test]
fn r22_six_cards_are_traded_down_to_four_or_fewer_and_no_further() {
    let mut table = before_elimination(INFANTRY, "peru wild wild");
    table.conquer("kamchatka", "japan");
    assert_eq!((table.view().phase(), table.view().to_place()), (Phase::Reinforce, 0));
    table.refuses(0, "place japan 1", "R22");
    table.play(0, &format!("trade {INFANTRY}")).refuses(0, "trade peru wild wild", "R22");
    assert_eq!(table.play(0, "place japan 4").view().phase(), Phase::Attack);
}

#[test]
fn r23_the_supply_of_armies_never_runs_out() {
    let mut setup = holding(INFANTRY);
    setup.sets_traded = 100_002;
    let mut table = Table::at(&setup);
    assert_eq!(
        table.play(0, &format!("trade {INFANTRY}")).play(0, "place peru 500003").armies("peru"),
        500_012
    );
}

#[test]
fn the_best_set_spares_wild_cards_and_names_a_held_territory_first() {
    let mut setup = holding(&format!("{INFANTRY} wild"));
    setup.put(at("alberta"), 0, 1);
    let best = Table::at(&setup).0.view(Some(0)).best_set().unwrap();
    assert_eq!(best[..], cards("alberta alaska western-united-states"));
}

#[test]
fn a_supposed_hand_swaps_hidden_cards_but_never_traded_ones() {
    let mut setup = holding(INFANTRY);
    setup.hands.extend([cards("peru china siam"), cards("wild")]);
    let mut table = Table::at(&setup);
    let before = table.play(0, &format!("trade {INFANTRY}")).0.clone();
    for impossible in ["alaska peru china", "wild wild wild", "peru peru china", "peru china siam japan"] {
        assert!(!table.0.suppose_holds(1, &cards(impossible)) && table.0 == before, "{impossible}");
    }
    assert!(table.0.suppose_holds(1, &cards("china wild wild")));
    assert_eq!((table.hand(1), table.view()), (cards("china wild wild"), before.view(None)));
}
