//! A map as plain, unchecked data.

/// Everything that a [`Map`](crate::Map) is made of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapData {
    /// The map's title.
    pub name: String,
    /// The continents.
    pub continents: Vec<ContinentData>,
    /// The territories. Their order decides the cards' symbols.
    pub territories: Vec<TerritoryData>,
}

/// One continent of a [`MapData`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ContinentData {
    /// One lower-case word, unique among the continents.
    pub id: String,
    /// The name for people.
    pub name: String,
    /// Armies a turn for holding all of it.
    pub bonus: u32,
}

/// One territory of a [`MapData`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TerritoryData {
    /// One lower-case word other than `wild`, unique among the territories.
    pub id: String,
    /// The name for people.
    pub name: String,
    /// The id of its continent.
    pub continent: String,
    /// The ids of the territories that its borders lead to.
    pub neighbours: Vec<String>,
    /// Where to draw it: x to the right, y down.
    pub position: Option<(i32, i32)>,
}
