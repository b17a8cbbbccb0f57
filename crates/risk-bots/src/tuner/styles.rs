//! Who sits at the tuner's tables. Self-play alone would teach it to expect only its own habits.

use crownfield_risk::View;

use crate::plan::{Effort, Mind};
use crate::random::Random;
use crate::value::network::Network;
use crate::value::{Feature, Taste};
use crate::{Bot, Level};

/// How far each player's weights are shaken, so that the games show what comes of unusual choices.
const EXPLORATION: f32 = 0.07;

/// One table in this many has weaker players too, on about half of its seats.
const MIXED_TABLES: u32 = 3;

/// One seat in this many drafts its claims, at this many drafts each. The rest claim by rule of thumb, which is quicker.
const DRAFTERS: u32 = 8;
const DRAFTS: u32 = 64;

pub(super) enum Player<'n> {
    /// Plays by the weights that are being tuned, in a style of its own.
    Learner(Box<Mind<'n>>),
    /// Brings about positions that a learner never would, but that a review has to judge.
    Weaker(Box<Bot>),
}

pub(super) fn seat_all<'n>(network: &'n Network, table: &View<'_>, random: &mut Random) -> Vec<Player<'n>> {
    let is_mixed = random.below(MIXED_TABLES) == 0;
    // Self-play seldom meets a whole team that rushes.
    let club_team = (table.options().teams.is_some() && random.below(MIXED_TABLES) == 0).then_some(1);
    let seat = |seat| {
        let weaker = [Level::Beginner, Level::Casual, Level::Club, Level::Club].get(random.below(7) as usize);
        let in_club_team = (club_team == Some(table.options().side(seat))).then_some(&Level::Club);
        match in_club_team.or(weaker.filter(|_| is_mixed)) {
            Some(&level) => Player::Weaker(Box::new(Bot::new(level, random.bits()))),
            None => Player::Learner(Box::new(learner(network, random))),
        }
    };
    (0..table.players()).map(seat).collect()
}

fn learner<'n>(network: &'n Network, random: &mut Random) -> Mind<'n> {
    use Feature::*;
    let plain = Taste::of(network);
    let mut taste = match random.below(20) {
        // As people do, these gang up on the leader,
        0..=2 => Taste { spite: 0.1 + 0.4 * random.fraction(), ..plain },
        // grab land, dig in, and hunt.
        3 => plain.leaning(&[(Land, 0.3), (Bonus, 0.3)]),
        4 => plain.leaning(&[(Armies, 0.4), (GuardedBonus, 0.3)]),
        5 => plain.leaning(&[(Cards, 0.3), (Kills, 0.3)]),
        _ => plain,
    };
    taste
        .leanings
        .iter_mut()
        .for_each(|weight| *weight += EXPLORATION * (random.fraction() - random.fraction()));
    let drafts = if random.below(DRAFTERS) == 0 { DRAFTS } else { 0 };
    Mind::new(taste, Effort { drafts, ..Effort::BRISK })
}
