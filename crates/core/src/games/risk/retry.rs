//! A table for one person that begins at a turn, against the expert in every other seat.

use crownfield_risk::{Defence, Map};

use super::record::{self, Heading};
use super::review::Review;
use super::{Position, setup_on};
use crate::games::Setup;
use crate::wire::page::TryAgain;
use crate::wire::{Colour, ErrorCode, GameKind, Level, NewTable, Problem};

/// What the `map` option calls a board that only a record holds.
const RECORDED_MAP: &str = "recorded";

/// What such a table is made from. `setup` is of the game as it would usually begin.
pub fn alone_at(
    position: Position,
    setup: Setup,
    colours: Vec<Colour>,
    key: Option<String>,
) -> (Setup, NewTable) {
    let expert = format!("bot:{}", Level::Expert.name());
    let occupant = |seat| if seat == position.turn { "me".to_owned() } else { expert.clone() };
    let plain = NewTable::plain(GameKind::Risk, (0..setup.players).map(occupant).collect());
    // In the lobby, the player adds their own randomness to the dice.
    (super::begin_at(setup, position), NewTable { colours: Some(colours), lobby: Some(true), key, ..plain })
}

/// `played_with` is the set-up of the table that the record came from, if that is known.
pub fn try_again(request: &TryAgain, played_with: Option<Setup>) -> Result<(Setup, NewTable), Problem> {
    let unsound = |fault: String| ErrorCode::AgainstTheRules.because(fault);
    let text = record::text_of(request.record.as_bytes()).map_err(unsound)?;
    let turns = Review::of(text.as_bytes()).map_err(unsound)?.turns;
    let position = turns.get(request.turn as usize).and_then(|turn| Position::of(&turn.played.start));
    let position = position.ok_or_else(|| {
        let (turn, count) = (request.turn, turns.len());
        ErrorCode::Malformed
            .because(format!("There is no turn {turn}: this game has {count}, counted from 0."))
    })?;

    let Heading { seats, mut options, map, .. } = Heading::of(&text);
    let is_this_map = |other: &Map| other.data() == map.data();
    let built_in = Map::BUILT_IN.iter().find(|name| Map::built_in(name).is_ok_and(|it| is_this_map(&it)));
    options.map = built_in.map_or(RECORDED_MAP, |name| name).to_owned();
    options.defence = Defence::Most;
    let mut setup = setup_on(&map, seats.len(), &options)?;
    if let Some(earlier) =
        played_with.filter(|it| it.board.as_ref().is_some_and(|board| is_this_map(&board.map)))
    {
        // A record leaves these out, as they change no die.
        setup
            .options
            .extend(earlier.options.into_iter().filter(|(name, _)| ["map", "defence"].contains(&&**name)));
        setup.board = earlier.board;
    }
    Ok(alone_at(position, setup, seats.iter().map(|seat| seat.colour).collect(), request.key.clone()))
}
