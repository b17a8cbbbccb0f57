//! The rules of Risk.
