//! For Crownfield's own page, and no promise. Its module is built with `--cfg pocket`, and fetches the weights.

use std::sync::OnceLock;

/// To be set before the first search.
pub static WEIGHTS: OnceLock<&[u8]> = OnceLock::new();

/// The network's file.
pub fn weights() -> &'static [u8] {
    WEIGHTS.get_or_init(|| if cfg!(pocket) { &[] } else { include_bytes!("weights.bin") })
}
