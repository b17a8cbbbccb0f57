//! The ways in which people and programs save one and the same game.

use crownfield_checkers::pdn::GameResult;

use super::{moves, one, read};

const GAME: &str = "[Event \"Café\"]\n[Black \"Zoë\"]\n[Result \"1/2-1/2\"]\n\n\
    1. 11-15 22-18 {déjà vu} 2. 15x22 25x18\n3. 8-11 1/2-1/2\n";

#[test]
fn encodings_and_line_ends_read_alike() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{GAME}");
    let files = [
        marked.clone().into_bytes(),
        GAME.chars().map(|c| c as u8).collect(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked.replace('\n', "\r\n"), u16::to_be_bytes),
        utf16(GAME, u16::to_le_bytes),
        GAME.replace('\n', "\r").into_bytes(),
        format!("{}\u{1a}", GAME.replace('\n', "\r\n")).into_bytes(),
    ];
    files.iter().for_each(|file| assert_eq!(one(file), one(GAME)));
    assert_eq!(one(b"[Event \"\x93Ours\x94 \x80\"] 11\x9615").tag("event"), Some("“Ours” €"));
}

#[test]
fn case_dashes_and_spacing_read_alike() {
    let changes = [
        ("Event", "EVENT"),
        ("Result", "result"),
        ("x", "X"),
        ("x", "×"),
        ("x", ":"),
        ("x", "-"),
        ("x", " x "),
        ("-", "–"),
        ("-", "−"),
        ("-", " - "),
        ("-", "- "),
        (" ", "\t"),
        (" ", "\u{a0}"),
        (" ", "   "),
        (". ", "."),
        ("\n", "\n\n"),
        ("\n", " "),
        ("\n", " \n  "),
        ("1/2", "½"),
        ("1/2-1/2", "1-1"),
        ("\"", "”"),
        ("[", "[ "),
        (" 22-18", " 1... 22-18"),
        (" 22-18", " 1. … 22-18"),
        ("15 22", "15, 22"),
        ("2. 15", "2 15"),
        ("8-11", "08-11"),
    ];
    for (old, new) in changes {
        assert_eq!(one(GAME.replace(old, new)).to_string(), one(GAME).to_string(), "{old:?} as {new:?}");
    }
}

#[test]
fn titles_and_footers_are_not_games() {
    let titles = [
        "Club games",
        "2024-03-05",
        "1-2 June 2002",
        "Tinsley 1-0 Long",
        "Openings 11-15 and 9-14",
        "1. First round",
        "Games (selected",
        "[Draft]",
        "% saved 11-15",
        "-----",
        "* * *",
        "Round 1:",
    ];
    for title in titles {
        let games = read(format!("{title}\n{GAME}\n{title}\n\n{GAME}\n{title}"));
        assert_eq!(games, [Ok(one(GAME)), Ok(one(GAME))], "{title}");
    }
    assert!(read("").is_empty() && read("Dear Ann,\n\nno games today.").is_empty());
}

#[test]
fn games_need_no_result_moves_or_tags_to_be_told_apart() {
    let plies = |file: &str| {
        read(file).into_iter().map(|game| game.unwrap().line().plies().len()).collect::<Vec<_>>()
    };
    assert_eq!(plies("[Event \"a\"]\n11-15\n[Event \"b\"]\n9-13 22-18"), [1, 2]);
    assert_eq!(plies("[Event \"a\"]\n11-15\n\nRound 2\n[Event \"b\"]\n9-13 22-18"), [1, 2]);
    assert_eq!(plies("11-15 1-0 9-13 22-18 0-1\n1. 9-14 * 1. 9-13 *"), [1, 2, 1, 1]);
    assert_eq!(plies("[FEN \"B:W30:B1\"]\n[FEN \"B:W30:B2\"]"), [0, 0]);
    assert_eq!(plies("[Event \"a\"]\n[Site \"b\"]\n\n[Event \"c\"]\n11-15"), [0, 1]);
    assert_eq!(plies("[Event \"a\"]\n[Site \"b\"]\n[Event \"c\"]\n11-15"), [1]);
    assert_eq!(plies("11-15 * 23-19 8-11* 22-17 *"), [4]);
}

#[test]
fn the_result_tag_wins_over_the_closing_token() {
    assert_eq!(one("[Result \"0-2\"] 11-15 1-0").result(), GameResult::WhiteWins);
    assert_eq!(one("[Result \"?\"] 11-15 2-0").result(), GameResult::BlackWins);
    assert_eq!(one("11-15 (or 1-0) 23-19").result(), GameResult::Unknown);
}

#[test]
fn tag_values_keep_their_quotes_and_backslashes() {
    let cases = [
        (r#""a \"b\" c""#, r#"a "b" c"#),
        (r#""a "b" c""#, r#"a "b" c"#),
        (r#""C:\new\""#, r"C:\new\"),
        (r#""a\\b""#, r"a\b"),
        (r#""[x] {y} (z""#, "[x] {y} (z"),
        (r#""say \"]\" now""#, r#"say "]" now"#),
    ];
    for (written, value) in cases {
        assert_eq!(one(format!("[Site {written}]\n11-15")).tag("Site"), Some(value));
    }
}

#[test]
fn parentheses_hold_variations_or_prose() {
    let record = one("11-15 (9-13 22-18 (24-20 {too})) (9-14 is (often) 50% better) 23-19 (1-32) (!?) 8-11");
    let [first, second, _] = record.line().plies() else { panic!() };
    assert_eq!(first.variations()[0].plies()[1].variations()[0].plies()[0].comments(), ["too"]);
    assert_eq!(first.comments(), ["9-14 is (often) 50% better"]);
    assert_eq!((second.comments(), second.strength()), (&["1-32".to_owned()][..], "!?"));
    assert_eq!(record.warnings().len(), 1);
}

#[test]
fn comments_stay_with_their_game() {
    let games = read(
        "{First.}\n[Event \"a\"]\n11-15 % quiet\n1-0 {Resigned.}\n\n{Second, from\n[FEN \"x\"]\n}\n9-13 *",
    );
    let [Ok(first), Ok(second)] = &games[..] else { panic!("{games:?}") };
    assert_eq!(first.line().comments(), ["First."]);
    assert_eq!(first.line().plies()[0].comments(), ["quiet", "Resigned."]);
    assert_eq!(second.line().comments(), ["Second, from [FEN \"x\"]"]);
}

#[test]
fn a_closing_comment_may_arrive_long_after_the_result() {
    let record = one("11-15 1-0 {over\nseveral\nlines that\narrive one\nat a time}");
    assert_eq!(record.line().plies()[0].comments(), ["over several lines that arrive one at a time"]);
}

#[test]
fn words_after_the_last_move_become_a_comment() {
    let record = one("1. 11-15 23-19White lost on time 1-0");
    assert_eq!(record.line().plies()[1].comments(), ["White lost on time"]);
    assert_eq!((record.result(), record.warnings().len()), (GameResult::BlackWins, 1));
}

#[test]
fn later_moves_settle_a_capture_written_by_its_ends() {
    let game = |rest: &str| read(format!("[FEN \"B:W14,15,22,23:B1,10\"] 10x26 {rest}")).remove(0);
    assert_eq!(moves(&game("15-11").unwrap()), "10x17x26 15-11");
    assert_eq!(moves(&game("14-9").unwrap()), "10x19x26 14-9");
    assert!(game("").unwrap_err().message().contains("10x17x26 or 10x19x26"));
    assert!(game("5-1").unwrap_err().message().contains("5-1 is illegal"));
    // Round a ring either way, the same pieces go.
    assert_eq!(one("[FEN \"B:W14,15,22,23:BK10\"] 10x10").line().end().to_string(), "W:W:BK10");
}

#[test]
fn hops_written_as_moves_are_joined() {
    assert_eq!(moves(&one("[FEN \"B:W14,22,32:B10\"] 1. 10x17 {hop} 17x26 32-27")), "10x17x26 32-27");
}

#[test]
fn a_game_may_run_past_a_repetition() {
    let record = one(format!("[FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(30)));
    assert_eq!(record.line().plies().len(), 120);
}

#[test]
fn a_result_does_not_reach_across_blank_lines() {
    let games = read(format!("11-15 ½{}-0 is no score\n9-13\n", "\n".repeat(40)));
    let results: Vec<_> = games.iter().map(|game| game.as_ref().unwrap().result()).collect();
    assert_eq!(results, [GameResult::Draw, GameResult::Unknown]);
}
