//! Measurements of a board: fronts, continents, and how far each player's armies could get.

use crownfield_risk::{MAX_PLAYERS, Map, Seat, Territory};

use super::conquest_cost;
use super::lanes::{Lanes, larger, smaller};
use crate::sketch::Sketch;

/// The armies that a player has at a place that it can't reach. It is finite, so that sums and products of it are too.
const UNREACHABLE: f32 = -1e6;

/// The fewest armies on a front, or among neighbours, where there is none.
const NONE_SEEN: f32 = 1e6;

/// The armies that the last battle of a group needs to spare, to roll its dice.
const SPARE_DICE: f32 = 1.5;

/// A territory counts as in reach by half if a rival would arrive with nothing, and in full with this many.
const REACH_MARGIN: f32 = 6.0;

const SEAT_SETS: [Lanes; 1 << MAX_PLAYERS] = Lanes::each_set();

/// Adding a seat's row removes that seat's lane from a maximum.
const WITHOUT: [Lanes; MAX_PLAYERS] = Lanes::each_alone(UNREACHABLE);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Side {
    pub armies: f32,
    /// Armies that could attack now, and the largest stack of them.
    pub mobile: f32,
    pub largest: f32,
    /// The most armies on any territory.
    pub stronghold: f32,
    pub fronts: f32,
    /// Front territories with a single army.
    pub soft_fronts: f32,
    /// Armies that face at least as many.
    pub engaged: f32,
    /// Armies that face more.
    pub outgunned: f32,
    /// The most armies that it would have left after one conquest.
    pub best_margin: f32,
    /// For each rival: the mobile armies that stand beside it, and the territories that it could get to.
    pub contact: Lanes,
    pub in_reach: Lanes,
    pub weakest_neighbour: f32,
    /// Separate groups of territories.
    pub groups: f32,
    /// What taking all of its territories costs.
    pub cost: f32,
    /// For each rival, the new armies that it lacks to take all these groups; negative if it has some to spare.
    pub shortfall: Lanes,
}

impl Side {
    /// The armies that one campaign can draw on: the largest stack, and half of the others that could attack.
    #[inline(always)]
    pub fn usable(&self) -> f32 {
        (self.mobile + self.largest) / 2.0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Region {
    pub held: Lanes,
    pub armies: Lanes,
    pub total_armies: f32,
    /// The most armies that each seat can bring against a territory here that is not its own.
    pub entry: Lanes,
    /// The most armies that each seat has left after taking one.
    pub inroad: Lanes,
    /// The fewest armies on a front territory here.
    pub weakest_front: f32,
    pub holder: Option<Seat>,
}

pub(super) struct Survey {
    pub sides: [Side; MAX_PLAYERS],
    pub regions: Vec<Region>,
    /// For each continent, its territories that can be attacked from outside; at least 1.
    pub gates: Vec<f32>,
    /// Each seat's team, which without teams is its own number.
    pub teams: [Seat; MAX_PLAYERS],
    /// For each seat: 1 in the lanes of its rivals.
    rivals: [Lanes; MAX_PLAYERS],
    /// Like [`WITHOUT`], for a seat and its teammates: none of them can attack its territories.
    barred: [Lanes; MAX_PLAYERS],
    /// For each territory and seat: the most armies that could stand there, ready to go on, without new ones.
    reach: Vec<Lanes>,
    /// For each territory: the armies that stand there, and what passing through adds to each seat's.
    ground: Vec<(Lanes, Lanes)>,
    /// The map forth, back and forth again, which finds nearly every path that is worth taking.
    sweeps: Vec<Territory>,
    grouped: Vec<bool>,
    /// Room for the territories of a group that are yet to be measured, and one more.
    open: Vec<Territory>,
}

impl Survey {
    pub fn new(map: &Map, teams: [Seat; MAX_PLAYERS]) -> Self {
        let forth: Vec<Territory> = map.territories().collect();
        let members = |team| (0..MAX_PLAYERS).filter(move |&seat| teams[seat] == team);
        let is_gate = |&&at: &&Territory| {
            map.approaches(at).iter().any(|&from| map.continent_of(from) != map.continent_of(at))
        };
        let gates = |continent| map.members(continent).iter().filter(is_gate).count().max(1) as f32;
        Self {
            teams,
            rivals: teams
                .map(|team| members(team).fold(Lanes::all(1.0), |rest, seat| rest - SEAT_SETS[1 << seat])),
            gates: map.continents().map(gates).collect(),
            barred: teams.map(|team| members(team).fold(Lanes::default(), |sum, seat| sum + WITHOUT[seat])),
            sides: Default::default(),
            regions: vec![Region::default(); map.continents().len()],
            reach: vec![Lanes::default(); map.territory_count()],
            ground: vec![Default::default(); map.territory_count()],
            sweeps: forth.iter().chain(forth.iter().rev()).chain(&forth).copied().collect(),
            grouped: vec![false; map.territory_count()],
            open: forth.iter().chain(forth.first()).copied().collect(),
        }
    }

    /// Everyone's, the neutral's too.
    #[inline(always)]
    pub fn armies(&self) -> f32 {
        self.sides.iter().map(|side| side.armies).sum()
    }

    pub fn reach(&self, at: Territory) -> Lanes {
        self.reach[at.index()]
    }

    #[inline(always)]
    pub fn take(&mut self, map: &Map, sketch: &Sketch) {
        self.spread_reach(map, sketch);
        self.sides =
            [Side { best_margin: UNREACHABLE, weakest_neighbour: NONE_SEEN, ..Side::default() }; MAX_PLAYERS];
        let blank = Region {
            entry: Lanes::all(UNREACHABLE),
            inroad: Lanes::all(UNREACHABLE),
            weakest_front: NONE_SEEN,
            ..Region::default()
        };
        self.regions.fill(blank);
        self.grouped.fill(false);
        let mut worst = [Lanes::all(UNREACHABLE); MAX_PLAYERS];
        for start in map.territories() {
            if !self.grouped[start.index()] {
                let owner = sketch[start].owner();
                let shortfall = self.measure_group(map, sketch, start);
                self.sides[owner].shortfall += shortfall.max(Lanes::all(0.0));
                worst[owner] = worst[owner].max(shortfall);
            }
        }
        // What is to spare at one group doesn't help at another, so it counts only if every group can be taken.
        for (side, worst) in self.sides.iter_mut().zip(worst) {
            side.shortfall += worst.min(Lanes::all(0.0));
        }
        for (continent, region) in map.continents().zip(&mut self.regions) {
            let members = map.members(continent);
            region.holder =
                Some(sketch[members[0]].owner()).filter(|&seat| region.held[seat] == members.len() as f32);
        }
    }

    #[inline(always)]
    fn spread_reach(&mut self, map: &Map, sketch: &Sketch) {
        for ((reach, ground), cell) in self.reach.iter_mut().zip(&mut self.ground).zip(&sketch.cells) {
            let (own, others) =
                (SEAT_SETS[1 << cell.owner()], Lanes::all(UNREACHABLE) - WITHOUT[cell.owner()]);
            let standing = own * (cell.armies - 1.0) + others;
            (*reach, *ground) =
                (standing, (standing, self.barred[cell.owner()] - conquest_cost(cell.armies)));
        }
        let (reach, ground) = (&mut self.reach[..], &self.ground[..]);
        for &at in &self.sweeps {
            let (standing, toll) = ground[at.index()];
            let arriving = map
                .approaches(at)
                .iter()
                .fold(Lanes::all(UNREACHABLE), |most, from| most.max(reach[from.index()]));
            reach[at.index()] = standing.max(arriving + toll);
        }
    }

    /// Measures one owner's connected territories, and returns what each rival lacks to take them all.
    #[inline(always)]
    fn measure_group(&mut self, map: &Map, sketch: &Sketch, start: Territory) -> Lanes {
        let owner = sketch[start].owner();
        let side = &mut self.sides[owner];
        let (mut cost, mut entry) = (0.0, Lanes::all(UNREACHABLE));
        let (open, grouped, cells) = (&mut self.open[..], &mut self.grouped[..], &sketch.cells[..]);
        let is_rival = self.rivals[owner];
        (open[0], grouped[start.index()]) = (start, true);
        let mut waiting = 1;
        while waiting > 0 {
            waiting -= 1;
            let at = open[waiting];
            let (mut strongest, mut weakest, mut rivals) = (0.0, NONE_SEEN, 0);
            // No branch depends on a neighbour's owner, as a guess at each would often be wrong.
            for &next in map.neighbours(at) {
                let cell = cells[next.index()];
                let rival = is_rival[cell.owner()];
                strongest = larger(strongest, cell.armies * rival);
                weakest = smaller(weakest, cell.armies + NONE_SEEN * (1.0 - rival));
                rivals |= 1 << cell.owner();
                let joins = (cell.owner() == owner) & !grouped[next.index()];
                grouped[next.index()] |= joins;
                open[waiting] = next;
                waiting += usize::from(joins);
            }
            let armies = sketch[at].armies;
            let region = &mut self.regions[map.continent_of(at).index()];
            let inroad = self.reach[at.index()] + self.barred[owner];
            let arriving = inroad + conquest_cost(armies);
            cost += conquest_cost(armies);
            entry = entry.max(arriving);
            region.entry = region.entry.max(arriving);
            region.inroad = region.inroad.max(inroad);
            region.held[owner] += 1.0;
            region.armies[owner] += armies;
            region.total_armies += armies;
            side.armies += armies;
            side.stronghold = larger(side.stronghold, armies);
            side.in_reach += inroad.chance(REACH_MARGIN);
            let front = f32::from(strongest > 0.0);
            let mobile = front * (armies - 1.0);
            region.weakest_front = smaller(region.weakest_front, armies + NONE_SEEN * (1.0 - front));
            side.mobile += mobile;
            side.largest = larger(side.largest, mobile);
            side.fronts += front;
            side.soft_fronts += front * larger(2.0 - armies, 0.0);
            side.engaged += front * (smaller(armies, strongest) - 1.0);
            side.outgunned += mobile * f32::from(strongest > armies);
            side.best_margin = larger(side.best_margin, armies - 1.0 - conquest_cost(weakest));
            side.contact += SEAT_SETS[rivals] * is_rival * mobile;
            side.weakest_neighbour = smaller(side.weakest_neighbour, weakest);
        }
        side.groups += 1.0;
        side.cost += cost;
        Lanes::all(cost + SPARE_DICE) - entry
    }
}
