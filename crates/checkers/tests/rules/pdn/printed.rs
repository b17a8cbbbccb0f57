//! Games as books, columns and web pages print them.

use std::fs;
use std::path::Path;

use crownfield_checkers::pdn::{GameResult, Record};

use super::{moves, one, read};

const OPENING: &str = "11-15 23-19 8-11 22-17";
const ENDING: &str = "B:W21,22,28:BK1,9,11";

fn refusal(file: impl AsRef<[u8]>) -> String {
    let [game] = read(file).try_into().unwrap();
    game.unwrap_err().message().to_owned()
}

fn comments(record: &Record) -> Vec<String> {
    record.line().plies().iter().map(|ply| ply.comments().join(" | ")).collect()
}

#[test]
fn printed_files_read_as_listed_and_with_a_warning() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/data/printed");
    let list = fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    assert_eq!(list.lines().count(), 8);
    for row in list.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let record = one(fs::read(folder.join(row[0])).unwrap());
        assert_eq!(
            [record.line().plies().len().to_string(), record.line().end().to_string()],
            row[1..],
            "{row:?}"
        );
        assert_ne!(record.warnings(), [], "{row:?}");
    }
}

#[test]
fn marks_of_every_shape_leave_the_moves_alone() {
    let marks = [
        "---A", "--a", "-B", "—C", "–d", "---2", "---12", "---iv", "*---B", "!---A1", " --- A", "a", " b",
        " C,", " ii",
    ];
    for mark in marks {
        for after in ["23-19", "22-17"] {
            let record = one(OPENING.replace(after, &format!("{after}{mark}")));
            assert_eq!((moves(&record).as_str(), record.warnings().len()), (OPENING, 1), "{after}{mark}");
        }
    }
}

#[test]
fn a_note_goes_to_the_move_with_its_mark() {
    let games =
        ["11-15 23-19(A) 8-11 22-17---B 1-0", "11-15 23-19 A 8-11 22-17(b)", "11-15 23-19-A\n8-11 22-17-B *"];
    for (start, gap) in
        [("A - ", "\n\n"), ("A. ", "\n"), ("(A) ", "\n\nNotes:\n"), ("Note A: ", "\n\n"), ("A---", "\n")]
    {
        for game in games {
            let [first, second] = [
                format!("{start}24-20 8-11\n28-24 draws 1-1"),
                format!("{}Or 9-1x.", start.replace('A', "B")),
            ];
            let file = format!("{game}{gap}{first}\n{second}\n\n[Event \"Next\"]\n9-13 *");
            let [Ok(record), Ok(next)] = &read(&file)[..] else { panic!("{file}: {:?}", read(&file)) };
            assert_eq!((moves(record).as_str(), moves(next).as_str()), (OPENING, "9-13"), "{file}");
            assert_eq!(comments(record), ["", &first.replace('\n', " "), "", &second], "{file}");
        }
    }
}

#[test]
fn a_title_is_no_note() {
    let games = read("11-15(B) 1-0\n\nA. Jordan - R. Stewart\n9-13 22-18 0-1\n\n1. 9-14 *");
    assert_eq!(games.iter().flatten().map(moves).collect::<Vec<_>>(), ["11-15", "9-13 22-18", "9-14"]);
    let numbered = one("11-15---2 23-19\n2. 8-11 22-17 *\n\n2---9-14 is as good.");
    assert_eq!(
        (moves(&numbered).as_str(), comments(&numbered)[0].as_str()),
        (OPENING, "2---9-14 is as good.")
    );
}

#[test]
fn sentences_between_moves_become_comments() {
    let sentences = [
        "A fine reply.",
        "forms the opening:",
        "Here 9-14 is often played.",
        "Some prefer 9-13.",
        "First played in 1847.",
        "The 3-move ballot goes on!",
    ];
    for sentence in sentences {
        for (before, after) in [(" ", " "), ("\n\n", "\n\n2. "), ("\n", "\n")] {
            let record = one(format!("1. 11-15 23-19{before}{sentence}{after}8-11 22-17"));
            assert_eq!((moves(&record).as_str(), comments(&record)[1].as_str()), (OPENING, sentence));
            assert_eq!(record.warnings().len(), 1);
        }
    }
    assert_eq!(moves(&one("11-15 23-19\nPlay goes on\n8-11 22-17 and Black went on to win.")), OPENING);
    assert_eq!(moves(&one("11-15 23-19 Play went on like this: 8-11 22-17 and was drawn.")), OPENING);
}

#[test]
fn a_mistyped_move_is_never_taken_for_prose() {
    for slip in ["8-1l", "8-ll", "B-11", "8_11", "8-", "8-1o", "B-ll"] {
        for before in ["", "A fine reply. ", "\n\nThen came\n", "a ", "Black then played "] {
            for after in ["", " 22-17", " and drew.", " 22-l7 9-13 17-14"] {
                let file = format!("1. 11-15 23-19 {before}{slip}{after}");
                assert!(read(&file)[0].is_err(), "{file}");
            }
        }
    }
    assert!(refusal("[FEN \"W:WK6:B28\"] 6-1o").contains("\"6-1o\" is not a move"));
    assert!(refusal("1. 11-15 23-19 2. oops oops 3. 8-11 22-17").contains("\"oops\" is not a move"));
    assert!(read("11-15, 24-2o gives this opening its name.\n9-13, 21-17")[0].is_err());
    assert!(read("11-15, 24-21 gives this opening its name.\n9-13, 21-17")[0].is_err());
    assert!(read("1l-15, 24-20 gives this opening its name.\n9-13, 21-17")[0].is_err());
}

#[test]
fn a_first_line_may_go_on_in_words_but_a_title_may_name_moves() {
    for first in ["11-15 23-19 is how most people begin.", "Play 11-15, 23-19 to reach this opening."] {
        assert_eq!(moves(&one(format!("{first}\n\n8-11 22-17"))), OPENING, "{first}");
    }
    assert_eq!(moves(&one("11-15 is the oldest move.\n23-19 8-11 22-17")), OPENING);
    assert_eq!(moves(&one("11-15 23-19 is all that was played.")), "11-15 23-19");
    for title in
        ["9-13 June 2002", "11-15 23-19 in master play", "The 11-15 openings", "Openings 11-15 and 9-14"]
    {
        for start in ["", "1. ", "[Event \"x\"]\n"] {
            let record = one(format!("{title}\n\n{start}{OPENING}"));
            assert_eq!(moves(&record), OPENING, "{title} {start}");
            assert_eq!(record.warnings().len(), usize::from(start.is_empty()), "{title} {start}");
        }
    }
}

#[test]
fn a_position_needs_no_tag() {
    let forms = [
        "@",
        "FEN: @",
        "\"@\"",
        "@.",
        "Black to play: @",
        "/FEN \"@\"/",
        "[Event \"x\"]\n@",
        "@\n[Event \"x\"]",
    ];
    for form in forms {
        for fen in
            [ENDING.to_owned(), ENDING.to_lowercase(), ENDING.replace(',', ", "), format!("B:{ENDING}")]
        {
            let record = one(format!("{}\n11-15 22-17", form.replace('@', &fen)));
            assert_eq!(
                (record.line().start().to_string().as_str(), record.line().plies().len()),
                (ENDING, 2),
                "{form}"
            );
        }
    }
    assert_eq!(one(format!("{ENDING}, 11-15 22-17")).line().plies().len(), 2);
    assert!(refusal("B:W21,2z:B9\n9-13").contains("\"2Z\" in the FEN"));
    let problems = read(format!("{ENDING}\n11-15\n\nW:W21:B1\nB:W22:B2\n2-6"));
    assert_eq!(problems.iter().flatten().map(moves).collect::<Vec<_>>(), ["11-15", "", "2-6"]);
}

#[test]
fn a_setup_within_a_game_confirms_its_position_or_begins_another_part() {
    let reached = one("11-15 23-19").line().end();
    assert_eq!(moves(&one(format!("11-15 23-19 /FEN \"{reached}\"/ 8-11 22-17"))), OPENING);
    let games = read(format!("[Event \"x\"] 11-15 23-19 /FEN \"{ENDING}\"/ 9-13 1-0\n\n9-19"));
    let [Ok(first), Ok(second), Err(third)] = &games[..] else { panic!("{games:?}") };
    assert_eq!((moves(first).as_str(), first.warnings().len()), ("11-15 23-19", 1));
    assert_eq!((second.line().start().to_string().as_str(), second.tag("Event")), (ENDING, Some("x")));
    assert_eq!(third.game(), 3);
    assert_eq!(moves(&one(format!("11-15 (/FEN \"{ENDING}\"/ 9-13) 23-19"))), "11-15 23-19");
}

#[test]
fn a_double_forfeit_is_kept() {
    for file in ["[Result \"0-0\"] 11-15 *", "11-15 0-0"] {
        let mut record = one(file);
        assert!(record.to_string().contains("[Result \"0-0\"]"), "{record}");
        record.set_result(GameResult::Draw);
        assert!(record.to_string().contains("[Result \"1/2-1/2\"]"));
    }
}

#[test]
fn written_tag_names_are_those_that_the_standard_allows() {
    let record = one("[événement \"a\"] [Белые \"b\"] [time-left \"c\"] 11-15");
    assert_eq!(record.tags().map(|(name, _)| name).collect::<Vec<_>>(), ["Evenement", "X_____", "Time_left"]);
}

#[test]
fn a_picture_is_refused_in_one_sentence() {
    let starts: [&[u8]; 5] =
        [b"\x89PNG\r\n\x1a\n", b"\xFF\xD8\xFF\xE0", b"GIF89a", b"RIFF1234WEBP", b"BM12\0\0\0\0\0\0"];
    for start in starts {
        let file = [start, b"\n[x \"\n1. 9-13 *\n1-3"].concat();
        assert_eq!(refusal(file), "this is a picture, and only moves written as text can be read");
    }
}
