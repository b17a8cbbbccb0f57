use std::fmt;

use crate::{Move, Side, Square};

/// Why an action is against the rules. It prints in words for a beginner, and [`rule`](Self::rule)
/// gives the rule's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// This other side is to move.
    NotYourTurn(Side),
    /// The move starts on an empty square.
    NoPiece(Square),
    /// The move starts on the opponent's piece.
    NotYourPiece(Square),
    /// The squares are not a step or a jump apart.
    OutOfReach {
        /// Where the piece stands.
        from: Square,
        /// Where it can't go.
        to: Square,
        /// Whether it is a king.
        king: bool,
    },
    /// A man was moved backward.
    Backward,
    /// The piece would land on this piece.
    Occupied(Square),
    /// This square, jumped over, is empty.
    NothingToJump(Square),
    /// This square, jumped over, holds the player's own piece.
    OwnPiece(Square),
    /// This piece has been jumped already.
    JumpedTwice(Square),
    /// This capture, at least, is open.
    MustJump(Move),
    /// The jump stops short of this whole move.
    MustFinish(Move),
    /// The move goes on after crowning on this square.
    CrowningEndsMove(Square),
    /// The move goes on after a step, or steps after a jump.
    ExtraStep,
    /// The squares fit both of these captures.
    Ambiguous(Move, Move),
    /// There is no offer of the opponent's to answer.
    NoOffer,
    /// The player's own offer still stands.
    AlreadyOffered,
}

impl Refusal {
    /// The number of the rule, from `"C1"` to `"C12"`.
    pub const fn rule(&self) -> &'static str {
        match self {
            Self::NoPiece(_) | Self::NotYourPiece(_) => "C1",
            Self::NotYourTurn(_) | Self::ExtraStep => "C2",
            Self::OutOfReach { king: false, .. } | Self::Backward | Self::Occupied(_) => "C3",
            Self::NothingToJump(_) | Self::OwnPiece(_) => "C4",
            Self::MustJump(_) | Self::Ambiguous(..) => "C5",
            Self::MustFinish(_) => "C6",
            Self::OutOfReach { king: true, .. } => "C8",
            Self::GameOver => "C9",
            Self::CrowningEndsMove(_) => "C10",
            Self::JumpedTwice(_) => "C11",
            Self::NoOffer | Self::AlreadyOffered => "C12",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GameOver => write!(f, "The game is over."),
            Self::NotYourTurn(side) => write!(f, "It is {side}'s turn: wait for their move."),
            Self::NoPiece(square) => write!(f, "There is no piece on {square}: start from one of your own."),
            Self::NotYourPiece(square) => {
                write!(f, "The piece on {square} is not yours: move one of your own.")
            }
            Self::OutOfReach { from, to, king: false } => {
                write!(f, "A man moves one square diagonally forward, or jumps: {from} can't reach {to}.")
            }
            Self::OutOfReach { from, to, king: true } => {
                write!(f, "A king moves one square diagonally, or jumps: {from} can't reach {to}.")
            }
            Self::Backward => write!(f, "A man never moves or jumps backward: only a king may."),
            Self::Occupied(square) => {
                write!(f, "Square {square} is taken: a piece must land on an empty square.")
            }
            Self::NothingToJump(square) => {
                write!(
                    f,
                    "There is nothing to jump on {square}: without a capture, a piece moves one square."
                )
            }
            Self::OwnPiece(square) => write!(f, "You can't jump your own piece on {square}."),
            Self::JumpedTwice(square) => write!(f, "The piece on {square} can't be jumped twice."),
            Self::MustJump(mv) => {
                write!(f, "You must jump: {} can take {}.", mv.from(), mv.jumped().next().unwrap_or(mv.to()))
            }
            Self::MustFinish(mv) => write!(f, "You must keep jumping while you can: the whole move is {mv}."),
            Self::CrowningEndsMove(square) => {
                write!(f, "Your man is crowned on {square}, and that ends the move: stop there.")
            }
            Self::ExtraStep => write!(f, "A move is one step, or jumps only: you can't add a step to it."),
            Self::Ambiguous(one, other) => {
                write!(f, "That is ambiguous: it could be {one} or {other}. Give every landing square.")
            }
            Self::NoOffer => {
                write!(f, "Your opponent has not offered a draw, so there is nothing to answer.")
            }
            Self::AlreadyOffered => write!(f, "You have already offered a draw: wait for the answer."),
        }
    }
}

impl std::error::Error for Refusal {}
