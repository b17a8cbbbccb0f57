//! A whole game imagined from one view, for players that simulate.

use crate::cards::Pile;
use crate::state::Step;
use crate::{Card, Goal, MAX_PLAYERS, State, View};

impl View<'_> {
    /// A game that looks the same from this view, with the hidden cards and missions dealt at random.
    /// `draw(n)` must give a uniform number below `n`.
    pub fn sample_state(&self, mut draw: impl FnMut(u32) -> u32) -> State {
        let mut below = |count: usize| (draw(count as u32) as usize).min(count - 1);
        let mut state = State {
            public: self.public.clone(),
            hands: [Pile::empty(self.map()); MAX_PLAYERS],
            deck: Pile::whole_deck(self.map()),
            missions: [None; MAX_PLAYERS],
        };
        for seen in self.public.traded_cards.iter().chain(self.hand()) {
            state.deck.take(seen);
        }
        if let Some((seat, hand, mission)) = self.own {
            (state.hands[seat], state.missions[seat]) = (*hand, mission);
        }
        let with_missions = match self.public.step {
            _ if self.options().goal != Goal::Missions => 0,
            Step::RollForFirst { .. } => 0,
            Step::DrawMission(seat) => seat,
            _ => self.players(),
        };
        let mut unseen: Vec<Card> = state.deck.iter().collect();
        for seat in (0..self.players()).filter(|&seat| Some(seat) != self.seat()) {
            for _ in 0..self.card_count(seat) {
                let card = unseen.swap_remove(below(unseen.len()));
                state.deck.take(card);
                state.hands[seat].add(card);
            }
            if seat < with_missions {
                let mission = state.missions_left().nth(below(state.missions_left().count()));
                state.missions[seat] = mission;
            }
        }
        state
    }
}
