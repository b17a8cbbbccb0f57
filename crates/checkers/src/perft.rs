//! Counts the move tree, to check and time the move generator.

use std::hint::select_unpredictable;

use crate::bits::forward;
use crate::{Position, Side};

impl Position {
    /// The number of move sequences of exactly `depth` plies. Two routes of one capture count as two moves.
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1") {
            // SAFETY: the processor has the features that `modern` is compiled for.
            return unsafe { modern::count(self, depth) };
        }
        portable::count(self, depth)
    }

    /// Tells the compiler whose turn it is.
    #[inline(always)]
    fn known<const BLACK: bool>(us: u64, them: u64, kings: u64) -> Self {
        Self { us, them, kings, turn: if BLACK { Side::Black } else { Side::White } }
    }

    #[inline(always)]
    fn count_moves<const BLACK: bool>(&self) -> u64 {
        self.count_mens_moves::<BLACK>().unwrap_or_else(|| self.count_any_moves::<BLACK>())
    }

    /// Most positions, counted with no branch that is hard to predict: there is no king to move, and no capture
    /// forks after its first hop, so each first hop is one move.
    #[inline(always)]
    fn count_mens_moves<const BLACK: bool>(&self) -> Option<u64> {
        let [by_4, by_5] = self.springboards::<BLACK>();
        let landings = |from: u64| forward::<BLACK>(from & by_4, 8) | forward::<BLACK>(from & by_5, 10);
        let first = landings(self.us);
        if self.us & self.kings | (first | landings(first)) & by_4 & by_5 != 0 {
            return None;
        }
        let [steps_4, steps_5, ..] = self.step_targets::<BLACK>();
        let count =
            |steps: u64, jumps: u64| select_unpredictable(first == 0, steps, self.us & jumps).count_ones();
        Some(u64::from(count(steps_4, by_4) + count(steps_5, by_5)))
    }

    #[inline(always)]
    fn count_any_moves<const BLACK: bool>(&self) -> u64 {
        match self.jumpers::<BLACK>() {
            0 => self.step_targets::<BLACK>().iter().map(|targets| u64::from(targets.count_ones())).sum(),
            jumpers => {
                let mut count = 0;
                self.each_capture::<BLACK>(jumpers, &mut |_, _, _, _| count += 1);
                count
            }
        }
    }

    #[inline(always)]
    fn sum_over_moves<const BLACK: bool>(&self, count: impl Fn(Self) -> u64) -> u64 {
        let mut sum = 0;
        match self.jumpers::<BLACK>() {
            0 => self.each_step::<BLACK>(
                #[inline(always)]
                |from, to| sum += count(self.moved(from, to, 0)),
            ),
            jumpers => self.each_capture::<BLACK>(jumpers, &mut |from, to, captured, _| {
                sum += count(self.moved(from, to, captured));
            }),
        }
        sum
    }
}

/// The recursive function must carry the CPU features itself, so it is compiled once for each set.
macro_rules! counter {
    ($name:ident $(, $features:meta)?) => {
        mod $name {
            use crate::{Position, Side};

            $(#[$features])?
            pub(super) fn count(position: &Position, depth: u8) -> u64 {
                let Position { us, them, kings, turn } = *position;
                match (turn, depth) {
                    (_, 1) => position.legal_moves().len() as u64,
                    (Side::Black, _) => tree::<true, false>(us, them, kings, depth),
                    (Side::White, _) => tree::<false, true>(us, them, kings, depth),
                }
            }

            $(#[$features])?
            fn tree<const BLACK: bool, const WHITE: bool>(us: u64, them: u64, kings: u64, depth: u8) -> u64 {
                let position = Position::known::<BLACK>(us, them, kings);
                if depth == 2 {
                    position.sum_over_moves::<BLACK>(|next| next.count_moves::<WHITE>())
                } else {
                    position.sum_over_moves::<BLACK>(|next| {
                        tree::<WHITE, BLACK>(next.us, next.them, next.kings, depth - 1)
                    })
                }
            }
        }
    };
}

counter!(portable);
#[cfg(target_arch = "x86_64")]
counter!(modern, target_feature(enable = "popcnt,bmi1"));

#[cfg(test)]
mod tests {
    #[test]
    fn the_portable_counter_agrees() {
        assert_eq!(super::portable::count(&crate::Position::START, 7), 179_740);
    }
}
