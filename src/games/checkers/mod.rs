//! Checkers behind the game contract.

mod computer;
pub mod record;

use crownfield_checkers::{self as rules, Action, Position, Reason, Side};
use crownfield_checkers_engine::Ballot;

pub use computer::{endgames, use_endgames_in};

use super::dice::Draw;
use super::{Game, Next, Question, Report, Setup, Story, Timeout, Timing};
use crate::wire::checkers::{CheckersEvent, CheckersView, MoveList};
use crate::wire::page::Opening;
use crate::wire::{ErrorCode, GameKind, Legal, OptionValue, Options, Outcome, Problem, View};

#[derive(Clone)]
pub struct Checkers {
    game: rules::Game,
    /// The game's moves, each written out once.
    written: MoveList,
}

pub fn setup(players: usize, chosen: &Options) -> Result<Setup, Problem> {
    if players != Side::BOTH.len() {
        return Err(ErrorCode::Malformed.because(format!("Checkers is for 2 players, not {players}.")));
    }
    let (start, draws) = read_options(chosen)?;
    let options =
        [("fen".into(), OptionValue::Text(start.to_string())), ("draws".into(), OptionValue::Flag(draws))];
    Ok(Setup { game: GameKind::Checkers, players: 2, options: options.into(), map: None, position: None })
}

fn read_options(options: &Options) -> Result<(Position, bool), Problem> {
    let (mut start, mut draws) = (Position::START, true);
    for (name, value) in options {
        let read = match name.as_str() {
            "fen" => {
                value.to_string().parse().map(|it| start = it).map_err(|error| format!("Bad FEN: {error}"))
            }
            "draws" => value
                .to_string()
                .parse()
                .map(|it| draws = it)
                .map_err(|_| "The option draws is true or false.".into()),
            _ => Err(format!("Checkers has no option \"{name:.40}\". Its options are fen and draws.")),
        };
        read.map_err(|message| ErrorCode::Malformed.because(message))?;
    }
    Ok((start, draws))
}

pub fn openings() -> Vec<Opening> {
    let opening = |game: rules::Game| Opening { moves: move_list(&game), fen: game.position().to_string() };
    Ballot::all().iter().map(|ballot| opening(ballot.game())).collect()
}

fn move_list(game: &rules::Game) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

fn side_of(seat: u8) -> Side {
    if seat == 0 { Side::Black } else { Side::White }
}

fn seat_of(side: Side) -> u8 {
    side.index() as u8
}

fn parse(text: &str) -> Result<Action, Problem> {
    text.parse().map_err(|error: rules::NotationError| ErrorCode::Malformed.because(error.to_string()))
}

impl Checkers {
    pub fn new(setup: &Setup) -> Result<Self, Problem> {
        read_options(&setup.options).map(|(start, draws)| Self::of(rules::Game::from_position(start, draws)))
    }

    fn of(game: rules::Game) -> Self {
        let mut written = MoveList::default();
        game.moves().iter().for_each(|played| written.push(played));
        Self { game, written }
    }

    /// How many moves stand after the seat's takeback. A resignation is taken back by itself.
    fn moves_after_takeback(&self, seat: u8) -> Option<usize> {
        let (game, side) = (&self.game, side_of(seat));
        let made = game.moves().len();
        let resigned =
            game.outcome().is_some_and(|it| it.reason() == Reason::Resignation && it.winner() != Some(side));
        if resigned {
            Some(made)
        } else {
            game.positions()[..made].iter().rposition(|before| before.turn() == side)
        }
    }

    fn report(&self, action: String, moved: bool) -> Report {
        let (game, mut event) = (&self.game, CheckersEvent::default());
        event.fen = game.position().to_string();
        if let (true, [.., last], [.., before, _]) = (moved, game.moves(), game.positions()) {
            event.captured = last.jumped().map(|square| square.number()).collect();
            event.crowned = before.crowns(*last);
        }
        Report { action, checkers: Some(event), ..Report::default() }
    }
}

impl Game for Checkers {
    fn fork(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn next(&self) -> Next {
        if self.game.outcome().is_some() { Next::Nobody } else { Next::Turn(seat_of(self.game.turn())) }
    }

    fn read(&self, text: &str) -> Result<(String, Timing), Problem> {
        let action = parse(text)?;
        let timing = match action {
            Action::Move(_) => Timing::InTurn,
            Action::Resign => Timing::Resignation,
            _ => Timing::Offer,
        };
        Ok((action.to_string(), timing))
    }

    fn apply(&mut self, seat: u8, action: &str, _: Draw) -> Result<Report, Problem> {
        let taken = self.game.apply(side_of(seat), parse(action)?);
        let taken = taken.map_err(|refusal| Problem::breaks_rule(refusal.rule(), refusal.to_string()))?;
        let moved = matches!(taken, Action::Move(_));
        if let (true, Some(played)) = (moved, self.game.moves().last()) {
            self.written.push(played);
        }
        Ok(self.report(taken.to_string(), moved))
    }

    fn view(&self, _: Option<u8>) -> View {
        View::Checkers(CheckersView {
            fen: self.game.position().to_string(),
            draw_offer: self.game.draw_offer().map(seat_of),
            moves: self.written.clone(),
        })
    }

    fn legal(&self, open: bool) -> Legal {
        Legal::Checkers(if open {
            self.game.legal_moves().iter().map(ToString::to_string).collect()
        } else {
            Vec::new()
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game
            .outcome()
            .map(|outcome| Outcome { winner: outcome.winner().map(seat_of), reason: outcome.to_string() })
    }

    fn question(&self, seat: u8) -> Box<dyn Question> {
        Box::new(computer::Decision { game: self.game.clone(), side: side_of(seat) })
    }

    fn record(&self, story: &Story) -> String {
        record::write(&self.game, story)
    }

    fn timeout(&self) -> Timeout {
        Timeout::Loses
    }

    fn offered_to(&self) -> Option<u8> {
        self.game.draw_offer().map(|side| seat_of(!side))
    }

    fn can_take_back(&self, seat: u8) -> bool {
        self.moves_after_takeback(seat).is_some()
    }

    fn take_back(&mut self, seat: u8) -> Option<(Report, Vec<(u8, String)>)> {
        let kept = self.moves_after_takeback(seat)?;
        let mut game = rules::Game::from_position(self.game.start(), self.game.draws());
        self.game.moves()[..kept].iter().try_for_each(|&mv| game.play(mv)).ok()?;
        let played = self.game.positions().iter().zip(self.game.moves());
        let undone =
            played.skip(kept).rev().map(|(before, mv)| (seat_of(before.turn()), mv.to_string())).collect();
        *self = Self::of(game);
        Some((self.report(String::new(), false), undone))
    }
}
