//! Players: their devices, tables, ratings, reminders, training and libraries, and being forgotten.

mod challenge;
mod devices;
mod forgetting;
mod keeping;
mod library;
pub mod push_service;
mod ratings;
mod reminders;
mod tables;
mod training;

use crate::both::{on_both_databases, select, stored};
