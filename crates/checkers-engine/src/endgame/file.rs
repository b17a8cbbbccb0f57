//! A table on disk. `docs/endgames.md` describes the format.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::error::{Fault, TableError};
use super::index::Index;
use super::material::Material;
use super::table::Table;
use super::value::Score;

const MAGIC: [u8; 8] = *b"CROWNEND";
const VERSION: u32 = 1;
/// The magic, the version, the material and the number of long entries.
const FIXED_HEADER: usize = 20;
const LONG_ENTRY: usize = 6;
const CHECKSUM: usize = 4;
/// Entries under one checksum.
pub(super) const BLOCK: usize = 1024;
/// Stands for a distance that is too long for a byte, and is listed in the header.
const LONG: u8 = u8::MAX;

pub(super) fn folder(data: &Path) -> PathBuf {
    data.join("endgames")
}

pub(super) fn path(data: &Path, material: Material) -> PathBuf {
    folder(data).join(format!("{material}.table"))
}

fn encode(score: Score) -> u8 {
    score.plies().map_or(0, |plies| (plies + 1).min(LONG.into()) as u8)
}

fn material_bytes(material: Material) -> [u8; 4] {
    material.counts().map(|count| count as u8)
}

/// Covers the block's table and place too, so that a sound block in the wrong place is caught.
fn block_checksum(material: Material, block: usize, entries: &[u8]) -> [u8; CHECKSUM] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&material_bytes(material));
    hasher.update(&(block as u32).to_le_bytes());
    hasher.update(entries);
    hasher.finalize().to_le_bytes()
}

/// Writes under another name and renames, so that an interruption never leaves half a table.
pub(super) fn save(table: &Table, path: &Path) -> Result<(), TableError> {
    let unfinished = path.with_extension("part");
    let written = File::create(&unfinished).and_then(|file| {
        write(table, &mut BufWriter::with_capacity(1 << 20, &file))?;
        file.sync_all()?;
        fs::rename(&unfinished, path)
    });
    written.map_err(|error| {
        let _ = fs::remove_file(&unfinished);
        TableError::new(path, Fault::Unwritable(error))
    })
}

fn write(table: &Table, out: &mut impl Write) -> io::Result<()> {
    let (material, len) = (table.index.material(), table.index.len());
    let mut long = Vec::new();
    for (number, score) in table.scores(0..len).enumerate().filter(|&(_, score)| encode(score) == LONG) {
        long.extend((number as u32).to_le_bytes());
        long.extend(score.plies().unwrap_or_default().to_le_bytes());
    }
    let count = (long.len() / LONG_ENTRY) as u32;
    let header =
        [&MAGIC[..], &VERSION.to_le_bytes(), &material_bytes(material), &count.to_le_bytes(), &long].concat();
    out.write_all(&header)?;
    out.write_all(&crc32fast::hash(&header).to_le_bytes())?;
    for (block, first) in (0..len).step_by(BLOCK).enumerate() {
        let entries: Vec<u8> = table.scores(first..len.min(first + BLOCK)).map(encode).collect();
        out.write_all(&entries)?;
        out.write_all(&block_checksum(material, block, &entries))?;
    }
    out.flush()
}

/// A table whose header and length are sound. Its blocks are checked as they are read.
pub(super) struct TableFile {
    pub(super) path: PathBuf,
    pub(super) index: Index,
    /// The numbers, ascending, and distances of the entries marked [`LONG`].
    long: Vec<(u32, u16)>,
}

impl TableFile {
    pub(super) fn open(path: PathBuf, material: Material) -> Result<TableFile, TableError> {
        match File::open(&path).map_err(Fault::from).and_then(|file| read_header(file, material)) {
            Ok(long) => Ok(TableFile { path, index: Index::new(material), long }),
            Err(fault) => Err(TableError::new(&path, fault)),
        }
    }

    pub(super) fn read_block(&self, file: &mut File, block: usize) -> Result<[u8; BLOCK], Fault> {
        file.seek(SeekFrom::Start(
            header_size(self.long.len() as u64) + (block * (BLOCK + CHECKSUM)) as u64,
        ))?;
        self.next_block(file, block)
    }

    fn next_block(&self, reader: &mut impl Read, block: usize) -> Result<[u8; BLOCK], Fault> {
        let len = BLOCK.min(self.index.len() - block * BLOCK);
        let mut stored = [0; BLOCK + CHECKSUM];
        reader.read_exact(&mut stored[..len + CHECKSUM])?;
        if stored[len..len + CHECKSUM] != block_checksum(self.index.material(), block, &stored[..len]) {
            return Err(Fault::Damaged);
        }
        Ok(std::array::from_fn(|at| stored[at]))
    }

    pub(super) fn decode(&self, number: usize, entry: u8) -> Result<Score, Fault> {
        match entry {
            0 => Ok(Score::DRAW),
            LONG => match self.long.binary_search_by_key(&(number as u32), |long| long.0) {
                Ok(at) => Ok(Score::decided_in(self.long[at].1)),
                Err(_) => Err(Fault::Damaged),
            },
            _ => Ok(Score::decided_in(u16::from(entry) - 1)),
        }
    }

    /// Reads the whole file, and hands `visit` the number of each block's first entry and its entries.
    fn each_block(&self, mut visit: impl FnMut(usize, &[u8]) -> Result<(), Fault>) -> Result<(), TableError> {
        let mut read = || {
            let mut reader = BufReader::with_capacity(1 << 20, File::open(&self.path)?);
            reader.seek(SeekFrom::Start(header_size(self.long.len() as u64)))?;
            (0..self.index.len()).step_by(BLOCK).try_for_each(|first| {
                let entries = self.next_block(&mut reader, first / BLOCK)?;
                visit(first, &entries[..BLOCK.min(self.index.len() - first)])
            })
        };
        read().map_err(|fault| TableError::new(&self.path, fault))
    }

    pub(super) fn check(&self) -> Result<(), TableError> {
        self.each_block(|_, _| Ok(()))
    }

    pub(super) fn each_score(&self, mut visit: impl FnMut(usize, Score)) -> Result<(), TableError> {
        self.each_block(|first, entries| {
            for (number, &entry) in (first..).zip(entries) {
                visit(number, self.decode(number, entry)?);
            }
            Ok(())
        })
    }

    pub(super) fn load(&self) -> Result<Table, TableError> {
        let table = Table::drawn(self.index.material());
        self.each_score(|number, score| table.set(number, score))?;
        Ok(table)
    }
}

fn header_size(long_entries: u64) -> u64 {
    (FIXED_HEADER + CHECKSUM) as u64 + long_entries * LONG_ENTRY as u64
}

fn word(bytes: &[u8]) -> u32 {
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
}

fn read_header(mut file: File, material: Material) -> Result<Vec<(u32, u16)>, Fault> {
    let mut header = vec![0; FIXED_HEADER];
    file.read_exact(&mut header)?;
    if header[..8] != MAGIC || header[12..16] != material_bytes(material) {
        return Err(Fault::Damaged);
    }
    if word(&header[8..]) != VERSION {
        return Err(Fault::OtherVersion(word(&header[8..])));
    }
    let (size, entries) = (header_size(word(&header[16..]).into()), Index::new(material).len());
    match file.metadata()?.len().cmp(&(size + (entries + entries.div_ceil(BLOCK) * CHECKSUM) as u64)) {
        std::cmp::Ordering::Less => return Err(Fault::CutOff),
        std::cmp::Ordering::Greater => return Err(Fault::Damaged),
        std::cmp::Ordering::Equal => header.resize(size as usize, 0),
    }
    file.read_exact(&mut header[FIXED_HEADER..])?;
    let (covered, checksum) = header.split_at(header.len() - CHECKSUM);
    if crc32fast::hash(covered) != word(checksum) {
        return Err(Fault::Damaged);
    }
    let long = covered[FIXED_HEADER..].chunks_exact(LONG_ENTRY);
    Ok(long.map(|entry| (word(entry), u16::from_le_bytes([entry[4], entry[5]]))).collect())
}
