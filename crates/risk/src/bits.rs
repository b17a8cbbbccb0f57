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

/// A set of few numbers, kept as just those words of a [`Bits`] that hold any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sparse {
    /// Apart from the rest, because on most maps it is the only one.
    first: Word,
    rest: Vec<Word>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Word {
    place: usize,
    bits: u64,
}

impl Sparse {
    pub fn new(numbers: impl Iterator<Item = usize>) -> Self {
        let mut set = Bits::new(Map::MAX_TERRITORIES);
        numbers.for_each(|number| set.insert(number));
        let mut words =
            (0..).zip(set.words).map(|(place, bits)| Word { place, bits }).filter(|word| word.bits != 0);
        Self { first: words.next().unwrap_or_default(), rest: words.collect() }
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        let holds = |word: &Word| (word.place == index / 64) & (word.bits >> (index % 64) & 1 == 1);
        holds(&self.first) || self.rest.iter().any(holds)
    }

    /// One step of a flood: its numbers that are `within` and not yet `seen` become seen, and `open`.
    #[inline]
    pub fn spread(&self, within: &Bits, seen: &mut Bits, open: &mut Bits) {
        for &Word { place, bits } in std::iter::once(&self.first).chain(&self.rest) {
            let new = bits & within.words[place] & !seen.words[place];
            seen.words[place] |= new;
            open.words[place] |= new;
        }
    }

    /// Its numbers that `other` lacks, rising.
    #[inline]
    pub fn without<'a>(&'a self, other: &'a Bits) -> impl Iterator<Item = usize> + Clone + 'a {
        let lacking = |word: &Word| Word { bits: word.bits & !other.words[word.place % WORDS], ..*word };
        let (mut word, mut rest) = (lacking(&self.first), self.rest.iter());
        std::iter::from_fn(move || {
            while word.bits == 0 {
                word = lacking(rest.next()?);
            }
            let bit = word.bits.trailing_zeros() as usize;
            word.bits &= word.bits - 1;
            Some(word.place * 64 + bit)
        })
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
