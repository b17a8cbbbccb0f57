//! What each release stored, served and accepted, which every later one must keep.
//!
//! A release's binary wrote everything in its folder of `data`. Never make it again: add a folder for each new release.

mod browser;
mod certificates;
mod commands;
mod community;
mod openapi;
mod records;
mod stores;
mod tables;

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug)]
enum Release {
    V0_1_0,
    V0_1_1,
}

impl Release {
    const ALL: [Self; 2] = [Self::V0_1_0, Self::V0_1_1];

    fn sample(self, name: &str) -> PathBuf {
        let folder = match self {
            Self::V0_1_0 => "0.1.0",
            Self::V0_1_1 => "0.1.1",
        };
        [env!("CARGO_MANIFEST_DIR"), "tests/operations/data", folder, name].iter().collect()
    }

    fn text(self, name: &str) -> String {
        std::fs::read_to_string(self.sample(name)).unwrap()
    }

    fn json(self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    fn unzip(self, name: &str, into: &Path) {
        let file = std::fs::File::open(self.sample(name)).unwrap();
        zip::ZipArchive::new(file).unwrap().extract(into).unwrap();
    }
}
