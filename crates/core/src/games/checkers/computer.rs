//! Putting a seat's decision to the engine.

use crownfield_checkers::{Action, Game, Side};
use crownfield_checkers_engine::{self as engine};

use crate::games::{Aids, Memory, Question, Thought};
use crate::wire::Hint;

pub struct Decision {
    pub game: Game,
    pub side: Side,
}

impl Question for Decision {
    fn answer(&self, thought: &Thought, _: &mut Memory) -> Option<String> {
        let level: engine::Rung = thought.level.name().parse().ok()?;
        let endgames = &thought.aids.endgames;
        let action = if self.game.draw_offer() != Some(!self.side) {
            level.choose(&self.game, Some(endgames), thought.seed, thought.time)?.into()
        } else if level.accepts_draw(&self.game, self.side, endgames) {
            Action::AcceptDraw
        } else {
            Action::DeclineDraw
        };
        Some(action.to_string())
    }

    fn hint(&self, aids: &Aids) -> Option<Hint> {
        let hint = engine::hint(&self.game, &aids.endgames)?;
        Some(Hint {
            action: hint.suggestion().to_string(),
            reason: hint.reason().to_owned(),
            code: hint.code().to_owned(),
            sentence: format!("It {}.", hint.reason()),
        })
    }
}
