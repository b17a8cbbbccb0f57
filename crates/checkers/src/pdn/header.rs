//! What a game's tags say: which game it is, and where it starts.

use super::error::Fault;
use super::lexer::{Kind, Token};
use super::{GameResult, tag, written};
use crate::action::excerpt;
use crate::fen::doubles_its_turn;
use crate::{FenError, Position, SetupError};

/// The standard's number for American checkers.
pub(super) const GAME_TYPE: &str = "21";

/// The standard's other kinds of draughts.
const OTHER_GAME_TYPES: [(&str, &str); 13] = [
    ("20", "International"),
    ("22", "Italian"),
    ("23", "pool"),
    ("24", "Spanish"),
    ("25", "Russian"),
    ("26", "Brazilian"),
    ("27", "Canadian"),
    ("28", "Portuguese"),
    ("29", "Czech"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
];
const OTHER_VARIANTS: [&str; 8] =
    ["anti", "giveaway", "suicide", "losing", "breakthrough", "brkthru", "frysk", "dameo"];

pub(super) struct Header {
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: Position,
    pub(super) result: Option<GameResult>,
    /// A tag says that the game is American checkers.
    pub(super) declared: bool,
    pub(super) warning: Option<Fault>,
}

impl Header {
    pub(super) fn read(text: &str, tokens: &[Token]) -> Result<Self, Fault> {
        let mut header =
            Self { tags: Vec::new(), start: Position::START, result: None, declared: false, warning: None };
        let mut fen = None;
        for token in tokens.iter().filter(|token| matches!(token.kind, Kind::Tag)) {
            let fault = |message| Fault::new(token.span.start, message);
            let Some(written) = tag::read(&text[token.span.start..]) else { continue };
            let name = tag::clean_name(written.name);
            let value = written.value.map(tag::unescape);
            let value = value.ok_or_else(|| {
                fault(format!("the {name} tag is not closed; end it with \"] on the same line"))
            })?;
            match name.as_str() {
                "GameType" => header.declared |= is_american_type(&value).map_err(fault)?,
                "Variant" => header.declared |= is_american_variant(&value).map_err(fault)?,
                "Result" => header.result = header.result.or_else(|| read_result(&value)),
                "FEN" if !value.is_empty() => fen = Some((token.span.start, header.tags.len())),
                _ => {}
            }
            header.tags.push((name, value));
        }
        if let Some((at, tag)) = fen {
            header.start = read_fen(&header.tags[tag].1).map_err(|message| Fault::new(at, message))?;
            header.warning = doubles_its_turn(&header.tags[tag].1)
                .then(|| Fault::new(at, "the FEN gives the side to move twice, and one was passed over"));
        }
        Ok(header)
    }
}

fn read_result(value: &str) -> Option<GameResult> {
    match value.to_ascii_lowercase().as_str() {
        "*" => Some(GameResult::Unknown),
        "draw" | "drawn" | "=" => Some(GameResult::Draw),
        value => written::result(value).map(|(result, _)| result),
    }
}

fn is_american_type(value: &str) -> Result<bool, String> {
    let number = value.split(',').next().unwrap_or_default().trim().trim_start_matches('0');
    match OTHER_GAME_TYPES.iter().find(|(other, _)| *other == number) {
        _ if number == GAME_TYPE => Ok(true),
        Some((_, name)) => Err(format!("this is {name} draughts (GameType {number}), not American checkers")),
        None if value.starts_with(|c: char| c.is_ascii_digit()) => {
            Err(format!("GameType {:?} is not American checkers, which is {GAME_TYPE}", excerpt(value)))
        }
        None => is_american_variant(value),
    }
}

fn is_american_variant(value: &str) -> Result<bool, String> {
    let lower = value.to_lowercase();
    let mut others = OTHER_GAME_TYPES.iter().map(|(_, name)| *name).chain(OTHER_VARIANTS);
    if others.any(|name| lower.contains(&name.to_lowercase())) {
        return Err(format!("this game is {:?}, not American checkers", excerpt(value)));
    }
    Ok(["american", "english", "checkers"].iter().any(|name| lower.contains(name)))
}

pub(super) fn read_fen(fen: &str) -> Result<Position, String> {
    fen.parse().map_err(|error| match error {
        FenError::OffTheBoard(square) => {
            format!("the position has a piece on square {square}, so this is not American checkers, which has 32 squares")
        }
        FenError::Setup(SetupError::Uncrowned(_) | SetupError::TooManyPieces(_)) => {
            format!("{error}. As it stands, this may not be American checkers")
        }
        FenError::NoTurn if fen.starts_with('?') => {
            "the position leaves open whose move it is; put B or W in place of the question mark".to_owned()
        }
        _ => error.to_string(),
    })
}
