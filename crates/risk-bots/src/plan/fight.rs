//! How a battle ends, from a table of exact odds, for a stack whose size is itself uncertain.

use std::sync::LazyLock;

use crownfield_risk::Odds;

/// The most armies a side in the table. Larger battles are scaled down to it.
const LIMIT: usize = 127;

/// Sums over a battle's endings, each weighted by its chance.
#[derive(Clone, Copy, Default)]
struct Sums {
    wins: f32,
    survivors: f32,
    survivors_squared: f32,
    defenders_left: f32,
}

impl Sums {
    #[inline]
    fn plus(self, weight: f32, other: Self) -> Self {
        Self {
            wins: self.wins + weight * other.wins,
            survivors: self.survivors + weight * other.survivors,
            survivors_squared: self.survivors_squared + weight * other.survivors_squared,
            defenders_left: self.defenders_left + weight * other.defenders_left,
        }
    }
}

/// By defenders, then attackers.
static TABLE: LazyLock<Vec<[Sums; LIMIT + 1]>> = LazyLock::new(|| {
    let mut table = vec![[Sums::default(); LIMIT + 1]; LIMIT + 1];
    for defenders in 0..=LIMIT {
        for attackers in 0..=LIMIT {
            let (red, blue, left) = (attackers.min(3), defenders.min(2), attackers as f32);
            table[defenders][attackers] = match Odds::round(red as u32, blue as u32) {
                Some(round) => (0..=red.min(blue)).fold(Sums::default(), |sums, killed| {
                    sums.plus(
                        round[killed] as f32,
                        table[defenders - killed][attackers + killed - red.min(blue)],
                    )
                }),
                None if attackers == 0 => Sums { defenders_left: defenders as f32, ..Sums::default() },
                None => {
                    Sums { wins: 1.0, survivors: left, survivors_squared: left * left, defenders_left: 0.0 }
                }
            };
        }
    }
    table
});

fn look_up(attackers: f32, defenders: f32) -> Sums {
    let row = &TABLE[((defenders + 0.5) as usize).clamp(1, LIMIT)];
    let attackers = attackers.clamp(0.0, LIMIT as f32);
    let below = (attackers as usize).min(LIMIT - 1);
    let above = attackers - below as f32;
    Sums::default().plus(1.0 - above, row[below]).plus(above, row[below + 1])
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Fight {
    pub chance: f32,
    /// The mean and the variance of the attackers left after a win.
    pub survivors: f32,
    pub variance: f32,
    /// The defenders left on average after a loss.
    pub defenders_left: f32,
}

impl Fight {
    /// `attackers` excludes the army that stays behind.
    pub fn new(attackers: f32, variance: f32, defenders: f32) -> Self {
        // Three points with these weights have the mean and the variance of the stack.
        let spread = (3.0 * variance).sqrt().min(attackers);
        // Armies beyond any need only stand by, and very large battles are fought in miniature.
        let idle = (attackers - spread - 2.0 * defenders - 20.0).max(0.0);
        let scale = ((attackers - idle + spread).max(defenders) / LIMIT as f32).max(1.0);
        let at = |offset: f32| look_up((attackers - idle + offset) / scale, defenders / scale);
        let sums =
            Sums::default().plus(2.0 / 3.0, at(0.0)).plus(1.0 / 6.0, at(-spread)).plus(1.0 / 6.0, at(spread));
        let wins = sums.wins.clamp(1e-6, 1.0);
        let mean = (sums.survivors / wins).max(1.0);
        Self {
            chance: wins,
            survivors: mean * scale + idle,
            variance: (sums.survivors_squared / wins - mean * mean).max(0.0) * scale * scale,
            defenders_left: (scale * sums.defenders_left / (1.0 - wins).max(1e-6))
                .clamp(1.0, defenders.max(1.0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_stack_has_the_exact_odds() {
        for (attackers, defenders) in [(1, 1), (3, 8), (10, 10), (86, 100), (500, 3)] {
            let exact = Odds::battle(attackers, defenders).unwrap();
            let fight = Fight::new(attackers as f32, 0.0, defenders as f32);
            assert!((f64::from(fight.chance) - exact.conquer).abs() < 1e-4);
            assert!((f64::from(fight.chance * fight.survivors) - exact.expected_attackers_left).abs() < 1e-2);
        }
    }
}
