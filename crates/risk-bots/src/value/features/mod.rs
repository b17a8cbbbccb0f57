//! What the network is told about each player, and about each pair of them.
//!
//! Armies are counted in `unit`s of the average player's strength, so any map and any stage of the game will do.

mod continents;
mod eliminations;
mod goals;
mod list;
mod material;
mod supply;

use crownfield_risk::{Seat, View};

pub(crate) use self::list::{FEATURES, Feature, RELATIONS, Relation};
use self::supply::Supply;
use super::Quests;
use super::survey::Survey;
use crate::front::best_by;
use crate::sketch::Sketch;

pub(crate) type Row = [f32; FEATURES];
pub(crate) type Pair = [f32; RELATIONS];

/// The players that are left. A player's place is its number in the order in which they move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    pub seats: Vec<Seat>,
    pub rows: Vec<Row>,
    /// By the actor's place, then the other's. A player's pair with itself is unused.
    pub pairs: Vec<Pair>,
}

/// All that the features are read from.
struct Scene<'a> {
    view: &'a View<'a>,
    sketch: &'a Sketch,
    survey: &'a Survey,
    supply: Supply,
    seats: &'a [Seat],
    /// One over the average player's strength.
    unit: f32,
}

/// The features while they are written.
struct Sheet<'a> {
    rows: &'a mut [Row],
    pairs: &'a mut [Pair],
}

impl Features {
    #[inline(always)]
    pub(super) fn read(&mut self, view: &View<'_>, sketch: &Sketch, survey: &Survey, quests: &Quests) {
        self.seats.clear();
        self.seats.extend(sketch.order(view));
        let (seats, count) = (&self.seats[..], self.seats.len());
        self.rows.clear();
        self.rows.resize(count, [0.0; FEATURES]);
        self.pairs.clear();
        self.pairs.resize(count * count, [0.0; RELATIONS]);

        let supply = Supply::new(view, sketch, survey, seats);
        let unit = count as f32 / seats.iter().map(|&seat| supply.strength[seat]).sum::<f32>();
        let scene = Scene { view, sketch, survey, supply, seats, unit };
        let sheet = &mut Sheet { rows: &mut self.rows, pairs: &mut self.pairs };
        material::write(&scene, sheet);
        continents::write(&scene, sheet);
        eliminations::write(&scene, sheet);
        goals::write(&scene, quests, sheet);
    }

    /// The greatest chance that the player who moves next has to eliminate anyone, or to reach its goal.
    pub fn next_players_best_shot(&self) -> f32 {
        let kills = self.pairs.iter().take(self.seats.len()).map(|pair| pair[Relation::Kill as usize]);
        kills.chain(self.rows.first().map(|row| row[Feature::GoalChance as usize])).fold(0.0, f32::max)
    }

    /// From 0 in a game like those that the network learnt from, to 1 where incomes dwarf the armies on the board.
    #[inline(always)]
    pub(super) fn strangeness(&self) -> f32 {
        // The feature is 2 where income is all of the players' strength.
        const FAMILIAR: f32 = 1.4;
        const STRANGE: f32 = 1.8;
        let income = self.rows.first().map_or(0.0, |row| row[Feature::MeanIncome as usize]);
        ((income - FAMILIAR) / (STRANGE - FAMILIAR)).clamp(0.0, 1.0)
    }

    /// The rival with the best chance to eliminate a seat in its next turn, and that chance.
    pub fn greatest_threat_to(&self, seat: Seat) -> Option<(Seat, f32)> {
        let (count, place) = (self.seats.len(), self.seats.iter().position(|&other| other == seat)?);
        let chance = |hunter: usize| self.pairs[hunter * count + place][Relation::Kill as usize];
        best_by((0..count).map(|hunter| (self.seats[hunter], chance(hunter))), |&(_, chance)| chance)
    }
}

impl Scene<'_> {
    #[inline(always)]
    fn places(&self) -> impl Iterator<Item = (usize, Seat)> + Clone + '_ {
        self.seats.iter().copied().enumerate()
    }

    #[inline(always)]
    fn are_rivals(&self, one: Seat, other: Seat) -> bool {
        self.survey.teams[one] != self.survey.teams[other]
    }
}

impl Sheet<'_> {
    #[inline(always)]
    fn add(&mut self, place: usize, feature: Feature, value: f32) {
        self.rows[place][feature as usize] += feature.scale() * value;
    }

    #[inline(always)]
    fn relate(&mut self, actor: usize, other: usize, relation: Relation, value: f32) {
        self.pairs[actor * self.rows.len() + other][relation as usize] += relation.scale() * value;
    }
}
