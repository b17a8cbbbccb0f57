//! Checkers study in the wire's terms, for the page and the terminal.

pub mod answers;
pub mod collection;
pub mod explorer;
pub mod files;
pub mod heading;
pub mod library;
pub mod openings;
pub mod thinking;
pub mod tree;
pub mod turning;

use crownfield_checkers::FenError;
use crownfield_checkers::pdn::Line;

use crate::wire::{ErrorCode, Problem};

/// Checks some moves from a position.
pub fn line(fen: &str, moves: &[String]) -> Result<Line, Problem> {
    let mut line = Line::new(fen.parse().map_err(bad_position)?);
    moves.iter().try_for_each(|action| play(&mut line, action))?;
    Ok(line)
}

fn play(line: &mut Line, action: &str) -> Result<(), Problem> {
    let route = action.parse().map_err(|error| ErrorCode::Malformed.because(format!("{error}")))?;
    line.push(route).map(drop).map_err(|refusal| Problem::breaks_rule(refusal.rule(), refusal.to_string()))
}

fn bad_position(error: FenError) -> Problem {
    ErrorCode::Malformed.because(format!("That isn't a position: {error}."))
}
