//! Won endings get won within the draw rules.

use crownfield_checkers::{Game, Move, Side};
use crownfield_checkers_engine::endgame::Value;
use crownfield_checkers_engine::{Engine, Limits, Score};

use crate::{finish, game, tables};

const FIRST_POSITION: &str = "W:WK19,K23:B12,K28";

fn engine_with_tables() -> Engine {
    let mut engine = Engine::new(1);
    engine.set_endgames(Some(tables()));
    engine
}

fn best(engine: &mut Engine, game: &Game, nodes: u64) -> Move {
    engine.search(game, &Limits::new().nodes(nodes).move_only()).best().unwrap().first()
}

#[test]
fn the_tables_give_proved_scores() {
    let score =
        |fen| engine_with_tables().search(&game(fen), &Limits::new().depth(4)).best().unwrap().score();
    assert_eq!(score(FIRST_POSITION), Score::Win(61));
    assert_eq!(score("B:WK19,K23:B12,K28"), Score::Draw);
}

#[test]
fn long_wins_in_the_tables_are_won_against_the_best_defence() {
    for fen in [FIRST_POSITION, "W:WK15,20:B12,K28", "W:W7,K21:B4,K23"] {
        let mut engine = engine_with_tables();
        assert_eq!(finish(game(fen), |game| best(&mut engine, game, 5_000)), Some(Side::White), "{fen}");
    }
}

#[test]
fn a_draw_in_the_tables_is_held_at_the_least_depth() {
    let mut engine = engine_with_tables();
    let winner = finish(game("B:WK19,K23:B12,K28"), |game| {
        assert_eq!(tables().probe(&game.position()), Some(Value::Draw));
        best(&mut engine, game, 1)
    });
    assert_eq!(winner, None);
}

#[test]
fn a_king_more_wins_without_tables() {
    for fen in ["B:WK32:BK1,K2", "B:WK1,K5:BK22,K23,K30", "B:WK5,K32:BK14,K15,K18"] {
        let mut engines = [Engine::new(4), engine_with_tables()];
        let winner = finish(game(fen), |game| {
            let side = game.turn().index();
            best(&mut engines[side], game, [150_000, 30_000][side])
        });
        assert_eq!(winner, Some(Side::Black), "{fen}");
    }
}
