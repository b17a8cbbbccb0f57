//! Matches between players, with their statistics.

pub mod checkers;
