//! Who holds what, with the running totals that the rules and the bots ask for most.

use crate::bits::Bits;
use crate::{Continent, MAX_PLAYERS, Map, Seat, Territory};

const UNCLAIMED: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    owners: Vec<u8>,
    armies: Vec<u32>,
    held: [Bits; MAX_PLAYERS],
    held_count: [u32; MAX_PLAYERS],
    held_in: Vec<[u16; MAX_PLAYERS]>,
}

impl Board {
    pub fn new(map: &Map) -> Self {
        let count = map.territory_count();
        Self {
            owners: vec![UNCLAIMED; count],
            armies: vec![0; count],
            held: [Bits::new(count); MAX_PLAYERS],
            held_count: [0; MAX_PLAYERS],
            held_in: vec![[0; MAX_PLAYERS]; map.continents().len()],
        }
    }

    #[inline]
    pub fn owner(&self, at: Territory) -> Option<Seat> {
        Some(self.holder(at)).filter(|&seat| seat != Seat::from(UNCLAIMED))
    }

    /// The owner of a claimed territory. An unclaimed one equals no seat.
    #[inline]
    pub fn holder(&self, at: Territory) -> Seat {
        self.owners[at.index()].into()
    }

    #[inline]
    pub fn armies(&self, at: Territory) -> u32 {
        self.armies[at.index()]
    }

    #[inline]
    pub fn held(&self, seat: Seat) -> impl Iterator<Item = Territory> + Clone + '_ {
        self.held[seat].iter().map(Territory::at)
    }

    #[inline]
    pub fn targets<'a>(
        &'a self,
        map: &'a Map,
        seat: Seat,
        from: Territory,
    ) -> impl Iterator<Item = Territory> + Clone + 'a {
        map.outgoing_sets[from.index()].without(&self.held[seat]).map(Territory::at)
    }

    #[inline]
    pub fn held_count(&self, seat: Seat) -> u32 {
        self.held_count[seat]
    }

    #[inline]
    pub fn held_in(&self, seat: Seat, continent: Continent) -> u32 {
        self.held_in[continent.index()][seat].into()
    }

    pub fn total_armies(&self, seat: Seat) -> u32 {
        self.held(seat).fold(0, |total, at| total.saturating_add(self.armies(at)))
    }

    pub fn is_full(&self) -> bool {
        self.held_count.iter().sum::<u32>() as usize == self.owners.len()
    }

    #[inline]
    pub fn add(&mut self, at: Territory, armies: u32) {
        self.armies[at.index()] = self.armies(at).saturating_add(armies);
    }

    #[inline]
    pub fn remove(&mut self, at: Territory, armies: u32) {
        self.armies[at.index()] -= armies;
    }

    pub fn shift(&mut self, from: Territory, to: Territory, armies: u32) {
        self.remove(from, armies);
        self.add(to, armies);
    }

    pub fn hand_over(&mut self, map: &Map, at: Territory, seat: Seat) {
        let continent = map.continent_of(at).index();
        if let Some(loser) = self.owner(at) {
            self.held[loser].remove(at.index());
            self.held_count[loser] -= 1;
            self.held_in[continent][loser] -= 1;
        }
        self.owners[at.index()] = seat as u8;
        self.held[seat].insert(at.index());
        self.held_count[seat] += 1;
        self.held_in[continent][seat] += 1;
    }

    /// `from` and every territory that a chain of its owner's territories leads to.
    pub fn chained(&self, map: &Map, from: Territory) -> Bits {
        let mut seen = Bits::new(self.owners.len());
        seen.insert(from.index());
        let Some(held) = self.held.get(self.holder(from)) else { return seen };
        let mut open = seen;
        while let Some(index) = open.iter().next() {
            open.remove(index);
            map.outgoing_sets[index].spread(held, &mut seen, &mut open);
        }
        seen
    }
}
