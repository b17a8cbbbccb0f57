//! A running program that answers a line with a line, and is trusted with nothing.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::arena::shell::command_for;

/// No action is this long.
const LONGEST_ANSWER: usize = 4096;
/// How much of a program's standard error is passed on.
const MOST_CHATTER: u64 = 1 << 20;
/// Time to finish after the end of its input.
const LAST_WORDS: Duration = Duration::from_millis(300);

pub(super) struct Program {
    child: Child,
    /// Dropping it closes the program's input.
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
}

impl Program {
    pub fn start(line: &str) -> Result<Self> {
        let mut command = command_for(line);
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().context("it can't be started")?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), mut stderr) = pipes.context("it has no pipes")?;
        // Each pipe has a thread, so that a program that neither reads nor writes can't hold up the match.
        let (questions, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (read, answers) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout
                .by_ref()
                .take(LONGEST_ANSWER as u64)
                .read_until(b'\n', &mut line)
                .is_ok_and(|len| len > 0)
                && read.send(std::mem::take(&mut line)).is_ok()
            {}
        });
        thread::spawn(move || {
            let _ = io::copy(&mut stderr.by_ref().take(MOST_CHATTER), &mut io::stderr());
            io::copy(&mut stderr, &mut io::sink())
        });
        Ok(Self { child, questions: Some(questions), answers })
    }

    pub fn ask(&mut self, question: String, patience: Duration) -> Result<String> {
        // A program that has died is noticed when its answer is awaited.
        let _ = self.questions.as_ref().map(|questions| questions.send(question + "\n"));
        match self.answers.recv_timeout(patience) {
            Ok(line) if line.len() >= LONGEST_ANSWER => {
                bail!("it flooded its output with a line of over 4 KB")
            }
            Ok(line) => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
            Err(RecvTimeoutError::Timeout) => {
                bail!("it gave no answer in {patience:.1?}; flush each line, or raise --timeout")
            }
            Err(RecvTimeoutError::Disconnected) => match self.await_exit() {
                Some(status) => bail!("it ended without answering ({status})"),
                None => bail!("it closed its output without answering"),
            },
        }
    }

    fn await_exit(&mut self) -> Option<std::process::ExitStatus> {
        let asked = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if asked.elapsed() < LAST_WORDS => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.questions = None;
        if self.await_exit().is_none() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
