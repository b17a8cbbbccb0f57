//! The large data that the program has built in, and that the page's module is handed instead.

use std::sync::OnceLock;

use crownfield_checkers_engine as engine;
use crownfield_risk_bots as bots;

pub struct Supply {
    /// Its file in the source tree. The page's build finds it by this.
    pub file: &'static str,
    /// Built with `--cfg pocket`, it is empty unless this is set first.
    pub slot: &'static OnceLock<&'static [u8]>,
    pub bytes: fn() -> &'static [u8],
}

/// Only a search in checkers needs it, and it is larger than all else together.
pub static CHECKERS_NETWORK: Supply =
    Supply { file: "weights.bin", slot: &engine::supplies::WEIGHTS, bytes: engine::supplies::weights };

pub static SMALL: [Supply; 4] = [
    Supply { file: "expert.weights", slot: &bots::supplies::PLAIN, bytes: bots::supplies::plain },
    Supply { file: "teams.weights", slot: &bots::supplies::TEAMS, bytes: bots::supplies::teams },
    Supply { file: "puzzles.tsv", slot: &PUZZLES, bytes: || puzzles().as_bytes() },
    Supply { file: "challenges.tsv", slot: &CHALLENGES, bytes: || challenges().as_bytes() },
];

static PUZZLES: OnceLock<&[u8]> = OnceLock::new();
static CHALLENGES: OnceLock<&[u8]> = OnceLock::new();

pub(crate) fn puzzles() -> &'static str {
    text(&PUZZLES, if cfg!(pocket) { &[] } else { include_bytes!("training/puzzles/puzzles.tsv") })
}

pub(crate) fn challenges() -> &'static str {
    text(&CHALLENGES, if cfg!(pocket) { &[] } else { include_bytes!("training/challenge/challenges.tsv") })
}

fn text(slot: &OnceLock<&'static [u8]>, built_in: &'static [u8]) -> &'static str {
    str::from_utf8(slot.get_or_init(|| built_in)).unwrap_or_default()
}
