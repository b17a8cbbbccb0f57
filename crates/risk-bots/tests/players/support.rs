use std::sync::Arc;

use crownfield_risk::*;
use crownfield_risk_bots::{Bot, Level};

pub fn draws(seed: u64) -> impl FnMut(u32) -> u32 {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
    move |n| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((state >> 32) * u64::from(n)) >> 32) as u32
    }
}

pub fn new_game(map: Arc<Map>, players: usize, option_text: &str) -> State {
    let mut options = Options::default();
    option_text.split_whitespace().for_each(|pair| options.assign(pair).unwrap());
    State::new(map, options, &vec![Defence::Ask; players]).unwrap()
}

/// A grid that wraps round, with a continent in each row. With `one_way`, borders lead only east and south.
pub fn grid(width: usize, height: usize, one_way: bool) -> Arc<Map> {
    grid_paying(width, height, one_way, |row| row as u32 % 4)
}

pub fn grid_paying(width: usize, height: usize, one_way: bool, bonus: fn(usize) -> u32) -> Arc<Map> {
    let id = |x: usize, y: usize| format!("t{}-{}", x % width, y % height);
    let territory = |index: usize| {
        let (x, y) = (index % width, index / width);
        let around = [id(x + 1, y), id(x, y + 1), id(x + width - 1, y), id(x, y + height - 1)];
        let neighbours = around[..if one_way { 2 } else { 4 }].to_vec();
        TerritoryData {
            id: id(x, y),
            name: id(x, y),
            continent: format!("row{y}"),
            neighbours,
            position: None,
        }
    };
    let continent = |y| ContinentData { id: format!("row{y}"), name: format!("Row {y}"), bonus: bonus(y) };
    let (continents, territories) =
        ((0..height).map(continent).collect(), (0..width * height).map(territory).collect());
    Arc::new(Map::new(MapData { name: "Grid".into(), continents, territories }).unwrap())
}

/// Plays on while `choose` gives actions, each of which must be legal.
pub fn play_with(state: &mut State, seed: u64, mut choose: impl FnMut(&State, Seat) -> Option<Action>) {
    let mut draw = draws(seed);
    loop {
        assert!(state.view(None).round() < 300, "game {seed} has stalled");
        match state.next() {
            Next::Over(_) => return,
            Next::Chance => state.resolve(&state.sample(&mut draw).unwrap()).unwrap(),
            Next::Automatic(seat, action) => state.apply(seat, action).unwrap(),
            Next::Seat(seat) => {
                let Some(action) = choose(state, seat) else { return };
                state
                    .apply(seat, action)
                    .unwrap_or_else(|refusal| panic!("game {seed}: {action:?}: {refusal}"));
            }
        }
    }
}

pub fn play(mut state: State, levels: &[Level], seed: u64) -> Outcome {
    let mut bots: Vec<Bot> =
        levels.iter().zip(0..).map(|(&level, seat)| Bot::new(level, seed * 8 + seat)).collect();
    play_with(&mut state, seed, |state, seat| Some(bots[seat].choose(&state.view(Some(seat)))));
    state.outcome().unwrap()
}

pub fn at(id: &str) -> Territory {
    Map::classic().find(id).unwrap()
}

/// Four players. Seats 1 and 2 share the board with 2 armies a territory, but for the listed ones.
pub fn position(held: &[(&str, Seat, u32)]) -> Setup {
    let mut setup = Setup::new(Map::classic(), 4);
    Map::classic().territories().for_each(|at| setup.put(at, 1 + at.index() % 2, 2));
    held.iter().for_each(|&(id, owner, armies)| setup.put(at(id), owner, armies));
    setup
}

pub fn cards(range: std::ops::Range<usize>) -> Vec<Card> {
    Map::classic().territories().map(Card::Territory).take(range.end).skip(range.start).collect()
}
