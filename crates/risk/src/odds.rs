//! Exact odds of battles in which both sides roll the most dice.

use std::sync::LazyLock;

use crate::Roll;
use crate::dice::{blitz_goes_on, most_attack_dice, most_defence_dice};

/// Smaller chances count as 0, since arithmetic on subnormal numbers is very slow.
const NEGLIGIBLE: f64 = 1e-290;

/// By red dice, blue dice and the defender's losses: the chance of that round.
static ROUNDS: LazyLock<[[[f64; 3]; 2]; 3]> =
    LazyLock::new(|| std::array::from_fn(|red| std::array::from_fn(|blue| count_rolls(red + 1, blue + 1))));

fn count_rolls(red: usize, blue: usize) -> [f64; 3] {
    let rolls = 6u32.pow((red + blue) as u32);
    let mut counts = [0u32; 3];
    for number in 0..rolls {
        let dice: [u8; 5] = std::array::from_fn(|place| (number / 6u32.pow(place as u32) % 6) as u8 + 1);
        let roll = Roll::new(&dice[..red], &dice[red..red + blue]).expect("these are real dice");
        counts[roll.losses().1 as usize] += 1;
    }
    counts.map(|count| f64::from(count) / f64::from(rolls))
}

/// How a battle is expected to end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance of taking the territory.
    pub conquer: f64,
    /// Attackers left on average, without the army that stays behind. A failed attack counts as 0.
    pub expected_attackers_left: f64,
}

impl Odds {
    /// The most armies a side for which odds are worked out.
    pub const MAX_ARMIES: u32 = 10_000;

    /// A fight to the end. `attackers` excludes the army that stays behind. `None` above [`Odds::MAX_ARMIES`].
    pub fn battle(attackers: u32, defenders: u32) -> Option<Self> {
        Self::blitz(attackers.checked_add(1)?, defenders, 1)
    }

    /// The action `blitz FROM TO keep` with `armies` on FROM, the one that stays behind included.
    /// `None` above [`Odds::MAX_ARMIES`].
    pub fn blitz(armies: u32, defenders: u32, keep: u32) -> Option<Self> {
        if armies > Self::MAX_ARMIES + 1 || defenders > Self::MAX_ARMIES {
            return None;
        }
        let rounds = &*ROUNDS;
        // A round costs the defender at most 2, so three rows of the table are enough.
        let won =
            |here: u32| Self { conquer: 1.0, expected_attackers_left: f64::from(here.saturating_sub(1)) };
        let mut rows: [Vec<Self>; 3] = std::array::from_fn(|_| (0..=armies).map(won).collect());
        for there in 1..=defenders {
            rows.rotate_right(1);
            for here in 0..=armies {
                let first_round = (here, there) == (armies, defenders) && here > 1;
                let mut odds = Self::default();
                if first_round || blitz_goes_on(here, there, keep) {
                    let (red, blue) = (most_attack_dice(here) as usize, most_defence_dice(there) as usize);
                    let pairs = red.min(blue);
                    for (killed, chance) in rounds[red - 1][blue - 1].iter().enumerate().take(pairs + 1) {
                        let after = rows[killed][here as usize - (pairs - killed)];
                        odds.conquer += chance * after.conquer;
                        odds.expected_attackers_left += chance * after.expected_attackers_left;
                    }
                }
                rows[0][here as usize] = if odds.conquer < NEGLIGIBLE { Self::default() } else { odds };
            }
        }
        let odds = rows[0][armies as usize];
        Some(Self { conquer: odds.conquer.min(1.0), ..odds })
    }

    /// The chances that one round with these dice costs the defender 0, 1 and 2 armies.
    /// The attacker loses the other pairs. `None` unless it is 1 to 3 dice against 1 or 2.
    pub fn round(attack_dice: u32, defence_dice: u32) -> Option<[f64; 3]> {
        ROUNDS.get(attack_dice.checked_sub(1)? as usize)?.get(defence_dice.checked_sub(1)? as usize).copied()
    }
}
