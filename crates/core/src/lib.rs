//! The inside of Crownfield: tables, the games' adapters, maps, ratings, clubs and their events, checkers study and training, and the types that cross HTTP.
//!
//! **This crate promises nothing.** It is published only because the program is. Build on `crownfield-checkers`,
//! `crownfield-checkers-engine`, `crownfield-risk` and `crownfield-risk-bots` instead.
//!
//! It does no I/O, starts no thread and reads no clock or random source: its caller passes those in.
#![allow(missing_docs, reason = "it has no outside users")]
#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests may read and write files"))]

pub mod club;
pub mod event;
pub mod games;
pub mod maps;
pub mod pairing;
pub mod rating;
pub mod study;
pub mod supplies;
pub mod table;
pub mod training;
pub mod wire;
