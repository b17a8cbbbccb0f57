//! Which positions of a game make challenges.
//!
//! A goal is something that the expert achieved from there while playing only to win, so that reaching it and choosing well
//! go together. It is kept if the plain moves are clearly worse than the best, and the expert usually reaches it.

use std::ops::RangeInclusive;

use crownfield_core::games::risk::quest::Quest;
use crownfield_core::training::challenge::{list, score};
use crownfield_core::wire::ChallengeEnd;
use crownfield_risk::{Defence, Map, Options, State, Status};
use crownfield_risk_bots::Level;
use crownfield_risk_bots::coach::{PlayedTurn, Sight};

use crate::line;
use crate::play::Game;

/// Before these rounds few hold cards, and after them the armies are too many to reckon with in a few minutes.
const ROUNDS: RangeInclusive<u32> = 2..=13;

/// With a chance outside these, little is at stake.
const OPEN_GAME: RangeInclusive<f32> = 0.15..=0.85;

/// What the first turn of each plain player must give away.
const CLEARLY_WORSE: f32 = 0.06;
const PLAIN: [Level; 2] = [Level::Club, Level::Casual];

/// For a person, the plainest turn is to take one territory and stop. The expert's first has to take this many.
const FEWEST_CONQUESTS: u32 = 3;

/// The player has a turn to spare, and never more than this many.
const MOST_TURNS: usize = 3;

/// The expert's tries, how many of them may fail, and the most that they may cost on average.
const TRIES: u64 = 8;
const MOST_FAILURES: u64 = 2;
const MOST_EXPERT_COST: f64 = 0.015;

/// At most one of each kind of goal, so that no two days look alike.
pub fn challenges_in_game(seed: u64, is_wanted: &(dyn Fn(&str) -> bool + Sync)) -> Vec<String> {
    let (mut found, mut earliest) = (Vec::<String>::new(), 0);
    for (index, start) in self_play(seed).iter().enumerate() {
        let view = start.view(None);
        let left = (0..view.players()).filter(|&seat| view.status(seat) == Status::Playing).count();
        let is_open = |goal: &str| {
            let kind = goal.split(' ').next().unwrap_or_default();
            is_wanted(kind) && !found.iter().any(|line| line.starts_with(kind))
        };
        if index < earliest || !ROUNDS.contains(&view.round()) || left < 3 {
            continue;
        }
        let mut trial = Game::new(start.clone(), |_| Level::Expert, !seed);
        let mut turns = vec![trial.play_turn()];
        let conquests =
            turns[0].end().view(None).territory_count(view.turn()) - view.territory_count(view.turn());
        if conquests < FEWEST_CONQUESTS {
            continue;
        }
        let eliminates =
            achievements(&turns).iter().any(|(goal, _)| goal.starts_with("eliminate") && is_open(goal));
        let plays_on = is_open("hold") || is_open("break");
        if trial.state.outcome().is_some() || !(eliminates || plays_on) || !is_instructive(start, seed) {
            continue;
        }
        while !eliminates && turns.len() <= 2 * left && trial.state.outcome().is_none() {
            turns.push(trial.play_turn());
        }
        let goal = achievements(&turns).into_iter().find(|(goal, _)| is_open(goal));
        if let Some(line) = goal.and_then(|(goal, taken)| tried(start, &goal, taken as u32 + 1, seed)) {
            found.push(line);
            earliest = index + left;
        }
    }
    found
}

/// The start of each turn of a game among club players, who leave openings as people do.
fn self_play(seed: u64) -> Vec<State> {
    let defences = vec![Defence::Most; [4, 5, 4, 3][seed as usize % 4]];
    let state = State::new(Map::classic(), Options::default(), &defences).expect("it is the plain game");
    let mut game = Game::new(state, |_| Level::Club, seed);
    let goes_on = |state: &State| state.outcome().is_none() && state.view(None).round() <= *ROUNDS.end();
    std::iter::from_fn(|| goes_on(&game.state).then(|| game.play_turn().start)).collect()
}

/// What the first of these turns' player went on to do, as goals, each with the turns that it took.
fn achievements(turns: &[PlayedTurn]) -> Vec<(String, usize)> {
    let (seat, start) = (turns[0].seat(), turns[0].start.view(None));
    let (map, own) = (start.map(), Vec::from_iter(turns.iter().filter(|turn| turn.seat() == seat)));
    let mut goals = Vec::new();
    for (taken, turn) in (1..MOST_TURNS).zip(&own) {
        let end = turn.end();
        let (was, now) = (turn.start.view(None), end.view(None));
        let fell = |&rival: &usize| was.territory_count(rival) > 0 && now.territory_count(rival) == 0;
        goals.extend((0..start.players()).filter(fell).map(|rival| (format!("eliminate {rival}"), taken)));
        let kept = own.get(taken).into_iter().flat_map(|next| next.start.view(None).continents_of(seat));
        let gained = kept.filter(|&whole| start.continents_of(seat).all(|held| held != whole));
        goals.extend(gained.map(|whole| (format!("hold {}", map.continent_id(whole)), taken)));
        let rivals =
            (0..start.players()).filter(|&rival| rival != seat).flat_map(|rival| start.continents_of(rival));
        let broken = rivals.filter(|&whole| now.held_in(seat, whole) > 0);
        goals.extend(broken.map(|whole| (format!("break {}", map.continent_id(whole)), taken)));
    }
    goals
}

fn is_instructive(start: &State, seed: u64) -> bool {
    PLAIN.into_iter().all(|level| {
        let turn = Game::new(start.clone(), |_| level, seed).play_turn();
        let verdict = turn.judge(Sight::Own);
        OPEN_GAME.contains(&verdict.chances[turn.seat()]) && verdict.choice < -CLEARLY_WORSE
    })
}

/// The challenge's line, if the expert passes it among experts, as a person will have to.
fn tried(start: &State, goal: &str, turns: u32, seed: u64) -> Option<String> {
    let (start, terms) = list::read(&line::write(start, goal, turns, 0.0, 0.0)?, 0).ok()?;
    let (mut failures, mut attempts) = (0, Vec::new());
    for attempt in 1..=TRIES {
        let mut quest = Quest::new(&terms, &start.view(None)).ok()?;
        let mut game = Game::new(start.clone(), |_| Level::Expert, seed ^ attempt << 24);
        while !quest.follow(&game.state.view(None)) {
            attempts.extend(Some(game.play_turn()).filter(|turn| turn.seat() == quest.seat));
        }
        failures += u64::from(quest.end != Some(ChallengeEnd::Reached));
        // Where the whole game can be won, stopping at the goal would be a blunder.
        if game.state.outcome().is_some_and(|outcome| outcome.winner == Some(quest.seat)) {
            return None;
        }
        if failures > MOST_FAILURES.min(attempt - 1) {
            return None;
        }
    }
    let cost = score::cost(attempts.iter().map(|turn| turn.judge(Sight::Own).choice.into())) / TRIES as f64;
    line::write(&start, goal, turns, cost, 1.0 - failures as f64 / TRIES as f64)
        .filter(|_| cost <= MOST_EXPERT_COST)
}
