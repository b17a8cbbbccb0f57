//! What the writer prints.

use crownfield_checkers::pdn::{GameResult, Line, Record};
use crownfield_checkers::{Action, Game, Position, Side};

use super::one;

#[test]
fn notes_are_kept_and_captures_are_written_whole() {
    let typed = "[event \"Study\"][fen \"W:W32,22,18:B10,1.\"]\n{Start.} 18-14?! $2 (18-15 10-19) 10-26* {Two.} 32-27 2-0";
    let clean = "[Event \"Study\"]\n[FEN \"W:W18,22,32:B1,10\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n[SetUp \"1\"]\n\n\
        {Start.} 1. 18-14?! $2 (1. 18-15 10x19) 10x17x26 $7 {Two.} 2. 32-27 *\n";
    assert_eq!(one(typed).to_string(), clean);
}

#[test]
fn a_game_becomes_a_record() {
    let mut game = Game::new();
    game.apply(Side::Black, "11-15".parse().unwrap()).unwrap();
    game.apply(Side::Black, Action::Resign).unwrap();
    let record = one(Record::from(&game).to_string());
    assert_eq!((record.line().end(), record.result()), (game.position(), GameResult::WhiteWins));
}

#[test]
fn any_text_stays_text() {
    let text = "\"] 9-13 } \\\n[FEN \"B:W1:B32\"] {% \u{1b}[2J 1-0 \\";
    let mut record = Record::new(Position::START);
    record.set_tag("Black", text);
    record.set_tag(text, "odd name");
    record.line_mut().push("11-15".parse().unwrap()).unwrap();
    record.line_mut().comment(&text.repeat(9));
    let again = one(record.to_string());
    assert_eq!(again.line(), record.line());
    assert!(record.tags().eq(again.tags().take(2)));
    assert!(!record.to_string().contains('\u{1b}'));
}

#[test]
fn a_variation_must_replace_the_last_move() {
    let line = |start: Position, mv: &str| {
        let mut line = Line::new(start);
        line.push(mv.parse().unwrap()).unwrap();
        line
    };
    let mut main = line(Position::START, "11-15");
    assert!(!main.add_variation(line(main.end(), "23-19")));
    assert!(!main.add_variation(Line::new(Position::START)));
    assert!(main.add_variation(line(Position::START, "9-13")));
}

#[test]
fn repeated_tags_are_kept_and_never_split_the_game() {
    let record = one("[Setup \"0\"][Site \"a\"][Event \"b\"][Site \"c\"][Event \"d\"][Site \"e\"] 11-15");
    assert!(record.to_string().starts_with("[Site \"a\"]\n[Site \"c\"]\n[Site \"e\"]\n[Event \"b\"]\n"));
}
