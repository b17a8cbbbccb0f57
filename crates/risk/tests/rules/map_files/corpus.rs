//! Whole files with known answers. Other people's files are read from `$CROWNFIELD_CORPUS`.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::{env, fs, io};

use crownfield_risk::MapFile;

/// Checks each row of a folder's `EXPECTED.tsv`, and returns how many there are.
fn check_listed(folder: &Path) -> usize {
    let list = fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    let mut rows = list.lines().map(|row| row.split('\t'));
    let columns = rows.next().unwrap();
    let rows: Vec<HashMap<&str, &str>> = rows.map(|row| columns.clone().zip(row).collect()).collect();
    for row in &rows {
        match (MapFile::read(&fs::read(folder.join(row["file"])).unwrap(), ""), row["status"]) {
            (Ok(file), "ok") => {
                let map = file.map();
                let ends = map.territories().flat_map(|a| map.neighbours(a).iter().map(move |&b| (a, b)));
                let one_way = ends.clone().filter(|&(a, b)| !map.leads(b, a)).count();
                let pairs = ends.filter(|&(a, b)| a < b || !map.leads(b, a)).count();
                let found = [map.territory_count(), map.continents().len(), pairs, one_way];
                let wanted = ["territories", "continents", "borders", "one_way"].map(|name| row[name]);
                assert_eq!(found.map(|it| it.to_string()), wanted, "{row:?}");
            }
            (Err(fault), "error") => {
                let names =
                    row.get("must_name").copied().unwrap_or_else(|| row["quirks"].split_once(':').unwrap().1);
                assert!(names.split(',').all(|name| fault.to_string().contains(name)), "{row:?}: {fault}");
                assert!(fault.line().is_some(), "{fault}");
            }
            (other, _) => panic!("{row:?} was read as {other:?}"),
        }
    }
    rows.len()
}

#[test]
fn typed_maps_give_their_figures() {
    assert_eq!(check_listed(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/data/typed")), 6);
}

#[test]
fn community_maps_give_their_figures() {
    let Some(corpus) = env::var_os("CROWNFIELD_CORPUS") else {
        assert!(env::var_os("CI").is_none(), "CROWNFIELD_CORPUS must be set in CI");
        // Written past the test runner's capture, which would hide it.
        let _ = writeln!(io::stderr(), "skipped: community_maps_give_their_figures needs CROWNFIELD_CORPUS");
        return;
    };
    assert!(check_listed(&Path::new(&corpus).join("risk/maps")) >= 14);
}
