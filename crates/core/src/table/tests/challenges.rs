//! The table of a daily challenge: when it ends, what it denies, and its score.

use crownfield_risk::Map;

use super::*;
use crate::games::risk::record::replay;
use crate::training::challenge::Challenge;
use crate::training::challenge::attempts::Mark;
use crate::training::challenge::score::Played;
use crate::wire::ChallengeEnd as End;

/// Red is on turn. Blue holds the territories not listed, with 2 armies each.
fn challenge(goal: &str, turns: u32, held: &[(&str, char, u32)]) -> Logged {
    let map = Map::classic();
    let holding = |at| held.iter().find(|it| it.0 == map.id(at)).map_or(('1', 2), |it| (it.1, it.2));
    let owners: String = map.territories().map(|at| holding(at).0).collect();
    let armies: Vec<String> = map.territories().map(|at| holding(at).1.to_string()).collect();
    let line =
        format!("{goal}\t{turns}\t0\t5\t1\t2\t{owners}\t{}\t3//7 8 w\t0 1 2\t0.01\t0.9", armies.join(" "));
    Logged::begun(Challenge::read(&line, 20_000).unwrap().table(None))
}

/// Red can hardly fail to take Green's last territory.
fn hunt(turns: u32) -> Logged {
    challenge("eliminate 2", turns, &[("argentina", '2', 1), ("peru", '0', 40), ("brazil", '0', 40)])
}

impl Logged {
    /// Takes actions for whoever is to act, the computers too. A `place` has no number, and places all.
    fn play(&mut self, actions: &str) -> Option<End> {
        for action in actions.split(", ") {
            let wire::Table { to_act: Some(seat), view: View::Risk(view), .. } = self.seen() else {
                panic!()
            };
            let all = if action.starts_with("place ") { view.to_place.to_string() } else { String::new() };
            self.change(|_, draft| {
                draft.push(log::Change::act(seat, format!("{action} {all}").trim(), None))
            });
        }
        let seen = self.seen();
        assert_eq!(replay(&self.replayed().record().unwrap(), None).unwrap().outcome, seen.outcome);
        assert_eq!(seen.outcome.is_some(), seen.challenge.as_ref().unwrap().end.is_some());
        seen.challenge.unwrap().end
    }

    fn mark(&self) -> Mark {
        Played::at(&self.table).unwrap().judge().unwrap().0
    }
}

const KILL: &str = "place peru, blitz peru argentina 1, occupy 3";

#[test]
fn an_elimination_ends_it_once_the_turn_is_played_out() {
    let mut game = hunt(2);
    assert_eq!(game.play("place peru, end-turn, place china, end-turn, place argentina, end-turn"), None);
    assert_eq!(game.play(KILL), None);
    assert!(game.seen().challenge.unwrap().is_met && Played::at(&game.table).is_err());
    assert_eq!(game.play("end-turn"), Some(End::Reached));
    let outcome = game.seen().outcome.unwrap();
    assert_eq!((outcome.winner, outcome.code, outcome.places), (Some(0), EndCode::Challenge, vec![1, 2, 3]));
    assert!(game.mark().is_reached);
}

#[test]
fn resigning_or_never_attacking_scores_nothing() {
    let (mut passed, mut resigned) = (hunt(1), hunt(1));
    assert_eq!(passed.play("place peru, end-turn"), Some(End::OutOfTurns));
    assert_eq!(resigned.play(&format!("{KILL}, resign")), Some(End::Resigned));
    assert_eq!([passed.mark(), resigned.mark()], [Mark::GIVEN_UP; 2]);
    assert_eq!(passed.seen().outcome.unwrap().winner, None);
}

#[test]
fn a_continent_has_to_outlast_the_rivals_turns() {
    let held =
        [("new-guinea", '0', 40), ("western-australia", '0', 1), ("indonesia", '0', 1), ("peru", '2', 1)];
    let after = |rest| {
        let take = "place new-guinea, blitz new-guinea eastern-australia 1, occupy 3, end-turn";
        challenge("hold australia", 1, &held).play(&format!("{take}, place siam, {rest}"))
    };
    assert_eq!(after("end-turn"), None);
    assert_eq!(after("end-turn, place peru, end-turn"), Some(End::Reached));
    assert_eq!(after("blitz siam indonesia 1, occupy 3, end-turn"), Some(End::OutOfTurns));
}

#[test]
fn it_ends_when_a_rival_takes_the_target_or_the_player() {
    let after = |raid| {
        let mut game = challenge("eliminate 2", 3, &[("peru", '0', 1), ("japan", '2', 1)]);
        game.play(&format!("place peru, end-turn, {raid}"))
    };
    assert_eq!(after("place mongolia, blitz mongolia japan 1, occupy 3, end-turn"), Some(End::Forestalled));
    assert_eq!(after("place brazil, blitz brazil peru 1"), Some(End::Eliminated));
}

#[test]
fn breaking_a_continent_takes_one_territory_and_the_experts_turn_scores_more_than_an_idle_one() {
    let raid = || challenge("break australia", 1, &[("siam", '0', 60), ("peru", '2', 60), ("japan", '0', 9)]);
    assert_eq!(raid().play("place siam, blitz siam indonesia 1, occupy 3, end-turn"), Some(End::Reached));
    let (mut sound, mut idle) = (raid(), raid());
    assert_eq!(idle.play("place japan, attack japan mongolia 1, end-turn"), Some(End::OutOfTurns));
    while !sound.table.is_over() {
        sound.act(&sound.table.state.game.question(0).hint(&aids()).unwrap().action);
    }
    assert!(sound.mark().score > idle.mark().score && !idle.mark().is_given_up);
}

#[test]
fn it_has_no_hints_votes_or_hand_overs() {
    let mut game = hunt(2);
    let (host, may) = (Caller::HostAt(0), game.seen().may);
    assert!(!may.hint && !may.last_round && game.table.hint_question(host).is_err());
    for (seat, level) in [(0, wire::Level::Expert), (1, wire::Level::Beginner)] {
        let refusal =
            game.ask(|_, draft| draft.change_seat(host, seat, Occupant::Computer(level))).unwrap_err();
        assert!(refusal.message.contains("daily challenge"), "{refusal}");
    }
    assert!(game.ask(|_, draft| draft.leave(host)).unwrap_err().message.contains("daily challenge"));
    assert!(game.ask(|_, draft| draft.make_link(host, 0, None, &Secret([1; 32])).map(drop)).is_err());
}
