//! Built-in maps, and the owner's shelf of uploaded ones.

use std::cmp::Reverse;
use std::sync::Arc;

use crownfield_core::games::{Board, risk};
use crownfield_core::maps::*;
use crownfield_core::table::{WallTime, rfc_3339};
use crownfield_core::wire::maps::{MapShelf, MapShelves, MapUpload, ShelvedMap};
use crownfield_core::wire::{ErrorCode, Problem};
use serde::{Deserialize, Serialize};

use crate::Pocket;
use crate::device::Batch;
use crate::layout::{FILES, SHELF, Span, key};
use crate::request::{Reply, Request, done, needs_a_server, reply};

#[derive(Serialize, Deserialize)]
pub struct Shelved {
    title: String,
    territories: u32,
    has_picture: bool,
    added_at: WallTime,
}

impl Pocket {
    pub(crate) async fn maps(&self, method: &str, route: &[&str], request: &Request) -> Reply {
        let within = |limit, what| {
            (request.body.len() <= limit).then_some(&request.body).ok_or(too_large(limit, what))
        };
        match (method, route) {
            ("GET", ["maps"]) => reply(built_in()?),
            ("POST", ["maps"]) => {
                let title = request.query::<MapUpload>()?.title.unwrap_or_default();
                self.keep_map(Upload::read(within(LARGEST_PACK, "map with its pictures")?, &title)?, request)
                    .await
            }
            ("POST", ["maps", name, "picture"]) => {
                let upload =
                    Upload::pictured(&*self.board(name).await?, within(LARGEST_PICTURE, "picture")?)?;
                self.keep_map(upload, request).await
            }
            ("GET", ["pictures" | "outlines", name]) => self.map_file(name).await,
            ("GET", ["shelves"]) => reply(MapShelves { shelves: vec![self.shelf().await?] }),
            ("POST", ["shelves", OWN_SHELF, "maps", name]) if is_map(name) => {
                let batch = self.device.begin();
                self.shelve(&batch, name, &*self.board(name).await?);
                batch.store().await.and(done())
            }
            // Tables and house rules that use the map keep it.
            ("DELETE", ["shelves", OWN_SHELF, "maps", name]) => {
                let batch = self.device.begin();
                batch.remove(&Span::only(&key(SHELF, name)));
                batch.store().await.and(done())
            }
            _ => needs_a_server(),
        }
    }

    pub(crate) async fn board(&self, name: &str) -> Result<Arc<Board>, Problem> {
        if is_map(name) { decode(&self.map_file(name).await?) } else { risk::built_in_board(name) }
    }

    async fn map_file(&self, name: &str) -> Reply {
        let absent = || ErrorCode::NotFound.because("This device doesn't have that map: add its file again.");
        self.device.file(&key(FILES, name)).await?.ok_or_else(absent)
    }

    async fn keep_map(&self, upload: Upload, request: &Request) -> Reply {
        let (MapUpload { replaces, .. }, batch) = (request.query()?, self.device.begin());
        upload.files.iter().for_each(|file| batch.put_file(&key(FILES, &file.name), &file.bytes));
        replaces.iter().for_each(|old| batch.remove(&Span::only(&key(SHELF, old))));
        self.shelve(&batch, &upload.name, &upload.board);
        batch.store().await.and(reply(upload.shown()))
    }

    fn shelve(&self, batch: &Batch, name: &str, board: &Board) {
        let shelved = Shelved {
            title: board.map.data().name.clone(),
            territories: board.map.territory_count() as u32,
            has_picture: board.artwork().any(|file| file.starts_with(PICTURE_PREFIX)),
            added_at: self.device.wall_time(),
        };
        batch.put_record(&key(SHELF, name), &shelved);
    }

    async fn shelf(&self) -> Result<MapShelf, Problem> {
        let mut maps = self.device.records::<Shelved>(&Span::under(SHELF)).await?;
        maps.sort_by_key(|(_, map)| Reverse(map.added_at));
        let shown = |(name, Shelved { title, territories, has_picture, added_at })| ShelvedMap {
            name,
            title,
            territories,
            has_picture,
            added_at: rfc_3339(added_at),
        };
        let maps = maps.into_iter().map(shown).collect();
        Ok(MapShelf { id: OWN_SHELF.into(), club: None, may_change: true, maps })
    }
}
