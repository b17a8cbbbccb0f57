//! Matches between players, with their statistics.

pub mod checkers;
pub mod risk;
mod shell;
