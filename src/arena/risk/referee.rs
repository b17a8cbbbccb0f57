//! Plays one game.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use crownfield_core::games::risk::record;
use crownfield_core::games::{Story, dice};
use crownfield_risk::{Action, Chance, Defence, Next, Seat, State};
use crownfield_risk_bots::{Bot, Level};

use super::luck::Luck;
use super::program::Program;
use super::protocol::Protocol;
use super::{Entrant, Match};

/// An action, or with `None` the opening, and the chance that followed.
type Step = (Option<(Seat, Action)>, Vec<Chance>);

/// A game that goes on past this round is given up as unfinished.
const LAST_ROUND: u32 = 1000;
/// So is one with this many actions, a blitz's rounds included. Continents that pay thousands lead there.
const MOST_ACTIONS: u32 = 1_000_000;

/// A program that gives more standing orders than this in a row is stalling.
const MOST_ORDERS: u32 = 3;

/// How much of a bad answer is quoted.
const QUOTED_CHARS: usize = 80;

/// Entrants are numbered as in the match, not by their seats in this game.
#[derive(Default)]
pub struct Played {
    pub number: u64,
    pub finished: bool,
    /// For a team, its first entrant.
    pub winner: Option<usize>,
    pub forfeits: Vec<(usize, String)>,
    pub rounds: u32,
    pub actions: u32,
    /// The thinking of each whole turn, but for entrants that decide at once.
    pub turns: Vec<(usize, Duration)>,
    pub record: Option<String>,
}

/// Plays games one after another, keeping each entrant's program running between them.
pub(super) struct Referee<'a> {
    plan: &'a Match,
    protocol: &'a Protocol,
    programs: Vec<Option<Program>>,
}

struct Game {
    state: State,
    luck: Luck,
    /// The entrant in each seat.
    seating: Vec<usize>,
    bots: Vec<Bot>,
    orders_in_a_row: u32,
    /// The round and the seat of the last turn that was timed.
    timed_turn: (u32, Seat),
    lines: Option<Vec<Step>>,
    played: Played,
}

impl<'a> Referee<'a> {
    pub fn new(plan: &'a Match, protocol: &'a Protocol) -> Self {
        Self { plan, protocol, programs: plan.entrants.iter().map(|_| None).collect() }
    }

    pub fn play(&mut self, number: u64) -> Result<Played> {
        let mut game = self.seat_players(number)?;
        game.settle(None)?;
        loop {
            let (seat, action) = match game.state.next() {
                _ if game.played.actions >= MOST_ACTIONS => return Ok(self.conclude(game)),
                Next::Automatic(seat, action) => (seat, action),
                Next::Seat(seat) if game.state.view_of_whole_board().round() <= LAST_ROUND => {
                    (seat, self.ask(&mut game, seat))
                }
                Next::Seat(_) | Next::Chance | Next::Over(_) => return Ok(self.conclude(game)),
            };
            if let Err(refusal) = game.state.apply(seat, action) {
                bail!(
                    "game {number}: a built-in player tried {}: {refusal}",
                    action.notation(&self.plan.map)
                );
            }
            game.played.actions += 1;
            game.settle(Some((seat, action)))?;
        }
    }

    fn seat_players(&self, number: u64) -> Result<Game> {
        let Match { entrants, map, options, keeps_records, seed, .. } = self.plan;
        let mut luck = Luck::new(*seed, number, *keeps_records || !entrants.iter().all(Entrant::is_instant));
        let seating = luck.seating(entrants.len(), options.teams);
        let (mut defences, mut bots) = (Vec::new(), Vec::new());
        for entrant in seating.iter().map(|&entrant| &entrants[entrant]) {
            defences.push(if matches!(entrant, Entrant::Program(_)) {
                options.defence
            } else {
                Defence::Most
            });
            let level = if let Entrant::Level(level) = *entrant { level } else { Level::Expert };
            let bot = Bot::new(level, luck.player_seed());
            bots.push(if *entrant == Entrant::ExpertWithoutTeam { bot.ignoring_teammates() } else { bot });
        }
        Ok(Game {
            state: State::new(map.clone(), options.clone(), &defences)?,
            luck,
            seating,
            bots,
            orders_in_a_row: 0,
            timed_turn: (0, 0),
            lines: keeps_records.then(Vec::new),
            played: Played { number, ..Played::default() },
        })
    }

    fn ask(&mut self, game: &mut Game, seat: Seat) -> Action {
        let entrant = game.seating[seat];
        let started = (!self.plan.entrants[entrant].is_instant()).then(Instant::now);
        let action = match &self.plan.entrants[entrant] {
            Entrant::Level(_) | Entrant::ExpertWithoutTeam => {
                game.bots[seat].choose(&game.state.view(Some(seat)))
            }
            Entrant::Sparring(bot) => bot.choose(&game.state.view(Some(seat)), seat),
            Entrant::ExpertWithoutMission => {
                let mut state = game.state.clone();
                state.forget_missions();
                game.bots[seat].choose(&state.view(Some(seat)))
            }
            Entrant::Program(line) => self.ask_program(line, game, seat).unwrap_or_else(|cause| {
                // Whatever state it is in, the next game gets a fresh one.
                self.programs[entrant] = None;
                game.played.forfeits.push((entrant, format!("{cause:#}")));
                Action::Resign
            }),
        };
        if let Some(started) = started {
            game.count_thinking(seat, started.elapsed());
        }
        action
    }

    /// A legal action, or the reason for a forfeit.
    fn ask_program(&mut self, line: &str, game: &mut Game, seat: Seat) -> Result<Action> {
        let is_new = self.programs[game.seating[seat]].is_none();
        let program = match &mut self.programs[game.seating[seat]] {
            Some(program) => program,
            idle => idle.insert(Program::start(line)?),
        };
        let question = self.protocol.question(
            game.played.number,
            game.played.actions,
            &game.state.view(Some(seat)),
            is_new,
        )?;
        let answer = program.ask(question, self.plan.patience)?;
        let objection = |words: String| {
            anyhow!("it answered {:?}: {words}", answer.chars().take(QUOTED_CHARS).collect::<String>())
        };
        let action = Action::parse(&answer, &self.plan.map).map_err(|error| objection(error.to_string()))?;
        game.state
            .clone()
            .apply(seat, action)
            .map_err(|refusal| objection(format!("{refusal} ({})", refusal.rule())))?;
        let orders = if matches!(action, Action::Defence(_)) { game.orders_in_a_row + 1 } else { 0 };
        game.orders_in_a_row = orders % (MOST_ORDERS + 1);
        ensure!(orders <= MOST_ORDERS, "it gave only standing orders, and no move");
        Ok(action)
    }

    fn conclude(&self, game: Game) -> Played {
        let (view, outcome) = (game.state.view_of_whole_board(), game.state.outcome());
        let record = game.lines.map(|lines| {
            let names: Vec<String> =
                game.seating.iter().map(|&entrant| self.plan.entrants[entrant].to_string()).collect();
            let story = Story {
                billing: None,
                game_clock: None,
                seats: names
                    .iter()
                    .enumerate()
                    .map(|(seat, name)| (name.as_str(), self.protocol.colour(seat)))
                    .collect(),
                created: 0,
                outcome: None,
                seed_hash: dice::seed_hash(&game.luck.seed),
                seed: outcome.map(|_| hex::encode(game.luck.seed)),
                lines: lines
                    .iter()
                    .filter_map(|(taken, chances)| {
                        record::line(*taken, chances, view.map(), names.len(), outcome.is_some())
                    })
                    .map(|line| line + "\n")
                    .collect(),
            };
            record::write(&view, None, &story)
        });
        let winner =
            outcome.and_then(|outcome| outcome.winner).map(|seat| view.options().side(game.seating[seat]));
        Played { finished: outcome.is_some(), winner, rounds: view.round(), record, ..game.played }
    }
}

impl Game {
    /// Resolves the chance that follows an action, or with `None` opens the game, and records both.
    /// With no record to keep, it goes on to the next choice.
    #[inline]
    fn settle(&mut self, taken: Option<(Seat, Action)>) -> Result<()> {
        let mut draw = |bound| self.luck.below(bound);
        let Some(lines) = &mut self.lines else {
            self.played.actions += self.state.run_on(MOST_ACTIONS - self.played.actions, draw);
            return Ok(());
        };
        let mut outcomes: Vec<Chance> = Vec::new();
        while let Some(chance) = self.state.sample(&mut draw) {
            self.state.resolve(&chance)?;
            outcomes.push(chance);
        }
        lines.push((taken, outcomes));
        Ok(())
    }

    fn count_thinking(&mut self, seat: Seat, time: Duration) {
        let view = self.state.view_of_whole_board();
        if view.round() == 0 || view.turn() != seat {
            return;
        }
        let same_turn = std::mem::replace(&mut self.timed_turn, (view.round(), seat)) == self.timed_turn;
        match self.played.turns.last_mut() {
            Some((_, total)) if same_turn => *total += time,
            _ => self.played.turns.push((self.seating[seat], time)),
        }
    }
}
