//! Nothing that a seat can't see reaches it. What it can see is worked out here afresh, from the rules' text.

use std::time::Duration;

use crownfield_checkers_engine::endgame::Endgames;
use crownfield_risk::{Card, Map, Options, Setup as Position, Territory};

use super::*;
use crate::games::dice::Dice;
use crate::games::{Aids, Thought};
use crate::wire::Level;

fn options(text: &str) -> Options {
    let mut options = Options::default();
    text.split_whitespace().for_each(|pair| options.assign(pair).unwrap());
    options
}

fn game_of(state: State) -> Risk {
    Risk { state, left: Vec::new(), stopped: false, outset: None, quest: None }
}

fn sees(map: &Map, is_ours: impl Fn(Territory) -> bool, at: Territory) -> bool {
    is_ours(at) || map.territories().any(|it| is_ours(it) && (map.leads(it, at) || map.leads(at, it)))
}

/// Two positions that differ only in what seat 0 can't see: hidden territories, capitals there, and rivals' cards.
fn twins(seed: u8) -> [Risk; 2] {
    let (map, mut dice) = (Map::classic(), Dice::seeded(&[seed; 32]));
    let tables =
        [(3, ""), (4, "teams=2"), (6, "teams=3 goal=share"), (5, "goal=capitals"), (2, "maneuver=neighbour")];
    let (players, text) = tables[usize::from(seed) % tables.len()];
    let mut one = Position::new(map.clone(), players);
    one.options = options(&format!("fog=true {text}"));
    one.phase = [Phase::Reinforce, Phase::Attack, Phase::Maneuver][dice.below(3) as usize];
    one.turn = if seed % 4 == 3 { 1 } else { 0 };
    let rivals: Vec<Seat> = (1..players.max(3)).filter(|&seat| one.options.side(seat) != 0).collect();
    let all: Vec<Territory> = map.territories().collect();
    for &at in &all {
        // Every seat holds some of the Americas, so that the far side of the world is hidden.
        let owner = if at.index() < 13 {
            at.index() % players.max(3)
        } else {
            rivals[dice.below(rivals.len() as u32) as usize]
        };
        one.put(at, owner, 1 + dice.below(8));
    }
    let is_ours = |at: Territory| one.owners[at.index()].is_some_and(|seat| one.options.side(seat) == 0);
    let hidden: Vec<Territory> = all.iter().copied().filter(|&at| !sees(&map, is_ours, at)).collect();
    assert!(hidden.len() > 20);
    let hand = |first: usize| all[first..first + 3].iter().copied().map(Card::Territory).collect::<Vec<_>>();
    one.hands = (0..players).map(|seat| hand(3 * seat)).collect();
    one.capitals = [&all[..1], &hidden[..players - 1]].concat();

    let mut other = one.clone();
    for &at in &hidden[1..] {
        other.put(at, rivals[dice.below(rivals.len() as u32) as usize], 1 + dice.below(30));
    }
    // A rival who has only hidden land keeps some.
    for position in [&mut one, &mut other] {
        rivals.iter().zip(&hidden).for_each(|(&seat, &at)| position.put(at, seat, 2));
    }
    rivals.iter().filter(|&&seat| seat < players).for_each(|&seat| other.hands[seat] = hand(20 + 3 * seat));
    other.capitals[1..].copy_from_slice(&hidden[10..9 + players]);
    [one, other].map(|position| game_of(State::from_setup(&position).unwrap()))
}

fn attempts(map: &Map, dice: &mut Dice) -> Vec<String> {
    let ids: Vec<&str> = map.territories().map(|at| map.id(at)).collect();
    let mut attempts = vec!["end-attack".to_owned(), "end-turn".into(), "defend 2".into(), "occupy 3".into()];
    for id in &ids {
        let (near, any) = (ids[dice.below(13) as usize], ids[dice.below(42) as usize]);
        attempts.extend([
            format!("place {id} 2"),
            format!("capital {id}"),
            format!("trade {id} {near} {any}"),
        ]);
        for verb in ["attack", "blitz", "maneuver"] {
            attempts.extend([format!("{verb} {near} {id} 1"), format!("{verb} {id} {any} 3")]);
        }
    }
    attempts
}

fn assert_same_answers([one, other]: &[Risk; 2], dice: &mut Dice) {
    assert!(one.state != other.state);
    for viewer in [Some(0), None] {
        assert_eq!((one.view(viewer), one.legal(viewer)), (other.view(viewer), other.legal(viewer)));
    }
    assert_eq!(one.next(), other.next());
    for action in attempts(one.state.map(), dice) {
        let [first, second] = [one, other].map(|game| {
            let mut game = game.clone();
            // Which card is drawn is chance, and the deck is what the rivals don't hold.
            let report =
                game.apply(0, &action, &mut |bound| bound - 1).map_err(|problem| format!("{problem:?}"));
            report.map(|report| (report.step.seen_by(Some(0)), report.step.seen_by(None), game.view(Some(0))))
        });
        assert_eq!(first, second, "{action}");
    }
    let aids = Aids { endgames: Endgames::built_in() };
    let [first, second] = [one, other].map(|game| {
        let thought = |level| Thought { level, seed: 7, time: Duration::ZERO, aids: &aids };
        (
            [Level::Beginner, Level::Casual, Level::Club, Level::Expert]
                .map(|level| game.question(0).answer(&thought(level), &mut None)),
            game.question(0).hint(&aids),
        )
    });
    assert_eq!(first, second);
}

#[test]
fn changing_what_the_fog_hides_changes_no_answer_and_no_computers_choice() {
    (0..60).for_each(|seed| assert_same_answers(&twins(seed), &mut Dice::seeded(&[!seed; 32])));
}

#[test]
fn nor_does_changing_where_the_others_place_in_secret() {
    for (seed, (players, text)) in (0..).zip([(3, ""), (4, "teams=2"), (2, ""), (6, "fog=true")]) {
        let mut dice = Dice::seeded(&[seed; 32]);
        let defences = vec![rules::Defence::Most; players];
        let mut game =
            game_of(State::new(Map::classic(), options(&format!("start=secret {text}")), &defences).unwrap());
        game.begin(&mut |bound| dice.below(bound));
        let mut events = Vec::new();
        let games = [1, 2].map(|nth| {
            let mut game = game.clone();
            for seat in 1..players {
                let view = game.state.view(Some(seat));
                let action = Action::Place(view.territories_of(seat).nth(nth).unwrap(), nth as u32)
                    .notation(view.map());
                events.push(game.apply(seat as u8, &action, &mut |_| 0).unwrap().step.seen_by(Some(0)));
            }
            game
        });
        assert_eq!(events[..players - 1], events[players - 1..]);
        assert_same_answers(&games, &mut dice);
    }
}

#[test]
fn a_whole_games_events_name_only_what_was_in_sight_and_add_up_to_the_view() {
    let (map, aids) = (Map::classic(), Aids { endgames: Endgames::built_in() });
    for (seed, (players, text)) in
        (0..).zip([(4, "teams=2 start=secret"), (3, "goal=capitals"), (2, ""), (6, "start=dealt")])
    {
        let (options, mut dice) = (options(&format!("fog=true {text}")), Dice::seeded(&[seed; 32]));
        let mut game =
            game_of(State::new(map.clone(), options.clone(), &vec![rules::Defence::Ask; players]).unwrap());
        let viewer = seed as usize % players;
        let board = |game: &Risk| show::view(&game.state.view(Some(viewer))).territories;
        let in_sight = |game: &Risk, at| {
            let whole = game.state.view_of_whole_board();
            let is_ours = |seat| options.side(seat) == options.side(viewer);
            let is_in = (0..players).any(|seat| is_ours(seat) && whole.status(seat) == Status::Playing);
            matches!(whole.phase(), Phase::Claim | Phase::Over)
                || (is_in && sees(&map, |it| whole.owner(it).is_some_and(is_ours), at))
        };
        let (mut pieced_together, mut before, mut unseen) = (board(&game), game.clone(), 0);
        let mut report = game.begin(&mut |bound| dice.below(bound));
        while let Some(Report { step, .. }) = report {
            let event = crate::wire::Event { secret: None, ..step.seen_by(Some(viewer as u8)) };
            let text = serde_json::to_string(&event).unwrap();
            let names = |at| text.split(['"', ' ']).any(|word| word == map.id(at));
            for at in map.territories().filter(|&at| names(at) && !event.action.starts_with("trade")) {
                assert!(in_sight(&before, at) || in_sight(&game, at), "{text}");
            }
            assert!(!["blitz", "defend", "occupy"].contains(&event.action.as_str()));
            if event.action == "attack" {
                unseen += 1;
                assert_eq!(event.seat, Some(before.state.view(None).turn() as u8));
                assert!(!text.contains("defend") && !text.contains("\"roll\""), "{text}");
            }
            pieced_together.extend(event.risk.unwrap().changes);
            assert_eq!(pieced_together, board(&game));
            assert!(
                map.territories()
                    .all(|at| pieced_together[map.id(at)].hidden.is_none() == in_sight(&game, at))
            );

            let thought = Thought {
                level: Level::Casual,
                seed: u64::from(dice.below(99)),
                time: Duration::ZERO,
                aids: &aids,
            };
            let taken = match game.next() {
                Next::Automatic(seat, action) => Some((seat, action)),
                next => next
                    .seats()
                    .first()
                    .map(|seat| (seat, game.question(seat).answer(&thought, &mut None).unwrap())),
            };
            before = game.clone();
            report = taken
                .map(|(seat, action)| game.apply(seat, &action, &mut |bound| dice.below(bound)).unwrap());
        }
        assert!(game.outcome().is_some() && (unseen > 0 || players < 4), "{text}");
    }
}
