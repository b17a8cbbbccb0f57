//! Players that plan their turn: the levels `club` and `expert`.

mod agenda;
mod allowance;
mod campaign;
mod effort;
mod fight;
mod finish;
mod line;
mod memory;
mod opening;
mod reply;
mod search;
mod secrets;
mod study;

use crownfield_risk::{Action, Maneuver, Phase, Seat, State, View};

pub(crate) use agenda::Agenda;
pub(crate) use effort::Effort;
pub(crate) use line::Strike;
pub(crate) use memory::TurnMemory;
pub(crate) use secrets::Secrets;
pub(crate) use study::Study;

use self::line::Line;
use crate::front::{blitz, bring_up_reserves};
use crate::quick::{self, Temper};
use crate::random::Random;
use crate::sketch::Sketch;
use crate::value::{Judge, School, Taste};

/// What a planning player values, and how hard it thinks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mind<'n> {
    pub taste: Taste<'n>,
    pub effort: Effort,
    /// Never known to a player: only to the review of a game that is over, and to the tuner.
    pub secrets: Option<&'n Secrets>,
}

/// A turn from its start.
struct TurnPlan {
    trades: Vec<Action>,
    /// The game once they are made.
    traded: State,
    line: Line,
}

impl<'n> Mind<'n> {
    pub fn new(taste: Taste<'n>, effort: Effort) -> Self {
        Self { taste, effort, secrets: None }
    }

    pub fn club() -> Self {
        Self::new(Taste::club(), Effort::CLUB)
    }

    pub fn expert(school: School) -> Self {
        Self::new(Taste::expert(school), Effort::EXPERT)
    }

    pub fn judge<'a>(&self, view: View<'a>, seat: Seat) -> Judge<'a>
    where
        'n: 'a,
    {
        let mut judge = Judge::new(view, seat, self.taste);
        self.secrets.inspect(|secrets| secrets.tell(&mut judge));
        judge
    }

    /// The sketch, with what this mind knows of the others' cards.
    pub fn informed(&self, mut sketch: Sketch) -> Sketch {
        self.secrets.inspect(|secrets| secrets.show(&mut sketch));
        sketch
    }

    pub fn choose(&self, view: &View<'_>, seat: Seat, agenda: &mut Agenda, random: &mut Random) -> Action {
        agenda.turn.begin(view);
        let planned = agenda.next(view, seat).or_else(|| match view.phase() {
            Phase::Claim if self.effort.drafts > 0 => {
                opening::claim(view, seat, self, random).map(Action::Claim)
            }
            Phase::Deploy if view.placing_for() == seat => opening::deploy(view, seat, self),
            Phase::Attack | Phase::Occupy if agenda.turn.is_spent(view, self.effort) => None,
            Phase::Reinforce => self.reinforce(view, seat, agenda),
            Phase::Attack => self.attack(view, seat, agenda),
            Phase::Occupy => self.occupy(view, seat, agenda),
            Phase::Maneuver => Some(self.maneuver(view, seat).unwrap_or(Action::EndTurn)),
            _ => None,
        });
        planned.unwrap_or_else(|| quick::choose(view, seat, Temper::Keen, random))
    }

    fn search(&self, view: &View<'_>, seat: Seat, sketch: Sketch, turn: &mut TurnMemory) -> Option<Line> {
        let open = view.territories_of(seat).find(|&at| sketch[at].open)?;
        let mut judge = self.judge(*view, seat);
        let earlier = if self.effort.keeps_plan { &turn.plan[..] } else { &[] };
        let line = search::best_line(&mut judge, self.effort, self.informed(sketch), open, earlier);
        turn.steps += judge.steps;
        Some(line)
    }

    /// Plans the turn with each number of sets that may be traded, and keeps the best.
    fn open_turn(&self, view: &View<'_>, seat: Seat, turn: &mut TurnMemory) -> Option<TurnPlan> {
        // Only the seat's own cards matter here, so any deal of the hidden ones will do.
        let mut state = view.sample_state(|_| 0);
        let (mut trades, mut best) = (Vec::new(), None::<TurnPlan>);
        loop {
            let view = state.view(Some(seat));
            let trade = view.best_set().filter(|_| view.may_trade()).map(Action::Trade);
            if trade.is_none() || (self.effort.times_cards && !view.must_trade()) {
                let mut sketch = Sketch::if_turn_ends(&view, seat);
                sketch.reserve = view.to_place();
                let line = self.search(&view, seat, sketch, turn)?;
                if best.as_ref().is_none_or(|best| line.value() > best.line.value()) {
                    best = Some(TurnPlan { trades: trades.clone(), traded: state.clone(), line });
                }
            }
            let Some(trade) = trade else { return best };
            trades.push(trade);
            state.apply(seat, trade).ok()?;
        }
    }

    fn reinforce(&self, view: &View<'_>, seat: Seat, agenda: &mut Agenda) -> Option<Action> {
        let TurnPlan { trades, traded, line } = self.open_turn(view, seat, &mut agenda.turn)?;
        agenda.adopt(&traded.view(Some(seat)), seat, &line, self.effort.trust);
        trades.first().copied().or_else(|| agenda.next(view, seat))
    }

    fn attack(&self, view: &View<'_>, seat: Seat, agenda: &mut Agenda) -> Option<Action> {
        let line = self.search(view, seat, Sketch::if_turn_ends(view, seat), &mut agenda.turn)?;
        agenda.adopt(view, seat, &line, self.effort.trust);
        let first =
            line.strikes().next().map_or(Action::EndAttack, |strike| blitz(view, strike.from, strike.to));
        Some(agenda.next(view, seat).unwrap_or(first))
    }

    /// The armies that may move in or stay are a reserve that can go to just those two territories.
    /// `None` if a trade must follow, whose armies would change the plan.
    fn move_in(&self, view: &View<'_>, seat: Seat, turn: &mut TurnMemory) -> Option<Line> {
        let battle = view.battle()?;
        let mut sketch = Sketch::if_turn_ends(view, seat);
        if sketch.must_trade() {
            return None;
        }
        sketch.reserve = view.armies(battle.from) - 1 - battle.dice;
        (sketch[battle.from].armies, sketch[battle.to].armies) = (1.0, battle.dice as f32);
        view.territories_of(seat).for_each(|at| sketch[at].open = at == battle.from || at == battle.to);
        self.search(view, seat, sketch, turn)
    }

    fn occupy(&self, view: &View<'_>, seat: Seat, agenda: &mut Agenda) -> Option<Action> {
        let (battle, line) = (view.battle()?, self.move_in(view, seat, &mut agenda.turn)?);
        agenda.adopt(view, seat, &line, self.effort.trust);
        let moved = agenda::placings(&line).into_iter().find(|&(at, _)| at == battle.to);
        Some(Action::Occupy(battle.dice + moved.map_or(0, |(_, armies)| armies)))
    }

    fn maneuver(&self, view: &View<'_>, seat: Seat) -> Option<Action> {
        let mut judge = self.judge(*view, seat);
        let best = finish::best_maneuver(&mut judge, &mut Sketch::new(view, seat), true);
        let best = best.map(|(from, to, armies)| (from, to, (armies as u32).clamp(1, view.armies(from) - 1)));
        // A march of several turns shows no gain until its last step, so it is made by rule.
        let march = bring_up_reserves(view, seat).filter(|_| view.options().maneuver == Maneuver::Neighbour);
        match (best, march) {
            (Some((_, _, best)), Some(Action::Maneuver { armies, .. }))
                if u64::from(armies) > 2 * u64::from(best) + 2 =>
            {
                march
            }
            (Some((from, to, armies)), _) => Some(Action::Maneuver { from, to, armies }),
            (None, _) => march,
        }
    }
}
