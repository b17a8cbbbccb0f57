//! A level as the guest of another referee: it reads that referee's tables, and answers with actions.

mod notes;
mod position;
mod question;

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use crownfield_core::games::Board;
use crownfield_risk::{Action, Map};
use crownfield_risk_bots::{Bot, Level};

use self::notes::Notes;
use self::question::{Choice, Question};

pub struct Guest {
    level: Level,
    seed: u64,
    /// The latest that a referee has sent. It comes with the first table alone.
    map: Option<Arc<Map>>,
    game: Option<Game>,
}

struct Game {
    id: serde_json::Value,
    seat: usize,
    bot: Bot,
    notes: Notes,
}

pub struct Answer {
    pub action: String,
    /// Why the level couldn't think about this table, and the action is merely a legal one.
    pub trouble: Option<anyhow::Error>,
}

impl Guest {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, map: None, game: None }
    }

    /// Fails only for a line that is no table at which it is to act.
    pub fn answer(&mut self, line: &str) -> Result<Answer> {
        let mut question: Question =
            serde_json::from_str(line).context("it isn't a table of Risk in JSON")?;
        let fallback =
            question.legal.last().context("the table has no legal action for this seat")?.at_most();
        if let Some(map) = question.map.take() {
            self.map = Some(Board::from_wire(map).map_err(|problem| anyhow!(problem.message))?.map.clone());
        }
        Ok(match self.think(&question) {
            Ok(action) => Answer { action, trouble: None },
            Err(trouble) => Answer { action: fallback, trouble: Some(trouble) },
        })
    }

    fn think(&mut self, question: &Question) -> Result<String> {
        if question.view.phase == crownfield_core::wire::risk::Phase::Defend {
            // Every level rolls all of its dice, and needs no board for that.
            return question
                .legal
                .iter()
                .find(|choice| choice.verb() == "defend")
                .map(Choice::at_most)
                .context("it may not defend");
        }
        let options = question.options()?;
        let map = match &self.map {
            Some(map) => map.clone(),
            None => Map::built_in(&options.map)?,
        };
        let game = self.game.take().filter(|game| (&game.id, game.seat) == (&question.id, question.seat));
        let game = self.game.insert(game.unwrap_or_else(|| {
            // A game's choices depend on its name, and not on which games this copy played before it.
            let seed = question
                .id
                .to_string()
                .bytes()
                .fold(self.seed, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
            Game {
                id: question.id.clone(),
                seat: question.seat,
                bot: Bot::new(self.level, seed),
                notes: Notes::default(),
            }
        }));
        game.notes.take(question);
        let state = position::rebuild(question, &map, options, &game.notes)?;
        let action = game.bot.choose(&state.view(Some(question.seat)));
        let text = action.notation(&map);
        ensure!(is_offered(action, &map, &question.legal), "the referee doesn't offer its choice, {text}");
        Ok(text)
    }
}

/// A referee needn't list blitzes, nor a set in every order.
fn is_offered(action: Action, map: &Map, legal: &[Choice]) -> bool {
    let sorted = |action| match action {
        Action::Trade(mut cards) => {
            cards.sort_by_key(|card| card.territory());
            Action::Trade(cards)
        }
        other => other,
    };
    let text = match action {
        Action::Blitz { from, to, .. } => Action::Attack { from, to, dice: 1 }.notation(map),
        Action::Trade(_) => {
            let mut sets = legal.iter().filter_map(|choice| Action::parse(&choice.action, map).ok());
            return sets.any(|set| sorted(set) == sorted(action));
        }
        _ => action.notation(map),
    };
    legal.iter().any(|choice| choice.admits(&text))
}
