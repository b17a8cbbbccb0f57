//! The order in which retrograde analysis takes positions.

use super::value::Score;

/// Decided positions, in a bucket for each distance.
#[derive(Default)]
pub(super) struct Queue {
    buckets: Vec<Vec<u32>>,
    /// No bucket before this one holds anything.
    nearest: usize,
    waiting: usize,
}

impl Queue {
    #[inline]
    pub(super) fn push(&mut self, score: Score, side: usize, cell: usize) {
        let Some(plies) = score.plies().map(usize::from) else { return };
        if plies >= self.buckets.len() {
            self.buckets.resize_with(plies + 1, Vec::new);
        }
        self.buckets[plies].push((cell << 1 | side) as u32);
        self.nearest = if self.waiting == 0 { plies } else { self.nearest.min(plies) };
        self.waiting += 1;
    }

    pub(super) fn pop_nearest(&mut self) -> Option<(Score, Bucket)> {
        if self.waiting == 0 {
            return None;
        }
        self.nearest += self.buckets[self.nearest..].iter().position(|bucket| !bucket.is_empty())?;
        let entries = std::mem::take(&mut self.buckets[self.nearest]);
        self.waiting -= entries.len();
        Some((Score::decided_in(self.nearest as u16), Bucket { plies: self.nearest, entries }))
    }

    /// Gives an emptied bucket its memory back.
    pub(super) fn recycle(&mut self, mut bucket: Bucket) {
        bucket.entries.clear();
        self.buckets[bucket.plies] = bucket.entries;
    }
}

/// The positions of one distance.
pub(super) struct Bucket {
    plies: usize,
    entries: Vec<u32>,
}

impl Bucket {
    /// The side to move and the cell of each position.
    pub(super) fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.entries.iter().map(|&entry| (entry as usize & 1, entry as usize >> 1))
    }
}
