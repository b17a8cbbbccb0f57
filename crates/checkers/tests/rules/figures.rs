//! Right answers from other programs.

use crate::{moves, position};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn the_quick_move_counts_hold() {
    let mut checked = 0;
    for row in rows(include_str!("data/perft.tsv")) {
        let (depth, nodes): (u8, u64) = (row[1].parse().unwrap(), row[2].parse().unwrap());
        if nodes < 20_000_000 {
            assert_eq!(position(row[0]).perft(depth), nodes, "{row:?}");
            assert_eq!(position(row[0]).flipped().perft(depth), nodes, "{row:?} flipped");
            checked += 1;
        }
    }
    assert_eq!(checked, 12);
}

#[test]
fn positions_that_programs_get_wrong_have_the_right_moves() {
    for row in rows(include_str!("data/positions.tsv")) {
        assert_eq!(moves(row[1]), row[2], "{}: {}", row[0], row[3]);
    }
}
