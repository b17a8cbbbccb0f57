//! Solves a material and its mirror, one placement of the men at a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::board::{MAN_SQUARES, rows_advanced, turned};
use super::index::subsets;
use super::kings::Placements;
use super::material::Material;
use super::subgame::{Context, Solver};
use super::table::{Table, Tables};

/// About how many positions a thread takes on at a time.
const BATCH: usize = 1 << 16;

/// Solves every table of up to this many pieces on the calling thread.
pub(super) fn solve_up_to(pieces: u32) -> Tables {
    let mut solved = Tables::new();
    while solve_next(pieces, &mut solved) {}
    solved
}

/// Adds the first pair of those tables that is lacking, and says whether one was.
pub(super) fn solve_next(pieces: u32, solved: &mut Tables) -> bool {
    let lacking = (2..=pieces).flat_map(Material::pairs).find(|&material| solved.get(material).is_none());
    let pair = lacking.map(|material| solve_pair(material, solved, 1, &|_| ()));
    pair.into_iter().flatten().for_each(|table| solved.insert(table));
    lacking.is_some()
}

/// Adds a material and all that crowning can make of it, on the calling thread. Smaller tables must be there.
pub(super) fn solve_with_crownings(material: Material, solved: &mut Tables) {
    if solved.get(material).is_none() {
        let crowned = material.with_mirror().into_iter().filter_map(Material::after_crowning);
        crowned.for_each(|crowned| solve_with_crownings(crowned, solved));
        let pair = solve_pair(material.max(material.mirror()), solved, 1, &|_| ());
        pair.into_iter().for_each(|table| solved.insert(table));
    }
}

/// The tables of [`Material::with_mirror`]. `advance` hears how many more positions are done.
pub(super) fn solve_pair(
    material: Material,
    solved: &Tables,
    threads: usize,
    advance: &(dyn Fn(u64) + Sync),
) -> Vec<Table> {
    let tables: Vec<Table> = material.with_mirror().into_iter().map(Table::drawn).collect();
    let kings = material.kings.map(Placements::new);
    let context =
        Context { tables: [&tables[0], &tables[tables.len() - 1]], kings: [&kings[0], &kings[1]], solved };
    let mut solvers: Vec<Solver> = (0..threads.max(1)).map(|_| Solver::default()).collect();
    for level in levels(material).iter().rev().filter(|level| !level.is_empty()) {
        solve_level(&context, level, &mut solvers, advance);
    }
    tables
}

/// The placements of the men, by how many steps they have taken in all. A step leads to the next level.
fn levels(material: Material) -> Vec<Vec<[u32; 2]>> {
    let symmetric = material == material.mirror();
    let mut levels = vec![Vec::new(); 7 * (material.men[0] + material.men[1]) + 1];
    let theirs = subsets(material.men[1], MAN_SQUARES[1]);
    for ours in subsets(material.men[0], MAN_SQUARES[0]) {
        let our_steps = rows_advanced(ours);
        for men in theirs.iter().filter(|&theirs| ours & theirs == 0).map(|&theirs| [ours, theirs]) {
            // A subgame has both sides to move, so in a table that is its own mirror it covers two placements.
            if !symmetric || men <= turned(men) {
                levels[our_steps + rows_advanced(men[1].reverse_bits())].push(men);
            }
        }
    }
    levels
}

/// The subgames of one level don't lead to each other, so threads share them out.
fn solve_level(
    context: &Context,
    level: &[[u32; 2]],
    solvers: &mut [Solver],
    advance: &(dyn Fn(u64) + Sync),
) {
    let symmetric = std::ptr::eq(context.tables[0], context.tables[1]);
    let per_side = context.tables[0].index.with_men(level[0]).len();
    let batches: Vec<_> = level.chunks(BATCH.div_ceil(per_side)).collect();
    let next = AtomicUsize::new(0);
    let work = |solver: &mut Solver| {
        while let Some(batch) = batches.get(next.fetch_add(1, Relaxed)) {
            batch.iter().for_each(|&men| solver.solve(context, men));
            let sides: usize =
                batch.iter().map(|&men| if symmetric && men == turned(men) { 1 } else { 2 }).sum();
            advance((sides * per_side) as u64);
        }
    };
    thread::scope(|scope| {
        let mut solvers = solvers.iter_mut().take(batches.len());
        let own = solvers.next();
        for solver in solvers {
            // A thread that can't be started only leaves more batches for the others.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(solver));
        }
        own.into_iter().for_each(work);
    });
}
