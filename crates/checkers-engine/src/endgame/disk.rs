//! Probes the built tables through a cache of blocks, so that they take little memory and open at once.

use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::MAX_PIECES;
use super::board::Board;
use super::error::{Fault, TableError};
use super::file::{self, BLOCK, TableFile};
use super::material::Material;
use super::value::Score;

/// 2 to this power blocks are cached: 64 MB at most.
const CACHE_BITS: u32 = 16;

struct OpenTable {
    table: TableFile,
    /// Opened on first use: a game needs few of the tables, and a process gets few file handles.
    handle: Mutex<Option<File>>,
    /// Once a block has failed its checksum, nothing more in the file is believed.
    failure: OnceLock<TableError>,
}

struct CachedBlock {
    key: u32,
    entries: [u8; BLOCK],
}

/// The tables found in a data folder.
pub(super) struct DiskTables {
    tables: Vec<Option<OpenTable>>,
    refused: Vec<TableError>,
    cache: Vec<Mutex<Option<Box<CachedBlock>>>>,
    pub(super) max_pieces: u32,
}

impl DiskTables {
    /// Looks for the tables of more than `above` pieces.
    pub(super) fn open(data: &Path, above: u32) -> DiskTables {
        let mut tables: Vec<_> = (0..Material::SLOTS).map(|_| None).collect();
        let (mut refused, mut max_pieces) = (Vec::new(), above);
        for material in (above + 1..=MAX_PIECES).flat_map(Material::all) {
            match TableFile::open(file::path(data, material), material) {
                Ok(table) => {
                    tables[material.slot()] =
                        Some(OpenTable { table, handle: Mutex::new(None), failure: OnceLock::new() });
                    max_pieces = material.pieces();
                }
                Err(error) if error.is_missing() => {}
                Err(error) => refused.push(error),
            }
        }
        let slots = if max_pieces > above { 1 << CACHE_BITS } else { 0 };
        DiskTables { tables, refused, cache: (0..slots).map(|_| Mutex::new(None)).collect(), max_pieces }
    }

    pub(super) fn problems(&self) -> impl Iterator<Item = &TableError> {
        self.refused.iter().chain(self.tables.iter().flatten().filter_map(|open| open.failure.get()))
    }

    pub(super) fn score(&self, board: Board) -> Option<Score> {
        let open =
            self.tables[board.material().slot()].as_ref().filter(|open| open.failure.get().is_none())?;
        let number = open.table.index.number(board);
        match self.entry(open, number).and_then(|entry| open.table.decode(number, entry)) {
            Ok(score) => Some(score),
            Err(fault) => {
                let _ = open.failure.set(TableError::new(&open.table.path, fault));
                None
            }
        }
    }

    fn entry(&self, open: &OpenTable, number: usize) -> Result<u8, Fault> {
        let block = number / BLOCK;
        let key = (block * Material::SLOTS + open.table.index.material().slot()) as u32;
        let slot = &self.cache[(key.wrapping_mul(0x9e37_79b1) >> (32 - CACHE_BITS)) as usize];
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cached) = slot.as_ref().filter(|cached| cached.key == key) {
            return Ok(cached.entries[number % BLOCK]);
        }
        let mut handle = open.handle.lock().unwrap_or_else(PoisonError::into_inner);
        let file = match &mut *handle {
            Some(file) => file,
            None => handle.insert(File::open(&open.table.path)?),
        };
        let entries = open.table.read_block(file, block)?;
        Ok(slot.insert(Box::new(CachedBlock { key, entries })).entries[number % BLOCK])
    }
}
