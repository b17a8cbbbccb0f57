//! A set of numbers that mostly come in a row, such as the days of a streak.

use serde::{Deserialize, Serialize};

/// Each run is its first and last number. They rise, and no two touch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Runs(Vec<(u32, u32)>);

impl Runs {
    pub fn insert(&mut self, number: u32) {
        let from = self.0.partition_point(|&(_, last)| last.saturating_add(1) < number);
        let to = self.0.partition_point(|&(first, _)| first <= number.saturating_add(1));
        let touching = self.0[from..to].iter();
        let joined =
            touching.fold((number, number), |(low, high), &(first, last)| (low.min(first), high.max(last)));
        self.0.splice(from..to, [joined]);
    }

    pub fn contains(&self, number: u32) -> bool {
        self.run_of(number).is_some()
    }

    /// How many are in the run that holds this number.
    pub fn run_of(&self, number: u32) -> Option<u32> {
        let &(first, last) = self.0.get(self.0.partition_point(|&(_, last)| last < number))?;
        (first <= number).then(|| last - first + 1)
    }

    /// Of days: how many in a row, up to today or yesterday.
    pub fn streak(&self, today: u32) -> u32 {
        self.run_of(today).or_else(|| self.run_of(today.checked_sub(1)?)).unwrap_or(0)
    }

    pub fn longest(&self) -> u32 {
        self.0.iter().map(|(first, last)| last - first + 1).max().unwrap_or(0)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|(first, last)| last - first + 1).sum()
    }

    pub fn runs(&self) -> usize {
        self.0.len()
    }

    /// Those no greater than `last`. It ends soon even if the runs came from a damaged file.
    pub fn up_to(&self, last: u32) -> impl Iterator<Item = u32> {
        self.numbers().take(last as usize + 1).filter(move |&number| number <= last)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|&(first, last)| first..=last)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn in_any_order_it_holds_what_a_set_holds_in_the_fewest_runs() {
        for seed in 1..50_u32 {
            let (mut runs, mut set) = (Runs::default(), BTreeSet::new());
            for step in 0..40_u32 {
                let number = (seed * 977 + step).wrapping_mul(0x9e37_79b1) >> 27;
                runs.insert(number);
                set.insert(number);
                assert_eq!(Vec::from_iter(runs.numbers()), Vec::from_iter(set.clone()));
                assert_eq!(runs.runs(), set.iter().filter(|&&it| !set.contains(&(it + 1))).count());
                assert!((0..33).all(|it| runs.contains(it) == set.contains(&it)));
            }
        }
    }
}
