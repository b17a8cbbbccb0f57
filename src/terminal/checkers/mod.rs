//! Checkers in the terminal.

mod board;

use crownfield_checkers::{Position, Side};
use crownfield_core::wire::checkers::CheckersView;
use crownfield_core::wire::{Event, Legal, Motion, OptionValue, Table, View};

use super::text::{
    BOLD, FAINT, KEY, Line, counted, glossary, join, marked, plain, side_by_side, styled, title_bar, warning,
    widest, wrap_all,
};
use super::tty::Size;
use super::{Order, Screen, people};
use board::Trail;

const HELP: &str = include_str!("help.txt");
const RULES: &str = include_str!("rules.txt");

/// The rows between the two players' names.
const LISTED_MOVES: usize = 10;

#[derive(Default)]
pub struct Checkers {
    flipped: bool,
    trail: Trail,
    /// The last thing that happened, in words.
    news: Option<String>,
}

fn view(table: &Table) -> &CheckersView {
    let View::Checkers(view) = &table.view else { unreachable!("a checkers screen shows a checkers table") };
    view
}

fn legal(table: &Table) -> &[String] {
    if let Legal::Checkers(moves) = &table.legal { moves } else { &[] }
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or(Position::START)
}

impl Screen for Checkers {
    fn follow(&mut self, table: &Table, events: &[Event]) {
        for event in events {
            if event.action == "stop" {
                self.news = Some("The game had no end in sight, so it was stopped.".into());
            }
            let (Some(seat), Some(step)) = (event.seat, &event.checkers) else { continue };
            let route = squares(&event.action);
            let deed = match event.action.as_str() {
                "takeback" => "took a move back".to_owned(),
                "offer-draw" => "offers a draw".to_owned(),
                "decline-draw" => "declined the draw".to_owned(),
                _ if route.is_empty() => continue,
                action => {
                    let taken = counted(step.captured.len() as u32, "piece", "pieces");
                    let taking =
                        if step.captured.is_empty() { String::new() } else { format!(", taking {taken}") };
                    format!(
                        "played {action}{taking}{}",
                        if step.crowned { ", and has a new king" } else { "" }
                    )
                }
            };
            if !event.action.ends_with("-draw") {
                self.trail = Trail { route, captured: step.captured.clone() };
            }
            self.news = Some(format!("{} {deed}.", table.seats[usize::from(seat)].name));
        }
    }

    fn draw(&mut self, table: &Table, note: &[Line], size: Size) -> Vec<Line> {
        let position = position(&view(table).fen);
        let nearest = if (people(table) == [1]) != self.flipped { Side::White } else { Side::Black };
        let board = board::draw(&position, nearest, &self.trail);
        let room = size.width.saturating_sub(widest(&board) + 3);

        let mut side = player(table, &position, !nearest).to_vec();
        side.push(Line::default());
        let moves = move_list(table);
        side.extend(moves.iter().skip(moves.len().saturating_sub(LISTED_MOVES)).cloned());
        side.resize(board.len() - 2, Line::default());
        side.extend(player(table, &position, nearest));
        let side = side.into_iter().map(|line| line.cut(room)).collect();

        let mut lines = vec![title_bar("Crownfield checkers", "help · hint · undo · quit", size.width)];
        lines.push(Line::default());
        lines.extend(side_by_side(&[board, side], 3).into_iter().map(|line| line.cut(size.width)));
        lines.push(Line::default());
        let mut words: Vec<Line> = self.news.iter().map(|news| plain(news).cut(size.width)).collect();
        words.extend(wrap_all(note, size.width));
        words.extend(guidance(table, size.width));
        let excess = (lines.len() + words.len()).saturating_sub(size.height);
        lines.extend(words.into_iter().skip(excess.min(self.news.iter().len())));
        lines
    }

    fn read(&mut self, table: &Table, words: &[&str], _: Size) -> Order {
        let seat = table.seat.unwrap_or(0);
        let shared = people(table).len() > 1;
        match words {
            ["help" | "?", ..] => Order::Page(glossary(HELP)),
            ["rules", ..] => {
                let mut page = glossary(RULES);
                if table.options.get("draws") == Some(&OptionValue::Flag(false)) {
                    page.push(plain("In this game, only agreement draws."));
                }
                Order::Page(page)
            }
            ["moves"] => Order::Note(vec![plain("Your moves: ") + choices(table)]),
            ["log"] => {
                let moves = move_list(table);
                let columns: Vec<_> =
                    moves.chunks(moves.len().div_ceil(3).max(1)).map(<[_]>::to_vec).collect();
                Order::Page(side_by_side(&columns, 2))
            }
            ["fen"] => Order::Note(vec![plain(&view(table).fen)]),
            ["board"] => Order::Redraw,
            ["flip"] => {
                self.flipped = !self.flipped;
                Order::Redraw
            }
            ["undo"] => {
                let last_mover = (!position(&view(table).fen).turn()).index() as u8;
                Order::Propose { seat: if shared { last_mover } else { seat }, motion: Motion::Takeback }
            }
            ["redo"] => Order::Redo,
            [answer @ ("accept-draw" | "decline-draw")] => {
                let asked = view(table).draw_offer.filter(|_| shared).map(|offerer| 1 - offerer);
                Order::Act { seat: asked.unwrap_or(seat), action: (*answer).to_owned() }
            }
            [word, ..]
                if word.starts_with(char::is_alphabetic) && !word.contains("draw") && *word != "resign" =>
            {
                Order::Note(vec![
                    warning(format!("\"{word:.30}\" is no move or command. ")) + marked("Try `help`."),
                ])
            }
            _ if words.len() > 1 && words.iter().all(|word| word.parse::<u8>().is_ok()) => {
                Order::Act { seat, action: words.join("-") }
            }
            _ => Order::Act { seat, action: words.concat() },
        }
    }

    fn vocabulary(&self) -> Vec<String> {
        "undo redo flip fen log offer-draw accept-draw decline-draw".split(' ').map(String::from).collect()
    }
}

fn player(table: &Table, position: &Position, side: Side) -> [Line; 2] {
    let seat = &table.seats[side.index()];
    let role = match seat.level {
        Some(level) => format!(" · {level}"),
        None if people(table).len() == 1 => " · you".to_owned(),
        None => String::new(),
    };
    let pieces = position.pieces(side);
    let kings = (pieces & position.kings()).count_ones();
    let mut force = counted(pieces.count_ones() - kings, "man", "men");
    if kings > 0 {
        force += &format!(", {}", counted(kings, "king", "kings"));
    }
    let turn = if table.to_act == Some(side.index() as u8) { "  to move" } else { "" };
    [
        board::token(side) + " " + styled(&seat.name, BOLD) + styled(role, FAINT),
        styled(format!("    {force}"), FAINT) + styled(turn, BOLD),
    ]
}

fn move_list(table: &Table) -> Vec<Line> {
    let start = table.options.get("fen").map_or(Position::START, |fen| position(&fen.to_string()));
    let skipped = (start.turn() == Side::White && view(table).moves.iter().next().is_some()).then_some("...");
    let moves: Vec<&str> = skipped.into_iter().chain(view(table).moves.iter()).collect();
    let row = |(pair, number): (&[&str], u32)| {
        styled(format!("{number:>3}. "), FAINT)
            + plain(format!("{:<8} {}", pair[0], pair.get(1).unwrap_or(&"")))
    };
    moves.chunks(2).zip(1..).map(row).collect()
}

fn choices(table: &Table) -> Line {
    let mut moves = legal(table).to_vec();
    moves.sort_by_key(|it| squares(it));
    join(moves.iter().map(|it| styled(it, KEY)), "  ")
}

/// The squares that an action names, if it is a move.
fn squares(action: &str) -> Vec<u8> {
    action.split(['-', 'x']).filter_map(|it| it.parse().ok()).collect()
}

fn guidance(table: &Table, width: usize) -> Vec<Line> {
    if let Some(outcome) = &table.outcome {
        let next = marked("`new` plays again, `save` writes the record, `undo` goes back, `quit` leaves.");
        return vec![styled(format!("Game over. {}.", outcome.reason), BOLD), next];
    }
    let (Some(seat), Some(first)) = (table.seat, legal(table).first()) else { return Vec::new() };
    let who = match people(table).len() {
        1 => "Your move".to_owned(),
        _ => format!("{:.20} to move", table.seats[usize::from(seat)].name),
    };
    let duty = if first.contains('x') { ", and you must jump: " } else { ": " };
    let mut lines = vec![(styled(format!("{who}{duty}"), BOLD) + choices(table)).cut(width)];
    if view(table).draw_offer.is_some() {
        lines.insert(0, marked("A draw is on offer: `accept-draw` or `decline-draw`."));
    }
    lines
}
