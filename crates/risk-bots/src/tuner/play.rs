//! The games that the tuner learns from.

use crownfield_risk::{
    Defence, Goal, MAX_PLAYERS, Maneuver, Map, Next, Options, Outcome, Phase, Seat, Sets, Start, State,
};

use super::maps::random_map;
use super::styles::{self, Player};
use crate::plan::{Agenda, Effort, Mind, Secrets, TurnMemory};
use crate::random::Random;
use crate::sketch::Sketch;
use crate::value::network::Network;
use crate::value::{Features, Lanes, School, Taste};

/// A game is cut off here, and its last position stands for its result.
const LAST_ROUND: u32 = 35;

/// One position in this many shows every hand and mission, as a review sees it.
const OPEN_POSITIONS: u32 = 3;

/// The share of each turn's luck that is taken out of the targets. Luck is most of their noise, but it is measured
/// against a plan's forecast, whose own errors would be learnt if all of it were.
const LUCK_REMOVED: f32 = 0.75;

/// The same for a weaker player's turn, which is measured against what a learner would have made of it.
/// With none taken out, the network tells weak players by their boards, and a review rates the player where it should
/// the position. With all of it, the expert takes everyone for its equal, and loses three times as often to `club`.
const WEAKNESS_REMOVED: f32 = 0.35;

pub(super) struct Turn {
    /// The position before it, as the player who has just moved saw it.
    pub features: Features,
    /// What it did to the chances that says nothing about the position: luck, and a weaker player's choices.
    pub noise: Lanes,
}

pub(super) struct Game {
    pub turns: Vec<Turn>,
    /// 1 for the winning side.
    pub result: Option<Lanes>,
    /// Each seat's team, by its lowest seat.
    pub sides: [Seat; MAX_PLAYERS],
}

fn random_table(school: School, random: &mut Random) -> State {
    let mut players = [2, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 6][random.below(12) as usize];
    let mut options = Options::default();
    if school == School::Teams {
        let (seats, teams) = [(4, 2), (4, 2), (4, 2), (4, 2), (6, 2), (6, 3)][random.below(6) as usize];
        (players, options.teams) = (seats, Some(teams));
    }
    let mut one_in = |count| random.below(count) == 0;
    if one_in(5) {
        options.start = Start::Dealt;
    }
    if one_in(5) {
        options.maneuver = Maneuver::Neighbour;
    }
    if one_in(20) {
        options.sets = Sets::Fixed;
    }
    let map = if one_in(7) { random_map(random) } else { Map::classic() };
    match random.below(24) {
        0 => options.goal = Goal::Capitals,
        1 => options.goal = Goal::Share,
        2 if map.is_classic() && school == School::Plain => options.goal = Goal::Missions,
        3 => options.rounds = Some(2 + random.below(10)),
        _ => {}
    }
    State::new(map, options, &vec![Defence::Most; players]).expect("these tables are all valid")
}

/// What a turn was expected to lead to, by whom, and how much of the difference to take out of the targets.
struct Forecast<'n> {
    chances: Lanes,
    mind: Mind<'n>,
    removed: f32,
}

pub(super) fn self_play(school: School, network: &Network, random: &mut Random) -> Game {
    let mut state = random_table(school, random);
    let sides: [Seat; MAX_PLAYERS] = std::array::from_fn(|seat| state.view(None).options().side(seat));
    let mut players = styles::seat_all(network, &state.view(None), random);
    let (mut agenda, mut turns) = (Agenda::default(), Vec::<Turn>::new());
    let (mut mover, mut forecast) = (None, None::<Forecast<'_>>);
    loop {
        state.run_on(u32::MAX, |n| random.below(n));
        let table = state.view_of_whole_board();
        let seat = match state.next() {
            Next::Seat(seat) if table.round() <= LAST_ROUND => seat,
            Next::Over(Outcome { winner: Some(winner), .. }) => {
                let mut result = Lanes::default();
                result[winner] = 1.0;
                if let (Some(last), Some(forecast)) = (turns.last_mut(), forecast) {
                    last.noise = (result - forecast.chances) * forecast.removed;
                }
                return Game { turns, result: Some(result), sides };
            }
            _ => return Game { turns, result: None, sides },
        };
        let begins_turn = table.phase() == Phase::Reinforce && mover != Some(seat);
        if begins_turn {
            let viewer = mover.replace(seat).unwrap_or(seat);
            let view = state.view(Some(viewer));
            let sketch = Sketch::before_turn(&view, viewer);
            if let (Some(last), Some(Forecast { chances, mind, removed })) =
                (turns.last_mut(), forecast.take())
            {
                last.noise = (mind.judge(view, viewer).outlook(&sketch).chances - chances) * removed;
            }
            let secrets = (random.below(OPEN_POSITIONS) == 0).then(|| Secrets::of(&state));
            let observer = Mind { secrets: secrets.as_ref(), ..Mind::club() };
            let features = observer.judge(view, viewer).features(&observer.informed(sketch)).clone();
            turns.push(Turn { features, noise: Lanes::default() });
        }
        let view = state.view(Some(seat));
        let action = match &mut players[seat] {
            Player::Learner(mind) => mind.choose(&view, seat, &mut agenda, random),
            Player::Weaker(bot) => bot.choose(&view),
        };
        if begins_turn {
            forecast = match &players[seat] {
                Player::Learner(mind) => {
                    Some(Forecast { chances: agenda.outlook.chances, mind: **mind, removed: LUCK_REMOVED })
                }
                Player::Weaker(_) => {
                    let mind = Mind::new(Taste::of(network), Effort::BRISK);
                    mind.study(&state, seat, &mut TurnMemory::default()).map(|study| Forecast {
                        chances: study.outlook.chances,
                        mind,
                        removed: WEAKNESS_REMOVED,
                    })
                }
            };
        }
        state.apply(seat, action).expect("the players keep to the rules");
    }
}
