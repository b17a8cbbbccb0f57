//! The page's files: its build, and the data that its module fetches, which the program already holds.

use std::borrow::Cow;
use std::io::Write;
use std::sync::{LazyLock, OnceLock};

use crownfield_core::supplies::{CHECKERS_NETWORK, SMALL, Supply};
use flate2::Compression;
use flate2::write::GzEncoder;
use rust_embed::{Embed, EmbeddedFile};
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "web/dist"]
struct Build;

/// The front page for a plain host. A server's has addresses from its root, and expects an API.
pub const SITE_FRONT_PAGE: &str = "site.html";

pub struct File {
    pub bytes: Cow<'static, [u8]>,
    pub media_type: String,
    pub digest: [u8; 32],
}

impl From<EmbeddedFile> for File {
    fn from(EmbeddedFile { data, metadata }: EmbeddedFile) -> Self {
        Self { bytes: data, media_type: metadata.mimetype().into(), digest: metadata.sha256_hash() }
    }
}

/// It is named by its content, as `web/build/supplies.ts` expects, and packed, since a plain host may not compress it.
struct Packed {
    supply: &'static Supply,
    path: String,
    digest: [u8; 32],
    bytes: OnceLock<Vec<u8>>,
}

static SUPPLIES: LazyLock<Vec<Packed>> = LazyLock::new(|| {
    let pack = |supply: &'static Supply| {
        let digest: [u8; 32] = Sha256::digest((supply.bytes)()).into();
        let stem = supply.file.split('.').next().unwrap_or_default();
        let path = format!("assets/{stem}-{}.bin", hex::encode(&digest[..6]));
        Packed { supply, path, digest, bytes: OnceLock::new() }
    };
    SMALL.iter().chain([&CHECKERS_NETWORK]).map(pack).collect()
});

pub fn paths() -> impl Iterator<Item = String> {
    Build::iter().map(String::from).chain(SUPPLIES.iter().map(|packed| packed.path.clone()))
}

/// The first call for one of the module's files takes a tenth of a second.
pub fn find(path: &str) -> Option<File> {
    if path.split(['/', '\\']).any(|part| part.is_empty() || part == "..") {
        return None;
    }
    built(path).map(File::from).or_else(|| {
        let Packed { supply, digest, bytes, .. } = SUPPLIES.iter().find(|packed| packed.path == path)?;
        let bytes = Cow::from(bytes.get_or_init(|| gzip((supply.bytes)())));
        Some(File { bytes, media_type: "application/octet-stream".into(), digest: *digest })
    })
}

fn built(path: &str) -> Option<EmbeddedFile> {
    #[cfg(debug_assertions)]
    if let Some(folder) = std::env::var_os("CROWNFIELD_PAGE_DIR") {
        return rust_embed::utils::read_file_from_fs(&std::path::Path::new(&folder).join(path)).ok();
    }
    Build::get(path)
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(bytes).and_then(|()| packer.finish()).expect("memory takes any write")
}
