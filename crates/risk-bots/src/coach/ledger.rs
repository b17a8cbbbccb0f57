//! Books each change in a turn's prospects to its player's choices or to luck.
//!
//! The prospects at any moment are those of the best plan from there. A decision is worth what the prospects are
//! after it, on average over its dice, less what they were before. What then comes up, less that average, is luck,
//! which therefore averages nothing.
//!
//! The expert's own decisions cost nothing. Where the average after one of them differs from its forecast, the
//! forecast was wrong, and so the chances before the turn are corrected.

use crownfield_risk::{Action, Chance, Next, Phase, State};

use super::rounds::Rounds;
use super::{Coach, Move, PlayedTurn, Verdict, side_chance};
use crate::front::best_by;
use crate::plan::{Strike, TurnMemory};
use crate::value::{COST_OF_A_DEFENDER, Lanes};

/// A game is as good as over for a player whose chance is this near to 0 or 1, so no battle is looked into.
const SETTLED: f32 = 0.002;

/// The steps of search that one turn may take. Only very long turns get here, and the luck of their remaining
/// battles is counted in armies.
const ALLOWANCE: u64 = 80_000_000;

/// Outcomes of one roll whose chances differ by more than this may owe that to their plans.
const FAR_APART: f32 = 0.05;

/// The armies that are added to a stack to see what one is worth.
const TRIAL_ARMIES: f32 = 2.0;

/// Everyone's chances at one moment, and the attacks that they count on.
struct Prospects {
    chances: Lanes,
    strikes: Vec<Strike>,
    memory: TurnMemory,
}

struct Ledger {
    coach: Coach,
    state: State,
    /// Everyone's chances before the turn, and what choices and luck have done to them so far.
    before: Lanes,
    choice: Lanes,
    luck: Lanes,
    /// Those of `state`, unless it has changed since.
    prospects: Option<Prospects>,
    memory: TurnMemory,
}

pub(super) fn judge(coach: Coach, turn: &PlayedTurn) -> Verdict {
    let (state, nothing) = (coach.in_sight(&turn.start), Lanes::default());
    let memory = TurnMemory::default();
    let mut ledger =
        Ledger { coach, state, before: nothing, choice: nothing, luck: nothing, prospects: None, memory };
    ledger.before = ledger.unbooked();
    let mut moves = &turn.moves[..];
    while let Some(rest) = ledger.book(moves).and_then(|count| moves.get(count..)) {
        moves = rest;
    }
    ledger.book_choices();
    ledger.verdict()
}

impl Ledger {
    /// Books the first of these moves, or more, and says how many. `None` at the end of the turn.
    fn book(&mut self, moves: &[Move]) -> Option<usize> {
        if let Some(rounds) = Rounds::alike(&self.state, moves) {
            return self.book_battle(rounds, &moves[..rounds.moves()]).map(|()| rounds.moves());
        }
        let mut after = self.state.clone();
        moves.first()?.make(&mut after)?;
        match moves[0] {
            Move::Act(seat, Action::Resign, _) if seat == self.coach.seat => self.go_on(after),
            // Whatever the others gave up was no part of this turn.
            Move::Act(_, Action::Resign, _) if after.outcome().is_some() => return None,
            Move::Act(_, Action::Resign, _) | Move::LastRound => {
                self.book_choices();
                self.go_on(after);
                self.book_luck();
            }
            Move::Act(_, action, ref drawn) if matches!(drawn[..], [Chance::Card { .. }]) => {
                let average = self.average_over_cards(action)?;
                self.before += average - self.coach.glance(&self.state);
                self.luck += self.coach.glance(&after) - average;
                self.go_on(after);
            }
            Move::Act(..) => self.go_on(after),
        }
        Some(1)
    }

    fn book_battle(&mut self, rounds: Rounds, moves: &[Move]) -> Option<()> {
        let is_settled = !(SETTLED..1.0 - SETTLED).contains(&self.own(self.booked()));
        if is_settled || self.memory.steps > ALLOWANCE {
            self.luck += self.luck_in_armies(rounds);
            return self.make(moves);
        }
        self.book_choices();
        let (is_planned, earlier) = (self.is_planned(rounds), self.state.clone());
        self.make(moves)?;
        let mut outcomes = vec![(self.state.clone(), 0.0)];
        for (kills, chance) in rounds.outcomes() {
            match kills == rounds.kills {
                true => outcomes[0].1 = chance,
                false => outcomes.push((rounds.suppose(&earlier, kills)?, chance)),
            }
        }
        let mut seen = self.look_at_each(&outcomes);
        let weighted = seen.iter().zip(&outcomes).map(|(prospects, &(_, chance))| prospects.chances * chance);
        let average = weighted.fold(Lanes::default(), |sum, part| sum + part);
        self.memory.recall(&seen[0].memory);
        self.prospects = Some(seen.swap_remove(0));
        let change = average - self.booked();
        *(if is_planned { &mut self.before } else { &mut self.choice }) += change;
        self.book_luck();
        Some(())
    }

    /// A plan that is found for one outcome is tried on the others too, or its finding would count as luck.
    fn look_at_each(&mut self, outcomes: &[(State, f32)]) -> Vec<Prospects> {
        let look_with = |ledger: &mut Self, plan: &TurnMemory, state: &State| {
            ledger.memory.recall(plan);
            ledger.look(state.clone())
        };
        let earlier = self.memory.clone();
        let mut seen: Vec<Prospects> =
            outcomes.iter().map(|(state, _)| look_with(self, &earlier, state)).collect();
        let best = best_by(&seen, |prospects| self.own(prospects.chances));
        let Some((highest, plan)) = best.map(|best| (self.own(best.chances), best.memory.clone())) else {
            return seen;
        };
        for (prospects, (state, _)) in seen.iter_mut().zip(outcomes) {
            if self.own(prospects.chances) < highest - FAR_APART {
                let again = look_with(self, &plan, state);
                if self.own(again.chances) > self.own(prospects.chances) {
                    *prospects = again;
                }
            }
        }
        seen
    }

    /// Whether this is the first thing that the plan does with that stack, and with all of its dice.
    fn is_planned(&mut self, Rounds { from, to, red, .. }: Rounds) -> bool {
        let with_more_dice =
            self.state.clone().apply(self.coach.seat, Action::Attack { from, to, dice: red + 1 });
        let first = self.prospects().strikes.iter().find(|strike| strike.from == from);
        first.is_some_and(|strike| strike.to == to) && with_more_dice.is_err()
    }

    /// Each kill more than expected is an attacker saved, and what that defender would have cost later.
    fn luck_in_armies(&self, rounds: Rounds) -> Lanes {
        let armies = (rounds.kills as f32 - rounds.expected_kills()) * (1.0 + COST_OF_A_DEFENDER);
        self.coach.with_mind(&self.state, |mind, view| {
            let (mut judge, mut sketch) =
                (mind.judge(view, self.coach.seat), self.coach.sketch(&mind, &view));
            let before = judge.outlook(&sketch).chances;
            sketch[rounds.from].armies += TRIAL_ARMIES;
            (judge.outlook(&sketch).chances - before) * (armies / TRIAL_ARMIES)
        })
    }

    /// Over the cards that this action may draw. Only their symbols matter.
    fn average_over_cards(&self, action: Action) -> Option<Lanes> {
        let (mut drawing, mut size) = (self.state.clone(), 0);
        drawing.apply(self.coach.seat, action).ok()?;
        drawing.sample(|cards| std::mem::replace(&mut size, cards))?;
        let (mut known, mut average) = (Vec::new(), Lanes::default());
        for index in 0..size {
            let drawn @ Chance::Card { card, .. } = drawing.sample(|_| index)? else { return None };
            if known.iter().all(|&(symbol, _)| symbol != card.symbol()) {
                let mut state = drawing.clone();
                state.resolve(&drawn).ok()?;
                known.push((card.symbol(), self.coach.glance(&state)));
            }
            average += known.iter().find(|&&(symbol, _)| symbol == card.symbol())?.1 / size as f32;
        }
        Some(average)
    }

    fn make(&mut self, moves: &[Move]) -> Option<()> {
        let mut after = self.state.clone();
        moves.iter().try_for_each(|step| step.make(&mut after))?;
        self.go_on(after);
        Some(())
    }

    fn go_on(&mut self, state: State) {
        (self.state, self.prospects) = (state, None);
    }

    fn booked(&self) -> Lanes {
        self.before + self.choice + self.luck
    }

    fn unbooked(&mut self) -> Lanes {
        self.prospects().chances - self.booked()
    }

    fn book_choices(&mut self) {
        let change = self.unbooked();
        self.choice += change;
    }

    fn book_luck(&mut self) {
        let change = self.unbooked();
        self.luck += change;
    }

    fn own(&self, chances: Lanes) -> f32 {
        side_chance(&self.state.view_of_whole_board(), chances, self.coach.seat)
    }

    fn prospects(&mut self) -> &Prospects {
        let known = self.prospects.take().unwrap_or_else(|| self.look(self.state.clone()));
        self.prospects.insert(known)
    }

    fn look(&mut self, mut state: State) -> Prospects {
        if let (Next::Automatic(seat, action), Phase::Occupy) =
            (state.next(), state.view_of_whole_board().phase())
        {
            let _ = state.apply(seat, action);
        }
        let (chances, strikes) = match self.coach.study(&state, &mut self.memory) {
            Some(study) => (study.outlook.chances, study.strikes),
            None => (self.coach.glance(&state), Vec::new()),
        };
        Prospects { chances, strikes, memory: self.memory.clone() }
    }

    fn verdict(mut self) -> Verdict {
        // Corrections can carry a chance a little below nothing. What is cut off for that comes out of the luck.
        let (least, total) = (self.before.max(Lanes::default()), self.before.sum());
        let before = least * (total / least.sum().max(f32::MIN_POSITIVE));
        let (after, luck) = (self.prospects().chances, self.luck + self.before - before);
        let view = self.state.view_of_whole_board();
        let by_seat = |chances| {
            (0..view.players()).map(|seat| side_chance(&view, chances, seat).clamp(0.0, 1.0)).collect()
        };
        Verdict {
            chances: by_seat(before),
            after: by_seat(after),
            choice: self.own(self.choice),
            luck: self.own(luck),
        }
    }
}
