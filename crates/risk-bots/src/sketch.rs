//! A board as it is expected to be later in the turn: armies are averages, so they need not be whole.

use std::ops::{Index, IndexMut};

use crownfield_risk::{Card, MAX_PLAYERS, Map, Phase, Seat, Status, Territory, View};

use crate::fog;

/// The chance that this many unknown cards hold a set.
const SET_CHANCE: [f32; 6] = [0.0, 0.0, 0.0, 0.42, 0.8, 1.0];

/// A hand of this many cards is traded from when its turn begins, and of this many at once.
pub(crate) const FULL_HAND: u32 = 5;
pub(crate) const OVERFULL_HAND: u32 = 6;

/// What a set pays on average when its symbols decide.
const TYPICAL_FIXED_SET: f32 = 8.0;

/// What a set pays after about this many more have been traded.
#[inline]
pub(crate) fn set_value(view: &View<'_>, later: f32) -> f32 {
    let value = |later| view.later_set_value(later).map_or(TYPICAL_FIXED_SET, |value| value as f32);
    let whole = later as u32;
    value(whole) + (later - whole as f32) * (value(whole + 1) - value(whole))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub armies: f32,
    pub variance: f32,
    owner: u8,
    /// Whether armies of the reserve may go here.
    pub open: bool,
}

impl Cell {
    #[inline]
    pub fn owner(self) -> Seat {
        self.owner.into()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    pub cells: Vec<Cell>,
    pub held: [u32; MAX_PLAYERS],
    /// Where the search for the next player to move starts.
    pub next: Seat,
    /// Sets traded since the view.
    pub sets_traded: u32,
    /// The planner's armies that are not on the board yet.
    pub reserve: u32,
    /// With a last round: the turns that each seat has left after this one.
    pub turns_left: Option<[u32; MAX_PLAYERS]>,
    planner: Seat,
    /// A bit for the planner, and for each of its teammates.
    allies: u8,
    cards: [u32; MAX_PLAYERS],
    card_due: bool,
    /// For each hand that is known in full: its chance of a set, without and with one more card.
    set_chances: [Option<[f32; 2]>; MAX_PLAYERS],
}

impl Sketch {
    /// The board as it stands, or under fog as it is guessed to, with the seat after `planner` next to move.
    pub fn new(view: &View<'_>, planner: Seat) -> Self {
        let cell = |at| {
            let owner = view.owner(at).unwrap_or(planner);
            Cell { armies: view.armies(at) as f32, variance: 0.0, owner: owner as u8, open: owner == planner }
        };
        let place = |seat: Seat| (view.first_player().is_some_and(|first| seat < first), seat);
        let turns_left = |last: u32, seat| {
            last.saturating_sub(view.round())
                + u32::from(view.round() > 0 && place(seat) > place(view.turn()))
        };
        let mut sketch = Self {
            cells: view.map().territories().map(cell).collect(),
            held: std::array::from_fn(|seat| view.territory_count(seat)),
            next: planner + 1,
            sets_traded: 0,
            reserve: 0,
            turns_left: view.last_round().map(|last| std::array::from_fn(|seat| turns_left(last, seat))),
            planner,
            allies: allies(view, planner),
            cards: std::array::from_fn(|seat| view.card_count(seat) as u32),
            card_due: false,
            set_chances: std::array::from_fn(|seat| (seat == planner).then(|| set_chances(view))),
        };
        if view.options().fog {
            for (at, owner) in fog::guess(view) {
                sketch[at] =
                    Cell { armies: fog::HIDDEN_ARMIES, variance: 0.0, owner: owner as u8, open: false };
                sketch.held[owner] += 1;
            }
        }
        sketch
    }

    /// The same, with the card that the planner has earned and not yet drawn.
    pub fn if_turn_ends(view: &View<'_>, planner: Seat) -> Self {
        Self { card_due: view.card_earned() && view.phase() != Phase::Maneuver, ..Self::new(view, planner) }
    }

    /// The board before the seat on turn has done anything, as `viewer` sees it.
    pub fn before_turn(view: &View<'_>, viewer: Seat) -> Self {
        let mut sketch = Self { next: view.turn(), ..Self::new(view, viewer) };
        if let Some(turns_left) = sketch.turns_left.as_mut().filter(|_| view.round() > 0) {
            turns_left[view.turn()] += 1;
        }
        sketch
    }

    /// Lets the sketch know what a view knows of its own seat's cards.
    pub fn show_hand(&mut self, seat: Seat, chances: [f32; 2]) {
        if seat != self.planner {
            self.set_chances[seat] = Some(chances);
        }
    }

    /// The seats that are left, in the order in which they move.
    #[inline]
    pub fn order<'a>(&'a self, view: &'a View<'_>) -> impl Iterator<Item = Seat> + 'a {
        (self.next..view.players()).chain(0..self.next).filter(|&seat| self.is_playing(view, seat))
    }

    #[inline]
    pub fn land_of_side(&self, view: &View<'_>, seat: Seat) -> u32 {
        match view.options().teams {
            Some(teams) => self.held.iter().skip(seat % teams).step_by(teams).sum(),
            None => self.held[seat],
        }
    }

    #[inline]
    pub fn is_playing(&self, view: &View<'_>, seat: Seat) -> bool {
        self.held[seat] > 0 && view.status(seat) == Status::Playing
    }

    #[inline]
    pub fn is_own(&self, at: Territory) -> bool {
        self[at].owner() == self.planner
    }

    /// Whether the planner may attack a territory: it is neither its own nor a teammate's.
    #[inline]
    pub fn is_hostile(&self, at: Territory) -> bool {
        self.allies >> self[at].owner & 1 == 0
    }

    /// Whether a territory borders a hostile one, either way.
    pub fn is_front(&self, map: &Map, at: Territory) -> bool {
        map.neighbours(at).iter().chain(map.approaches(at)).any(|&next| self.is_hostile(next))
    }

    /// A seat's number of cards once this turn is over, and the chance that they hold a set.
    #[inline]
    pub fn hand_after_turn(&self, seat: Seat) -> (u32, f32) {
        let draws = seat == self.planner && self.card_due;
        let cards = self.cards[seat] + u32::from(draws);
        let unknown = SET_CHANCE[cards.min(FULL_HAND) as usize];
        (cards, self.set_chances[seat].map_or(unknown, |chances| chances[usize::from(draws)]))
    }

    /// Whether the last round ends with this turn.
    #[inline]
    pub fn is_final(&self, view: &View<'_>) -> bool {
        self.turns_left.is_some_and(|turns| self.order(view).all(|seat| turns[seat] == 0))
    }

    pub fn shift(&mut self, from: Territory, to: Territory, armies: f32) {
        self[from].armies -= armies;
        self[to].armies += armies;
    }

    /// Gives the planner a territory, and the loser's cards if it was their last.
    pub fn capture(&mut self, at: Territory) {
        let loser = self[at].owner();
        self[at].owner = self.planner as u8;
        self.held[self.planner] += 1;
        self.held[loser] -= 1;
        self.card_due = true;
        if self.held[loser] == 0 && self.cards[loser] > 0 {
            self.cards[self.planner] += std::mem::take(&mut self.cards[loser]);
            self.set_chances[self.planner] = None;
        }
    }

    /// Whether an elimination has left the planner with cards that it must trade at once.
    pub fn must_trade(&self) -> bool {
        self.cards[self.planner] >= OVERFULL_HAND
    }

    pub fn trade_down(&mut self, view: &View<'_>) {
        while self.cards[self.planner] >= FULL_HAND {
            self.trade(view);
        }
        self.open_all();
    }

    pub fn trade(&mut self, view: &View<'_>) {
        self.cards[self.planner] -= 3;
        self.reserve = self.reserve.saturating_add(set_value(view, self.sets_traded as f32) as u32);
        self.sets_traded += 1;
        self.set_chances[self.planner] = None;
    }

    fn open_all(&mut self) {
        let planner = self.planner;
        self.cells.iter_mut().for_each(|cell| cell.open = cell.owner() == planner);
    }

    /// Ends the planner's turn, and begins that of `rival`, with its income as the reserve.
    pub fn handed_to(&self, view: &View<'_>, rival: Seat) -> Self {
        let (map, mut sketch) = (view.map(), self.clone());
        let (cards, set_chance) = self.hand_after_turn(self.planner);
        (sketch.cards[self.planner], sketch.set_chances[self.planner]) = (cards, Some([set_chance; 2]));
        (sketch.planner, sketch.allies, sketch.next) = (rival, allies(view, rival), rival + 1);
        sketch.card_due = false;
        sketch.open_all();
        sketch.turns_left.iter_mut().for_each(|turns| turns[rival] = turns[rival].saturating_sub(1));
        let held = map.continents().filter(|&whole| map.members(whole).iter().all(|&at| sketch.is_own(at)));
        let bonuses = held.map(|continent| map.bonus(continent)).fold(0, u32::saturating_add);
        sketch.reserve = View::territory_income(sketch.held[rival]).saturating_add(bonuses);
        sketch
    }
}

/// A bit for a seat, and for each of its teammates.
fn allies(view: &View<'_>, seat: Seat) -> u8 {
    (0..view.players()).filter(|&other| view.are_allied(seat, other)).fold(0, |seats, ally| seats | 1 << ally)
}

/// The chance that the viewer holds a set, without and with one more card.
pub(crate) fn set_chances(view: &View<'_>) -> [f32; 2] {
    if view.best_set().is_some() {
        return [1.0; 2];
    }
    let hand: Vec<Card> = view.hand().collect();
    let completes = |drawn: &Card| {
        let mut pairs = (0..hand.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        pairs.any(|(first, second)| view.set_value([hand[first], hand[second], *drawn]).is_some())
    };
    // The first three territories show one symbol each. The classic deck has 14 of each, and 2 wild cards.
    let symbols = view.map().territories().take(3).map(Card::Territory).filter(completes).count();
    [0.0, (14 * symbols + 2 * usize::from(completes(&Card::Wild))) as f32 / 44.0]
}

impl Index<Territory> for Sketch {
    type Output = Cell;

    #[inline]
    fn index(&self, at: Territory) -> &Cell {
        &self.cells[at.index()]
    }
}

impl IndexMut<Territory> for Sketch {
    #[inline]
    fn index_mut(&mut self, at: Territory) -> &mut Cell {
        &mut self.cells[at.index()]
    }
}
