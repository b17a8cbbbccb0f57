//! Any bytes are a refusal or a playable map whose ids survive the notation, and no words hold a control code.
#![no_main]

use crownfield_risk::{Action, Card, Map, MapFile};

fn check_words(text: &str) {
    assert!(!text.is_empty() && !text.contains(char::is_control), "{text:?}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match MapFile::read(bytes, "fuzz") {
        Ok(file) => file,
        Err(fault) => {
            assert!(!fault.to_string().contains("needs an id"), "{fault}");
            return check_words(&fault.to_string());
        }
    };
    let map = file.map();
    file.warnings().iter().for_each(|warning| check_words(&warning.to_string()));
    check_words(&map.data().name);
    assert_eq!(Map::new(map.data().clone()).as_ref(), Ok(&**map));
    for at in map.territories() {
        check_words(map.name(at));
        for action in [Action::Claim(at), Action::Trade([Card::Territory(at), Card::Wild, Card::Wild])] {
            assert_eq!(Action::parse(&action.notation(map), map), Ok(action));
        }
    }
});
