//! The turn clock. It is part of the fold, so a restart finds it where the log left it.

use super::Millis;
use crate::games::Next;

/// A defender gets a quarter of a turn's time, and at least this.
const SHORTEST_ASIDE: Millis = 20_000;

#[derive(Clone)]
pub struct Clock {
    allowance: Millis,
    /// The seat whose turn is being timed.
    holder: Option<u8>,
    turn_left: Millis,
    /// While another seat has to answer, its time runs and the turn's stands still.
    aside_left: Option<Millis>,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn new(turn_seconds: u32) -> Self {
        let allowance = Millis::from(turn_seconds) * 1000;
        Self { allowance, holder: None, turn_left: allowance, aside_left: None, running_since: None }
    }

    /// Charges the time up to `now`, then times whoever is `next`, if `running`.
    pub fn follow(&mut self, now: Millis, next: &Next, running: bool) {
        let left = self.left(now);
        *self.aside_left.as_mut().unwrap_or(&mut self.turn_left) = left;
        if let Next::Turn(seat) = *next
            && self.holder.replace(seat) != Some(seat)
        {
            self.turn_left = self.allowance;
        }
        let aside = (self.allowance / 4).max(SHORTEST_ASIDE).min(self.allowance);
        self.aside_left = matches!(next, Next::Aside { .. }).then(|| self.aside_left.unwrap_or(aside));
        self.running_since = running.then_some(now);
    }

    /// Gives a whole turn's time to the next seat that is timed.
    pub fn restart(&mut self) {
        self.holder = None;
    }

    pub fn holder(&self) -> Option<u8> {
        self.holder
    }

    pub fn left(&self, now: Millis) -> Millis {
        let spent = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.aside_left.unwrap_or(self.turn_left).saturating_sub(spent)
    }

    /// When the time runs out, if it is running.
    pub fn deadline(&self) -> Option<Millis> {
        self.running_since.map(|since| since + self.left(since))
    }
}
