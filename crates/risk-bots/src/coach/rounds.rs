//! Rounds of one battle: those that were rolled, and those that might have been.

use crownfield_risk::{Action, Chance, Odds, Roll, State, Territory};

use super::Move;

/// Rounds in a row with the same dice on both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rounds {
    pub from: Territory,
    pub to: Territory,
    pub red: u32,
    blue: u32,
    pub count: u32,
    /// The defenders that fell.
    pub kills: u32,
}

impl Rounds {
    /// The first round of these moves, if they begin with one.
    pub fn first(moves: &[Move]) -> Option<Self> {
        let [
            Move::Act(_, Action::Attack { from, to, dice }, _),
            Move::Act(_, Action::Defend(blue), chances),
            ..,
        ] = moves
        else {
            return None;
        };
        let [Chance::Battle(roll)] = chances[..] else { return None };
        Some(Self { from: *from, to: *to, red: *dice, blue: *blue, count: 1, kills: roll.losses().1 })
    }

    /// As many of the rounds at the start of `moves` as were sure to be fought with the same dice, whatever came up.
    pub fn alike(state: &State, moves: &[Move]) -> Option<Self> {
        let (mut rounds, view) = (Self::first(moves)?, state.view_of_whole_board());
        let spare = view.armies(rounds.from).saturating_sub(rounds.red + 1);
        let most = 1 + spare.min(view.armies(rounds.to).saturating_sub(rounds.blue)) / rounds.pairs();
        let same = Self { kills: 0, ..rounds };
        let later = moves
            .chunks(2)
            .skip(1)
            .map_while(Self::first)
            .take_while(|next| Self { kills: 0, ..*next } == same);
        for next in later.take(most as usize - 1) {
            (rounds.count, rounds.kills) = (rounds.count + 1, rounds.kills + next.kills);
        }
        Some(rounds)
    }

    /// An attack and a defence for each round.
    pub fn moves(self) -> usize {
        2 * self.count as usize
    }

    fn pairs(self) -> u32 {
        self.red.min(self.blue).max(1)
    }

    fn odds(self) -> [f32; 3] {
        Odds::round(self.red, self.blue).unwrap_or([1.0, 0.0, 0.0]).map(|chance| chance as f32)
    }

    pub fn expected_kills(self) -> f32 {
        let [_, one, two] = self.odds();
        self.count as f32 * (one + 2.0 * two)
    }

    /// Numbers of kills with their chances: every one for a single round, and for several, two that have the
    /// right mean and about the right spread.
    pub fn outcomes(self) -> Vec<(u32, f32)> {
        let odds @ [_, one, two] = self.odds();
        if self.count == 1 {
            return (0..=self.pairs()).zip(odds).collect();
        }
        let (mean, each) = (self.expected_kills(), one + 2.0 * two);
        let spread = (self.count as f32 * (one + 4.0 * two - each * each)).sqrt();
        let low = (mean - spread).round().min(mean.ceil() - 1.0).max(0.0);
        let high = (mean + spread).round().max(mean.ceil()).min((self.count * self.pairs()) as f32);
        let share = (mean - low) / (high - low);
        vec![(low as u32, 1.0 - share), (high as u32, share)]
    }

    /// The game if the rounds had cost the defender this many.
    pub fn suppose(self, state: &State, mut kills: u32) -> Option<State> {
        let (mut state, Self { from, to, red, blue, .. }) = (state.clone(), self);
        for _ in 0..self.count {
            let now = kills.min(self.pairs());
            kills -= now;
            // Sixes beat the defender's threes, and ones don't.
            let faces: Vec<u8> = (0..red).map(|die| if die < now { 6 } else { 1 }).collect();
            let roll = Roll::new(&faces, &vec![3; blue as usize])?;
            let view = state.view_of_whole_board();
            let (attacker, defender) = (view.turn(), view.owner(to)?);
            state.apply(attacker, Action::Attack { from, to, dice: red }).ok()?;
            Move::Act(defender, Action::Defend(blue), vec![Chance::Battle(roll)]).make(&mut state)?;
        }
        Some(state)
    }
}

#[cfg(test)]
mod tests {
    use crownfield_risk::Map;

    use super::*;

    #[test]
    fn the_outcomes_of_any_rounds_are_possible_and_have_the_exact_mean() {
        let at = Map::classic().territories().next().unwrap();
        for (red, blue) in (1..=3).flat_map(|red| [(red, 1), (red, 2)]) {
            for count in [1, 2, 3, 10, 5000] {
                let rounds = Rounds { from: at, to: at, red, blue, count, kills: 0 };
                let outcomes = rounds.outcomes();
                assert!(
                    outcomes.iter().all(|&(kills, chance)| kills <= count * rounds.pairs() && chance >= 0.0)
                );
                let mean: f32 = outcomes.iter().map(|&(kills, chance)| kills as f32 * chance).sum();
                assert!((mean / rounds.expected_kills() - 1.0).abs() < 1e-4, "{rounds:?}");
            }
        }
    }
}
