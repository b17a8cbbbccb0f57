//! The shelves that a player can reach: their own, and those of their clubs, which organisers change.

use crownfield_core::maps::{OWN_SHELF, PICTURE_PREFIX, is_map};
use crownfield_core::table::rfc_3339;
use crownfield_core::wire::maps::{MapShelf, MapShelves, ShelvedMap};
use crownfield_core::wire::{ErrorCode, Problem};

use super::named;
use crate::clubs::Clubs;
use crate::outside::wall_time;
use crate::players::Players;
use crate::store::{Shelf, ShelfRow, StoreError};

const MOST_MAPS: u64 = 50;

pub struct Shelves<'a> {
    player: &'a str,
    players: &'a Players,
    clubs: &'a Clubs,
}

impl<'a> Shelves<'a> {
    pub fn of(player: &'a str, clubs: &'a Clubs) -> Self {
        Self { player, players: &clubs.players, clubs }
    }

    pub async fn list(&self) -> Result<MapShelves, Problem> {
        let maps = self.maps_on(Shelf::Player(self.player)).await?;
        let mut shelves = vec![MapShelf { id: OWN_SHELF.into(), club: None, may_change: true, maps }];
        for club in self.clubs.clubs_of(self.player).await?.clubs {
            let maps = self.maps_on(Shelf::Club(&club.id)).await?;
            shelves.push(MapShelf { id: club.id, club: Some(club.name), may_change: club.organiser, maps });
        }
        Ok(MapShelves { shelves })
    }

    pub async fn add(&self, shelf: &str, map: &str, replaced: Option<&str>) -> Result<(), Problem> {
        let (shelf, hub) = (self.to_change(shelf).await?, &self.players.hub);
        if !is_map(map) {
            return Err(ErrorCode::Malformed.because("Only an uploaded map goes on a shelf."));
        }
        let board = named(hub, map).await?;
        let row = ShelfRow {
            map: map.into(),
            title: board.map.data().name.clone(),
            territories: board.map.territory_count() as u32,
            files: [map.to_owned()].into_iter().chain(board.artwork().cloned()).collect(),
            added_at: wall_time(),
        };
        hub.store.shelve(shelf, &row, replaced, MOST_MAPS).await.map_err(|error| match error {
            StoreError::Conflict => {
                ErrorCode::TooLarge.because(format!("A shelf holds up to {MOST_MAPS} maps: take one off."))
            }
            error => self.players.refusal(error),
        })
    }

    /// Tables, events and house rules that use the map keep it.
    pub async fn remove(&self, shelf: &str, map: &str) -> Result<(), Problem> {
        let shelf = self.to_change(shelf).await?;
        self.players.ask(self.players.hub.store.unshelve(shelf, map)).await
    }

    async fn to_change<'b>(&'b self, shelf: &'b str) -> Result<Shelf<'b>, Problem> {
        if shelf == OWN_SHELF {
            return Ok(Shelf::Player(self.player));
        }
        self.clubs.club_of(shelf, self.player).await?.require_organiser(self.player)?;
        Ok(Shelf::Club(shelf))
    }

    async fn maps_on(&self, shelf: Shelf<'_>) -> Result<Vec<ShelvedMap>, Problem> {
        let shown = |row: ShelfRow| ShelvedMap {
            has_picture: row.files.iter().any(|file| file.starts_with(PICTURE_PREFIX)),
            name: row.map,
            title: row.title,
            territories: row.territories,
            added_at: rfc_3339(row.added_at),
        };
        Ok(self.players.ask(self.players.hub.store.shelf(shelf)).await?.into_iter().map(shown).collect())
    }
}
