//! The record of a game of Risk, whose format docs/dice.md describes. This file writes it.

mod heading;
mod replay;

use std::fmt::Write;

use crownfield_risk::{Action, Chance, Map, Mission, Phase, Seat, Start, View};

pub(super) use heading::Heading;
pub(super) use replay::turns;
pub use replay::{recognise, replay, text_of, verify};

use super::{Board, Position};
use crate::games::Story;
use crate::wire::EndCode;

/// Format 2 adds the line [`STOP`], teams, fog, the secret set-up and a start from a position. Any other record is written as format 1, which every release can check.
const NEWEST_FORMAT: u32 = 2;

pub(super) const LAST_ROUND: &str = "last-round";
pub(super) const STOP: &str = "stop";

/// Parts an action from each outcome of chance that follows it.
const SEPARATOR: &str = " | ";

pub fn write(view: &View, outset: Option<&Position>, story: &Story) -> String {
    let stopped = story.outcome.as_ref().is_some_and(|outcome| outcome.code == EndCode::Stopped);
    let options = view.options();
    let has_new_rules = options.teams.is_some() || options.fog || options.start == Start::Secret;
    let format = if stopped || has_new_rules || outset.is_some() { 2 } else { 1 };
    let mut text = format!("seed-hash {}\nformat {format}\n", story.seed_hash);
    for (seat, (name, colour)) in story.seats.iter().enumerate() {
        let _ = writeln!(text, "seat {seat} {} {}", colour.name().to_lowercase(), one_line_json(name));
    }
    // Standing orders change no die, so the record leaves them out.
    for (name, value) in view.options().pairs().iter().filter(|(name, _)| !["defence", "map"].contains(name))
    {
        let _ = writeln!(text, "option {name} {value}");
    }
    if view.map().data() != Map::classic().data() {
        let _ = writeln!(text, "map {}", one_line_json(&Board::of(view.map(), None).stored()));
    }
    if let Some(outset) = outset {
        let shown = if story.seed.is_some() { outset } else { &outset.without_secrets() };
        let _ = writeln!(text, "position {}", one_line_json(shown));
    }
    let is_shown = |line: &&str| !(is_placing_in_secret(view) && line.contains(" place "));
    text.extend(story.lines.split_inclusive('\n').filter(is_shown));
    if let Some(seed) = &story.seed {
        let _ = writeln!(text, "seed {seed}");
    }
    text
}

pub(super) fn is_placing_in_secret(view: &View) -> bool {
    view.options().start == Start::Secret && view.phase() == Phase::Deploy
}

/// JSON leaves a few characters bare that some readers take for a line's end, or a terminal for a command.
fn one_line_json(value: &impl serde::Serialize) -> String {
    let escape = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    serde_json::to_string(value).unwrap_or_default().chars().map(escape).collect()
}

/// The line of an action, or with `None` of the opening roll and deal. Orders, which only lead to actions, have none.
pub fn line(
    taken: Option<(Seat, Action)>,
    chances: &[Chance],
    map: &Map,
    players: usize,
    with_secrets: bool,
) -> Option<String> {
    let head = match taken {
        Some((_, Action::Blitz { .. } | Action::Defence(_))) => return None,
        Some((seat, action)) => format!("{seat} {}", action.notation(map)),
        None => "start".to_owned(),
    };
    let shown = chances.iter().filter(|chance| with_secrets || chance.secret_of().is_none());
    Some(shown.fold(head, |line, chance| line + SEPARATOR + &describe(chance, map, players)))
}

pub(super) fn contribution_line(seat: u8, randomness: &str) -> String {
    format!("contribution {seat} {randomness}")
}

fn describe(chance: &Chance, map: &Map, players: usize) -> String {
    match chance {
        Chance::FirstRoll(dice) => {
            let faces: Vec<_> =
                dice[..players].iter().map(|die| die.map_or("-".into(), |it| it.to_string())).collect();
            format!("first {}", spaced(&faces))
        }
        Chance::Mission { seat, mission } => {
            format!(
                "mission {seat} {}",
                Mission::ALL.iter().position(|card| card == mission).unwrap_or_default()
            )
        }
        Chance::Deal(owners) => format!("deal {}", spaced(owners)),
        Chance::Spread(armies) => format!("spread {}", spaced(armies)),
        Chance::Battle(roll) => format!("dice {} v {}", spaced(roll.attacker()), spaced(roll.defender())),
        Chance::Card { card, .. } => format!("card {}", card.id(map)),
    }
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
