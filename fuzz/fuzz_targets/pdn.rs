//! Any bytes give the same games however they arrive, and each good game survives being written.
#![no_main]

use std::io::{self, Read};

use crownfield_checkers::pdn::Reader;

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..13])
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games: Vec<_> = Reader::new(bytes).collect();
    assert_eq!(games, Reader::new(Trickle(bytes)).collect::<Vec<_>>());

    let written: String = games.iter().flatten().map(|record| format!("{record}\n")).collect();
    let again: Vec<_> = Reader::new(written.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(again.len(), games.iter().flatten().count());
    for (record, again) in games.iter().flatten().zip(&again) {
        assert_eq!((record.line(), record.result()), (again.line(), again.result()));
        assert_eq!(record.to_string(), again.to_string());
    }
});
