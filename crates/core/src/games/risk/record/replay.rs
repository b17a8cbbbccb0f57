//! Checks a record by playing it again, writing each line afresh, and comparing the two.

use crownfield_risk::{Action, Chance, Goal, Odds, Roll, Seat};

use super::heading::{Heading, first_word, is_skipped};
use super::{LAST_ROUND, SEPARATOR, STOP};
use crate::games::dice::{self, Dice, Seed};
use crate::games::risk::review::{Turn, Turns};
use crate::games::risk::{Position, Risk, RiskStep, map_to_wire};
use crate::games::{Game, Step};
use crate::wire::page::{Luck, Replay, Verified};
use crate::wire::{Event, GameKind, Motion};

/// Several times the longest game that people play. A longer record can still be verified.
const MOST_LINES_SHOWN: usize = 50_000;

/// The text of a Risk record, as an editor may have saved it; `None` for any other file.
pub fn recognise(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let is_ours = |line: &str| matches!(first_word(line.trim()).0, "seed-hash" | "format" | "seat");
    text.split(['\n', '\r']).any(is_ours).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The same, where no other file will do.
pub fn text_of(bytes: &[u8]) -> Result<String, String> {
    recognise(bytes).ok_or_else(|| "That isn't a Risk record, which starts with \"seed-hash\".".into())
}

/// The error names the first line that fails.
pub fn verify(text: &str) -> Result<Verified, String> {
    play_through(text, Shown::Nothing).map(|(replay, _)| replay.verified)
}

/// Verifies a record, and gives its events too: as a seat saw them, or with `None` on the whole board.
pub fn replay(text: &str, seat: Option<u8>) -> Result<Replay, String> {
    check_length(text)?;
    play_through(text, seat.map_or(Shown::WholeBoard, Shown::SeenBy)).map(|(replay, _)| replay)
}

/// Verifies a record, and gives its turns too.
pub(in crate::games::risk) fn turns(text: &str) -> Result<(Replay, Vec<Turn>), String> {
    check_length(text)?;
    play_through(text, Shown::Turns)
}

fn check_length(text: &str) -> Result<(), String> {
    if text.lines().nth(MOST_LINES_SHOWN).is_some() {
        return Err(
            "The game is too long to show, at over 50,000 lines. `crownfield verify` can still check it."
                .into(),
        );
    }
    Ok(())
}

/// Which events are kept.
#[derive(Clone, Copy)]
enum Shown {
    Nothing,
    /// None, but the turns are.
    Turns,
    WholeBoard,
    SeenBy(u8),
}

fn play_through(text: &str, shown: Shown) -> Result<(Replay, Vec<Turn>), String> {
    let at = |number: usize| move |cause: String| format!("line {number}: {cause}");
    let mut lines: Vec<(usize, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
    lines.retain(|(_, line)| !is_skipped(line));
    let last = lines.last().map_or(1, |&(number, _)| number);
    let seed_line = lines.pop_if(|(_, line)| first_word(line).0 == "seed");

    let (mut heading, mut body) = (Heading::new(), lines.as_slice());
    while let [(number, line), rest @ ..] = body
        && heading.read(line).map_err(at(*number))?
    {
        body = rest;
    }
    let first = body.first().map_or(last, |&(number, _)| number);
    if read_32_bytes(&heading.seed_hash).is_none() {
        return Err(at(1)("A record starts with \"seed-hash\" and 64 hex digits.".into()));
    }
    let seed = seed_line.map(|(_, line)| read_seed(first_word(line).1, &heading.seed_hash)).transpose();
    let mut replayer = Replayer::new(heading, seed.map_err(at(last))?, shown).map_err(at(first))?;
    for &(number, line) in body {
        replayer.play(number, line).map_err(at(number))?;
    }
    replayer.finish().map_err(at(last))
}

fn read_32_bytes(hex: &str) -> Option<Seed> {
    hex::FromHex::from_hex(hex).ok()
}

fn read_seed(hex: &str, hash: &str) -> Result<Seed, String> {
    let seed = read_32_bytes(hex).filter(|seed| dice::seed_hash(seed) == hash);
    seed.ok_or_else(|| "This seed isn't the one whose hash starts the record, on line 1.".into())
}

struct Replayer {
    game: Risk,
    /// Without the seed, the dice are taken as written, and the cards are unknown.
    dice: Option<Dice>,
    begun: bool,
    shown: Shown,
    /// The line of the latest attack, whose number of dice shows only on the next.
    declared_on: usize,
    replay: Replay,
    /// The steps so far, each of which is one event.
    steps: u32,
    turns: Turns,
}

impl Replayer {
    fn new(mut heading: Heading, seed: Option<Seed>, shown: Shown) -> Result<Self, String> {
        if let Shown::SeenBy(seat) = shown
            && usize::from(seat) >= heading.seats.len()
        {
            return Err(format!("This game has no seat {seat}."));
        }
        if seed.is_some() && heading.position.as_ref().is_some_and(Position::hides_cards) {
            return Err("The seed is here, so the position should name every card.".into());
        }
        let written = heading.setup().map_err(|problem| problem.message)?;
        if seed.is_none() && heading.options.goal == Goal::Missions {
            // The missions are still secret, and none has been completed.
            heading.options.goal = Goal::World;
        }
        let game = heading.setup().and_then(|setup| Risk::new(&setup));
        let Heading { seed_hash, seats, map, .. } = heading;
        let verified = Verified { seed_hash: Some(seed_hash), ..Verified::new(GameKind::Risk) };
        let replay = Replay {
            map: map_to_wire(&map),
            options: written.options,
            luck: vec![Luck::default(); seats.len()],
            seats,
            outcome: None,
            events: Vec::new(),
            verified,
        };
        let dice = seed.as_ref().map(Dice::seeded);
        Ok(Self {
            game: game.map_err(|problem| problem.message)?,
            dice,
            begun: false,
            shown,
            declared_on: 0,
            replay,
            steps: 0,
            turns: Turns::default(),
        })
    }

    fn play(&mut self, number: usize, line: &str) -> Result<(), String> {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let mut parts = line.split(SEPARATOR);
        let taken = match first_word(parts.next().unwrap_or_default()) {
            ("contribution", _) => return self.contribute(first_word(&line).1),
            _ if line == LAST_ROUND => {
                self.turns.note_last_round();
                return self
                    .game
                    .carry(0, Motion::LastRound)
                    .map(drop)
                    .ok_or("No last round can be called here.".into());
            }
            _ if line == STOP && self.begun && self.game.outcome().is_none() => {
                let step = self.game.stop_here();
                self.show(None, Some(STOP), &step);
                return Ok(());
            }
            ("start", "") if !self.begun => None,
            _ if !self.begun => return Err("Expected \"start\", with the roll for first player.".into()),
            (seat, action) => Some(self.read_action(number, seat, action)?),
        };
        self.begun = true;
        let attacker = self.game.state.view_of_whole_board().turn();
        let (dice, verified) = (&mut self.dice, &mut self.replay.verified);
        let step = self.game.step(taken, &mut |state| match dice {
            Some(dice) => state.sample(|bound| dice.below(bound)).inspect(|chance| count(verified, chance)),
            None => state
                .sample(|_| 0)
                .filter(|it| it.secret_of().is_some())
                .or_else(|| read_chance(parts.next()?)),
        });
        let step = step.map_err(|problem| problem.message)?;
        let expected =
            step.record_line(self.dice.is_some()).ok_or("A record holds a blitz's rounds, and no orders.")?;
        if expected != line {
            let source = if self.dice.is_some() { "The seed and the rules give" } else { "Expected" };
            let is_round = matches!(taken, Some((_, Action::Defend(_))));
            let round = if is_round {
                format!(" for the attack on line {}", self.declared_on)
            } else {
                String::new()
            };
            return Err(format!("{source} \"{expected}\"{round}."));
        }
        let view = self.game.state.view_of_whole_board();
        if let (Some((defender, Action::Defend(_))), Some(roll)) = (taken, view.last_roll()) {
            add_luck(&mut self.replay.luck, attacker, defender, roll);
        }
        self.replay.verified.actions += u32::from(taken.is_some());
        match taken {
            Some((seat, _)) => self.show(Some(seat), None, &step),
            None => self.show(Some(view.turn()), Some("start"), &step),
        }
        if let Shown::Turns = self.shown {
            self.turns.note(taken, step.chances(), &self.game.state, self.steps);
        }
        Ok(())
    }

    fn read_action(&mut self, number: usize, seat: &str, action: &str) -> Result<(Seat, Action), String> {
        let seat = seat.parse().ok().filter(|&seat| seat < self.game.state.view_of_whole_board().owners());
        let seat = seat.ok_or("Expected a seat's number and its action, such as: 0 claim peru")?;
        let action = self.game.parse(action).map_err(|problem| problem.message)?;
        match action {
            Action::Attack { .. } => self.declared_on = number,
            Action::Trade(cards) if self.dice.is_none() && !self.game.state.suppose_holds(seat, &cards) => {
                return Err("That seat can't hold those cards.".into());
            }
            _ => {}
        }
        Ok((seat, action))
    }

    fn contribute(&mut self, text: &str) -> Result<(), String> {
        let (seat, randomness) = first_word(text);
        let seat = seat.parse().ok().filter(|&seat: &u8| usize::from(seat) < self.replay.seats.len());
        let (seat, bytes) =
            seat.zip(dice::read_contribution(randomness)).ok_or("Expected a seat and hex digits.")?;
        self.dice.iter_mut().for_each(|dice| dice.mix_in(seat, &bytes));
        self.replay.verified.contributions.push(randomness.to_owned());
        Ok(())
    }

    /// `word` names a step that is no seat's action.
    fn show(&mut self, seat: Option<Seat>, word: Option<&str>, step: &RiskStep) {
        self.steps += 1;
        let event = match self.shown {
            Shown::Nothing | Shown::Turns => return,
            Shown::WholeBoard => step.on_the_whole_board(),
            Shown::SeenBy(viewer) => Event { secret: None, ..step.seen_by(Some(viewer)) },
        };
        self.replay.events.push(Event {
            version: self.steps,
            seat: event.seat.or(seat.map(|seat| seat as u8)),
            action: word.map_or(event.action, str::to_owned),
            ..event
        });
    }

    fn finish(mut self) -> Result<(Replay, Vec<Turn>), String> {
        self.replay.outcome = self.game.outcome();
        self.replay.verified.finished = self.replay.outcome.is_some();
        match (self.replay.verified.finished, self.dice) {
            (true, None) => Err("The game is over, so the record should end with its seed.".into()),
            (false, Some(_)) => Err("The seed is here, but the game isn't over: lines are missing.".into()),
            _ => Ok((self.replay, self.turns.finish())),
        }
    }
}

fn count(verified: &mut Verified, chance: &Chance) {
    match chance {
        Chance::FirstRoll(dice) => verified.dice += dice.iter().flatten().count() as u32,
        Chance::Battle(roll) => verified.dice += (roll.attacker().len() + roll.defender().len()) as u32,
        Chance::Card { .. } | Chance::Mission { .. } => verified.cards += 1,
        Chance::Deal(_) | Chance::Spread(_) => {}
    }
}

fn add_luck(luck: &mut [Luck], attacker: Seat, defender: Seat, roll: Roll) {
    let Some([_, one, two]) = Odds::round(roll.attacker().len() as u32, roll.defender().len() as u32) else {
        return;
    };
    let (attacker_lost, defender_lost) = roll.losses();
    let expected = one + 2.0 * two;
    let pairs = f64::from(attacker_lost + defender_lost);
    for (seat, won, expected) in
        [(attacker, defender_lost, expected), (defender, attacker_lost, pairs - expected)]
    {
        // The neutral army has no seat, and no luck.
        if let Some(luck) = luck.get_mut(seat) {
            luck.won += won;
            luck.expected += expected;
        }
    }
}

/// An outcome that everyone saw, as written.
fn read_chance(text: &str) -> Option<Chance> {
    fn numbers<T: std::str::FromStr>(text: &str) -> Option<Vec<T>> {
        text.split(' ').map(|number| number.parse().ok()).collect()
    }
    Some(match first_word(text) {
        ("first", faces) => {
            let mut faces = faces.split(' ');
            Chance::FirstRoll(std::array::from_fn(|_| faces.next()?.parse().ok()))
        }
        ("deal", owners) => Chance::Deal(numbers(owners)?),
        ("spread", armies) => Chance::Spread(numbers(armies)?),
        ("dice", faces) => {
            let (attacker, defender) = faces.split_once(" v ")?;
            Chance::Battle(Roll::new(&numbers(attacker)?, &numbers(defender)?)?)
        }
        _ => return None,
    })
}
