//! Secret missions (V7).

use crate::{Continent, Map, Seat};

/// What a player must do to win a game of missions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mission {
    /// Hold two continents.
    Continents {
        /// The two that are named.
        named: [Continent; 2],
        /// Whether a third of the player's choice is needed too.
        one_more: bool,
    },
    /// Hold a number of territories.
    Territories {
        /// How many.
        count: u32,
        /// The armies needed on each.
        armies: u32,
    },
    /// Take this seat's last territory.
    Destroy(Seat),
}

// Missions are played on the classic board only, so its continents can be named by position.
const NORTH_AMERICA: Continent = Continent::at(0);
const SOUTH_AMERICA: Continent = Continent::at(1);
const EUROPE: Continent = Continent::at(2);
const AFRICA: Continent = Continent::at(3);
const ASIA: Continent = Continent::at(4);
const AUSTRALIA: Continent = Continent::at(5);

impl Mission {
    /// What a mission to destroy a colour becomes when it can't be done.
    pub(crate) const FALLBACK: Self = Self::Territories { count: 24, armies: 1 };

    /// The mission cards, in the order in which draws count them.
    pub const ALL: [Self; 14] = [
        Self::Continents { named: [ASIA, SOUTH_AMERICA], one_more: false },
        Self::Continents { named: [ASIA, AFRICA], one_more: false },
        Self::Continents { named: [NORTH_AMERICA, AFRICA], one_more: false },
        Self::Continents { named: [NORTH_AMERICA, AUSTRALIA], one_more: false },
        Self::Continents { named: [EUROPE, AUSTRALIA], one_more: true },
        Self::Continents { named: [EUROPE, SOUTH_AMERICA], one_more: true },
        Self::FALLBACK,
        Self::Territories { count: 18, armies: 2 },
        Self::Destroy(0),
        Self::Destroy(1),
        Self::Destroy(2),
        Self::Destroy(3),
        Self::Destroy(4),
        Self::Destroy(5),
    ];

    /// The mission in words, such as "Hold Asia and Africa". `name_of` gives a seat's name.
    pub fn describe(self, map: &Map, name_of: impl FnOnce(Seat) -> String) -> String {
        match self {
            Self::Continents { named, one_more } => {
                let [first, second] = named.map(|continent| map.continent_name(continent));
                if one_more {
                    format!("Hold {first}, {second} and one more continent")
                } else {
                    format!("Hold {first} and {second}")
                }
            }
            Self::Territories { count, armies: 1 } => format!("Hold {count} territories"),
            Self::Territories { count, armies } => {
                format!("Hold {count} territories with {armies} armies on each")
            }
            Self::Destroy(seat) => format!("Destroy {}", name_of(seat)),
        }
    }
}
