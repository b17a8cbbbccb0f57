//! Positions that a game starts from: made by hand, or taken from another game.

use std::fmt;
use std::sync::Arc;

use super::{Phase, State, Status, Step};
use crate::{Card, Defence, Goal, MAX_PLAYERS, MIN_PLAYERS, Map, Mission, Options, Seat, Territory};

/// The largest number of armies, traded sets or rounds that a position may name.
const MAX_NUMBER: u32 = 1_000_000;

/// Why a game can't start as asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError(String);

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for SetupError {}

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(SetupError(format!($($message)*)));
        }
    };
}

pub(super) fn check_table(map: &Map, options: &Options, players: usize) -> Result<(), SetupError> {
    let territories = map.territory_count();
    require!(
        (MIN_PLAYERS..=MAX_PLAYERS).contains(&players),
        "Risk is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}."
    );
    require!(
        territories >= players,
        "This map has {territories} territories, too few for {players} players: choose a larger map or fewer players."
    );
    require!(
        options.goal != Goal::Missions || map.is_classic(),
        "Missions need the classic board: choose another goal, or the classic map."
    );
    require!(options.rounds != Some(0), "A game needs at least 1 round.");
    if let Some(teams) = options.teams {
        require!(
            matches!((teams, players), (2, 4 | 6) | (3, 6)),
            "{players} players can't make {teams} teams: 2 teams take 4 or 6 players, and 3 teams take 6."
        );
        require!(
            options.goal != Goal::Missions,
            "Missions are for players alone: choose another goal, or no teams."
        );
    }
    Ok(())
}

/// An unchecked position, which [`State::from_setup`] turns into a game.
///
/// Lists by seat may be shorter than the table: missing entries are empty, and `Defence::Most`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board.
    pub map: Arc<Map>,
    /// The rules in force.
    pub options: Options,
    /// How many seats there are. After set-up, a seat with no territory is out.
    pub players: usize,
    /// Each territory's owner, in the map's order.
    pub owners: Vec<Option<Seat>>,
    /// Each territory's armies, in the map's order.
    pub armies: Vec<u32>,
    /// Each seat's cards.
    pub hands: Vec<Vec<Card>>,
    /// Each seat's standing order.
    pub defences: Vec<Defence>,
    /// Each seat's armies left to place in the phases `Claim` and `Deploy`.
    pub starting_armies: Vec<u32>,
    /// Each seat's capital, with the goal `Capitals`.
    pub capitals: Vec<Territory>,
    /// For Crownfield's own records, and no promise: the seats that resigned before they named a capital, which
    /// `capitals` passes over.
    #[doc(hidden)]
    pub without_capital: Vec<Seat>,
    /// Each seat's mission, with the goal `Missions`.
    pub missions: Vec<Mission>,
    /// Whose turn it is.
    pub turn: Seat,
    /// `Claim`, `Deploy`, `Reinforce`, `Attack` or `Maneuver`.
    pub phase: Phase,
    /// The armies to place in the phase `Reinforce`; `None` gives the seat its income.
    pub to_place: Option<u32>,
    /// How many sets have been traded so far.
    pub sets_traded: u32,
    /// Whether the seat on turn has already conquered a territory.
    pub card_earned: bool,
    /// The cards that have been traded since the deck was last shuffled.
    pub traded: Vec<Card>,
    /// The round under way, counted from 1. The phases `Claim` and `Deploy` ignore it.
    pub round: u32,
    /// The seat that begins each round; `None` is the seat on turn.
    pub first_player: Option<Seat>,
    /// The round after which the game is scored; `None` leaves that to the options.
    pub last_round: Option<u32>,
    /// The seats that have resigned. They may still have territories, and with those, cards.
    pub resigned: Vec<Seat>,
}

impl Setup {
    /// An empty board at the start of seat 0's turn, with the default options.
    pub fn new(map: Arc<Map>, players: usize) -> Self {
        Self {
            options: Options::default(),
            players,
            owners: vec![None; map.territory_count()],
            armies: vec![0; map.territory_count()],
            hands: Vec::new(),
            defences: Vec::new(),
            starting_armies: Vec::new(),
            capitals: Vec::new(),
            without_capital: Vec::new(),
            missions: Vec::new(),
            turn: 0,
            phase: Phase::Reinforce,
            to_place: None,
            sets_traded: 0,
            card_earned: false,
            traded: Vec::new(),
            round: 1,
            first_player: None,
            last_round: None,
            resigned: Vec::new(),
            map,
        }
    }

    /// Gives a territory to a seat, with this many armies on it.
    pub fn put(&mut self, territory: Territory, owner: Seat, armies: u32) {
        self.owners[territory.index()] = Some(owner);
        self.armies[territory.index()] = armies;
    }
}

impl State {
    /// Checks a position and starts a game from it.
    pub fn from_setup(setup: &Setup) -> Result<Self, SetupError> {
        check_table(&setup.map, &setup.options, setup.players)?;
        let defences: Vec<Defence> = (0..setup.players)
            .map(|seat| setup.defences.get(seat).copied().unwrap_or(Defence::Most))
            .collect();
        let mut state = Self::new(Arc::clone(&setup.map), setup.options.clone(), &defences)?;
        let numbers = setup.armies.iter().chain(&setup.starting_armies).chain(&setup.to_place);
        require!(
            numbers.chain([&setup.sets_traded, &setup.round]).all(|&n| n <= MAX_NUMBER),
            "No number may pass {MAX_NUMBER}."
        );
        state.set_board(setup)?;
        state.set_hands(setup)?;
        state.set_goals(setup)?;
        state.set_rounds(setup)?;
        state.set_phase(setup)?;
        Ok(state)
    }

    /// For Crownfield's own records, and no promise: the position, secrets included, if a turn has just begun.
    /// [`State::from_setup`] plays on from it.
    #[doc(hidden)]
    pub fn to_setup(&self) -> Option<Setup> {
        let public = &self.public;
        let is_untouched = public.step == Step::Reinforce { mid_attack: false }
            && public.this_turn.from_cards == 0
            && public.this_turn.to_place == public.income(public.turn);
        let (map, seats) = (&public.map, &public.seats[..public.players]);
        let resigned = (0..public.players).filter(|&seat| seats[seat].status == Status::Resigned);
        let lacks_capital =
            |&seat: &Seat| public.options.goal == Goal::Capitals && seats[seat].capital.is_none();
        is_untouched.then(|| Setup {
            options: public.options.clone(),
            owners: map.territories().map(|at| public.board.owner(at)).collect(),
            armies: map.territories().map(|at| public.board.armies(at)).collect(),
            hands: self.hands[..public.players].iter().map(|hand| hand.iter().collect()).collect(),
            defences: seats.iter().map(|facts| facts.defence).collect(),
            capitals: seats.iter().filter_map(|facts| facts.capital).collect(),
            without_capital: resigned.clone().filter(lacks_capital).collect(),
            missions: self.missions.iter().flatten().copied().collect(),
            turn: public.turn,
            sets_traded: public.sets_traded,
            traded: public.traded_cards.iter().collect(),
            round: public.round,
            first_player: Some(public.first),
            last_round: public.last_round,
            resigned: resigned.collect(),
            ..Setup::new(Arc::clone(map), public.players)
        })
    }

    fn set_board(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let (public, map) = (&mut self.public, &setup.map);
        let count = map.territory_count();
        require!(setup.owners.len() == count && setup.armies.len() == count, "List all {count} territories.");
        for at in map.territories() {
            let (name, armies) = (map.name(at), setup.armies[at.index()]);
            let Some(owner) = setup.owners[at.index()] else {
                require!(setup.phase == Phase::Claim && armies == 0, "{name} needs an owner.");
                continue;
            };
            require!(owner < public.owners(), "{name} belongs to seat {owner}, which is not at the table.");
            require!(armies > 0, "{name} needs at least 1 army.");
            public.board.hand_over(map, at, owner);
            public.board.add(at, armies);
        }
        let unclaimed = setup.owners.iter().filter(|owner| owner.is_none()).count();
        let landless = (0..setup.players).filter(|&seat| public.board.held_count(seat) == 0).count();
        if setup.phase == Phase::Claim {
            require!(public.neutral().is_none(), "Two players are dealt their territories, and claim none.");
            require!(
                unclaimed > 0 && (landless == 0 || unclaimed >= setup.players),
                "Leave enough empty territories for every seat to claim one."
            );
        }
        let opening = matches!(setup.phase, Phase::Claim | Phase::Deploy);
        for seat in 0..public.owners() {
            let on_board = setup.phase == Phase::Claim || public.board.held_count(seat) > 0;
            let left = setup.starting_armies.get(seat).filter(|_| opening && on_board);
            public.seats[seat].starting_armies = left.copied().unwrap_or(0);
            if !on_board && public.is_playing(seat) {
                public.seats[seat].status = Status::Eliminated;
            }
        }
        for &seat in &setup.resigned {
            require!(seat < setup.players, "Seat {seat} has resigned, but is not at the table.");
            (public.seats[seat].status, public.seats[seat].starting_armies) = (Status::Resigned, 0);
        }
        require!(public.has_two_sides(), "At least two players need a territory, and to be rivals.");
        require!(public.is_playing(setup.turn), "Seat {} is on turn, but is not in the game.", setup.turn);
        Ok(())
    }

    fn set_hands(&mut self, setup: &Setup) -> Result<(), SetupError> {
        for (seat, hand) in setup.hands.iter().enumerate().filter(|(_, hand)| !hand.is_empty()) {
            let left_them = setup.resigned.contains(&seat) && self.public.board.held_count(seat) > 0;
            require!(
                self.public.is_playing(seat) || left_them,
                "Seat {seat} holds cards, but is not in the game."
            );
            for &card in hand {
                require!(self.deck.take(card), "Seat {seat} holds a card of which the deck has no more.");
                self.hands[seat].add(card);
            }
            self.public.seats[seat].cards = hand.len();
        }
        for &card in &setup.traded {
            require!(self.deck.take(card), "A card was traded of which the deck has no more.");
            self.public.traded_cards.add(card);
        }
        self.public.sets_traded = setup.sets_traded;
        Ok(())
    }

    fn set_goals(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let opening = matches!(setup.phase, Phase::Claim | Phase::Deploy);
        let mut capitals = setup.capitals.iter();
        for seat in 0..setup.players {
            let named_none = setup.without_capital.contains(&seat) && setup.resigned.contains(&seat);
            if setup.options.goal == Goal::Capitals && !opening && !named_none {
                let capital = capitals.next().filter(|at| at.index() < setup.owners.len());
                require!(capital.is_some(), "Seat {seat} needs a capital on this map.");
                self.public.seats[seat].capital = capital.copied();
            }
            if setup.options.goal == Goal::Missions {
                let mission = self.missions_left().find(|mission| setup.missions.get(seat) == Some(mission));
                require!(mission.is_some(), "Seat {seat} needs a mission card of its own.");
                self.missions[seat] = mission;
            }
        }
        Ok(())
    }

    fn set_rounds(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let (first, last) =
            (setup.first_player.unwrap_or(setup.turn), setup.last_round.or(setup.options.rounds));
        require!(first < setup.players, "Seat {first} plays first, but is not at the table.");
        require!(setup.round > 0, "Rounds count from 1.");
        require!(last.is_none_or(|last| setup.round <= last), "Round {} comes after the last.", setup.round);
        (self.public.first, self.public.last_round) = (first, last);
        Ok(())
    }

    fn set_phase(&mut self, setup: &Setup) -> Result<(), SetupError> {
        if matches!(setup.phase, Phase::Claim | Phase::Deploy) {
            self.continue_opening(setup.turn);
            return Ok(());
        }
        self.public.round = setup.round;
        self.begin_turn(setup.turn);
        let public = &mut self.public;
        public.this_turn.conquered = setup.card_earned;
        (public.step, public.this_turn.to_place) = match setup.phase {
            Phase::Reinforce => (public.step, setup.to_place.unwrap_or(public.this_turn.to_place)),
            Phase::Attack => (Step::Attack, 0),
            Phase::Maneuver => (Step::Maneuver, 0),
            phase => return Err(SetupError(format!("A position can't start in the phase {phase}."))),
        };
        require!(
            setup.phase != Phase::Reinforce || public.this_turn.to_place > 0,
            "Reinforcing needs at least 1 army to place."
        );
        require!(
            setup.phase != Phase::Attack || public.seats[setup.turn].cards <= 5,
            "An attacker can hold 5 cards at most."
        );
        Ok(())
    }
}
