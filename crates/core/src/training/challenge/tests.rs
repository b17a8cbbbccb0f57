use super::attempts::{Attempts, Mark, ranking};
use super::score::{cost, score};
use super::{Challenge, list};

#[test]
fn every_line_is_a_challenge_that_is_yet_to_be_met() {
    assert!(list::lines().count() > 0);
    for (day, line) in (0..).zip(list::lines()) {
        let challenge = Challenge::of_the_day(day).unwrap_or_else(|problem| panic!("{problem}: {line}"));
        let (terms, (setup, _)) = (&challenge.terms, challenge.table(None));
        assert!(setup.new_game().is_ok() && (3..=5).contains(&setup.players), "{line}");
        assert!(terms.turns <= 5 && terms.expert_score <= 100 && terms.expert_reaches <= 100, "{line}");
        assert!(!challenge.today(&Attempts::default()).challenge.is_met, "{line}");
    }
}

#[test]
fn a_damaged_line_is_refused_with_its_cause() {
    let columns: Vec<&str> = list::line_of(0).split('\t').collect();
    for (column, text, words) in [
        (0, "win", "no goal"),
        (0, "hold atlantis", "no continent"),
        (0, "eliminate 9", "no rival"),
        (1, "0", "at least 1 turn"),
        (3, "x", "no number"),
        (6, "012", "all 42"),
        (9, "42", "no card"),
        (11, "1\t2", "12 columns"),
    ] {
        let mut columns = columns.clone();
        columns[column] = text;
        let problem = Challenge::read(&columns.join("\t"), 0).err().unwrap();
        assert!(problem.message.contains(words), "{problem}");
    }
}

#[test]
fn the_score_falls_with_what_each_turn_gave_away() {
    assert_eq!([0.0, 0.1, 0.2, 1.0].map(score), [100, 50, 25, 0]);
    assert_eq!(score(cost([0.3, -0.04, -0.06])), 50);
}

fn scored(score: u32) -> Mark {
    Mark { score, is_reached: false, is_given_up: false }
}

#[test]
fn only_the_first_attempt_of_a_day_counts_and_once() {
    let mut attempts = Attempts::default();
    for (day, table, mark) in [
        (7, "a", scored(40)),
        (7, "a", scored(90)),
        (7, "b", scored(90)),
        (8, "c", scored(1)),
        (9, "d", Mark::GIVEN_UP),
    ] {
        attempts.begin(day, table);
        attempts.finish(day, table, mark);
    }
    assert_eq!(attempts.on(7).unwrap().mark, Some(scored(40)));
    assert_eq!([8, 9, 10].map(|day| attempts.days().streak(day)), [2, 2, 0]);
    (10..200).for_each(|day| attempts.begin(day, "later"));
    assert!(attempts.on(7).is_none() && attempts.on(199).is_some() && attempts.days().longest() == 2);
}

#[test]
fn a_club_is_ranked_by_score_with_equals_sharing_a_place() {
    let member = |id: &str, day, score: Option<u32>| {
        let mut attempts = Attempts::default();
        attempts.begin(day, id);
        score.into_iter().for_each(|score| attempts.finish(day, id, scored(score)));
        (Some(id.to_owned()), id.to_owned(), attempts)
    };
    let members = [
        member("low", 5, Some(20)),
        member("bo", 5, Some(80)),
        member("al", 5, Some(80)),
        member("under way", 5, None),
        member("yesterday", 4, Some(99)),
    ];
    let rows: Vec<_> =
        ranking(members, 5).into_iter().map(|row| format!("{} {}", row.place, row.player)).collect();
    assert_eq!(rows, ["1 al", "1 bo", "3 low"]);
}
