//! What holds for every command: no number breaks it, no stranger's text commands the terminal, and nothing outlives it.
#![cfg(unix)]

mod escapes;
mod explore;
mod maps;
mod numbers;
mod programs;
mod puzzles;
mod site;
#[path = "../support/mod.rs"]
mod support;

use std::process::Command;

use tempfile::TempDir;

/// A working folder, which is also the data folder.
struct Folder(TempDir);

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// A shell line in which `$C` is the program.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(self.0.path()).env_remove("CROWNFIELD_DATABASE_URL");
        command.env("C", env!("CARGO_BIN_EXE_crownfield")).env("CROWNFIELD_DATA", ".");
        command
    }

    fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}
