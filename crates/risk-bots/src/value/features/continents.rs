//! The continents that are held, and those that may be.

use super::Feature::*;
use super::Relation::*;
use super::{Scene, Sheet};
use crate::value::lanes::Lanes;
use crate::value::survey::Region;
use crate::value::{COST_OF_A_DEFENDER, COST_OF_A_TERRITORY};

/// The armies that a raid needs beyond its cost, to roll three dice to the end.
const RAID_MARGIN: f32 = 2.0;

/// A continent with no front can't be raided; its fight is taken to be this large, so that the sums stay finite.
const LARGEST_RAID: f32 = 99.0;

/// A continent is worth about this many armies more than its bonus, for the short front that it gives.
const WORTH_BEYOND_BONUS: f32 = 2.0;

/// How much of a continent's cost counts against it, as it is paid once and the bonus each turn.
const COST_PER_TURN: f32 = 0.3;

/// The luck of taking a continent: this many armies, and one for each of its territories.
const LUCK: f32 = 4.0;

/// The shortfall, in average strengths, of a player who can take no continent.
const OUT_OF_REACH: f32 = 1.5;

/// What each player has towards the continents that nobody holds.
#[derive(Default)]
struct Hopes {
    prospect: Lanes,
    margin: Lanes,
    armies: Lanes,
    land: Lanes,
    sheltered: Lanes,
    foothold: Lanes,
}

#[inline(always)]
pub(super) fn write(scene: &Scene<'_>, sheet: &mut Sheet<'_>) {
    let map = scene.view.map();
    let mut hopes = Hopes { margin: Lanes::all(-OUT_OF_REACH), ..Hopes::default() };
    let regions = map.continents().zip(&scene.survey.regions).zip(&scene.survey.gates);
    for ((continent, region), &gates) in regions {
        let (bonus, size) = (map.bonus(continent) as f32, map.members(continent).len() as f32);
        match scene.seats.iter().position(|&seat| region.holder == Some(seat)) {
            Some(place) => write_held(scene, sheet, region, place, bonus, gates),
            None => hopes.add(scene, sheet, region, bonus, size, gates),
        }
    }
    for (place, seat) in scene.places() {
        sheet.add(place, Prospect, hopes.prospect[seat]);
        sheet.add(place, ContinentShortfall, -hopes.margin[seat].min(OUT_OF_REACH));
        sheet.add(place, ArmyPresence, hopes.armies[seat]);
        sheet.add(place, LandPresence, hopes.land[seat]);
        sheet.add(place, ShelteredPresence, hopes.sheltered[seat]);
        sheet.add(place, Foothold, hopes.foothold[seat]);
    }
}

#[inline(always)]
fn write_held(
    scene: &Scene<'_>,
    sheet: &mut Sheet<'_>,
    region: &Region,
    place: usize,
    bonus: f32,
    gates: f32,
) {
    let (worth, guard) = (bonus * scene.unit, region.weakest_front);
    let lacks = Lanes::all(RAID_MARGIN) - region.inroad;
    let breaks = scene.supply.chances_to_find(lacks, guard.min(LARGEST_RAID)).in_all;
    let safe: f32 = scene.seats[..place].iter().map(|&rival| 1.0 - breaks[rival]).product();
    sheet.add(place, Bonus, worth);
    sheet.add(place, SafeBonus, worth * safe);
    sheet.add(place, GuardedBonus, worth * guard / (guard + bonus + WORTH_BEYOND_BONUS));
    sheet.add(place, ShelteredBonus, worth / gates);
    scene.places().for_each(|(raider, seat)| sheet.relate(raider, place, Breaks, worth * breaks[seat]));
}

impl Hopes {
    #[inline(always)]
    fn add(
        &mut self,
        scene: &Scene<'_>,
        sheet: &mut Sheet<'_>,
        region: &Region,
        bonus: f32,
        size: f32,
        gates: f32,
    ) {
        let defenders = Lanes::all(region.total_armies) - region.armies;
        let conquests = Lanes::all(size) - region.held;
        // One territory more stands for the armies that the last battle needs to spare.
        let cost = defenders * COST_OF_A_DEFENDER + (conquests + 1.0) * COST_OF_A_TERRITORY;
        let gain = Lanes::all(bonus + WORTH_BEYOND_BONUS);
        let cheapness = gain / (gain + cost * COST_PER_TURN);
        let worth = open_to(scene, region) * (bonus * scene.unit);
        let margin = scene.supply.income + region.entry - cost;
        let (army_share, land_share) =
            (region.armies * (1.0 / region.total_armies), region.held * (1.0 / size));
        // Shares are cubed, since only a large one ever becomes a bonus.
        let presence = army_share * army_share * army_share * worth;
        self.prospect = self.prospect.max(margin.chance(LUCK + size) * cheapness * worth);
        self.margin = self.margin.max(margin * scene.unit);
        self.armies += presence;
        self.land += land_share * land_share * land_share * worth;
        self.sheltered += presence * (1.0 / gates);
        self.foothold = self.foothold.max(army_share);
        for (place, seat) in scene.places().filter(|&(_, seat)| region.held[seat] > 0.0) {
            let stake = army_share[seat] * army_share[seat] * bonus * scene.unit;
            scene
                .places()
                .for_each(|(other, by)| sheet.relate(other, place, Rivalry, stake * army_share[by]));
        }
    }
}

/// 1 for each player who may take the continent. Nobody can take a territory from a teammate.
#[inline(always)]
fn open_to(scene: &Scene<'_>, region: &Region) -> Lanes {
    let mut open = Lanes::all(1.0);
    if scene.view.options().teams.is_some() {
        for &holder in scene.seats.iter().filter(|&&seat| region.held[seat] > 0.0) {
            let teammates =
                scene.seats.iter().filter(|&&seat| seat != holder && !scene.are_rivals(seat, holder));
            teammates.for_each(|&seat| open[seat] = 0.0);
        }
    }
    open
}
