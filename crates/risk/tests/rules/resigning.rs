use crownfield_risk::*;

use crate::support::*;

#[test]
fn r24_a_resigned_players_armies_defend_with_the_most_and_the_last_yields_the_cards() {
    let mut setup = attacking(&[("kamchatka", 0, 9), ("japan", 2, 2)]);
    setup.hands = vec![vec![], vec![], cards("peru wild")];
    setup.defences = vec![Defence::Ask; 3];
    let mut table = Table::at(&setup);
    table.play(0, "attack kamchatka japan 3").play(2, "resign");
    assert_eq!(table.0.next(), Next::Automatic(2, Action::Defend(2)));
    table.roll(&[6, 6, 6], &[1, 1]).play(0, "occupy 3");
    assert_eq!((table.hand(0), table.view().status(2)), (cards("peru wild"), Status::Resigned));
}

#[test]
fn r24_a_resigning_attackers_battle_is_rolled_and_moves_the_fewest() {
    let mut table = Table::at(&attacking(&[("peru", 0, 9)]));
    table.play(0, "attack peru brazil 2").play(0, "resign").roll(&[6, 6], &[1]).automatic();
    assert_eq!((table.armies("brazil"), table.view().turn(), table.hand(0).len()), (2, 1, 0));
}

#[test]
fn r24_unplaced_armies_are_lost() {
    let mut table = Table::at(&position(&[("peru", 0, 1)]));
    table.play(0, "place peru 1").play(0, "resign");
    assert_eq!((table.view().total_armies(0), table.view().turn()), (2, 1));
    assert_eq!(table.pass().pass().view().turn(), 1);
}

#[test]
fn r24_in_set_up_the_others_claim_the_rest_with_extra_armies() {
    let mut table = Table::new(Map::classic(), 6, "");
    for seat in 0..4 {
        table.play(seat, "resign");
    }
    table.play_through(Phase::Claim);
    let view = table.view();
    assert_eq!((view.total_armies(4), view.total_armies(5), view.turn()), (21, 21, 4));
    assert_eq!(view.phase(), Phase::Reinforce);
}

#[test]
fn r24_the_last_player_who_has_not_resigned_wins() {
    let mut table = Table::at(&attacking(&[("peru", 0, 9)]));
    table.play(0, "attack peru brazil 3").roll(&[6, 6, 6], &[1]).play(1, "resign").play(0, "resign");
    assert_eq!((table.result(), table.armies("brazil")), (Some((Some(2), Reason::Resignation)), 3));
}
