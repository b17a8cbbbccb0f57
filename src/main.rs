//! Crownfield: American checkers and Risk in one program.

fn main() {}
