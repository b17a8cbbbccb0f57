//! FEN, moves and actions as people write them.

use crownfield_checkers::{Action, Position, Refusal, Route, SetupError, Side, Square};

use crate::{position, refusal};

#[test]
fn a_fen_prints_with_squares_ascending() {
    assert_eq!(position("B:B2,1:WK23,22,21").to_string(), "B:W21,22,K23:B1,2");
    assert_eq!(position("W:W:BK18").to_string(), "W:W:BK18");
}

#[test]
fn a_fen_is_read_as_people_type_it() {
    for typed in [
        "b:w21-22,k23-24:b1,2",
        " B : W 21, 22, K23, K 24 : B 2 , 1 . \r\n",
        "\u{feff}\"B:W21–22,K23,K24:B1-2.\"",
        "[FEN \"B:W21,22,K23,K24:B01,02\"]",
        "B:W21,22,K23,K24,:B1,2:H0:F1",
    ] {
        assert_eq!(position(typed).to_string(), "B:W21,22,K23,K24:B1,2", "{typed}");
    }
}

#[test]
fn a_bad_fen_names_the_cause_and_the_mend() {
    for (fen, words) in [
        ("", "starts with the side to move"),
        ("?:W29:B4", "starts with the side to move"),
        ("W21,22:B1", "starts with the side to move"),
        ("B:W21", "doesn't list Black's pieces"),
        ("B:W21:W22:B1", "White's pieces twice"),
        ("B:W21:X1", "start it with W or B"),
        ("B:W21,2x:B1", "\"2X\" in the FEN is not a square"),
        ("B:W21 22:B1", "between commas"),
        ("W:W31-50:B1-20", "square 50 is not on the board"),
        ("B:W21:B0", "uses 1 to 32"),
        ("B:W21:B99999999999999999999", "uses 1 to 32"),
        ("B:W21,21:B1", "21 holds two pieces"),
        ("B:W21:B21", "21 holds two pieces"),
        ("B:W3:B9", "make it a king, K3"),
        ("B:W21:B1-13", "Black has more than the 12 pieces"),
    ] {
        let message = fen.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(words), "{fen}: {message}");
    }
}

#[test]
fn a_king_needs_a_piece() {
    let error = Position::from_bitboards(1, 1 << 31, 2, Side::Black);
    assert_eq!(error, Err(SetupError::KingWithoutPiece(Square::new(2).unwrap())));
}

#[test]
fn a_capture_may_be_shortened_and_may_mix_its_signs() {
    let position = position("W:W30,32:B10,18,26");
    for typed in ["30x23x14x7", "30x7", "30-7", "30-23x14:7", "30x14x7", " 30 X 07 ", "30–7", "30×7"] {
        assert_eq!(position.resolve(typed.parse().unwrap()).unwrap().to_string(), "30x23x14x7", "{typed}");
    }
    assert_eq!(Position::START.resolve("11x15".parse().unwrap()).unwrap().to_string(), "11-15");
}

#[test]
fn an_ambiguous_capture_names_both_routes() {
    let refusal = refusal("B:W6,7,14,15:B2", "2x18");
    assert!(matches!(refusal, Refusal::Ambiguous(..)));
    assert!(["2x9x18", "2x11x18"].iter().all(|route| refusal.to_string().contains(route)), "{refusal}");
}

#[test]
fn a_whole_route_wins_over_a_shortened_one() {
    let mv = position("B:W6,14,15,22,23:BK10").resolve("10x1".parse().unwrap()).unwrap();
    assert_eq!(mv.jumped().map(Square::number).collect::<Vec<_>>(), [6]);
}

#[test]
fn actions_read_as_they_print() {
    for text in ["11-15", "9x18x27", "9x27", "offer-draw", "accept-draw", "decline-draw", "resign"] {
        assert_eq!(text.parse::<Action>().unwrap().to_string(), text);
    }
    assert_eq!(" Resign ".parse(), Ok(Action::Resign));
}

#[test]
fn text_that_is_no_move_says_why() {
    for (text, words) in [
        ("", "not a move"),
        ("11", "not a move"),
        ("11-", "not a move"),
        ("+11-15", "not a move"),
        ("11-33", "1 to 32"),
        ("0-1", "1 to 32"),
        ("1x2x3x4x5x6x7x8x9x10x11", "too many squares"),
    ] {
        let message = text.parse::<Route>().unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
    assert!("é".repeat(9000).parse::<Action>().unwrap_err().to_string().len() < 300);
}
