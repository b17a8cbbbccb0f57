//! One round of a battle.

/// The most dice that a territory holding `armies` may attack with (R12).
#[inline]
pub(crate) fn most_attack_dice(armies: u32) -> u32 {
    armies.saturating_sub(1).min(3)
}

/// The most dice that a territory holding `armies` may defend with (R12).
#[inline]
pub(crate) fn most_defence_dice(armies: u32) -> u32 {
    armies.min(2)
}

/// Whether a blitz fights another round: only if losing it would still leave `keep` armies.
#[inline]
pub(crate) fn blitz_goes_on(armies: u32, defenders: u32, keep: u32) -> bool {
    let at_stake = most_attack_dice(armies).min(most_defence_dice(defenders));
    at_stake > 0 && armies - at_stake >= keep
}

#[inline(always)]
pub(crate) fn drawn_die(draw: &mut impl FnMut(u32) -> u32) -> u8 {
    draw(6).min(5) as u8 + 1
}

/// Both sides' dice in one round, each highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    // A die that wasn't rolled is 0.
    attacker: [u8; 3],
    defender: [u8; 2],
}

impl Roll {
    /// A roll of 1 to 3 dice against 1 or 2, in any order. `None` if there can be no such roll.
    pub fn new(attacker: &[u8], defender: &[u8]) -> Option<Self> {
        fn padded<const N: usize>(dice: &[u8]) -> Option<[u8; N]> {
            let real = (1..=N).contains(&dice.len()) && dice.iter().all(|die| (1..=6).contains(die));
            real.then(|| std::array::from_fn(|index| dice.get(index).copied().unwrap_or(0)))
        }
        Some(Self::sorted(padded(attacker)?, padded(defender)?))
    }

    /// The red dice are drawn first.
    #[inline(always)]
    pub(crate) fn drawn(red: u32, blue: u32, draw: &mut impl FnMut(u32) -> u32) -> Self {
        let mut die = |rolled: bool| if rolled { drawn_die(draw) } else { 0 };
        Self::sorted([die(true), die(red > 1), die(red > 2)], [die(true), die(blue > 1)])
    }

    #[inline]
    fn sorted([a, b, c]: [u8; 3], [d, e]: [u8; 2]) -> Self {
        let (high, low) = (a.max(b), a.min(b));
        Self { attacker: [high.max(c), low.max(high.min(c)), low.min(c)], defender: [d.max(e), d.min(e)] }
    }

    /// The red dice.
    #[inline]
    pub fn attacker(&self) -> &[u8] {
        &self.attacker[..self.attacker.iter().filter(|&&die| die > 0).count()]
    }

    /// The blue dice.
    #[inline]
    pub fn defender(&self) -> &[u8] {
        &self.defender[..self.defender.iter().filter(|&&die| die > 0).count()]
    }

    /// The armies that the attacker and the defender lose (R13).
    #[inline]
    pub fn losses(&self) -> (u32, u32) {
        let second_pair = self.attacker[1] > 0 && self.defender[1] > 0;
        let won = u32::from(self.attacker[0] > self.defender[0])
            + u32::from(second_pair & (self.attacker[1] > self.defender[1]));
        (1 + u32::from(second_pair) - won, won)
    }
}
