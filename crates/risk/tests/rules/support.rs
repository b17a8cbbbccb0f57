//! A table that is driven by lines of text and loaded dice.

use std::sync::Arc;

use crownfield_risk::*;

pub fn at(id: &str) -> Territory {
    Map::classic().find(id).unwrap_or_else(|| panic!("no territory {id}"))
}

pub fn cards(ids: &str) -> Vec<Card> {
    ids.split_whitespace().map(|id| Card::parse(id, &Map::classic()).unwrap()).collect()
}

pub fn options(text: &str) -> Options {
    let mut options = Options::default();
    text.split_whitespace().for_each(|pair| options.assign(pair).unwrap());
    options
}

/// A seeded source of draws.
pub fn draws(seed: u64) -> impl FnMut(u32) -> u32 {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
    move |n| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (((state >> 32) * u64::from(n)) >> 32) as u32
    }
}

/// Three players. Seat 1 holds everything with 1 army, but for Japan (seat 2) and the listed territories.
pub fn position(held: &[(&str, Seat, u32)]) -> Setup {
    let mut setup = Setup::new(Map::classic(), 3);
    Map::classic().territories().for_each(|territory| setup.put(territory, 1, 1));
    setup.put(at("japan"), 2, 1);
    held.iter().for_each(|&(id, owner, armies)| setup.put(at(id), owner, armies));
    setup
}

pub fn attacking(held: &[(&str, Seat, u32)]) -> Setup {
    let mut setup = position(held);
    setup.phase = Phase::Attack;
    setup
}

/// Territories `t0`, `t1`, … in one continent, each leading to the next, and back too unless `one_way`.
pub fn ring_data(size: usize, one_way: bool) -> MapData {
    let territory = |index: usize| TerritoryData {
        id: format!("t{index}"),
        name: format!("T{index}"),
        continent: "ring".into(),
        neighbours: [1, size - 1][..if one_way { 1 } else { 2 }]
            .iter()
            .map(|step| format!("t{}", (index + step) % size))
            .collect(),
        position: Some((index as i32, 0)),
    };
    MapData {
        name: "Ring".into(),
        continents: vec![ContinentData { id: "ring".into(), name: "Ring".into(), bonus: 1 }],
        territories: (0..size).map(territory).collect(),
    }
}

pub fn ring(size: usize, one_way: bool) -> Arc<Map> {
    Arc::new(Map::new(ring_data(size, one_way)).unwrap())
}

pub fn first_roll(dice: &[u8]) -> Chance {
    Chance::FirstRoll(std::array::from_fn(|seat| dice.get(seat).copied().filter(|&die| die > 0)))
}

pub struct Table(pub State);

impl Table {
    pub fn at(setup: &Setup) -> Self {
        Self(State::from_setup(setup).unwrap())
    }

    /// A new game in which seat 0 has won the opening roll.
    pub fn new(map: Arc<Map>, players: usize, option_text: &str) -> Self {
        let mut state = State::new(map, options(option_text), &vec![Defence::Most; players]).unwrap();
        state.resolve(&first_roll(&[6, 1, 1, 1, 1, 1][..players])).unwrap();
        Self(state)
    }

    pub fn view(&self) -> View<'_> {
        self.0.view(None)
    }

    pub fn armies(&self, id: &str) -> u32 {
        self.view().armies(self.0.map().find(id).unwrap())
    }

    pub fn hand(&self, seat: Seat) -> Vec<Card> {
        self.0.view(Some(seat)).hand().collect()
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, line: &str) -> &mut Self {
        let action = Action::parse(line, self.0.map()).unwrap();
        self.0.apply(seat, action).unwrap();
        self
    }

    /// Checks that the line is refused under this rule and changes nothing, and returns the words.
    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, line: &str, rule: &str) -> String {
        let before = self.0.clone();
        let refusal = self.0.apply(seat, Action::parse(line, before.map()).unwrap()).unwrap_err();
        assert_eq!(refusal.rule(), rule, "{refusal}");
        assert!(self.0 == before);
        refusal.to_string()
    }

    /// Takes the automatic steps that are due, up to the next dice or choice.
    pub fn automatic(&mut self) -> &mut Self {
        while let Next::Automatic(seat, action) = self.0.next() {
            self.0.apply(seat, action).unwrap();
        }
        self
    }

    #[track_caller]
    pub fn roll(&mut self, red: &[u8], blue: &[u8]) -> &mut Self {
        self.automatic().0.resolve(&Chance::Battle(Roll::new(red, blue).unwrap())).unwrap();
        self
    }

    /// Seat 0 takes a territory that holds 1 army, and moves in 3.
    #[track_caller]
    pub fn conquer(&mut self, from: &str, to: &str) -> &mut Self {
        self.play(0, &format!("attack {from} {to} 3")).roll(&[6, 6, 6], &[1]).play(0, "occupy 3")
    }

    /// Resolves chance for as long as it is next.
    pub fn chance(&mut self) -> &mut Self {
        let mut draw = draws(1);
        while let Some(chance) = self.0.sample(&mut draw) {
            self.0.resolve(&chance).unwrap();
        }
        self
    }

    /// Plays each seat's first legal action while the phase lasts, and returns who acted.
    pub fn play_through(&mut self, phase: Phase) -> Vec<Seat> {
        let mut order = Vec::new();
        while self.view().phase() == phase {
            let seat = self.view().to_act().unwrap();
            let action = self.0.view(Some(seat)).legal()[0].action();
            self.0.apply(seat, action).unwrap();
            order.push(seat);
        }
        order
    }

    /// Plays out the turn under way with no attack.
    pub fn pass(&mut self) -> &mut Self {
        let seat = self.view().turn();
        self.play_through(Phase::Reinforce);
        self.play(seat, "end-turn").chance()
    }

    pub fn result(&self) -> Option<(Option<Seat>, Reason)> {
        self.0.outcome().map(|outcome| (outcome.winner, outcome.reason))
    }
}
