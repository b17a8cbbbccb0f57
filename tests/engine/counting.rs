//! `moves`, `perft` and `bench`.

use crate::checkers;

#[test]
fn moves_are_listed_one_a_line() {
    assert_eq!(checkers(&["moves", "B:W6,7,14,15:B2"], "").out, "2x9x18\n2x11x18\n");
    let blocked = checkers(&["moves", "W:W29:B22,25"], "");
    assert_eq!((blocked.code, blocked.out.as_str()), (0, ""));
}

#[test]
fn a_bad_fen_is_bad_input() {
    for arguments in [&["moves", "B:W33:B1"][..], &["perft", "3", "--fen", "B:W33:B1"]] {
        let run = checkers(arguments, "");
        assert_eq!((run.code, run.out.as_str()), (1, ""));
        assert!(run.err.contains("square 33 is not on the board"), "{}", run.err);
    }
}

#[test]
fn perft_prints_the_count_alone_on_any_number_of_threads() {
    for (arguments, count) in [
        (&["perft", "0"][..], "1\n"),
        (&["perft", "3"], "302\n"),
        (&["perft", "8", "--threads", "3"], "845931\n"),
        (&["perft", "7", "--fen", "B:W6,7,8,14,15,16,22,23,24:BK2"], "122050\n"),
    ] {
        assert_eq!(checkers(arguments, "").out, count);
    }
}

#[test]
fn the_bench_checksum_depends_on_the_work_alone() {
    let checksum = |depth| checkers(&["bench", "--depth", depth], "").out.lines().next().unwrap().to_owned();
    assert!(checksum("8").starts_with("checksum "));
    assert_eq!(checksum("8"), checksum("8"));
    assert_ne!(checksum("8"), checksum("7"));
}
