//! For Crownfield's own page, and no promise. Its module is built with `--cfg pocket`, and fetches the weights.

use std::sync::OnceLock;

/// To be set before the expert first plays.
pub static PLAIN: OnceLock<&[u8]> = OnceLock::new();
/// To be set before the expert first plays in a team.
pub static TEAMS: OnceLock<&[u8]> = OnceLock::new();

/// The expert's weights.
pub fn plain() -> &'static [u8] {
    PLAIN.get_or_init(|| if cfg!(pocket) { &[] } else { include_bytes!("value/expert.weights") })
}

/// Those for teams.
pub fn teams() -> &'static [u8] {
    TEAMS.get_or_init(|| if cfg!(pocket) { &[] } else { include_bytes!("value/teams.weights") })
}
