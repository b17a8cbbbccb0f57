//! Made-up boards, so that the weights don't fit the classic one alone.

use std::sync::Arc;

use crownfield_risk::{ContinentData, Map, MapData, TerritoryData};

use crate::random::Random;

/// 16 to 81 territories in a grid, cut into blocks. Borders are dense within a block and sparse between two.
pub(super) fn random_map(random: &mut Random) -> Arc<Map> {
    let mut pick = || 2 + random.below(2) as usize;
    let (block_width, block_height, columns, rows) = (pick(), pick(), pick(), pick());
    let (width, height) = (block_width * columns, block_height * rows);
    let block = |index: usize| index / width / block_height * columns + index % width / block_width;
    let territory = |index| TerritoryData {
        id: format!("t{index}"),
        continent: format!("c{}", block(index)),
        ..TerritoryData::default()
    };
    // Some community maps pay far more for a continent than the classic one.
    let richness = [1, 1, 2, 3][random.below(4) as usize];
    let continent = |index| {
        let bonus = richness * (block_width * block_height) as u32 / 3 + random.below(3);
        ContinentData { id: format!("c{index}"), bonus, ..ContinentData::default() }
    };
    let continents = (0..columns * rows).map(continent).collect();
    let mut data = MapData {
        continents,
        territories: (0..width * height).map(territory).collect(),
        ..MapData::default()
    };
    for here in 0..width * height {
        let (x, y) = (here % width, here / width);
        for (right, down) in [(1, 0), (0, 1), (1, 1)]
            .into_iter()
            .filter(|(right, down)| x + right < width && y + down < height)
        {
            let there = here + right + down * width;
            // Each block's first row and column always lead on, which keeps the map in one piece.
            let straight = right != down
                && (block(here) == block(there)
                    || if right == 1 { y % block_height == 0 } else { x % block_width == 0 });
            if straight || random.below(4) == 0 {
                data.territories[here].neighbours.push(format!("t{there}"));
                data.territories[there].neighbours.push(format!("t{here}"));
            }
        }
    }
    Arc::new(Map::new(data).expect("the grid is in one piece"))
}
