//! C1 to C12.

use crownfield_checkers::{Action, Game, Position, Reason, Refusal, Side, Square};

use crate::{after, fen_after, game, moves, position, refusal};

const START: &str = "B:W21-32:B1-12";

#[track_caller]
fn assert_refused(fen: &str, route: &str, rule: &str, words: &str) {
    let refusal = refusal(fen, route);
    assert_eq!(refusal.rule(), rule, "{refusal}");
    assert!(refusal.to_string().contains(words), "{refusal}");
}

fn ending(game: &Game) -> Option<(Option<Side>, Reason)> {
    game.outcome().map(|outcome| (outcome.winner(), outcome.reason()))
}

/// Steps kings, with no capture offered and no position repeated.
fn wander(game: Game, plies: usize) -> Game {
    fn go_on(game: &Game, plies: usize) -> Option<Game> {
        if plies == 0 {
            return Some(game.clone());
        }
        game.legal_moves().iter().find_map(|&mv| {
            let next = game.position().play(mv);
            if !game.position().is_reversible(mv) || next.must_capture() || game.positions().contains(&next) {
                return None;
            }
            let mut game = game.clone();
            game.play(mv).unwrap();
            go_on(&game, plies - 1)
        })
    }
    go_on(&game, plies).unwrap()
}

#[test]
fn c1_twelve_men_a_side_start_on_three_rows_with_a_dark_corner_on_the_left() {
    assert_eq!(Position::START, position(START));
    assert_eq!(Square::at(7, 0), Square::new(29));
    assert_eq!(Square::at(0, 7), Square::new(4));
    for square in Square::each(u32::MAX) {
        assert_eq!(Square::at(square.row(), square.column()), Some(square));
        let side = Position::START.piece_at(square).map(|piece| piece.side());
        assert_eq!(side == Some(Side::Black), square.row() < 3);
        assert_eq!(side == Some(Side::White), square.row() > 4);
    }
    assert_refused(START, "15-19", "C1", "no piece on 15");
    assert_refused(START, "22-18", "C1", "not yours");
}

#[test]
fn c2_black_moves_first_and_turns_alternate_without_passing() {
    let mut game = Game::new();
    assert_eq!(game.apply(Side::White, "22-18".parse().unwrap()), Err(Refusal::NotYourTurn(Side::Black)));
    game.apply(Side::Black, "11-15".parse().unwrap()).unwrap();
    assert_eq!(game.apply(Side::Black, "9-13".parse().unwrap()), Err(Refusal::NotYourTurn(Side::White)));
    assert!("pass".parse::<Action>().is_err());
    assert_refused(START, "9-13-17", "C2", "one step");
}

#[test]
fn c3_a_man_steps_forward_to_an_empty_square_and_never_goes_backward() {
    assert_eq!(moves("B:W32:B14"), "14-17 14-18");
    assert_eq!(moves("W:W19:B1"), "19-15 19-16");
    assert_refused("B:W32:B14", "14-10", "C3", "backward");
    assert_refused("B:W14:B18", "18x9", "C3", "backward");
    assert_refused("B:W32:B14", "14-15", "C3", "14 can't reach 15");
    assert_refused(START, "5-9", "C3", "9 is taken");
}

#[test]
fn c4_a_jump_takes_one_adjacent_enemy_and_lands_straight_beyond() {
    assert_eq!(fen_after("B:W15,32:B10", "10x19"), "W:W32:B19");
    assert_eq!(moves("B:W15,19:B10"), "10-14");
    assert_refused(START, "6x15", "C4", "your own piece on 10");
    assert_refused(START, "10x19", "C4", "nothing to jump on 15");
}

#[test]
fn c5_a_player_who_can_jump_must_but_may_choose_the_shorter_jump() {
    assert_eq!(refusal("B:W15:B1,4,10", "1-5").to_string(), "You must jump: 10 can take 15.");
    assert_refused("B:W15:B1,4,10", "10-14", "C5", "must jump");
    assert_eq!(fen_after("B:W14,16,24:B9,12", "9x18"), "W:W16,24:B12,18");
}

#[test]
fn c6_the_jumping_piece_goes_on_until_it_cannot() {
    let fen = "W:W30,32:B10,18,26";
    for early in ["30x23", "30x23x14", "30x14"] {
        assert_refused(fen, early, "C6", "30x23x14x7");
    }
    assert_eq!(fen_after(fen, "30x7"), "B:W7,32:B");
}

#[test]
fn c7_a_man_that_reaches_the_far_row_becomes_a_king() {
    assert_eq!(fen_after("B:W6:B26", "26-30 6-1"), "B:WK1:BK30");
}

#[test]
fn c8_a_king_steps_and_jumps_both_ways_and_any_piece_can_take_it() {
    assert_eq!(moves("B:W32:BK14"), "14-10 14-17 14-18 14-9");
    assert_eq!(moves("B:W10,18:BK14"), "14x23 14x7");
    assert_eq!(fen_after("W:W21:BK17,1", "21x14"), "B:W14:B1");
    assert_refused("B:W32:BK14", "14-27", "C8", "one square");
}

#[test]
fn c9_a_player_with_no_pieces_or_no_move_loses() {
    assert_eq!(ending(&after(game("B:W15:B10"), "10x19")), Some((Some(Side::Black), Reason::NoPieces)));
    let mut blocked = after(game("B:W29:B18,25"), "18-22");
    assert_eq!(blocked.outcome().unwrap().to_string(), "Black wins: White has no move");
    assert_eq!(blocked.apply(Side::White, Action::Resign), Err(Refusal::GameOver));
    assert_eq!(game("B:W29:B22,25").outcome(), None);
}

#[test]
fn c10_crowning_ends_the_move() {
    assert_eq!(fen_after("B:W26,27:B22", "22x31"), "W:W27:BK31");
    assert_refused("B:W26,27:B22", "22x31x24", "C10", "crowned on 31");
    assert_refused("B:W26,27:B22", "22x24", "C10", "crowned on 31");
}

#[test]
fn c11_no_piece_is_jumped_twice_and_a_king_may_come_back_to_its_square() {
    assert_refused("B:W18:BK14", "14x23x14", "C11", "twice");
    assert_eq!(fen_after("B:W14,15,22,23,32:BK10", "10x17x26x19x10"), "W:W32:BK10");
    assert_eq!(fen_after("B:W6,14,15,22,23:BK10", "10x17x26x19x10x1"), "W:W:BK1");
}

#[test]
fn c12_a_game_is_drawn_by_agreement_and_an_offer_lapses_when_the_other_player_moves() {
    let mut game = Game::new();
    assert_eq!(game.apply(Side::Black, Action::AcceptDraw), Err(Refusal::NoOffer));
    game.apply(Side::Black, Action::OfferDraw).unwrap();
    assert_eq!(game.apply(Side::Black, Action::AcceptDraw), Err(Refusal::NoOffer));
    assert_eq!(game.apply(Side::Black, Action::OfferDraw), Err(Refusal::AlreadyOffered));
    let game = after(game, "11-15");
    assert_eq!(game.draw_offer(), Some(Side::Black));
    assert_eq!(after(game.clone(), "23-19").draw_offer(), None);
    assert_eq!(after(game.clone(), "decline-draw").draw_offer(), None);
    for agreeing in ["accept-draw", "offer-draw"] {
        assert_eq!(ending(&after(game.clone(), agreeing)), Some((None, Reason::Agreement)));
    }
}

const THERE_AND_BACK: &str = "1-5 32-28 5-1 28-32 ";

#[test]
fn c12_the_third_time_of_a_position_draws() {
    let almost = after(game("B:WK32:BK1"), &format!("{THERE_AND_BACK} 1-5 32-28 5-1"));
    assert_eq!(almost.outcome(), None);
    let drawn = after(almost, "28-32");
    assert_eq!(ending(&drawn), Some((None, Reason::Repetition)));
    assert!(drawn.legal_moves().is_empty());
}

#[test]
fn c12_forty_moves_each_without_a_capture_or_a_man_moved_draw() {
    let almost = wander(game("B:WK31,K32,21:BK1,K2,12"), 79);
    assert_eq!(almost.outcome(), None);
    assert_eq!(ending(&wander(almost.clone(), 1)), Some((None, Reason::FortyMoves)));
    let man_moved = after(almost, "21-17");
    assert_eq!((man_moved.outcome(), man_moved.quiet_plies()), (None, 0));
}

#[test]
fn c12_a_win_outranks_a_draw_on_the_same_move() {
    // White's last step shuts in Black's king, on the 80th ply. The 79 plies before it are found backwards.
    let end = position("W:W18,21,22,23,K30,K32:BK29");
    let mut path = vec![end];
    fn lengthen(path: &mut Vec<Position>) -> bool {
        let later = path[path.len() - 1];
        let mover = !later.turn();
        let steps = later.with_turn(mover).legal_moves();
        path.len() == 80
            || steps.iter().filter(|&&step| later.with_turn(mover).is_reversible(step)).any(|&step| {
                let earlier = later.with_turn(mover).play(step).with_turn(mover);
                if earlier.must_capture() || path.contains(&earlier) {
                    return false;
                }
                path.push(earlier);
                lengthen(path) || path.pop().is_none()
            })
    }
    assert!(lengthen(&mut path));
    let mut game = Game::from_position(path.pop().unwrap(), true);
    while let Some(next) = path.pop() {
        let step = *game.legal_moves().iter().find(|&&mv| game.position().play(mv) == next).unwrap();
        game.play(step).unwrap();
    }
    assert_eq!(ending(&after(game.clone(), "32-28")), Some((None, Reason::FortyMoves)));
    assert_eq!(ending(&after(game, "30-25")), Some((Some(Side::White), Reason::NoMoves)));
}

#[test]
fn c12_an_option_turns_off_repetition_and_the_forty_move_rule() {
    let game = after(Game::from_position(position("B:WK32:BK1"), false), &THERE_AND_BACK.repeat(30));
    assert_eq!((game.outcome(), game.quiet_plies()), (None, 120));
}

#[test]
fn c12_a_player_may_resign_out_of_turn() {
    let mut game = Game::new();
    game.apply(Side::White, Action::Resign).unwrap();
    assert_eq!(ending(&game), Some((Some(Side::Black), Reason::Resignation)));
}
