//! A map as people pass it round: a bare file, or a zip that holds one with its pictures.

use crate::wire::maps::MapOutlines;
use crate::wire::{ErrorCode, Problem};
use crownfield_risk::MapFile;

use super::archive::{Archive, Entry, is_archive, quoted, split};
use super::picture::{self, LARGEST_PICTURE};
use super::{outlines, regions};

/// Room for a map and two pictures, which are all that is ever unpacked.
pub const LARGEST_PACK: usize = MapFile::MAX_BYTES + 2 * LARGEST_PICTURE;

const PICTURE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "bmp", "webp"];
const MAPS_NAMED: usize = 5;

pub struct Pack {
    pub file: MapFile,
    pub picture: Option<Vec<u8>>,
    pub outlines: Option<MapOutlines>,
    pub warnings: Vec<String>,
    /// Why a picture was refused. The map plays without it.
    pub setbacks: Vec<String>,
}

impl Pack {
    /// `title` is the file's name, without its extension.
    pub fn read(bytes: &[u8], title: &str) -> Result<Self, Problem> {
        if !is_archive(bytes) {
            return Self::bare(bytes, title);
        }
        if bytes.len() > LARGEST_PACK {
            let most = LARGEST_PACK >> 20;
            return Err(ErrorCode::TooLarge.because(format!("The zip is over the limit of {most} MB.")));
        }
        let mut archive = Archive::open(bytes)?;
        let entries = archive.entries();
        let map = map_among(&entries, title)?;
        let mut pack = Self::bare(&archive.unpack(map, MapFile::MAX_BYTES)?, map.stem())
            .map_err(|fault| fault.error.because(format!("{}: {}", quoted(&map.name), fault.message)))?;
        pack.take_pictures(&mut archive, &entries, &map.folder)?;
        Ok(pack)
    }

    fn bare(bytes: &[u8], title: &str) -> Result<Self, Problem> {
        let code =
            if bytes.len() > MapFile::MAX_BYTES { ErrorCode::TooLarge } else { ErrorCode::AgainstTheRules };
        let file = MapFile::read(bytes, title).map_err(|fault| code.because(fault.to_string()))?;
        let warnings = file.warnings().iter().map(ToString::to_string).collect();
        Ok(Self { file, picture: None, outlines: None, warnings, setbacks: Vec::new() })
    }

    fn take_pictures(
        &mut self,
        archive: &mut Archive,
        entries: &[Entry],
        folder: &str,
    ) -> Result<(), Problem> {
        let regions = self.file.region_picture().and_then(|name| find(entries, folder, name));
        // People rename a picture, or save it in another format, and leave the map as it was.
        let stand_in = entries.iter().rfind(|entry| {
            entry.folder == folder
                && entry.ends_in(&PICTURE_EXTENSIONS)
                && regions.is_none_or(|regions| regions.name != entry.name)
        });
        let Some(picture) = self.file.picture().and_then(|name| find(entries, folder, name)).or(stand_in)
        else {
            self.warnings
                .extend(self.file.picture().map(|name| format!("The picture {} is missing.", quoted(name))));
            return Ok(());
        };
        let bytes = archive.unpack(picture, LARGEST_PICTURE)?;
        self.picture = self.unless_refused(picture, picture::check(&bytes).map(|()| bytes));
        match (regions, self.file.region_picture()) {
            (Some(regions), _) if self.picture.is_some() => {
                let grid = regions::read(&archive.unpack(regions, LARGEST_PICTURE)?);
                let traced = grid.and_then(|grid| outlines::trace(&grid, &self.file));
                self.outlines = self.unless_refused(regions, traced);
            }
            (None, Some(name)) => self.warnings.push(format!(
                "The region picture {} is missing, so territories are drawn as discs.",
                quoted(name)
            )),
            _ => {}
        }
        Ok(())
    }

    fn unless_refused<T>(&mut self, entry: &Entry, outcome: Result<T, Problem>) -> Option<T> {
        outcome
            .map_err(|fault| {
                self.setbacks.push(format!("{} is left out. {}", quoted(&entry.name), fault.message))
            })
            .ok()
    }
}

/// The only map, or the one that the archive is named after. Lux's counts too, so that it is refused by name.
fn map_among<'a>(entries: &'a [Entry], title: &str) -> Result<&'a Entry, Problem> {
    let maps: Vec<&Entry> = entries.iter().filter(|entry| entry.ends_in(&["map"])).collect();
    let chosen = match maps[..] {
        [] => entries.iter().find(|entry| entry.ends_in(&["luxb"])),
        [only] => Some(only),
        _ => maps.iter().copied().find(|map| map.stem().to_lowercase() == title.to_lowercase()),
    };
    chosen.ok_or_else(|| {
        let names: Vec<String> = maps.iter().take(MAPS_NAMED).map(|map| quoted(&map.name)).collect();
        ErrorCode::AgainstTheRules.because(match maps.len() {
            0 => "The zip holds no .map file.".into(),
            count => format!(
                "The zip holds {count} maps, such as {}. Unpack it, and choose one.",
                names.join(", ")
            ),
        })
    })
}

/// By its last part and in any case, since most maps are made on Windows. One beside the map comes first.
fn find<'a>(entries: &'a [Entry], folder: &str, path: &str) -> Option<&'a Entry> {
    let name = split(path).1.to_lowercase();
    entries
        .iter()
        .filter(|entry| entry.name.to_lowercase() == name)
        .min_by_key(|entry| entry.folder != folder)
}
