//! A running program that speaks the engine protocol, and is trusted with nothing.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use crownfield_checkers::{Game, Position};

use super::contestant::{Answer, Entrant, Kind, Pace};
use crate::arena::shell;

/// Longer lines are read in pieces, so that a program can't fill the memory.
const LONGEST_LINE: u64 = 1 << 16;
/// Time to load tables, on top of the entrant's patience.
const START_UP: Duration = Duration::from_secs(20);
/// Time to obey `quit`.
const LAST_WORDS: Duration = Duration::from_millis(300);

pub(super) struct Program {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Program {
    pub fn start(entrant: &Entrant) -> Result<Self> {
        let mut command = command_for(&entrant.kind)?;
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        // Both pipes have threads, so that a program that neither reads nor writes can't hold up the match.
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (read, output) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|len| len > 0)
                && read.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        let program = Self { child, input, output };
        if let Kind::Level(level) = entrant.kind {
            program.send(format!("setoption name Level value {level}"));
        }
        for (name, value) in &entrant.options {
            program.send(format!("setoption name {name} value {value}"));
        }
        program.await_ready(entrant.patience + START_UP, |line| match line.strip_prefix("error ") {
            Some(error) if matches!(entrant.kind, Kind::Level(_)) => bail!("{error}"),
            Some(error) => {
                Ok(writeln!(std::io::stderr(), "warning: {}: {}", entrant.kind, error.escape_debug())?)
            }
            None => Ok(()),
        })?;
        Ok(program)
    }

    pub fn new_game(&mut self, entrant: &Entrant, seed: u64) -> Result<()> {
        self.send("newgame".into());
        if let Kind::Level(_) = entrant.kind {
            self.send(format!("setoption name Seed value {seed}"));
        }
        self.await_ready(entrant.patience + START_UP, |_| Ok(()))
    }

    pub fn answer(&mut self, entrant: &Entrant, game: &Game) -> Result<Answer> {
        let start =
            if game.start() == Position::START { "startpos".into() } else { format!("fen {}", game.start()) };
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let (go, allowed) = match entrant.pace {
            Pace::Milliseconds(time) => (format!("movetime {time}"), Duration::from_millis(time)),
            Pace::Depth(depth) => (format!("depth {depth}"), Duration::ZERO),
            Pace::Nodes(nodes) => (format!("nodes {nodes}"), Duration::ZERO),
        };
        self.send(format!(
            "position {start}{}{moves}\ngo {go}",
            if moves.is_empty() { "" } else { " moves" }
        ));
        let (asked, mut score, mut nodes) = (Instant::now(), None, 0);
        loop {
            let line = self.next_line(asked, allowed + entrant.patience)?;
            let after = |key| line.split_whitespace().skip_while(move |&word| word != key).nth(1);
            match line.split_whitespace().next() {
                Some("info") => {
                    if let Some(word) = after("score") {
                        score = if word == "cp" { after("cp") } else { Some(word) }
                            .and_then(|word| word.parse().ok());
                    }
                    nodes = after("nodes").and_then(|word| word.parse().ok()).unwrap_or(nodes);
                }
                Some("bestmove") => {
                    let route = after("bestmove").unwrap_or_default().parse().context("it gave no move")?;
                    let mv = game.position().resolve(route).with_context(|| format!("{route} is illegal"))?;
                    return Ok(Answer { mv, score, nodes });
                }
                _ => {}
            }
        }
    }

    /// A program that has died is noticed when its answer is awaited.
    fn send(&self, line: String) {
        let _ = self.input.send(line + "\n");
    }

    fn await_ready(&self, allowed: Duration, other_line: impl Fn(&str) -> Result<()>) -> Result<()> {
        self.send("isready".into());
        let asked = Instant::now();
        loop {
            match self.next_line(asked, allowed)?.as_str() {
                "readyok" => return Ok(()),
                line => other_line(line)?,
            }
        }
    }

    fn next_line(&self, asked: Instant, allowed: Duration) -> Result<String> {
        let left = allowed.checked_sub(asked.elapsed()).ok_or(RecvTimeoutError::Timeout);
        left.and_then(|left| self.output.recv_timeout(left)).map_err(|error| match error {
            RecvTimeoutError::Timeout => anyhow!("it gave no answer in {allowed:.1?}"),
            RecvTimeoutError::Disconnected => anyhow!("it ended without answering"),
        })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send("quit".into());
        let asked = Instant::now();
        while self.next_line(asked, LAST_WORDS).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn command_for(kind: &Kind) -> Result<Command> {
    if let Kind::Command(line) = kind {
        return Ok(shell::command_for(line));
    }
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["checkers", "engine"]);
    Ok(command)
}
