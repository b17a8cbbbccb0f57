//! The board, six columns and two rows to a square.

use console::Style;
use crownfield_checkers::{Piece, Position, Side, Square};

use crate::terminal::text::{Line, plain, styled};

const LIGHT: u8 = 223;
const DARK: u8 = 65;
const TRODDEN: u8 = 107;
const CAPTURED: u8 = 131;
const GOLD: u8 = 214;

/// The squares that the last move touched.
#[derive(Default)]
pub struct Trail {
    pub route: Vec<u8>,
    pub captured: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    Trodden,
    Captured,
}

pub fn draw(position: &Position, nearest: Side, trail: &Trail) -> Vec<Line> {
    let facing = |index: u8| if nearest == Side::White { index } else { 7 - index };
    let square = if console::colors_enabled() { in_colour } else { in_letters };
    let mut lines = Vec::new();
    for row in 0..8 {
        let [mut upper, mut lower] = [plain(" "), plain(" ")];
        for column in 0..8 {
            let dark = Square::at(facing(row), facing(column)).map(|at| {
                let mark = match at.number() {
                    number if trail.route.contains(&number) => Mark::Trodden,
                    number if trail.captured.contains(&number) => Mark::Captured,
                    _ => Mark::None,
                };
                (at.number(), position.piece_at(at), mark)
            });
            let [top, bottom] = square(dark);
            (upper, lower) = (upper + top, lower + bottom);
        }
        lines.extend([upper, lower]);
    }
    lines
}

/// A side's piece, small enough for a line of text.
pub fn token(side: Side) -> Line {
    match side {
        _ if console::colors_enabled() => styled(" ● ", paint(colours(side).0, DARK)),
        Side::Black => plain("(b)"),
        Side::White => plain("(w)"),
    }
}

fn paint(ink: u8, paper: u8) -> Style {
    Style::new().color256(ink).on_color256(paper)
}

/// A piece's body, and the ink that reads on it.
fn colours(side: Side) -> (u8, u8) {
    if side == Side::Black { (233, 252) } else { (231, 16) }
}

type DarkSquare = (u8, Option<Piece>, Mark);

fn in_colour(square: Option<DarkSquare>) -> [Line; 2] {
    let Some((number, piece, mark)) = square else {
        return [0, 1].map(|_| styled("      ", paint(LIGHT, LIGHT)));
    };
    let ground = match mark {
        Mark::None => DARK,
        Mark::Trodden => TRODDEN,
        Mark::Captured => CAPTURED,
    };
    let Some(piece) = piece else {
        let style = paint(if mark == Mark::Trodden { 16 } else { 194 }, ground);
        let cross = if mark == Mark::Captured { "  ><  " } else { "      " };
        return [styled(cross, style.clone()), styled(format!("  {number:>2}  "), style)];
    };
    let (body, ink) = colours(piece.side());
    let disc = |left: &str, middle: Line, right: &str| {
        styled(left, paint(body, ground)) + middle + styled(right, paint(body, ground))
    };
    let crown = if piece.is_king() {
        styled("▲▲", paint(GOLD, body).bold())
    } else {
        styled("  ", paint(ink, body))
    };
    [disc(" ▟", crown, "▙ "), disc(" ▜", styled(format!("{number:>2}"), paint(ink, body)), "▛ ")]
}

fn in_letters(square: Option<DarkSquare>) -> [Line; 2] {
    let Some((number, piece, mark)) = square else {
        return [plain("░░░░░░"), plain("░░░░░░")];
    };
    let top = match piece.map(|piece| (piece.side(), piece.is_king())) {
        Some((Side::Black, false)) => "  (b) ",
        Some((Side::Black, true)) => " ((B))",
        Some((Side::White, false)) => "  (w) ",
        Some((Side::White, true)) => " ((W))",
        None if mark == Mark::Captured => "   x  ",
        None => "      ",
    };
    let label = if mark == Mark::Trodden { format!("[{number}]") } else { format!("{number} ") };
    [plain(top), plain(format!("{label:>5} "))]
}
