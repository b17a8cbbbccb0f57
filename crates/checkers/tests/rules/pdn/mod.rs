//! Reading and writing game files.

mod corpus;
mod faults;
mod forms;
mod printed;
mod writing;

use std::io::{self, Read};

use crownfield_checkers::pdn::{Error, Reader, Record};

/// Gives its bytes a few at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

/// Also checks that it doesn't matter how the bytes arrive, and that each good game survives being written.
fn read(file: impl AsRef<[u8]>) -> Vec<Result<Record, Error>> {
    let games: Vec<_> = Reader::new(file.as_ref()).collect();
    assert!(games.iter().cloned().eq(Reader::new(Trickle(file.as_ref(), 7))));
    let written: String = games.iter().flatten().map(|record| format!("{record}\n")).collect();
    let again: Vec<_> = Reader::new(written.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(again.len(), games.iter().flatten().count());
    for (record, again) in games.iter().flatten().zip(&again) {
        assert_eq!((record.line(), record.result()), (again.line(), again.result()));
        assert_eq!(record.to_string(), again.to_string());
        assert_eq!(again.warnings(), []);
    }
    games
}

fn one(file: impl AsRef<[u8]>) -> Record {
    let [game] = read(file).try_into().unwrap();
    game.unwrap()
}

fn moves(record: &Record) -> String {
    record.line().moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}
