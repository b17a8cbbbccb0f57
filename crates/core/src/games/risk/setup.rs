//! From a table's options and map to the first state.

use std::fmt::Display;
use std::sync::Arc;

use crownfield_risk::{self as rules, Card, Map, State, Territory};

use super::{Board, Position};
use crate::games::Setup;
use crate::wire::page::RiskPosition;
use crate::wire::risk::{Defence, Phase};
use crate::wire::{ErrorCode, GameKind, OptionValue, Options, Problem};

pub(super) fn malformed(cause: impl Display) -> Problem {
    ErrorCode::Malformed.because(cause.to_string())
}

pub fn setup(players: usize, chosen: &Options) -> Result<Setup, Problem> {
    let options = read_options(chosen)?;
    let map = Map::built_in(&options.map).map_err(malformed)?;
    setup_on(&map, players, &options)
}

/// A game on any map, whatever the `map` option names.
pub fn setup_on(map: &Arc<Map>, players: usize, options: &rules::Options) -> Result<Setup, Problem> {
    checked(Board::of(map, None), players, options)
}

/// A game on an uploaded board.
pub fn setup_on_board(board: Arc<Board>, players: usize, chosen: &Options) -> Result<Setup, Problem> {
    checked(board, players, &read_options(chosen)?)
}

fn checked(board: Arc<Board>, players: usize, options: &rules::Options) -> Result<Setup, Problem> {
    State::new(board.map.clone(), options.clone(), &vec![options.defence; players]).map_err(malformed)?;
    let value = |name, text: String| match (name, text.parse()) {
        ("rounds" | "teams", Ok(number)) => OptionValue::Number(number),
        ("fog", _) => OptionValue::Flag(options.fog),
        _ => OptionValue::Text(text),
    };
    Ok(Setup {
        game: GameKind::Risk,
        players: players as u8,
        options: options
            .pairs()
            .into_iter()
            .map(|(name, text)| (name.to_owned(), value(name, text)))
            .collect(),
        board: Some(board),
        position: None,
        outset: None,
    })
}

/// Makes a game begin at a lesson's position.
pub fn start_from(setup: Setup, position: &RiskPosition) -> Result<Setup, Problem> {
    let board = position.map.clone().map(Board::from_wire).transpose()?.or(setup.board);
    Ok(Setup { board, position: Some(position.clone()), ..setup })
}

/// Makes a game begin at a turn.
pub fn begin_at(setup: Setup, position: Position) -> Setup {
    Setup { outset: Some(Arc::new(position)), ..setup }
}

pub fn built_in_board(name: &str) -> Result<Arc<Board>, Problem> {
    Map::built_in(name)
        .map(|map| Board::of(&map, None))
        .map_err(|error| ErrorCode::NotFound.because(error.to_string()))
}

fn read_options(chosen: &Options) -> Result<rules::Options, Problem> {
    let mut options = rules::Options::default();
    chosen.iter().try_for_each(|(name, value)| options.set(name, &value.to_string())).map_err(malformed)?;
    Ok(options)
}

pub(super) fn first_state(setup: &Setup) -> Result<State, Problem> {
    let options = read_options(&setup.options)?;
    let map = setup.board.as_ref().ok_or_else(|| malformed("The table has no map."))?.map.clone();
    let players = usize::from(setup.players);
    if let Some(outset) = &setup.outset {
        let unsound = |cause| malformed(format!("The position is unsound. {cause}"));
        return outset.state(&map, options, players).map_err(unsound);
    }
    match &setup.position {
        None => State::new(map, options.clone(), &vec![options.defence; players]).map_err(malformed),
        Some(position) => {
            let mut placed = rules::Setup::new(map, players);
            placed.options = options;
            arrange(&mut placed, position)?;
            State::from_setup(&placed).map_err(malformed)
        }
    }
}

fn arrange(setup: &mut rules::Setup, position: &RiskPosition) -> Result<(), Problem> {
    let map = setup.map.clone();
    if let Some(rest) = position.rest {
        map.territories().for_each(|at| setup.put(at, rest.into(), 1));
    }
    for (id, holding) in &position.territories {
        let at = Territory::parse(id, &map).map_err(malformed)?.index();
        (setup.owners[at], setup.armies[at]) = (holding.owner.map(usize::from), holding.armies);
    }
    for hand in position.hands.iter().flatten() {
        let cards = hand.iter().map(|id| Card::parse(id, &map));
        setup.hands.push(cards.collect::<Result<_, _>>().map_err(malformed)?);
    }
    let order = |defence: &Defence| match defence {
        Defence::Ask => rules::Defence::Ask,
        Defence::Most => rules::Defence::Most,
    };
    setup.defences = position.defence.iter().flatten().map(order).collect();
    setup.turn = position.turn.into();
    setup.to_place = position.to_place;
    setup.starting_armies = vec![position.to_place.unwrap_or(3); setup.players];
    setup.sets_traded = position.sets_traded.unwrap_or(0);
    setup.phase = match position.phase {
        Phase::Claim => rules::Phase::Claim,
        Phase::Deploy => rules::Phase::Deploy,
        Phase::Reinforce => rules::Phase::Reinforce,
        Phase::Attack => rules::Phase::Attack,
        Phase::Maneuver => rules::Phase::Maneuver,
        _ => return Err(malformed("A position starts in claim, deploy, reinforce, attack or maneuver.")),
    };
    Ok(())
}
