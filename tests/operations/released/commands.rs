//! Every command and flag of each release is still there, as `-h` tells it.

use std::collections::BTreeMap;

use super::Release;
use crate::exits;
use crate::support::crownfield;

#[test]
fn every_command_keeps_its_flags() {
    let help_today = |command: &str| {
        let mut asking = crownfield();
        asking.args(command.split(' ').skip(1)).arg("-h").env("COLUMNS", "1000").env_remove("CLICOLOR_FORCE");
        exits(0, &mut asking)
    };
    let released = Release::ALL.map(|release| helps(&release.text("help.txt")));
    assert_eq!(released.each_ref().map(BTreeMap::len), [26, 35]);
    for (command, help) in released.iter().flatten() {
        assert_eq!(breaks(help, &help_today(command)), [""; 0], "{command}");
    }
}

#[test]
fn a_doctored_help_is_judged_rightly() {
    let released = helps(&Release::V0_1_0.text("help.txt"));
    for (command, from, to, broken) in [
        ("serve", "--no-open ", "--no-browser ", "--no-open is gone"),
        ("serve", "--no-open ", "--no-open <WHEN> ", "--no-open takes other values"),
        ("serve", "-h, --help", "    --help", "-h is gone"),
        ("serve", "CROWNFIELD_LISTEN", "CROWNFIELD_BIND", "--listen has lost its variable"),
        ("serve", "[default: 18000]", "[default: 1800]", "--requests-per-minute has another default"),
        ("serve", "text, json]", "json]", "--log-format refuses text"),
        (
            "serve",
            "[default: info]",
            "[default: info] [possible values: info]",
            "--log-level refuses some values",
        ),
        ("serve", "serve [OPTIONS]", "serve [OPTIONS] --data <DIR>", "--data is now required"),
        ("verify", "  <FILE>", "", "argument 1 is gone"),
        ("verify", "\n\nOptions:", "\n  <KEY>  Its key\n\nOptions:", "argument 2 is now required"),
        ("serve", "text, json]", "text, json, logfmt]", ""),
        ("serve", "Limits:\n", "Limits:\n      --quota <SIZE>  New\n", ""),
        ("serve", "--data <DIR> ", "--data <FOLDER> ", ""),
    ] {
        let help = &released[&format!("crownfield {command}")];
        assert!(help.contains(from), "{from}");
        assert_eq!(breaks(help, &help.replace(from, to)).join("; "), broken);
    }
}

/// The snapshot is a transcript: `$ COMMAND`, then its help.
fn helps(transcript: &str) -> BTreeMap<String, String> {
    let parts = transcript.trim_start_matches("$ ").split("\n$ ").map(|part| part.split_once('\n').unwrap());
    parts.map(|(command, help)| (command.to_owned(), help.to_owned())).collect()
}

#[derive(Clone)]
struct Argument<'a> {
    required: bool,
    values: usize,
    repeats: bool,
    variable: Option<&'a str>,
    default: Option<&'a str>,
    choices: Option<Vec<&'a str>>,
}

/// By each spelling of a flag, or by `argument N`.
fn arguments(help: &str) -> BTreeMap<String, Argument<'_>> {
    let usage: Vec<_> = help.lines().find(|line| line.starts_with("Usage:")).unwrap().split(' ').collect();
    let (mut found, mut position) = (BTreeMap::new(), 0);
    for line in help.lines().filter(|line| line.starts_with("  ")).map(str::trim) {
        let form: Vec<_> = line.split("  ").next().unwrap().split([' ', ',']).collect();
        let mut names: Vec<_> =
            form.iter().filter(|it| it.starts_with('-')).map(|it| it.to_string()).collect();
        if line.starts_with(['<', '[']) {
            position += 1;
            names = vec![format!("argument {position}")];
        } else if !line.starts_with('-') {
            continue;
        }
        let note = |label: &str| line.rsplit_once(label).and_then(|(_, rest)| rest.split(']').next());
        let argument = Argument {
            required: line.starts_with('<') || names.iter().any(|name| usage.contains(&name.as_str())),
            values: form.iter().filter(|word| word.starts_with(['<', '['])).count(),
            repeats: form.iter().any(|word| word.ends_with("...")),
            variable: note("[env: ").and_then(|it| it.split('=').next()),
            // One with spaces is prose, which may be reworded.
            default: note("[default: ").filter(|it| !it.contains(' ')),
            choices: note("[possible values: ").map(|it| it.split(", ").collect()),
        };
        found.extend(names.into_iter().map(|name| (name, argument.clone())));
    }
    found
}

fn breaks(released: &str, today: &str) -> Vec<String> {
    let (released, today, mut breaks) = (arguments(released), arguments(today), Vec::new());
    for (name, then) in &released {
        let Some(now) = today.get(name) else {
            breaks.push(format!("{name} is gone"));
            continue;
        };
        let mut check = |holds: bool, fault: &str| breaks.extend((!holds).then(|| format!("{name} {fault}")));
        check(now.values == then.values && now.repeats >= then.repeats, "takes other values");
        check(then.variable.is_none() || now.variable == then.variable, "has lost its variable");
        check(then.default.is_none() || now.default == then.default, "has another default");
        if let Some(choices) = &now.choices {
            check(then.choices.is_some(), "refuses some values");
            for choice in then.choices.iter().flatten() {
                check(choices.contains(choice), &format!("refuses {choice}"));
            }
        }
    }
    for (name, now) in &today {
        if now.required && !released.get(name).is_some_and(|then| then.required) {
            breaks.push(format!("{name} is now required"));
        }
    }
    breaks
}
