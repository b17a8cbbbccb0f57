//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::network::Evaluation;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    None,
    Lower,
    Upper,
    Exact,
}

/// From the low bit: score 15, half the evaluation 11, doubt 4, depth 7, move 5, bound 2, age 2, and 18 of the key.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

const NO_MOVE: usize = 31;
const EVALUATION_SHIFT: u32 = 15;
const DOUBT_SHIFT: u32 = 26;
const DEPTH_SHIFT: u32 = 30;
const MOVE_SHIFT: u32 = 37;
const BOUND_SHIFT: u32 = 42;
const AGE_SHIFT: u32 = 44;
const KEY_SHIFT: u32 = 46;

impl Entry {
    /// `best` is an index into the position's moves, so a clash of keys can't make an illegal move.
    #[inline(always)]
    pub(super) fn new(
        score: i32,
        evaluation: Evaluation,
        depth: i32,
        best: Option<usize>,
        bound: Bound,
    ) -> Self {
        Self(
            score as u64 & 0x7FFF
                | ((evaluation.score >> 1) as u64 & 0x7FF) << EVALUATION_SHIFT
                | u64::from(evaluation.doubt) << DOUBT_SHIFT
                | (depth.clamp(0, 127) as u64) << DEPTH_SHIFT
                | (best.unwrap_or(NO_MOVE).min(NO_MOVE) as u64) << MOVE_SHIFT
                | (bound as u64) << BOUND_SHIFT,
        )
    }

    /// The bits from `low` up to `high`, as a signed number.
    fn signed(self, low: u32, high: u32) -> i32 {
        (self.0 as i32) << (32 - high) >> (32 - high + low)
    }

    pub(super) fn score(self) -> i32 {
        self.signed(0, EVALUATION_SHIFT)
    }

    pub(super) fn evaluation(self) -> Evaluation {
        let doubt = (self.0 >> DOUBT_SHIFT) as u8 & Evaluation::MAX_DOUBT;
        Evaluation { score: 2 * self.signed(EVALUATION_SHIFT, DOUBT_SHIFT), doubt }
    }

    pub(super) fn depth(self) -> i32 {
        (self.0 >> DEPTH_SHIFT & 127) as i32
    }

    pub(super) fn best(self) -> Option<usize> {
        Some((self.0 >> MOVE_SHIFT) as usize & NO_MOVE).filter(|&index| index != NO_MOVE)
    }

    /// Whether the true score is known to be at least the entry's (`upward`), or at most.
    pub(super) fn settles(self, upward: bool) -> bool {
        self.0 >> BOUND_SHIFT & if upward { Bound::Lower } else { Bound::Upper } as u64 != 0
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// Held back while a large table is made, so that the rest of the program isn't left with nothing.
const HEADROOM: usize = 64 << 20;

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    /// Halves the size until the system grants it.
    pub(crate) fn new(bytes: usize) -> Self {
        let mut headroom = Vec::<u8>::new();
        let _ = headroom.try_reserve_exact(if bytes > HEADROOM { HEADROOM } else { 0 });
        let (mut buckets, mut count) = (Vec::new(), (bytes / size_of::<Bucket>()).max(1));
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        drop(std::hint::black_box(headroom));
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks the entries so far as the first to replace.
    pub(crate) fn age(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        let count = self.buckets.len() as u64;
        // The same product either way, but a small machine would call a function for the wide one.
        let index = if usize::BITS > 32 {
            ((u128::from(key) * u128::from(count)) >> 64) as u64
        } else {
            ((key >> 32) * count + (((key & u64::from(u32::MAX)) * count) >> 32)) >> 32
        };
        &self.buckets[index as usize]
    }

    /// Never zero, which marks an empty slot.
    #[inline(always)]
    fn check(key: u64) -> u64 {
        (key & u64::MAX >> KEY_SHIFT).max(1)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_bucket.cast());
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let mut found = 0;
        for slot in self.bucket(key).0.iter().rev() {
            let word = slot.load(Relaxed);
            found = select_unpredictable(word >> KEY_SHIFT == Self::check(key), word, found);
        }
        (found != 0).then_some(Entry(found))
    }

    /// Replaces the position's own entry, or else the shallowest and oldest of its bucket.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let slots = &self.bucket(key).0;
        let mut least = i32::MAX;
        for (index, slot) in slots.iter().enumerate() {
            let word = slot.load(Relaxed);
            let searches_ago = (self.age.wrapping_sub(word >> AGE_SHIFT) % 4) as i32;
            let worth = if word >> KEY_SHIFT == Self::check(key) {
                -100
            } else {
                Entry(word).depth() - 6 * searches_ago
            };
            least = least.min(worth * 4 + index as i32);
        }
        slots[(least & 3) as usize]
            .store(entry.0 | self.age << AGE_SHIFT | Self::check(key) << KEY_SHIFT, Relaxed);
    }
}
