//! Replaying a game whose secrets are not known, such as the record of one still under way.

use super::{Copies, State};
use crate::{Card, MAX_PLAYERS, Seat};

impl State {
    /// Swaps hidden cards between the hands and the deck so that a seat holds these, and says whether that was
    /// possible. Nothing public changes: the hands keep their sizes, and traded cards stay traded.
    pub fn suppose_holds(&mut self, seat: Seat, cards: &[Card]) -> bool {
        let (mut hands, mut deck) = (self.hands, self.deck);
        let Some(mut spare) = hands.get(seat).copied() else { return false };
        let missing: Vec<Card> = cards.iter().copied().filter(|&card| !spare.take(card)).collect();
        if missing.len() > spare.len() {
            return false;
        }
        for (wanted, given) in missing.into_iter().zip(spare.iter()) {
            let others =
                hands.iter_mut().enumerate().filter(|&(other, _)| other != seat).map(|(_, hand)| hand);
            let mut piles = std::iter::once(&mut deck).chain(others);
            let Some(source) = piles.find_map(|pile| pile.take(wanted).then_some(pile)) else { return false };
            source.add(given);
            hands[seat].take(given);
            hands[seat].add(wanted);
        }
        (self.hands, self.deck) = (hands, deck);
        self.copies.outdate();
        true
    }

    /// For Crownfield's own review, and no promise: goes on as the same game without fog, which changes no rule but
    /// what the seats see.
    #[doc(hidden)]
    pub fn lift_fog(&mut self) {
        self.public.options.fog = false;
        self.copies = Copies::for_game(&self.public.options);
    }

    /// Drops the missions drawn so far, so that none of them ends the game.
    pub fn forget_missions(&mut self) {
        self.missions = [None; MAX_PLAYERS];
    }
}
