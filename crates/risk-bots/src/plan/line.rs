//! One way to play the rest of a turn, and the moves that lengthen it.

use crownfield_risk::Territory;

use super::fight::Fight;
use crate::sketch::Sketch;
use crate::value::{Judge, Outlook, WON};

/// Losses aren't worth the work of valuing until their chances add up to this. The next one then stands for them all.
const NEGLIGIBLE: f32 = 0.015;

/// The share of a line's value that is taken to be left after a loss that was never valued.
const AFTER_AN_UPSET: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Strike {
    pub from: Territory,
    pub to: Territory,
    /// The armies expected on `from` after the win, before any move in.
    pub armies_after: f32,
    /// The share of those that can move that do.
    pub share: f32,
    /// The chance that this battle and all before it are won.
    pub chance: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Place(Territory, u32),
    Strike(Strike),
    /// An elimination forces a trade: the steps after it use armies that don't exist yet.
    Trade,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub sketch: Sketch,
    pub steps: Vec<Step>,
    /// The chance that every battle so far is won.
    pub chance: f32,
    /// The values of the ways to fail, each times its chance.
    failures: Outlook,
    /// The chance of those ways that are not in `failures`.
    unvalued: f32,
    /// The value of the sketch, which is reached if nothing fails.
    pub standing: Outlook,
    /// Where the reserve is taken to go until it is placed.
    pub home: Territory,
    /// Once it is made on the sketch: from where, to where, and how many.
    pub maneuver: Option<(Territory, Territory, f32)>,
}

impl Line {
    pub fn new(sketch: Sketch, home: Territory) -> Self {
        let nothing = Outlook::default();
        Self {
            sketch,
            steps: Vec::new(),
            chance: 1.0,
            failures: nothing,
            unvalued: 0.0,
            standing: nothing,
            home,
            maneuver: None,
        }
    }

    /// The expected value, as of the last [`Line::appraise`].
    pub fn value(&self) -> f32 {
        self.failures.value + (self.chance + AFTER_AN_UPSET * self.unvalued) * self.standing.value
    }

    pub fn outlook(&self) -> Outlook {
        Outlook { value: self.value(), ..self.failures.plus(self.chance + self.unvalued, self.standing) }
    }

    /// Whether the game is won if every battle is, as of the last [`Line::appraise`].
    pub fn wins(&self) -> bool {
        self.standing.value >= WON
    }

    pub fn appraise(&mut self, judge: &mut Judge<'_>) {
        self.standing = self.outlook_with_reserve_at(judge, self.home);
    }

    pub fn value_with_reserve_at(&mut self, judge: &mut Judge<'_>, at: Territory) -> f32 {
        self.outlook_with_reserve_at(judge, at).value
    }

    fn outlook_with_reserve_at(&mut self, judge: &mut Judge<'_>, at: Territory) -> Outlook {
        let before = self.sketch[at].armies;
        self.sketch[at].armies += self.sketch.reserve as f32;
        let outlook = judge.outlook(&self.sketch);
        self.sketch[at].armies = before;
        outlook
    }

    pub fn strikes(&self) -> impl DoubleEndedIterator<Item = Strike> + '_ {
        self.steps
            .iter()
            .filter_map(|step| if let Step::Strike(strike) = *step { Some(strike) } else { None })
    }

    pub fn place(&mut self, at: Territory, armies: u32) {
        if armies > 0 {
            self.sketch[at].armies += armies as f32;
            self.sketch.reserve -= armies;
            self.steps.push(Step::Place(at, armies));
        }
    }

    /// The battle as it would be with `extra` more armies on `from`.
    pub fn fight(&self, from: Territory, to: Territory, extra: u32) -> Fight {
        let stack = self.sketch[from];
        Fight::new(stack.armies - 1.0 + extra as f32, stack.variance, self.sketch[to].armies)
    }

    /// Books the loss of a battle. [`Line::move_in`] then goes on as if it were won.
    pub fn risk(&mut self, judge: &mut Judge<'_>, from: Territory, to: Territory, fight: Fight) {
        self.unvalued += self.chance * (1.0 - fight.chance);
        if self.unvalued > NEGLIGIBLE {
            let before = (self.sketch[from].armies, self.sketch[to].armies);
            (self.sketch[from].armies, self.sketch[to].armies) = (1.0, fight.defenders_left);
            let after_loss = self.outlook_with_reserve_at(judge, self.home);
            (self.sketch[from].armies, self.sketch[to].armies) = before;
            self.failures = self.failures.plus(std::mem::take(&mut self.unvalued), after_loss);
        }
        self.chance *= fight.chance;
    }

    pub fn move_in(&mut self, judge: &Judge<'_>, from: Territory, to: Territory, fight: Fight, share: f32) {
        let most = (fight.survivors + 1.0 - judge.quest().garrison()).max(0.0);
        let moved = (share * most).max(fight.survivors.min(3.0));
        let share = moved / fight.survivors;
        let sketch = &mut self.sketch;
        (sketch[from].armies, sketch[from].variance) =
            (1.0 + fight.survivors - moved, fight.variance * (1.0 - share));
        (sketch[to].armies, sketch[to].variance) = (moved, fight.variance * share);
        sketch.capture(to);
        self.steps.push(Step::Strike(Strike {
            from,
            to,
            armies_after: 1.0 + fight.survivors,
            share,
            chance: self.chance,
        }));
        if self.sketch.must_trade() {
            self.place(self.home, self.sketch.reserve);
            self.sketch.trade_down(&judge.view);
            self.steps.push(Step::Trade);
            let own = judge.view.map().territories().filter(|&at| self.sketch.is_own(at));
            let fronts = own.filter(|&at| self.sketch.is_front(judge.view.map(), at));
            self.home = crate::front::best_by(fronts, |&at| self.sketch[at].armies).unwrap_or(to);
        }
    }
}
