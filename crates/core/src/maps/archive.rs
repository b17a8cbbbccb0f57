//! A zip archive, read in memory. Its paths are only compared, and never reach the file system.

use std::io::{Cursor, Read};

use crate::wire::{ErrorCode, Problem};
use zip::ZipArchive;
use zip::result::ZipError;

const MOST_ENTRIES: usize = 1_000;
const QUOTED_CHARACTERS: usize = 80;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub struct Entry {
    index: usize,
    pub folder: String,
    pub name: String,
}

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// A path's folder and its last part, whichever way its slashes lean.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once(['/', '\\']).unwrap_or(("", path))
}

/// Keeps a stranger's file name short, and from speaking to a terminal.
pub fn quoted(name: &str) -> String {
    format!("{:?}", name.chars().take(QUOTED_CHARACTERS).collect::<String>())
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if zip.len() > MOST_ENTRIES {
            return Err(
                ErrorCode::TooLarge.because(format!("The zip is over the limit of {MOST_ENTRIES} files."))
            );
        }
        Ok(Self(zip))
    }

    /// Without folders, and without the hidden twin that macOS gives each file.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |index| {
            let path = self.0.name_for_index(index)?.ok()?;
            let (folder, name) = split(&path);
            (!name.is_empty() && !name.starts_with("._")).then(|| Entry {
                index,
                folder: folder.into(),
                name: name.into(),
            })
        };
        (0..self.0.len()).filter_map(entry).collect()
    }

    /// Stops at `most` bytes, whatever size the archive claims.
    pub fn unpack(&mut self, entry: &Entry, most: usize) -> Result<Vec<u8>, Problem> {
        let name = quoted(&entry.name);
        let file = self.0.by_index(entry.index).map_err(|error| match error {
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                ErrorCode::AgainstTheRules.because(format!(
                    "In the zip, {name} has a password or an unusual compression. Unpack it, and choose its files."
                ))
            }
            _ => damaged(),
        })?;
        let mut bytes = Vec::new();
        file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        if bytes.len() > most {
            let megabytes = most >> 20;
            return Err(ErrorCode::TooLarge
                .because(format!("{name} unpacks to more than the limit of {megabytes} MB.")));
        }
        Ok(bytes)
    }
}

impl Entry {
    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }

    pub fn ends_in(&self, extensions: &[&str]) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&&*own.to_lowercase()))
    }
}

fn damaged() -> Problem {
    ErrorCode::AgainstTheRules.because("The zip is cut off or damaged: download it again.")
}
