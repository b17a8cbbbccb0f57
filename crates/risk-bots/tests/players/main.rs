//! The computer players, through their public face.

mod coach;
mod games;
mod huge;
mod support;
mod tactics;
