//! The checkers engine's commands, through the real binary.

mod counting;
mod matches;
mod protocol;
#[path = "../support/mod.rs"]
mod support;

use std::io::Write;
use std::process::Stdio;

struct Run {
    code: i32,
    out: String,
    err: String,
}

/// Runs `crownfield checkers` to its end, with an empty data folder.
fn checkers(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let data = tempfile::tempdir().unwrap();
    let mut command = support::crownfield();
    command.arg("checkers").args(arguments).env("CROWNFIELD_DATA", data.path());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
