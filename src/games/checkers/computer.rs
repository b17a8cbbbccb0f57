//! Putting a seat's decision to the engine.

use std::path::Path;
use std::sync::OnceLock;

use crownfield_checkers::{Action, Game, Side};
use crownfield_checkers_engine::endgame::Endgames;
use crownfield_checkers_engine::{self as engine};

use crate::games::{Memory, Question};
use crate::wire::{Hint, Level};

static ENDGAMES: OnceLock<Endgames> = OnceLock::new();

/// Lets this process's computers use the tables built in a data folder, beside the built-in ones.
pub fn use_endgames_in(data: &Path) {
    for problem in ENDGAMES.get_or_init(|| Endgames::open(data)).problems() {
        tracing::warn!("{problem}");
    }
}

pub fn endgames() -> &'static Endgames {
    ENDGAMES.get_or_init(Endgames::built_in)
}

pub struct Decision {
    pub game: Game,
    pub side: Side,
}

impl Question for Decision {
    fn answer(&self, level: Level, seed: u64, _: &mut Memory) -> Option<String> {
        let level: engine::Level = level.name().parse().ok()?;
        let action = if self.game.draw_offer() != Some(!self.side) {
            level.choose(&self.game, endgames(), seed)?.into()
        } else if level.accepts_draw(&self.game, self.side, endgames()) {
            Action::AcceptDraw
        } else {
            Action::DeclineDraw
        };
        Some(action.to_string())
    }

    fn hint(&self) -> Option<Hint> {
        let hint = engine::hint(&self.game, endgames())?;
        Some(Hint { action: hint.suggestion().to_string(), reason: hint.reason().to_owned() })
    }
}
