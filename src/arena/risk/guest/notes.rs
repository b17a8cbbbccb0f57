//! What a guest works out over a game, since a referee needn't say it.

use crownfield_core::wire::risk::Phase;
use crownfield_risk::Seat;

use super::question::Question;

#[derive(Default)]
pub struct Notes {
    pub first_player: Option<Seat>,
    pub round: u32,
    pub card_earned: bool,
    /// The phase of the latest question, and how many territories the guest then held.
    latest: Option<(Phase, usize)>,
}

impl Notes {
    pub fn take(&mut self, Question { seat, view, .. }: &Question) {
        let (held, players) = (view.held_by(*seat), view.cards.len().max(1));
        if view.phase == Phase::Claim && self.first_player.is_none() {
            let claimed = view.territories.values().filter(|holding| holding.owner.is_some()).count();
            self.first_player = Some((seat % players + players - claimed % players) % players);
        }
        // Nobody gains land between their own turns, so a reinforcement that follows a gain is a forced trade.
        let (phase, held_before) = self.latest.replace((view.phase, held)).unwrap_or((Phase::Claim, held));
        let has_gained = held > held_before && matches!(phase, Phase::Attack | Phase::Occupy);
        let begins_turn = view.phase == Phase::Reinforce
            && !matches!(phase, Phase::Reinforce | Phase::Occupy)
            && !has_gained;
        self.round = view.round.unwrap_or(self.round.saturating_add(begins_turn.into()));
        self.card_earned = view.card_earned.unwrap_or(has_gained || (self.card_earned && !begins_turn));
    }
}
