//! A computer player for American checkers.
