//! The computer players, through their public face.

mod games;
mod support;
mod tactics;
