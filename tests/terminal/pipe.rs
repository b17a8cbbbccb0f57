//! A player at the other end of a pipe.

use std::io::{BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::support::crownfield;

pub struct Sitting {
    process: Child,
    output: BufReader<ChildStdout>,
    /// What was printed before the last prompt, and after the one before.
    pub screen: String,
}

/// `crownfield GAME play FLAGS`, with `folder` as its data folder and its working folder.
pub fn command(folder: &Path, game: &str, flags: &str) -> Command {
    let mut command = crownfield();
    command.args([game, "play", "--data", "."]).args(flags.split_whitespace()).current_dir(folder);
    command.env_remove("CLICOLOR_FORCE");
    command
}

impl Sitting {
    pub fn start(folder: &Path, game: &str, flags: &str) -> Self {
        Self::spawn(&mut command(folder, game, flags))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let mut sitting = Self { process, output, screen: String::new() };
        sitting.await_prompt();
        sitting
    }

    fn await_prompt(&mut self) {
        let mut bytes = Vec::new();
        while !bytes.ends_with(b"\n> ") {
            let byte = self.output.by_ref().bytes().next();
            bytes.push(
                byte.unwrap_or_else(|| panic!("it ended: {}", String::from_utf8_lossy(&bytes))).unwrap(),
            );
        }
        self.screen = String::from_utf8(bytes).unwrap();
    }

    pub fn say(&mut self, line: &str) -> &str {
        writeln!(self.process.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.await_prompt();
        &self.screen
    }

    /// Says a line, and checks that the answer holds these words, wherever its lines break.
    #[track_caller]
    pub fn expect(&mut self, line: &str, words: &str) {
        self.say(line);
        assert!(self.shows(words), "no {words:?} in:\n{}", self.screen);
    }

    pub fn shows(&self, words: &str) -> bool {
        self.screen.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    /// Plays the hints until the screen shows these words. Each screen has to fit 80 by 24.
    #[track_caller]
    pub fn play_until(&mut self, words: &str) {
        for _ in 0..5000 {
            // The echo and a blank line come before the board.
            assert!(self.screen.lines().count() <= 2 + 24, "{}", self.screen);
            assert!(self.screen.lines().all(|line| line.chars().count() <= 80), "{}", self.screen);
            if self.shows(words) {
                return;
            }
            assert!(!self.shows("Game over"), "no {words:?} before:\n{}", self.screen);
            self.say("go");
        }
        panic!("no {words:?} by:\n{}", self.screen);
    }

    /// Says some last words, ends the input, and returns the rest of the output.
    pub fn end(mut self, last: &str) -> String {
        self.process.stdin.take().unwrap().write_all(last.as_bytes()).unwrap();
        let mut rest = String::new();
        self.output.read_to_string(&mut rest).unwrap();
        assert!(self.process.wait().unwrap().success());
        rest
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Checks a saved record with `verify`, and returns what that says.
pub fn verify(record: &Path) -> String {
    let output = crownfield().arg("verify").arg(record).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn assert_fails(command: &mut Command, code: i32, words: &str) {
    let output = command.output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(code) && error.contains(words), "{}: {error}", output.status);
}
