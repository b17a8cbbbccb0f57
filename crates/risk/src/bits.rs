//! A set of small numbers that lives inline, so that using one never allocates.

use crate::Map;

const WORDS: usize = Map::MAX_TERRITORIES.div_ceil(64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    words: [u64; WORDS],
    /// Words in use: small maps never scan the rest.
    span: usize,
}

impl Bits {
    /// An empty set with room for the numbers below `size`.
    pub fn new(size: usize) -> Self {
        Self { words: [0; WORDS], span: size.div_ceil(64).max(1) }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.words.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    #[inline]
    pub fn clear(&mut self) {
        self.words = [0; WORDS];
    }

    #[inline]
    pub fn iter(&self) -> Iter<'_> {
        Iter { word: self.words[0], base: 0, rest: &self.words[1..self.span] }
    }
}

#[derive(Clone)]
pub(crate) struct Iter<'a> {
    word: u64,
    base: usize,
    rest: &'a [u64],
}

impl Iterator for Iter<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            let (&word, rest) = self.rest.split_first()?;
            (self.word, self.rest) = (word, rest);
            self.base += 64;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.base + bit)
    }
}
