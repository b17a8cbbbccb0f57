//! Cards, piles of them, and what a set is worth.

use std::fmt;

use crate::bits::Bits;
use crate::{Map, Sets, Territory};

/// A card of the deck (R18).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    /// The card that shows this territory.
    Territory(Territory),
    /// One of the two wild cards.
    Wild,
}

/// The picture on a card. Displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// A soldier.
    Infantry,
    /// A horse.
    Cavalry,
    /// A cannon.
    Artillery,
    /// Stands for any of the three.
    Wild,
}

impl Card {
    /// The symbols go round in turn down the map's list.
    #[inline]
    pub fn symbol(self) -> Symbol {
        match self {
            Self::Territory(shown) => {
                [Symbol::Infantry, Symbol::Cavalry, Symbol::Artillery][shown.index() % 3]
            }
            Self::Wild => Symbol::Wild,
        }
    }

    /// The territory shown, unless the card is wild.
    #[inline]
    pub fn territory(self) -> Option<Territory> {
        match self {
            Self::Territory(shown) => Some(shown),
            Self::Wild => None,
        }
    }

    /// The card in the notation: its territory's id, or `wild`.
    pub fn id(self, map: &Map) -> &str {
        self.territory().map_or("wild", |shown| map.id(shown))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Infantry => "infantry",
            Self::Cavalry => "cavalry",
            Self::Artillery => "artillery",
            Self::Wild => "wild",
        })
    }
}

/// What a set pays after `traded` earlier ones (R20).
pub(crate) fn rising_value(traded: u32) -> u32 {
    match traded {
        0..5 => 4 + 2 * traded,
        _ => (traded - 2).saturating_mul(5),
    }
}

/// What three cards pay, or `None` if they are no set (R19, R20, V4).
#[inline]
pub(crate) fn set_value(cards: [Card; 3], sets: Sets, traded: u32) -> Option<u32> {
    let mut counts = [0_u8; 4];
    cards.iter().for_each(|card| counts[card.symbol() as usize] += 1);
    let [infantry, cavalry, artillery, wilds] = counts;
    let fixed = match [infantry, cavalry, artillery].map(|count| count + wilds == 3) {
        _ if infantry | cavalry | artillery <= 1 => 10,
        [true, _, _] => 4,
        [_, true, _] => 6,
        [_, _, true] => 8,
        _ => return None,
    };
    Some(match sets {
        Sets::Rising => rising_value(traded),
        Sets::Fixed => fixed,
    })
}

/// Cards in no order of their own: a hand, the deck or the traded cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pile {
    territories: Bits,
    wilds: usize,
    len: usize,
}

impl Pile {
    pub fn empty(map: &Map) -> Self {
        Self { territories: Bits::new(map.territory_count()), wilds: 0, len: 0 }
    }

    pub fn whole_deck(map: &Map) -> Self {
        let mut deck = Self::empty(map);
        map.territories().map(Card::Territory).chain([Card::Wild; 2]).for_each(|card| deck.add(card));
        deck
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn add(&mut self, card: Card) {
        match card {
            Card::Territory(shown) => self.territories.insert(shown.index()),
            Card::Wild => self.wilds += 1,
        }
        self.len += 1;
    }

    /// Removes the card and says whether it was there.
    pub fn take(&mut self, card: Card) -> bool {
        match card {
            Card::Territory(shown) if self.territories.contains(shown.index()) => {
                self.territories.remove(shown.index());
            }
            Card::Wild if self.wilds > 0 => self.wilds -= 1,
            _ => return false,
        }
        self.len -= 1;
        true
    }

    /// Empties this pile and returns what it held.
    pub fn take_all(&mut self) -> Self {
        let taken = *self;
        self.territories.clear();
        (self.wilds, self.len) = (0, 0);
        taken
    }

    /// The cards in the order of the map's list, wild cards last.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone + '_ {
        let shown = self.territories.iter().map(|index| Card::Territory(Territory::at(index)));
        shown.chain(std::iter::repeat_n(Card::Wild, self.wilds))
    }
}
