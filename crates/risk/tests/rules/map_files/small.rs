//! The small built-in map.

use crownfield_risk::{Map, Territory};

#[test]
fn ember_isles_has_two_way_borders_that_never_cross() {
    let map = Map::built_in("ember-isles").unwrap();
    assert_eq!((map.territory_count(), map.continents().len()), (21, 5));
    let ends = map.territories().flat_map(|a| map.neighbours(a).iter().map(move |&b| (a, b)));
    assert!(ends.clone().all(|(a, b)| map.leads(b, a)));

    let at = |territory: Territory| map.data().territories[territory.index()].position.unwrap();
    let side = |(a, b), c| {
        let (a, b, c) = (at(a), at(b), at(c));
        ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).signum()
    };
    let parts = |line, (a, b)| side(line, a) * side(line, b) < 0;
    for one in ends.clone() {
        assert!(!ends.clone().any(|other| parts(one, other) && parts(other, one)), "{one:?}");
    }
}

#[test]
fn every_continent_of_ember_isles_has_three_ways_in() {
    let map = Map::built_in("ember-isles").unwrap();
    for continent in map.continents() {
        let is_gate =
            |at: &&Territory| map.neighbours(**at).iter().any(|&it| map.continent_of(it) != continent);
        assert_eq!(map.members(continent).iter().filter(is_gate).count(), 3);
    }
}
