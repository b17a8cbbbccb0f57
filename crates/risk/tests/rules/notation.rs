use crownfield_risk::*;

use crate::support::*;

#[test]
fn every_form_of_action_reads_and_writes_back() {
    let map = Map::classic();
    for line in [
        "claim peru",
        "capital peru",
        "place peru 12",
        "trade peru wild china",
        "attack peru brazil 3",
        "blitz peru brazil 1",
        "defend 2",
        "occupy 4",
        "end-attack",
        "maneuver peru brazil 7",
        "end-turn",
        "defence most",
        "defence ask",
        "resign",
    ] {
        let sloppy = format!("  {}\r\n", line.to_uppercase().replace(' ', " \t"));
        assert_eq!(Action::parse(&sloppy, &map).unwrap().notation(&map), line);
    }
}

#[test]
fn a_line_that_is_no_action_says_how_to_mend_it() {
    for (line, words, unknown_territory) in [
        ("claim brasil", "Did you mean brazil?", true),
        ("place australia 1", "western-australia or eastern-australia", true),
        ("place peru", "place TERRITORY ARMIES", false),
        ("place peru -1", "whole number", false),
        ("occupy 99999999999", "whole number", false),
        ("defence never", "defence most|ask", false),
        ("charge", "\"charge\" is not an action", false),
        ("", "The actions are claim,", false),
    ] {
        let error = Action::parse(line, &Map::classic()).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.is_unknown_territory(), unknown_territory);
    }
}

#[test]
fn options_read_back_and_refuse_what_they_dont_know() {
    let text = "defence=most start=dealt sets=fixed maneuver=neighbour goal=share rounds=9 map=isles";
    let pairs: Vec<String> =
        options(text).pairs().iter().map(|(name, value)| format!("{name}={value}")).collect();
    assert_eq!(pairs.join(" "), text);
    for (text, words) in [
        ("speed=fast", "no option \"speed\""),
        ("sets=big", "rising or fixed"),
        ("rounds=0", "from 1"),
        ("map=../world", "never a path"),
        ("sets", "NAME=VALUE"),
    ] {
        let mut options = Options::default();
        assert!(options.assign(text).unwrap_err().to_string().contains(words));
        assert_eq!(options, Options::default());
    }
}
