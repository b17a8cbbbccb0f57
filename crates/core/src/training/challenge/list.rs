//! The challenges, one a line of `challenges.tsv`, in the order of the days. Lines that start with `#` are skipped.
//!
//! Each is the start of a turn on the classic board, by the default rules. Columns are parted by tabs:
//!
//! | Column | Holds | Example |
//! | --- | --- | --- |
//! | 1 | The [`Goal`]: `eliminate SEAT`, `hold CONTINENT` or `break CONTINENT` | `hold south-america` |
//! | 2 | How many turns the player has | `2` |
//! | 3 | The player's seat, which is on turn | `1` |
//! | 4 | The round | `6` |
//! | 5 | The first player's seat | `0` |
//! | 6 | How many sets have been traded | `3` |
//! | 7 | Each territory's owner, a digit each, in the map's order | `0012…` |
//! | 8 | Each territory's armies, parted by spaces | `3 1 12 …` |
//! | 9 | Each seat's hand, parted by `/`, which also gives the number of seats. A card is its territory's place in the map's order from 0, or `w` | `4 17//w 30 2` |
//! | 10 | The traded cards, which may be none | `8 9 w` |
//! | 11 | The expert's [`cost`](super::score::cost) of an attempt, as a mean over its tries | `0.012` |
//! | 12 | The share of those tries that reached the goal | `0.64` |

use std::str::FromStr;

use crownfield_risk::{Card, Map, Setup, State};

use super::score::score;
use crate::games::risk::quest::{Goal, Terms};
use crate::training::Day;

pub(super) fn lines() -> impl Iterator<Item = &'static str> {
    crate::supplies::challenges().lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The line that a day has. After the last comes the first again.
pub(super) fn line_of(day: Day) -> &'static str {
    lines().nth(day as usize % lines().count().max(1)).unwrap_or_default()
}

/// A line's position, and what it asks on a day.
pub fn read(line: &str, day: Day) -> Result<(State, Terms), String> {
    let columns: Vec<&str> = line.split('\t').collect();
    let [goal, turns, turn, round, first, sets, owners, armies, hands, traded, cost, reaches] = columns[..]
    else {
        return Err(format!("A challenge has 12 columns, not {}.", columns.len()));
    };
    let hands: Vec<Vec<Card>> = hands.split('/').map(cards).collect::<Result<_, _>>()?;
    let mut setup = Setup::new(Map::classic(), hands.len());
    (setup.turn, setup.round, setup.first_player) = (number(turn)?, number(round)?, Some(number(first)?));
    (setup.hands, setup.traded, setup.sets_traded) = (hands, cards(traded)?, number(sets)?);
    setup.owners = owners.chars().map(|digit| digit.to_digit(10).map(|seat| seat as usize)).collect();
    setup.armies = armies.split(' ').map(number).collect::<Result<_, _>>()?;
    let goal = match goal.split_once(' ') {
        Some(("eliminate", seat)) => Goal::Eliminate(number(seat)?),
        Some(("hold", continent)) => Goal::Hold(continent.into()),
        Some(("break", continent)) => Goal::Break(continent.into()),
        _ => return Err(format!("\"{goal}\" is no goal.")),
    };
    let terms = Terms {
        day,
        goal,
        turns: number(turns)?,
        expert_score: score(number(cost)?),
        expert_reaches: (number::<f64>(reaches)? * 100.0).round() as u32,
    };
    Ok((State::from_setup(&setup).map_err(|error| error.to_string())?, terms))
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("\"{text}\" is no number."))
}

fn cards(text: &str) -> Result<Vec<Card>, String> {
    let card = |word| match word {
        "w" => Ok(Card::Wild),
        _ => Map::classic()
            .territories()
            .nth(number(word)?)
            .map(Card::Territory)
            .ok_or(format!("{word} is no card.")),
    };
    text.split_whitespace().map(card).collect()
}
