//! Computer players at a table, a turn at a time.

use crownfield_risk::{Action, Next, Phase, State};
use crownfield_risk_bots::coach::{Move, PlayedTurn};
use crownfield_risk_bots::{Bot, Level};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub struct Game {
    pub state: State,
    bots: Vec<Bot>,
    dice: Xoshiro256PlusPlus,
}

impl Game {
    pub fn new(state: State, level_of: impl Fn(usize) -> Level, seed: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let bots =
            (0..state.view(None).players()).map(|seat| Bot::new(level_of(seat), dice.next_u64())).collect();
        Self { state, bots, dice }
    }

    /// Plays until another turn begins, or the game ends. In set-up, that is all of it.
    pub fn play_turn(&mut self) -> PlayedTurn {
        let mut turn = PlayedTurn::new(self.state.clone());
        let begun = (self.state.view(None).round(), turn.seat());
        loop {
            let view = self.state.view(None);
            let (seat, action) = match self.state.next() {
                _ if view.phase() == Phase::Reinforce && (view.round(), view.turn()) != begun => return turn,
                Next::Over(_) => return turn,
                Next::Seat(seat) => (seat, self.bots[seat].choose(&self.state.view(Some(seat)))),
                Next::Automatic(seat, action) => (seat, action),
                Next::Chance => {
                    let below = |bound| (self.dice.next_u64() % u64::from(bound)) as u32;
                    let chance = self.state.sample(below).expect("chance is next");
                    self.state.resolve(&chance).expect("it was just drawn");
                    if let Some(Move::Act(_, _, chances)) = turn.moves.last_mut() {
                        chances.push(chance);
                    }
                    continue;
                }
            };
            self.state.apply(seat, action).expect("the levels keep to the rules");
            if !matches!(action, Action::Blitz { .. }) {
                turn.moves.push(Move::Act(seat, action, Vec::new()));
            }
        }
    }
}
