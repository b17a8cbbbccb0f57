use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::{checkers, support};

const PLAIN: &str = "setoption name Book value false\nsetoption name Endgames value false\n";
const TWO_FOR_ONE: &str = "position fen B:W23,24,29,32:B6,10,15,16\n";

fn talk(script: &str) -> Vec<String> {
    let run = checkers(&["engine"], format!("{PLAIN}{script}"));
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.out.lines().map(str::to_owned).collect()
}

fn answers(script: &str) -> Vec<String> {
    talk(script).into_iter().filter(|line| !line.starts_with("info ")).collect()
}

#[test]
fn a_search_reports_each_depth_and_then_its_move() {
    let lines = talk(&format!("isready\nnewgame\n{TWO_FOR_ONE}go depth 6\n"));
    assert_eq!((lines[0].as_str(), lines[7].as_str(), lines.len()), ("readyok", "bestmove 15-19", 8));
    let keys: Vec<_> = lines[6].split(' ').filter(|word| word.starts_with(char::is_alphabetic)).collect();
    assert_eq!(keys, ["info", "depth", "score", "nodes", "nps", "time", "pv"]);
    assert!(lines[6].starts_with("info depth 6 ") && lines[6].contains(" pv 15-19 24x15 10x19x26"));
}

#[test]
fn every_limit_level_and_thread_count_gives_a_move() {
    let script = format!(
        "{TWO_FOR_ONE}go nodes 3000\nsetoption name Threads value 2\r\nSetOption name hash value 2\ngo depth 8\n\
         position startpos moves 11-15 22x18\ngo movetime 0\nsetoption name Level value beginner\ngo movetime 5\n"
    );
    assert_eq!(answers(&script), ["bestmove 15-19", "bestmove 15-19", "bestmove 15x22", "bestmove 15x22"]);
}

#[test]
fn a_finished_game_has_no_move_but_a_game_may_run_past_a_draw() {
    let repeated = format!("position fen B:WK32:BK1 moves {}", "1-5 32-28 5-1 28-32 ".repeat(2));
    let lines = answers(&format!(
        "position fen W:W29:B22,25\ngo depth 3\n{repeated}\ngo depth 3\n{repeated} 1-5\ngo depth 3\n"
    ));
    assert_eq!(lines[..2], ["bestmove none"; 2]);
    assert!(lines[2].starts_with("bestmove 32-"));
}

#[test]
fn the_book_and_the_tables_can_be_turned_on() {
    assert!(talk("setoption name Book value true\ngo depth 3\n")[0].starts_with("info depth 0 "));
    let lines =
        talk("setoption name Endgames value true\nisready\nposition fen W:WK19,K23:B12,K28\ngo depth 1\n");
    assert!(lines[1].contains("score 99939 "), "{lines:?}");
}

#[test]
fn a_bad_line_gets_one_error_line_and_changes_nothing() {
    let long = "x".repeat(3 << 20);
    let bad: [(&[u8], &str); 12] = [
        (b"hello", "not a command"),
        (b"\xff\x00\xfe", "not a command"),
        (long.as_bytes(), "longer than 1 MB"),
        (b"position", "position startpos"),
        (b"position fen B:W40:B1", "square 40"),
        (b"position startpos moves 11-15 22-18 9-13", "move 3, 9-13: You must jump"),
        (b"go depth", "go depth N"),
        (b"go depth -1", "whole number from 1"),
        (b"setoption name Hash value 99999999", "from 1 to 4096"),
        (b"setoption name Book value maybe", "true or false"),
        (b"setoption name Level value god", "not a level"),
        (b"setoption name Colour value red", "not an option"),
    ];
    let lines = bad.map(|(line, _)| line).join(&b'\n');
    let run = checkers(
        &["engine"],
        [PLAIN.as_bytes(), TWO_FOR_ONE.as_bytes(), &lines, b"\n\ngo depth 6\n"].concat(),
    );
    for (line, (_, words)) in run.out.lines().zip(bad) {
        assert!(line.starts_with("error ") && line.contains(words), "{line}");
    }
    assert!(run.out.ends_with("bestmove 15-19\n"));
}

#[test]
fn quit_and_the_end_of_the_input_end_an_endless_search() {
    for script in ["go infinite\n", "go depth 99\nquit\n"] {
        assert!(answers(script)[0].starts_with("bestmove "));
    }
}

#[test]
fn isready_and_stop_reach_a_running_search() {
    let mut command = support::crownfield();
    let mut engine =
        command.args(["checkers", "engine"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap).filter(|line| !line.starts_with("info "));
    writeln!(input, "{PLAIN}go movetime 100000000\nisready").unwrap();
    assert_eq!(lines.next().unwrap(), "readyok");
    writeln!(input, "stop\n{TWO_FOR_ONE}go depth 6").unwrap();
    assert!(lines.next().unwrap().starts_with("bestmove "));
    assert_eq!(lines.next().unwrap(), "bestmove 15-19");
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}
