//! The most that one search may do, however large the map and its armies.

use crate::value::Judge;

/// The steps after which each part of a search wraps up, counted from the search's start.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    Hunts = 8_000_000,
    Continents = 10_000_000,
    Attacks = 16_000_000,
    Finalists = 24_000_000,
    /// A reply is a search of its own, so none is begun after this.
    Replies = 4_000_000,
}

impl Allowance {
    /// A turn on a very large map takes more searches, so each gets less.
    pub fn is_spent(self, judge: &Judge<'_>) -> bool {
        judge.steps > self as u64 / (1 + judge.view.map().territory_count() as u64 / 400)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crownfield_risk::{ContinentData, Map, MapData, Setup, State, TerritoryData};

    use crate::plan::{Mind, search};
    use crate::sketch::Sketch;
    use crate::value::School;

    /// The largest map, as a ring on which each territory is a continent and borders `reach` others each way.
    fn ring(reach: usize) -> Arc<Map> {
        const SIZE: usize = Map::MAX_TERRITORIES;
        let id = |at: usize| format!("t{}", at % SIZE);
        let continent = |at| ContinentData { id: id(at), name: id(at), bonus: 10_000 };
        let territory = |at| TerritoryData {
            id: id(at),
            name: id(at),
            continent: id(at),
            neighbours: (1..=reach).flat_map(|step| [id(at + step), id(at + SIZE - step)]).collect(),
            position: None,
        };
        let (continents, territories) =
            ((0..SIZE).map(continent).collect(), (0..SIZE).map(territory).collect());
        Arc::new(Map::new(MapData { name: "Ring".into(), continents, territories }).unwrap())
    }

    #[test]
    fn a_search_of_the_largest_map_keeps_to_its_allowance_and_still_attacks() {
        for (reach, rivals_armies) in [(2, 1), (20, 1), (20, 3_000), (2, 900_000)] {
            let map = ring(reach);
            let mut setup = Setup::new(map.clone(), 5);
            for at in map.territories() {
                setup.put(at, at.index() % 5, if at.index() % 5 == 0 { 3 } else { rivals_armies });
            }
            let state = State::from_setup(&setup).unwrap();
            let (view, mind) = (state.view(Some(0)), Mind::expert(School::Plain));
            let (mut judge, mut sketch) = (mind.judge(view, 0), Sketch::new(&view, 0));
            sketch.reserve = view.to_place();
            let line =
                search::best_line(&mut judge, mind.effort, sketch, map.territories().next().unwrap(), &[]);
            assert!(judge.steps < 15_000_000, "{} steps", judge.steps);
            assert!(line.strikes().count() > 0 || rivals_armies > 3_000);
        }
    }
}
