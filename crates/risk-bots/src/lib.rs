//! Computer players for Risk.
