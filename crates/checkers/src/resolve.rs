//! Finds the move that some squares mean, or explains why there is none. The generator alone decides
//! what is legal.

use crate::{Move, Position, Refusal, Route, Side, Square};

impl Position {
    /// The legal move that `route` means. A whole route wins over a shortened one with the same squares.
    pub fn resolve(&self, route: Route) -> Result<Move, Refusal> {
        let moves = self.legal_moves();
        let mut fitting = moves.iter().copied().filter(|&mv| route.fits(mv));
        match (fitting.next(), fitting.next()) {
            (None, _) => Err(self.explain(route.squares(), &moves)),
            (Some(mv), None) => Ok(mv),
            (Some(one), Some(other)) => {
                moves.iter().copied().find(|mv| mv.route() == route).ok_or(Refusal::Ambiguous(one, other))
            }
        }
    }

    fn explain(&self, squares: &[Square], moves: &[Move]) -> Refusal {
        let (from, to) = (squares[0], squares[squares.len() - 1]);
        let king = match self.piece_at(from) {
            _ if moves.is_empty() => return Refusal::GameOver,
            None => return Refusal::NoPiece(from),
            Some(piece) if piece.side() != self.turn() => return Refusal::NotYourPiece(from),
            Some(piece) => piece.is_king(),
        };
        if let Some(&mv) = moves.iter().find(|mv| mv.route().squares().starts_with(squares)) {
            return Refusal::MustFinish(mv);
        }
        let own_moves = || moves.iter().filter(|mv| mv.from() == from);
        match self.first_fault(squares, king) {
            // A shortened capture that stops early, or that goes on after crowning.
            Some(fault @ Refusal::OutOfReach { .. }) => own_moves()
                .find_map(|&mv| {
                    if mv.route().squares()[1..].contains(&to) && squares.len() == 2 {
                        Some(Refusal::MustFinish(mv))
                    } else {
                        let goes_on =
                            mv.is_capture() && self.crowns(mv) && to.row().abs_diff(mv.to().row()) == 2;
                        goes_on.then(|| Refusal::CrowningEndsMove(mv.to()))
                    }
                })
                .unwrap_or(fault),
            Some(fault) => fault,
            None => Refusal::MustJump(*own_moves().next().unwrap_or(&moves[0])),
        }
    }

    /// Walks the squares hop by hop, as a teacher would.
    fn first_fault(&self, squares: &[Square], king: bool) -> Option<Refusal> {
        let black = self.turn() == Side::Black;
        let mut taken = 0;
        for (hop, pair) in squares.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let distance = from.row().abs_diff(to.row());
            if !king && from.row() == if black { 7 } else { 0 } {
                return Some(Refusal::CrowningEndsMove(from));
            }
            if distance != from.column().abs_diff(to.column()) || !matches!(distance, 1 | 2) {
                return Some(Refusal::OutOfReach { from, to, king });
            }
            if !king && (to.row() > from.row()) != black {
                return Some(Refusal::Backward);
            }
            if hop > 0 && (distance == 1 || taken == 0) {
                return Some(Refusal::ExtraStep);
            }
            if to != squares[0] && self.piece_at(to).is_some() {
                return Some(Refusal::Occupied(to));
            }
            if distance == 2 {
                let over = Square::at((from.row() + to.row()) / 2, (from.column() + to.column()) / 2)?;
                match self.piece_at(over) {
                    None => return Some(Refusal::NothingToJump(over)),
                    Some(piece) if piece.side() == self.turn() => return Some(Refusal::OwnPiece(over)),
                    Some(_) if taken & over.bit() != 0 => return Some(Refusal::JumpedTwice(over)),
                    Some(_) => taken |= over.bit(),
                }
            }
        }
        None
    }
}
