//! The options of checkers, and the game that they begin.

use crownfield_checkers::{Game, Position, Side};
use crownfield_checkers_engine::Ballot;

use crate::games::Setup;
use crate::wire::{ErrorCode, GameKind, OptionValue, Options, Problem};

const BALLOT: &str = "ballot";
const RANDOM: &str = "random";
const BALLOT_MOVES: usize = 3;

struct Choices {
    start: Position,
    draws: bool,
    ballot: Option<String>,
}

pub fn setup(players: usize, chosen: &Options) -> Result<Setup, Problem> {
    if players != Side::BOTH.len() {
        return Err(malformed(format!("Checkers is for 2 players, not {players}.")));
    }
    let Choices { start, draws, ballot } = read(chosen)?;
    let mut options = Options::from([
        ("fen".into(), OptionValue::Text(start.to_string())),
        ("draws".into(), OptionValue::Flag(draws)),
    ]);
    if let Some(ballot) = ballot {
        if start != Position::START {
            return Err(malformed("A ballot is played from the usual start: leave out fen."));
        }
        options.insert(BALLOT.into(), OptionValue::Text(check_ballot(&ballot)?));
    }
    Ok(Setup { game: GameKind::Checkers, players: 2, options, board: None, position: None, outset: None })
}

/// Replaces a `random` ballot with the one that `lot` picks from the deck.
pub fn draw_ballot(options: &mut Options, lot: u64) {
    if let Some(OptionValue::Text(ballot)) = options.get_mut(BALLOT)
        && ballot == RANDOM
    {
        let deck = Ballot::all();
        *ballot = deck[(lot % deck.len() as u64) as usize].to_string();
    }
}

pub fn ballot_in(options: &Options) -> Option<String> {
    options.get(BALLOT).map(ToString::to_string)
}

/// It doesn't ask the deck, so a stored game outlives a change to that.
pub(super) fn first_game(options: &Options) -> Result<Game, Problem> {
    let Choices { start, draws, ballot } = read(options)?;
    let game = Game::from_position(start, draws);
    match ballot {
        Some(ballot) => play_ballot(game, &ballot),
        None => Ok(game),
    }
}

fn read(options: &Options) -> Result<Choices, Problem> {
    let mut choices = Choices { start: Position::START, draws: true, ballot: None };
    for (name, value) in options {
        let text = value.to_string();
        match name.as_str() {
            "fen" => choices.start = text.parse().map_err(|error| malformed(format!("Bad FEN: {error}")))?,
            "draws" => {
                choices.draws = text.parse().map_err(|_| malformed("The option draws is true or false."))?;
            }
            BALLOT => choices.ballot = Some(text),
            _ => {
                return Err(malformed(format!(
                    "Checkers has no option \"{name:.40}\". Its options are fen, draws and ballot."
                )));
            }
        }
    }
    Ok(choices)
}

/// Its tidy spelling. Any order of moves that reaches a position of the deck will do.
fn check_ballot(ballot: &str) -> Result<String, Problem> {
    if ballot == RANDOM {
        return Ok(ballot.to_owned());
    }
    let game = play_ballot(Game::new(), ballot)?;
    let moves = move_list(&game).join(" ");
    if Ballot::all().iter().any(|known| known.position() == game.position()) {
        Ok(moves)
    } else {
        Err(malformed(format!("{moves} is barred from the deck of ballots. Choose another, or random.")))
    }
}

fn play_ballot(mut game: Game, ballot: &str) -> Result<Game, Problem> {
    let unreadable = || malformed("A ballot is random, or three moves, as \"10-14 24-19 7-10\".");
    let words: Vec<&str> = ballot.split_whitespace().take(BALLOT_MOVES + 1).collect();
    if words.len() != BALLOT_MOVES {
        return Err(unreadable());
    }
    for word in words {
        game.apply(game.turn(), word.parse().map_err(|_| unreadable())?)
            .map_err(|refusal| malformed(format!("The ballot's {word:.20} can't be played: {refusal}")))?;
    }
    if game.moves().len() == BALLOT_MOVES { Ok(game) } else { Err(unreadable()) }
}

fn move_list(game: &Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

fn malformed(cause: impl Into<String>) -> Problem {
    ErrorCode::Malformed.because(cause)
}
