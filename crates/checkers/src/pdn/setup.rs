//! A position among the moves: PDN 3.0's `/FEN "…"/`, or a FEN with nothing round it.

use crate::action::is_dash;

/// A set-up as written: its FEN, and the length of all of it.
pub(super) fn read(text: &str) -> Option<(&str, usize)> {
    let Some(inside) = text.strip_prefix('/') else { return bare(text) };
    let inside = after_name(inside)?;
    let end = inside.find(['/', '\n']).unwrap_or(inside.len());
    let rest = inside[end..].strip_prefix('/').unwrap_or(&inside[end..]);
    Some((&inside[..end], text.len() - rest.len()))
}

fn after_name(text: &str) -> Option<&str> {
    let (name, rest) = text.trim_start_matches(' ').split_at_checked(3)?;
    name.eq_ignore_ascii_case("FEN").then(|| rest.trim_start_matches([' ', ':', '=']))
}

fn bare(text: &str) -> Option<(&str, usize)> {
    let fen = after_name(text).unwrap_or(text);
    let fen = fen.strip_prefix(['"', '“']).unwrap_or(fen);
    let is_side = |c| matches!(c, 'B' | 'W' | 'b' | 'w');
    let after_turn = fen.strip_prefix(is_side)?;
    let list = after_turn.strip_prefix(is_side).unwrap_or(after_turn).strip_prefix(':')?;
    let list = list.trim_start_matches(' ').strip_prefix(is_side)?;
    list.starts_with(|c: char| c.is_ascii_digit() || matches!(c, 'K' | 'k' | ':')).then_some(())?;

    // Unless the FEN spaces its own commas, a comma and a space lead to the moves.
    let first_comma =
        fen.trim_start_matches(|c: char| c.is_alphanumeric() || c == ':' || c == ' ' || is_dash(c));
    let (spaces_commas, mut last) = (first_comma.starts_with(", "), ' ');
    let len = fen.find(|c: char| {
        let is_spaced = c == ' ' && (last == ':' || last == ',' && spaces_commas);
        last = c;
        !(c.is_alphanumeric() || matches!(c, ',' | ':') || is_dash(c) || is_spaced)
    });
    let (fen, rest) = fen.split_at(len.unwrap_or(fen.len()));
    Some((fen, text.len() - rest.trim_start_matches(['.', '"', '”']).len()))
}
