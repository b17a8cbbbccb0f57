//! Any text is a position or an error, and a position survives being printed and played from.
#![no_main]

use crownfield_checkers::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Position>() {
        Ok(position) => {
            assert_eq!(position.to_string().parse(), Ok(position));
            for &mv in &position.legal_moves() {
                assert_eq!(position.resolve(mv.to_string().parse().unwrap()), Ok(mv));
                assert_eq!(position.play(mv).to_string().parse(), Ok(position.play(mv)));
            }
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
