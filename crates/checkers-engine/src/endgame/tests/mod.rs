mod storage;

use std::path::Path;

use crownfield_checkers::{Game, Position, Side};

use super::index::Index;
use super::material::Material;
use super::value::Score;
use super::{Endgames, Value, audit, built_in_tables};

fn probe(fen: &str) -> Option<Value> {
    let endgames = Endgames::built_in();
    endgames.wait();
    endgames.probe(&fen.parse().unwrap())
}

#[test]
fn known_endings_have_their_distances() {
    for row in include_str!("endgames.tsv").lines().skip(1) {
        let expected = match row.split('\t').collect::<Vec<_>>()[1..] {
            ["win", plies] => Value::Win(plies.parse().unwrap()),
            ["loss", plies] => Value::Loss(plies.parse().unwrap()),
            _ => Value::Draw,
        };
        assert_eq!(probe(row.split('\t').next().unwrap()), Some(expected), "{row}");
    }
}

#[test]
fn totals_are_the_known_ones_and_entries_follow_from_their_successors() {
    let known = [
        (2, (716, 2_370, 402, 13, 3_488)),
        (3, (100_250, 8_477, 87_305, 61, 196_032)),
        (4, (2_574_304, 1_717_922, 1_917_090, 109, 300_000)),
    ];
    for (pieces, expected) in known {
        let found = audit(Path::new("no such folder"), pieces, 300_000).unwrap();
        assert_eq!((found.wins, found.draws, found.losses, found.longest_win, found.sampled), expected);
    }
}

#[test]
fn positions_at_the_edge_of_the_tables() {
    assert_eq!(probe("B:W21,22,23,24,25,26,27:B"), Some(Value::Loss(0)));
    assert_eq!(probe("B:W32:B28"), Some(Value::Loss(0)));
    assert_eq!(probe("B:W:B1,2"), None);
    assert_eq!(probe("B:W30,31:B1,2,3"), None);
}

#[test]
fn the_longest_win_of_each_material_is_won_within_the_draw_rules() {
    let tables = built_in_tables();
    for material in (2..=4).flat_map(Material::all) {
        let (table, index) = (tables.get(material).unwrap(), Index::new(material));
        let wins = table.scores(0..index.len()).enumerate().filter(|&(_, score)| score > Score::DRAW);
        let (number, score) = wins.min_by_key(|&(_, score)| score).unwrap();
        let mut game = Game::from_position(index.board(number).position(), true);
        while game.outcome().is_none() {
            let worth = |after: Position| tables.score(super::Board::of(&after)).unwrap().backed_up();
            let moves = game.legal_moves();
            game.play(*moves.iter().max_by_key(|&&mv| worth(game.position().play(mv))).unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Side::Black), "{}", game.start());
        assert_eq!(Some(game.moves().len() as u16), score.plies());
    }
}
