//! Tells a title above a game from the game's first line.

use super::lexer::{Kind, Lexer, is_space};
use super::prose::looks_like_a_move;
use super::split::{Starved, glance};
use super::written::Written;
use crate::{Position, Route};

/// How far below a line with moves in its words to look for the game.
const LINES_BELOW: usize = 4;

/// The length of the space or the title that `text` starts with. Zero means that a game starts here.
pub(super) fn title_len(text: &str, finished: bool) -> Result<usize, Starved> {
    let space = text.len() - text.trim_start_matches(is_space).len();
    if space > 0 {
        return Ok(space);
    }
    let line = glance(text, finished)?;
    let (mut lexer, mut moves, mut words) = (Lexer::new(line), 0, 0);
    while let Some(token) = lexer.next() {
        match token.kind {
            Kind::Tag => return Ok(if moves > words { 0 } else { token.span.start }),
            Kind::Setup => return Ok(0),
            Kind::Word if words == 0 && looks_like_a_move(&line[token.span.clone()]) => return Ok(0),
            Kind::Comment | Kind::UnclosedComment if token.span.start == 0 && line.starts_with('{') => {
                return Ok(0);
            }
            Kind::Squares(Written::NoMove) | Kind::Word if lexer.depth == 0 => words += 1,
            Kind::Squares(_) if lexer.depth == 0 => moves += 1,
            _ => {}
        }
    }
    let is_play =
        moves > words || moves > 0 && (line.starts_with("1.") || opens_a_game(line, text, finished)?);
    Ok(if is_play { 0 } else { line.len() })
}

/// Whether the moves among a line's words are the first of a game that doesn't start afresh below them.
fn opens_a_game(line: &str, text: &str, finished: bool) -> Result<bool, Starved> {
    let (named, leading) = (routes(line), moves_before_words(line));
    let (mut position, mut played) = (Position::START, 0);
    while let Some(mv) = named.get(played).and_then(|&route| position.resolve(route).ok()) {
        (position, played) = (position.play(mv), played + 1);
    }
    let mut below = &text[line.len()..];
    for _ in 0..LINES_BELOW {
        below = below.trim_start_matches(is_space);
        let next = glance(below, finished)?;
        if next.starts_with("1.")
            || Lexer::new(next).any(|token| matches!(token.kind, Kind::Tag | Kind::Setup))
        {
            return Ok(false);
        }
        if let Some(&route) = routes(next).first() {
            let is_afresh = position.resolve(route).is_err() && Position::START.resolve(route).is_ok();
            // An opening with a slip in it is to be an error, not a title.
            let has_slip = leading > played.max(1);
            return Ok(has_slip || !is_afresh && played > 0 && (played == named.len() || leading > 0));
        }
        below = &below[next.len()..];
    }
    Ok(played > 1 && leading > 0)
}

pub(super) fn names_moves(title: &str) -> bool {
    !routes(title).is_empty()
}

fn routes(line: &str) -> Vec<Route> {
    let (mut lexer, mut routes) = (Lexer::new(line), Vec::new());
    while let Some(token) = lexer.next() {
        if let (0, Kind::Squares(Written::Move { route, .. })) = (lexer.depth, token.kind) {
            routes.push(route);
        }
    }
    routes
}

fn moves_before_words(line: &str) -> usize {
    let start = Lexer::new(line).take_while(|token| !matches!(token.kind, Kind::Word));
    start.filter(|token| matches!(token.kind, Kind::Squares(Written::Move { .. }))).count()
}
