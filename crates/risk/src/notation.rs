//! Actions as lines of text, both ways.

use std::fmt;

use crate::options::Choice;
use crate::{Action, Card, Defence, Map, Territory};

const FORMS: [&str; 13] = [
    "claim TERRITORY",
    "capital TERRITORY",
    "place TERRITORY ARMIES",
    "trade CARD CARD CARD",
    "attack FROM TO DICE",
    "blitz FROM TO KEEP",
    "defend DICE",
    "occupy ARMIES",
    "end-attack",
    "maneuver FROM TO ARMIES",
    "end-turn",
    "defence most|ask",
    "resign",
];

/// How much of a wrong word is quoted back and compared.
const QUOTED_CHARS: usize = 40;

/// A line that is no action on this map. An action that breaks a rule is a [`Refusal`](crate::Refusal) instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    message: String,
    unknown_territory: bool,
}

impl ParseError {
    fn malformed(message: String) -> Self {
        Self { message, unknown_territory: false }
    }

    /// Whether the line had an action's shape but named a territory that the map lacks.
    pub fn is_unknown_territory(&self) -> bool {
        self.unknown_territory
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ParseError {}

impl Action {
    /// Reads one line of the notation, in any letter case and spacing.
    pub fn parse(text: &str, map: &Map) -> Result<Self, ParseError> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let at = |word| Territory::parse(word, map);
        let card = |word| Card::parse(word, map);
        Ok(match words[..] {
            ["claim", t] => Self::Claim(at(t)?),
            ["capital", t] => Self::Capital(at(t)?),
            ["place", t, n] => Self::Place(at(t)?, number(n)?),
            ["trade", a, b, c] => Self::Trade([card(a)?, card(b)?, card(c)?]),
            ["attack", from, to, n] => Self::Attack { from: at(from)?, to: at(to)?, dice: number(n)? },
            ["blitz", from, to, n] => Self::Blitz { from: at(from)?, to: at(to)?, keep: number(n)? },
            ["defend", n] => Self::Defend(number(n)?),
            ["occupy", n] => Self::Occupy(number(n)?),
            ["end-attack"] => Self::EndAttack,
            ["maneuver", from, to, n] => Self::Maneuver { from: at(from)?, to: at(to)?, armies: number(n)? },
            ["end-turn"] => Self::EndTurn,
            ["defence", order] => {
                Self::Defence(Defence::from_word(order).ok_or_else(|| misshapen("defence"))?)
            }
            ["resign"] => Self::Resign,
            _ => return Err(misshapen(words.first().unwrap_or(&""))),
        })
    }

    /// Writes the action as one line of the notation.
    pub fn notation(mut self, map: &Map) -> String {
        let stem = self.stem(map);
        match self.number_mut() {
            Some(number) => format!("{stem} {number}"),
            None => stem,
        }
    }

    /// The line without its closing number.
    pub(crate) fn stem(self, map: &Map) -> String {
        match self {
            Self::Claim(at) => format!("claim {}", map.id(at)),
            Self::Capital(at) => format!("capital {}", map.id(at)),
            Self::Place(at, _) => format!("place {}", map.id(at)),
            Self::Trade(cards) => format!("trade {}", cards.map(|card| card.id(map)).join(" ")),
            Self::Attack { from, to, .. } => format!("attack {} {}", map.id(from), map.id(to)),
            Self::Blitz { from, to, .. } => format!("blitz {} {}", map.id(from), map.id(to)),
            Self::Defend(_) => "defend".into(),
            Self::Occupy(_) => "occupy".into(),
            Self::EndAttack => "end-attack".into(),
            Self::Maneuver { from, to, .. } => format!("maneuver {} {}", map.id(from), map.id(to)),
            Self::EndTurn => "end-turn".into(),
            Self::Defence(order) => format!("defence {order}"),
            Self::Resign => "resign".into(),
        }
    }
}

impl Territory {
    /// Reads a territory's id. The error names the ids nearest to an unknown one.
    pub fn parse(id: &str, map: &Map) -> Result<Self, ParseError> {
        map.find(id).ok_or_else(|| {
            let id = shortened(id);
            let message =
                format!("There is no territory \"{id}\". Did you mean {}?", nearest(&id, map).join(" or "));
            ParseError { message, unknown_territory: true }
        })
    }
}

impl Card {
    /// Reads a card: a territory's id, or `wild`.
    pub fn parse(id: &str, map: &Map) -> Result<Self, ParseError> {
        if id == "wild" { Ok(Self::Wild) } else { Territory::parse(id, map).map(Self::Territory) }
    }
}

fn shortened(word: &str) -> String {
    word.chars().take(QUOTED_CHARS).filter(|c| !c.is_control()).collect()
}

fn number(word: &str) -> Result<u32, ParseError> {
    word.parse().map_err(|_| {
        ParseError::malformed(format!(
            "End the action with a whole number, such as 1, not \"{}\".",
            shortened(word)
        ))
    })
}

fn misshapen(verb: &str) -> ParseError {
    let verb_of = |form: &'static str| form.split(' ').next().unwrap_or(form);
    ParseError::malformed(match FORMS.into_iter().find(|form| verb_of(form) == verb) {
        Some(form) => format!("Write it as \"{form}\"."),
        None => {
            format!(
                "\"{}\" is not an action. The actions are {}.",
                shortened(verb),
                FORMS.map(verb_of).join(", ")
            )
        }
    })
}

/// Up to three ids that hold the word, or else that are the fewest edits away from it.
fn nearest<'a>(word: &str, map: &'a Map) -> Vec<&'a str> {
    let distance = |id: &str| if id.contains(word) { 0 } else { edit_distance(word, &shortened(id)) };
    let scored: Vec<(usize, &str)> = map.territories().map(|at| (distance(map.id(at)), map.id(at))).collect();
    let least = scored.iter().map(|&(distance, _)| distance).min();
    scored.into_iter().filter(|&(distance, _)| Some(distance) == least).map(|(_, id)| id).take(3).collect()
}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.chars().count()).collect();
    for x in a.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, y) in b.chars().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[row.len() - 1]
}
