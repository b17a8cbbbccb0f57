//! Both games through a pipe, against the real binary.

mod checkers;
mod maps;
mod pipe;
mod risk;
mod saving;
#[path = "../support/mod.rs"]
mod support;
