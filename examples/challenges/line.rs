//! A challenge as a line of the list.

use crownfield_risk::{Card, State};

/// `goal` is the first column. `None` unless a turn has just begun.
pub fn write(start: &State, goal: &str, turns: u32, expert_cost: f64, expert_reaches: f64) -> Option<String> {
    let setup = start.to_setup()?;
    let card = |card: &Card| card.territory().map_or("w".to_owned(), |at| at.index().to_string());
    let cards = |cards: &Vec<Card>| cards.iter().map(card).collect::<Vec<_>>().join(" ");
    let columns = [
        goal.to_owned(),
        turns.to_string(),
        setup.turn.to_string(),
        setup.round.to_string(),
        setup.first_player?.to_string(),
        setup.sets_traded.to_string(),
        setup.owners.iter().flatten().map(usize::to_string).collect(),
        setup.armies.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
        setup.hands.iter().map(cards).collect::<Vec<_>>().join("/"),
        cards(&setup.traded),
        format!("{expert_cost:.3}"),
        format!("{expert_reaches:.2}"),
    ];
    Some(columns.join("\t"))
}
