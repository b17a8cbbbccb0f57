//! Building, resuming and distrusting tables on disk, on three pieces to keep it quick.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;

use tempfile::{TempDir, tempdir};

use crate::endgame::build::{build_sizes, lock};
use crate::endgame::disk::DiskTables;
use crate::endgame::file::{self, TableFile};
use crate::endgame::index::Index;
use crate::endgame::material::Material;
use crate::endgame::table::Table;
use crate::endgame::value::Score;
use crate::endgame::{Progress, TableError, built_in_tables};

const MIXED: Material = Material { men: [1, 0], kings: [1, 1] };

#[derive(Debug, Default)]
struct Report {
    planned: u64,
    solved: u64,
    kept: u64,
    replaced: Vec<String>,
}

fn build(data: &Path) -> Result<Report, TableError> {
    let report = Mutex::new(Report::default());
    build_sizes(data, 2..=3, NonZeroUsize::new(3).unwrap(), &|progress| {
        let mut report = report.lock().unwrap();
        match progress {
            Progress::Planned(count) => report.planned = count,
            Progress::Solved(count) => report.solved += count,
            Progress::Kept(count) => report.kept += count,
            Progress::Replacing(error) => report.replaced.push(error.to_string()),
        }
    })?;
    Ok(report.into_inner().unwrap())
}

fn built() -> TempDir {
    let data = tempdir().unwrap();
    let report = build(data.path()).unwrap();
    assert_eq!((report.planned, report.solved, report.kept), (199_520, 199_520, 0));
    data
}

/// Probes every position of a material, checks each answer, and counts those left unanswered.
fn unanswered(disk: &DiskTables, material: Material) -> usize {
    let index = Index::new(material);
    let answers = (0..index.len()).map(|number| index.board(number)).map(|board| (board, disk.score(board)));
    answers
        .inspect(|&(board, score)| assert!(score.is_none() || score == built_in_tables().score(board)))
        .filter(|(_, score)| score.is_none())
        .count()
}

#[test]
fn built_tables_answer_as_the_ones_in_memory_do() {
    let data = built();
    let disk = DiskTables::open(data.path(), 1);
    assert_eq!(disk.max_pieces, 3);
    assert!((2..=3).flat_map(Material::all).all(|material| unanswered(&disk, material) == 0));
    assert_eq!(disk.problems().count(), 0);
}

#[test]
fn an_interrupted_build_resumes() {
    let data = built();
    let path = file::path(data.path(), MIXED);
    let whole = fs::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    fs::write(path.with_extension("part"), &whole[..100]).unwrap();

    let report = build(data.path()).unwrap();
    assert_eq!(report.solved, 2 * Index::new(MIXED).len() as u64);
    assert_eq!(report.solved + report.kept, report.planned);
    assert_eq!(fs::read(&path).unwrap(), whole);
    assert!(!path.with_extension("part").exists());
}

#[test]
fn damage_is_found_never_believed_and_repaired() {
    let data = built();
    let path = file::path(data.path(), MIXED);
    let whole = fs::read(&path).unwrap();
    let flipped = |at: usize| {
        let mut bytes = whole.clone();
        bytes[at] ^= 2;
        bytes
    };
    let mut swapped_blocks = whole.clone();
    swapped_blocks[24..24 + 2 * 1028].rotate_left(1028);
    let cases = [
        (Vec::new(), "cut off"),
        (whole[..whole.len() - 1].to_vec(), "cut off"),
        ([&whole[..], &[0]].concat(), "damaged"),
        (flipped(0), "damaged"),
        (flipped(8), "format 3"),
        (flipped(19), "cut off"),
        (flipped(21), "damaged"),
        (flipped(whole.len() / 2), "damaged"),
        (flipped(whole.len() - 1), "damaged"),
        (swapped_blocks, "damaged"),
        (fs::read(file::path(data.path(), MIXED.mirror())).unwrap(), "damaged"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, bytes).unwrap();
        let disk = DiskTables::open(data.path(), 1);
        assert!(unanswered(&disk, MIXED) > 0);
        assert!(disk.problems().next().unwrap().to_string().contains(cause), "{cause}");
        assert_eq!(disk.score(Index::new(MIXED).board(0)), None);

        assert_eq!(build(data.path()).unwrap().replaced.len(), 1);
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_table_cut_off_while_in_use_stops_answering() {
    let data = built();
    let disk = DiskTables::open(data.path(), 1);
    assert!(disk.score(Index::new(MIXED).board(0)).is_some());
    fs::File::options().write(true).open(file::path(data.path(), MIXED)).unwrap().set_len(2000).unwrap();
    assert!(unanswered(&disk, MIXED) > 0);
    assert_eq!(disk.problems().count(), 1);
}

#[test]
fn a_second_build_in_one_folder_is_refused() {
    let data = tempdir().unwrap();
    let _first = lock(&file::folder(data.path())).unwrap();
    assert!(build(data.path()).unwrap_err().to_string().contains("another build"));
}

/// A table that holds every distance from 0 to 399 plies, some too long for a byte, and draws.
fn every_distance() -> Table {
    let table = Table::drawn(Material { men: [1, 0], kings: [0, 1] });
    (0..400).for_each(|plies| table.set(2 * usize::from(plies), Score::decided_in(plies)));
    table
}

#[test]
fn format_1_is_written_and_read_as_it_always_was() {
    let (data, table) = (tempdir().unwrap(), every_distance());
    let path = data.path().join("sample.table");
    file::save(&table, &path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), include_bytes!("format-1.table"));

    let read = TableFile::open(path, table.index.material()).unwrap().load().unwrap();
    assert!(read.scores(0..868).eq(table.scores(0..868)));
}
