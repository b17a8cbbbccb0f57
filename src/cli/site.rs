//! `crownfield site`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use crate::output;
use crate::page::{self, SITE_FRONT_PAGE};

const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
/// How a site's own front page is known again.
const MARK: &str = "data-crownfield-site";

#[derive(clap::Args)]
pub struct Site {
    /// The folder to write to: a new or empty one, or an earlier site to bring up to date
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Site {
    pub fn run(self) -> Result<ExitCode> {
        let (folder, shown) = (&self.folder, self.folder.display());
        let mut paths: Vec<String> = page::paths().filter(|path| path != INDEX).collect();
        check_overwrites_nothing(folder, &paths)?;
        // A visitor who comes meanwhile must not be told of files that aren't there yet.
        paths.sort_by_key(|path| [SITE_FRONT_PAGE, SERVICE_WORKER].iter().position(|last| last == path));
        let mut size = 0;
        for path in &paths {
            let file = page::find(path).with_context(|| format!("the program lacks {path}"))?;
            let place = folder.join(name_of(path));
            write(&place, &file.bytes).with_context(|| format!("can't write {}", place.display()))?;
            size += file.bytes.len();
        }
        writeln!(
            output::stdout(),
            "Wrote {} files, {:.1} MB, to {shown}. Put them in any folder of a web host, and open its address.",
            paths.len(),
            size as f64 / 1e6
        )?;
        Ok(ExitCode::SUCCESS)
    }
}

fn name_of(path: &str) -> &str {
    if path == SITE_FRONT_PAGE { INDEX } else { path }
}

/// An earlier site's files stay where they aren't replaced, for the pages that are still open on it.
fn check_overwrites_nothing(folder: &Path, paths: &[String]) -> Result<()> {
    if fs::read_to_string(folder.join(INDEX)).is_ok_and(|page| page.contains(MARK)) {
        return Ok(());
    }
    // The same bytes are left by a run that was cut short.
    let is_another = |path: &&String| {
        let here = fs::read(folder.join(name_of(path)));
        here.is_ok_and(|here| page::find(path).is_none_or(|file| *file.bytes != here))
    };
    if let Some(path) = paths.iter().find(is_another) {
        let (folder, name) = (folder.display(), name_of(path));
        bail!(
            "{folder} already has a file {name} that isn't a Crownfield site's: name a new or empty folder"
        );
    }
    Ok(())
}

/// Whole or not at all, since a host may be serving the folder.
fn write(place: &Path, bytes: &[u8]) -> std::io::Result<()> {
    place.parent().map_or(Ok(()), fs::create_dir_all)?;
    let unfinished = place.with_extension("unfinished");
    fs::write(&unfinished, bytes).and_then(|()| fs::rename(&unfinished, place))
}
