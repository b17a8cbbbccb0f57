//! Starting the program that a user's command line names.

use std::process::Command;

pub(super) fn command_for(line: &str) -> Command {
    let one_command = !line.contains([';', '&', '|', '\n', '('])
        && line.split(' ').next().is_some_and(|word| !word.contains('='));
    let mut command = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    if cfg!(windows) {
        command.args(["/C", line]);
    } else if one_command {
        // With `exec` the child is the program itself, which can then be ended if it hangs.
        command.args(["-c", &format!("exec {line}")]);
    } else {
        command.args(["-c", line]);
    }
    command
}
