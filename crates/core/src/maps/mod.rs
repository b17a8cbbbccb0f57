//! Uploaded Risk maps, their pictures and their outlines. Each is a file that is named by its content, so it never changes.
//! A table's log copies its map, but holds only the names of the other two.

mod archive;
mod outlines;
mod pack;
mod picture;
mod regions;
mod upload;

pub use archive::is_archive;
pub use pack::{LARGEST_PACK, Pack};
pub use picture::{LARGEST_PICTURE, media_type};
pub use upload::*;

use crate::games::risk;
use crate::wire::maps::BuiltInMap;
use crate::wire::{ErrorCode, GameKind, NewTable, Problem};
use crownfield_risk::Map;

/// The name of a player's own shelf. Any other goes by its club's id.
pub const OWN_SHELF: &str = "me";

pub fn built_in() -> Result<Vec<BuiltInMap>, Problem> {
    let describe = |&name: &&str| {
        let board = risk::built_in_board(name)?;
        let map = board.map.data();
        Ok(BuiltInMap {
            name: name.into(),
            title: if map.name == "classic" { "The world".into() } else { map.name.clone() },
            territories: map.territories.len() as u32,
            continents: map.continents.len() as u32,
        })
    };
    Map::BUILT_IN.iter().map(describe).collect()
}

/// The upload that a new table's `map` option names, if any.
pub fn upload_named_in(request: &NewTable) -> Option<String> {
    let name = request.options.as_ref()?.get("map")?.to_string();
    (request.game == GameKind::Risk && is_map(&name)).then_some(name)
}

pub fn too_large(limit: usize, what: &str) -> Problem {
    ErrorCode::TooLarge.because(format!("The file is over the limit of {} MB for a {what}.", limit >> 20))
}
