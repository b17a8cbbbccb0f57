//! An upload as the files that a store keeps.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::{Pack, picture};
use crate::games::Board;
use crate::wire::maps::UploadedMap;
use crate::wire::{ErrorCode, Problem};

pub const MAP_PREFIX: &str = "upload-";
pub const PICTURE_PREFIX: &str = "picture-";
pub const OUTLINES_PREFIX: &str = "outlines-";

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredMap<'a> {
    format: u32,
    #[serde(borrow)]
    map: &'a RawValue,
}

pub struct Upload {
    /// What the `map` option takes.
    pub name: String,
    pub board: Arc<Board>,
    pub warnings: Vec<String>,
    pub setbacks: Vec<String>,
    /// To be stored. The map's own comes last, so that it is never there without its artwork.
    pub files: Vec<NewFile>,
}

pub struct NewFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl NewFile {
    pub fn of(prefix: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{prefix}{}", hex::encode(&Sha256::digest(&bytes)[..20])), bytes }
    }
}

impl Upload {
    /// Takes a map file or a pack.
    pub fn read(file: &[u8], title: &str) -> Result<Self, Problem> {
        let Pack { file, picture, outlines, warnings, setbacks } = Pack::read(file, title)?;
        let picture = picture.map(|bytes| NewFile::of(PICTURE_PREFIX, bytes));
        let outlines = outlines.map(|it| NewFile::of(OUTLINES_PREFIX, to_json(&it)));
        let name_of = |file: &Option<NewFile>| file.as_ref().map(|file| file.name.clone());
        let board = Board::outlined(file.map(), name_of(&picture), name_of(&outlines));
        Ok(Self { warnings, setbacks, ..Self::of(board, picture.into_iter().chain(outlines)) })
    }

    /// The same map with a picture is another upload, under another name.
    pub fn pictured(board: &Board, picture: &[u8]) -> Result<Self, Problem> {
        picture::check(picture)?;
        let picture = NewFile::of(PICTURE_PREFIX, picture.to_vec());
        let board = Board::outlined(&board.map, Some(picture.name.clone()), board.outlines.clone());
        Ok(Self::of(board, [picture]))
    }

    fn of(board: Arc<Board>, artwork: impl IntoIterator<Item = NewFile>) -> Self {
        let file = NewFile::of(MAP_PREFIX, to_json(&StoredMap { format: FORMAT, map: board.stored() }));
        let (name, files) = (file.name.clone(), artwork.into_iter().chain([file]).collect());
        Self { name, board, warnings: Vec::new(), setbacks: Vec::new(), files }
    }

    pub fn shown(self) -> UploadedMap {
        let Self { name, board, warnings, setbacks, .. } = self;
        UploadedMap { name, map: board.to_wire(), warnings, setbacks }
    }
}

pub fn is_map(file: &str) -> bool {
    file.starts_with(MAP_PREFIX)
}

pub fn decode(bytes: &[u8]) -> Result<Arc<Board>, Problem> {
    let stored = serde_json::from_slice::<StoredMap>(bytes).ok().filter(|stored| stored.format == FORMAT);
    stored.and_then(|stored| Board::from_stored(stored.map.get()).ok()).ok_or_else(|| {
        ErrorCode::Damaged.because("That map is damaged, or is a newer Crownfield's: upload its file again.")
    })
}

fn to_json(data: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(data).expect("a map is plain data")
}
