//! A computer player for American checkers.

pub mod endgame;
