//! The many ways of saving one board.

use crownfield_risk::{Action, MapFile};

use super::{CONQUEST, DOMINATION, board, read, ring_of};

#[test]
fn both_formats_give_the_same_board() {
    let data = board(CONQUEST);
    assert_eq!(board(DOMINATION), data);
    let island = &data.territories[1];
    assert_eq!((&*island.id, &*island.name, &*island.continent), ("ile-verte", "Île Verte", "cote"));
    assert_eq!((island.position, island.neighbours.join(" ")), (Some((30, 40)), "old-port crag".into()));
    assert_eq!((&*data.continents[1].name, data.continents[1].bonus), ("High Land", 1));
    assert_eq!(read(CONQUEST).warnings(), []);
}

#[test]
fn the_encoding_does_not_matter() {
    for text in [CONQUEST, DOMINATION] {
        let marked = format!("\u{feff}{text}");
        let mut files = vec![marked.clone().into_bytes(), text.chars().map(|c| c as u8).collect()];
        for text in [text, &marked] {
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        files.push(text.replace('Î', "I\u{302}").into_bytes());
        files.into_iter().for_each(|file| assert_eq!(board(file), board(text)));
    }
    assert_eq!(board(b"[Continents]\nA=1\n[Territories]\nC\x9cur,1,1,A").territories[0].name, "Cœur");
}

#[test]
fn line_ends_spacing_comments_and_titles_do_not_matter() {
    for text in [CONQUEST, DOMINATION] {
        let files = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \t\n\n  "),
            text.replace('\n', "\n; a note, with = and [borders]\n"),
            text.replace('\n', " ; a note\n"),
            text.replace(' ', " \t\u{a0}"),
            text.replace('[', "[ ").replace("ontinents", "ONTINENTS"),
            format!("My map, third draft\n[do not share]\n{}\x1a", text.trim_end()),
        ];
        files.iter().for_each(|file| assert_eq!(board(file), board(text), "{file}"));
    }
}

#[test]
fn a_conquest_file_may_have_been_through_a_spreadsheet() {
    let quote = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
    let files = [
        CONQUEST.replace('\n', ",,,\n,,,\n"),
        CONQUEST.replace(',', " , ").replace('=', " = "),
        CONQUEST.replace(',', ";"),
        CONQUEST.replace(',', "\t"),
        CONQUEST.replace("10,20", "10.2,19.8"),
        CONQUEST.replace("Côte,Old Port", "CÔTE,old  PORT"),
        CONQUEST.lines().map(quote).collect(),
    ];
    files.iter().for_each(|file| assert_eq!(board(file), board(CONQUEST), "{file}"));
}

#[test]
fn coordinates_may_be_missing() {
    let places = |file: String| board(file).territories.iter().map(|it| it.position).collect::<Vec<_>>();
    let first_missing = [None, Some((30, 40)), Some((50, 60))];
    assert_eq!(places(CONQUEST.replace("10,20", ",")), first_missing);
    assert_eq!(places(CONQUEST.replace("10,20,", "")), first_missing);
    assert_eq!(places(DOMINATION.replace(" 10 20", "")), first_missing);
    assert_eq!(places(CONQUEST.replace("30,40", "10,20").replace("50,60", "10,20")), [None; 3]);
}

#[test]
fn a_map_takes_its_title_from_the_file_or_else_from_the_caller() {
    let title = |file: &str, given| MapFile::read(file.as_bytes(), given).unwrap().map().data().name.clone();
    assert_eq!(title(&format!("name The Bay\n{DOMINATION}"), "bay"), "The Bay");
    assert_eq!(title(CONQUEST, "bay\x1b\n2"), "bay 2");
    assert_eq!(title(CONQUEST, "classic"), "Classic");
}

#[test]
fn ids_come_from_names_in_any_script_and_never_clash() {
    let named = [
        ("St. John's (East)", "st-johns-east"),
        ("St Johns East", "st-johns-east-2"),
        ("Straße", "strasse"),
        ("İzmir", "izmir"),
        ("Йошкар-Ола", "йошкар-ола"),
        ("北海道", "北海道"),
        ("서울", "서울"),
        ("दिल्ली", "दिल्ली"),
        ("ΡΟΔΟΣ", "ροδος"),
        ("Wild", "wild-2"),
        ("???", "territory"),
        ("🏰", "territory-2"),
        ("<b>a|b</b>", "b-a-b-b"),
    ];
    let file = read(ring_of(&named.map(|(name, _)| name)));
    let map = file.map();
    for (at, expected) in map.territories().zip(named) {
        assert_eq!((map.name(at), map.id(at)), expected);
        assert_eq!(Action::parse(&Action::Claim(at).notation(map), map), Ok(Action::Claim(at)));
    }
}

#[test]
fn names_hold_no_control_codes() {
    assert_eq!(board(ring_of(&["\x1b[2JA\u{202e}\u{9b}", "B", "C"])).territories[0].name, "[2JA");
}
