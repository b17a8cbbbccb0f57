//! A finished game, turn by turn: everyone's chances, and what choices and luck did to them.

use crownfield_risk::{Action, Chance, Phase, Seat, State};
use crownfield_risk_bots::coach::{Move, Plan, PlayedTurn, Sight};

use super::record;
use crate::wire::coach::{ExpertTurn, Placing, PlannedAttack, PlannedManeuver, TurnReview};
use crate::wire::page::ReplaySeat;

/// Shares are given to this many parts of 1, which is finer than they are known.
const PRECISION: f64 = 10_000.0;

pub struct Review {
    pub names: Vec<String>,
    pub winner: Option<Seat>,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub played: PlayedTurn,
    /// Those of the replay's events that belong to it.
    pub events: std::ops::Range<u32>,
}

/// Cuts a game into its turns while it is replayed.
#[derive(Default)]
pub(super) struct Turns {
    done: Vec<Turn>,
    under_way: Option<Turn>,
}

impl Review {
    /// Checks a record as `verify` does, and that its game is over.
    pub fn of(bytes: &[u8]) -> Result<Self, String> {
        let (replay, turns) = record::turns(&record::text_of(bytes)?)?;
        let outcome = replay
            .outcome
            .ok_or("The game isn't over. A review shows everyone's cards, so it waits for the end.")?;
        Ok(Self {
            names: replay.seats.iter().map(|seat| distinct_name(seat, &replay.seats)).collect(),
            winner: outcome.winner.map(Seat::from),
            turns,
        })
    }

    /// Each takes many searches, and is worked out only when it is asked for.
    pub fn from_turn(&self, first: usize) -> impl Iterator<Item = TurnReview> + '_ {
        (first..self.turns.len()).map(|index| self.review(&self.turns[index], self.turns.get(index + 1)))
    }

    fn review(&self, Turn { played, events }: &Turn, next: Option<&Turn>) -> TurnReview {
        let (seat, verdict) = (played.seat(), played.judge(Sight::All));
        // What a turn has opened up may show only when the next one is planned.
        let then = next.map(|next| PlayedTurn::new(next.played.start.clone()).judge(Sight::All).chances);
        let gain = |seat: Seat| then.as_ref().unwrap_or(&verdict.after)[seat] - verdict.chances[seat];
        TurnReview {
            round: played.start.view_of_whole_board().round(),
            seat: seat as u8,
            chances: verdict.chances.iter().copied().map(rounded).collect(),
            choice: rounded(verdict.choice),
            luck: rounded(verdict.luck),
            after: verdict.after.iter().copied().map(rounded).collect(),
            swing: rounded(self.winner.map_or(gain(seat).abs(), gain)),
            first_event: events.start,
            last_event: events.end,
            expert: self.expert_turn(played, Sight::All),
        }
    }

    pub fn expert_turn(&self, played: &PlayedTurn, sight: Sight) -> ExpertTurn {
        let Some(plan) = Plan::for_turn(&played.start, sight) else { return ExpertTurn::default() };
        let id = |at| played.start.map().id(at).to_owned();
        ExpertTurn {
            sets: plan.sets,
            placings: plan.placings.iter().map(|&(at, armies)| Placing { at: id(at), armies }).collect(),
            attacks: plan
                .attacks
                .iter()
                .map(|&(from, to)| PlannedAttack { from: id(from), to: id(to) })
                .collect(),
            maneuver: plan.maneuver.map(|(from, to, armies)| PlannedManeuver {
                from: id(from),
                to: id(to),
                armies,
            }),
            why: plan.why(&|seat| self.names.get(seat).cloned().unwrap_or_default(), Some(played)),
        }
    }
}

/// With its colour, if another seat has the same name.
fn distinct_name(seat: &ReplaySeat, seats: &[ReplaySeat]) -> String {
    match seats.iter().filter(|other| other.name == seat.name).count() {
        1 => seat.name.clone(),
        _ => format!("{} ({})", seat.name, seat.colour.name().to_lowercase()),
    }
}

fn rounded(share: f32) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (f64::from(share) * PRECISION).round() / PRECISION + 0.0
}

impl Turns {
    /// Notes a step, with the game and the number of events after it.
    pub fn note(&mut self, taken: Option<(Seat, Action)>, chances: &[Chance], state: &State, events: u32) {
        if let Some((turn, (seat, action))) = self.under_way.as_mut().zip(taken) {
            turn.played.moves.push(Move::Act(seat, action, chances.to_vec()));
            turn.events.end = events;
        }
        let view = state.view_of_whole_board();
        let is_new = self.under_way.as_ref().is_none_or(|turn| turn.played.seat() != view.turn());
        if is_new && view.phase() == Phase::Reinforce {
            self.done.extend(
                self.under_way
                    .replace(Turn { played: PlayedTurn::new(state.clone()), events: events..events }),
            );
        }
    }

    pub fn note_last_round(&mut self) {
        self.under_way.iter_mut().for_each(|turn| turn.played.moves.push(Move::LastRound));
    }

    /// A turn that the game's end cut off before its player did anything is none.
    pub fn finish(mut self) -> Vec<Turn> {
        let is_begun = |turn: &Turn| {
            turn.played
                .moves
                .iter()
                .any(|step| matches!(step, Move::Act(seat, ..) if *seat == turn.played.seat()))
        };
        self.done.extend(self.under_way.filter(is_begun));
        self.done
    }
}
