//! From a region picture's pixels to each territory's outline.
//!
//! A browser could do this too, but some add noise to the pixels that a script reads, and a shade is a territory.

use std::collections::BTreeMap;

use crate::wire::maps::MapOutlines;
use crate::wire::{ErrorCode, Problem};
use crownfield_risk::MapFile;

use super::regions::{Grid, NOBODY};

const FORMAT: u32 = 1;
/// Sides of pixels, in all. It bounds the work here, and what a phone has to draw.
const MOST_STEPS: usize = 400_000;
/// A shorter ring is a stray pixel or two.
const FEWEST_STEPS: usize = 8;
/// How far, in pixels, a straight line may stray from the ring.
const TOLERANCE: f32 = 0.3;
/// Straightening so many steps at a time keeps its cost linear.
const STRETCH: usize = 200;

type Point = (f32, f32);
type Offset = (isize, isize);

/// East, south, west, north: the step from a corner, and the pixel on that step's right.
const HEADINGS: [(Offset, Offset); 4] =
    [((1, 0), (0, 0)), ((0, 1), (-1, 0)), ((-1, 0), (-1, -1)), ((0, -1), (0, -1))];
const EAST: usize = 0;

pub fn trace(grid: &Grid, file: &MapFile) -> Result<MapOutlines, Problem> {
    let map = file.map();
    let number_of = |territory| u8::try_from(file.number(territory)?).ok().filter(|&number| number != NOBODY);
    let mut ids = [None; 256];
    for (territory, number) in map.territories().filter_map(|it| Some((it, number_of(it)?))) {
        ids[usize::from(number)] = Some(map.id(territory));
    }
    let mut walker = Walker { grid, tops_walked: vec![false; grid.numbers.len()], steps_left: MOST_STEPS };
    let mut rings = BTreeMap::<String, Vec<_>>::new();
    for (index, &number) in grid.numbers.iter().enumerate() {
        let Some(id) = ids[usize::from(number)] else { continue };
        let is_top = index.checked_sub(grid.width).is_none_or(|above| grid.numbers[above] != number);
        if is_top && !walker.tops_walked[index] {
            let ring = walker.round(index).ok_or_else(|| refusal("is too speckled to trace"))?;
            if ring.len() >= FEWEST_STEPS {
                rings.entry(id.into()).or_default().push(straightened(smoothed(&ring)));
            }
        }
    }
    if rings.len() * 2 < map.territory_count() {
        return Err(refusal("lacks most of the map's territories"));
    }
    Ok(MapOutlines { format: FORMAT, rings })
}

fn refusal(fault: &str) -> Problem {
    ErrorCode::AgainstTheRules.because(format!(
        "The region picture {fault}: paint each territory in the grey of its number, on white."
    ))
}

struct Walker<'a> {
    grid: &'a Grid,
    /// Every ring runs along the top of some pixel of its own, so these tell which rings are done.
    tops_walked: Vec<bool>,
    steps_left: usize,
}

impl Walker<'_> {
    /// The middle of each side, from the top of this pixel with its region on the right. `None` once out of steps.
    fn round(&mut self, pixel: usize) -> Option<Vec<Point>> {
        let (grid, number) = (self.grid, self.grid.numbers[pixel]);
        let start = ((pixel % grid.width) as isize, (pixel / grid.width) as isize);
        let ((mut x, mut y), mut heading, mut ring) = (start, EAST, Vec::new());
        while ring.is_empty() || ((x, y), heading) != (start, EAST) {
            self.steps_left = self.steps_left.checked_sub(1)?;
            if heading == EAST {
                self.tops_walked[y as usize * grid.width + x as usize] = true;
            }
            let (dx, dy) = HEADINGS[heading].0;
            ring.push((x as f32 + dx as f32 / 2.0, y as f32 + dy as f32 / 2.0));
            (x, y) = (x + dx, y + dy);
            let has_region =
                |heading: usize| grid.at(x + HEADINGS[heading].1.0, y + HEADINGS[heading].1.1) == number;
            let (left, right) = ((heading + 3) % 4, (heading + 1) % 4);
            heading = match (has_region(heading), has_region(left)) {
                (false, _) => right,
                (true, false) => heading,
                (true, true) => left,
            };
        }
        Some(ring)
    }
}

/// Irons out the staircase.
fn smoothed(ring: &[Point]) -> Vec<Point> {
    let blend = |at: usize| {
        let [before, here, after] = [ring.len() - 1, 0, 1].map(|ahead| ring[(at + ahead) % ring.len()]);
        ((before.0 + here.0 + after.0) / 3.0, (before.1 + here.1 + after.1) / 3.0)
    };
    (0..ring.len()).map(blend).collect()
}

fn straightened(mut ring: Vec<Point>) -> Vec<Point> {
    ring.push(ring[0]);
    let mut corners = Vec::new();
    for start in (0..ring.len() - 1).step_by(STRETCH) {
        keep_corners(&ring[start..ring.len().min(start + STRETCH + 1)], &mut corners);
    }
    let tenths = |pixels: f32| (pixels * 10.0).round() / 10.0;
    corners.into_iter().map(|(x, y)| (tenths(x), tenths(y))).collect()
}

/// Douglas-Peucker. The line's last point is left to the line that follows.
fn keep_corners(line: &[Point], corners: &mut Vec<Point>) {
    let (first, last) = (line[0], line[line.len() - 1]);
    let (dx, dy) = (last.0 - first.0, last.1 - first.1);
    let offset = |at: usize| {
        let (x, y) = (line[at].0 - first.0, line[at].1 - first.1);
        let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
        (x - along * dx).hypot(y - along * dy)
    };
    match (1..line.len() - 1).map(|at| (at, offset(at))).max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((farthest, offset)) if offset > TOLERANCE => {
            keep_corners(&line[..=farthest], corners);
            keep_corners(&line[farthest..], corners);
        }
        _ => corners.push(first),
    }
}
