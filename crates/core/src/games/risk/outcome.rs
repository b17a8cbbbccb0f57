//! How a game of Risk ended, and in what order its seats finished.

use std::cmp::Reverse;

use crownfield_risk::{self as rules, Reason, Seat, View};

use crate::games::places;
use crate::wire::{ChallengeEnd, EndCode, Outcome};

/// Worst first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    Left { after_others: usize },
    StillIn { territories: u32, armies: u64 },
    Won,
}

/// `left` holds the seats that are out, in the order that they went.
pub fn outcome(view: &View, left: &[Seat]) -> Option<Outcome> {
    let rules::Outcome { winner, reason, .. } = view.outcome()?;
    let finish = |seat| {
        let team = (0..view.players()).filter(move |&other| view.are_allied(seat, other));
        let departures: Option<Vec<_>> =
            team.clone().map(|member| left.iter().position(|&gone| gone == member)).collect();
        match departures.and_then(|departures| departures.into_iter().max()) {
            _ if winner.is_some_and(|winner| view.are_allied(winner, seat)) => Finish::Won,
            Some(after_others) => Finish::Left { after_others },
            None => Finish::StillIn {
                territories: team.clone().map(|member| view.territory_count(member)).sum(),
                armies: team.map(|member| u64::from(view.total_armies(member))).sum(),
            },
        }
    };
    let how = match reason {
        Reason::Mission(done) => format!("{reason}: {}", done.describe(view.map(), |_| "a rival".into())),
        Reason::Conquest if view.options().teams.is_some() => "the last team standing".into(),
        _ => reason.to_string(),
    };
    Some(Outcome {
        winner: winner.map(|seat| seat as u8),
        reason: how.clone(),
        code: match reason {
            Reason::Conquest => EndCode::Conquest,
            Reason::Resignation => EndCode::Resignation,
            Reason::Capitals => EndCode::Capitals,
            Reason::Mission(_) => EndCode::Mission,
            Reason::Share => EndCode::Share,
            Reason::MostTerritories => EndCode::MostTerritories,
            Reason::MostArmies => EndCode::MostArmies,
            Reason::Level => EndCode::Level,
            _ => EndCode::Stopped,
        },
        how,
        places: places(&(0..view.players()).map(finish).collect::<Vec<_>>()),
    })
}

/// A game that the table ended, where the rules know only of a last round.
pub fn stopped(scored: Outcome) -> Outcome {
    let standing = if scored.winner.is_some() { "ahead" } else { "level" };
    let how = format!("{standing} when the game was stopped, as it had no end in sight");
    Outcome { reason: how.clone(), code: EndCode::Stopped, how, ..scored }
}

/// Only the player can win a challenge. Apart from that, the places are as the board stands.
pub fn of_challenge(scored: Outcome, seat: Seat, end: ChallengeEnd) -> Outcome {
    let how = match end {
        ChallengeEnd::Reached => "the challenge was met",
        ChallengeEnd::OutOfTurns => "the turns ran out",
        ChallengeEnd::Forestalled => "a rival got there first",
        ChallengeEnd::Eliminated => "the last territory fell",
        ChallengeEnd::Resigned => "the challenge was given up",
    };
    let winner = (end == ChallengeEnd::Reached).then_some(seat as u8);
    let standing = |(seat, &place): (u8, &u8)| (Some(seat) == winner, Reverse(place));
    let places = places(&(0..).zip(&scored.places).map(standing).collect::<Vec<_>>());
    Outcome { winner, reason: how.into(), code: EndCode::Challenge, how: how.into(), places }
}
