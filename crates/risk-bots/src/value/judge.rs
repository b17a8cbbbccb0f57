//! From a sketch to everyone's chances, and to its value for one seat.

use crownfield_risk::{MAX_PLAYERS, Seat, View};

use super::features::Features;
use super::lanes::Lanes;
use super::network::{Activity, dot};
use super::survey::Survey;
use super::{Quest, Quests, Taste};
use crate::sketch::Sketch;

/// Above any chance of winning plus its tie-break, so that a sure win is always taken.
pub(crate) const WON: f32 = 1.1;

/// Keeps a player making progress when its chance is all but 0 or 1.
const TIE_BREAK: f32 = 0.02;

/// From this round on, land counts for more and more, so that no stand-off lasts.
const PATIENCE: u32 = 20;

/// What all the land then adds to a score with each round, and for how many rounds.
const IMPATIENCE: f32 = 0.5;
const MOST_IMPATIENT_ROUNDS: u32 = 200;

/// A territory or a continent takes about as long to value as this many borders.
const STEPS_A_PLACE: usize = 8;

/// How a game may go on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    /// What the planner makes of it: about the chance that it or its team wins.
    pub value: f32,
    /// Each seat's chance. Teammates share their team's, so these add up to 1.
    pub chances: Lanes,
}

impl Outlook {
    #[inline]
    pub fn plus(self, weight: f32, other: Self) -> Self {
        Self { value: self.value + weight * other.value, chances: self.chances + other.chances * weight }
    }
}

/// Values sketches of one game for one seat.
pub(crate) struct Judge<'a> {
    pub view: View<'a>,
    pub seat: Seat,
    pub quests: Quests,
    /// How many sketches have been valued: the measure of a search's work.
    pub work: u32,
    /// Territories and borders looked at, for whatever purpose: a measure of time that holds on any map.
    pub steps: u64,
    steps_a_valuation: u64,
    taste: Taste<'a>,
    /// Whom a spiteful player is against: the rival who looks strongest, if stronger than itself.
    leader: Option<Seat>,
    survey: Survey,
    features: Features,
    activity: Box<Activity>,
}

impl<'a> Judge<'a> {
    pub fn new(view: View<'a>, seat: Seat, taste: Taste<'a>) -> Self {
        let map = view.map();
        let borders: usize = map.territories().map(|at| map.neighbours(at).len()).sum();
        let teams =
            std::array::from_fn(|seat| if taste.cooperates { view.options().side(seat) } else { seat });
        let might = |&seat: &Seat| view.total_armies(seat).saturating_add(view.income(seat));
        let leader = (0..view.players()).filter(|_| taste.spite > 0.0).max_by_key(might);
        Self {
            view,
            seat,
            quests: Quest::all_known_to(&view),
            work: 0,
            steps: 0,
            steps_a_valuation: (STEPS_A_PLACE * (map.territory_count() + map.continents().len()) + borders)
                as u64,
            taste,
            leader: leader.filter(|&leader| !view.are_allied(seat, leader)),
            survey: Survey::new(map, teams),
            features: Features::default(),
            activity: Activity::new(),
        }
    }

    #[inline]
    pub fn quest(&self) -> &Quest {
        &self.quests[self.seat]
    }

    /// Whether it plays for this seat too: its own, or a teammate's.
    #[inline]
    pub fn is_friend(&self, seat: Seat) -> bool {
        self.survey.teams[seat] == self.survey.teams[self.seat]
    }

    /// The chance of the seat, or of its team.
    #[inline]
    pub fn own_chance(&self, chances: Lanes) -> f32 {
        (0..MAX_PLAYERS).filter(|&seat| self.is_friend(seat)).map(|seat| chances[seat]).sum()
    }

    /// What the network sees.
    #[inline(always)]
    pub fn features(&mut self, sketch: &Sketch) -> &Features {
        self.survey.take(self.view.map(), sketch);
        self.features.read(&self.view, sketch, &self.survey, &self.quests);
        &self.features
    }

    #[inline]
    pub fn value(&mut self, sketch: &Sketch) -> f32 {
        self.outlook(sketch).value
    }

    /// If the turn ended like this.
    pub fn outlook(&mut self, sketch: &Sketch) -> Outlook {
        self.work += 1;
        self.steps += self.steps_a_valuation;
        if self.quest().is_won(&self.view, sketch, self.seat) {
            return self.won_by(self.seat, sketch);
        }
        if sketch.is_final(&self.view) {
            return self.won_by(self.leader_at_the_end(sketch), sketch);
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just been found to have AVX2.
            return unsafe { self.weigh_with_avx2(sketch) };
        }
        self.weigh(sketch)
    }

    fn won_by(&self, winner: Seat, sketch: &Sketch) -> Outlook {
        let mut chances = Lanes::default();
        chances[winner] = 1.0;
        let consolation = TIE_BREAK * sketch.held[self.seat] as f32 / sketch.cells.len() as f32;
        Outlook { value: if self.is_friend(winner) { WON } else { consolation }, chances }
    }

    /// The most territories, and then the most armies.
    fn leader_at_the_end(&self, sketch: &Sketch) -> Seat {
        let view = &self.view;
        let armies = |seat| {
            sketch
                .cells
                .iter()
                .filter(|cell| view.are_allied(seat, cell.owner()))
                .map(|cell| cell.armies)
                .sum::<f32>()
        };
        let standing = |&seat: &Seat| (sketch.land_of_side(view, seat), armies(seat) as u64);
        sketch.order(view).max_by_key(standing).unwrap_or(self.seat)
    }

    /// The same sums in the same order, so the result is the same to the bit.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn weigh_with_avx2(&mut self, sketch: &Sketch) -> Outlook {
        self.weigh(sketch)
    }

    #[inline(always)]
    fn weigh(&mut self, sketch: &Sketch) -> Outlook {
        self.features(sketch);
        let Self { features, activity, taste, .. } = self;
        match taste.network {
            Some(network) => network.run(features, activity),
            None => activity.scores = [0.0; _],
        }
        let strangeness = if taste.network.is_some() { features.strangeness() } else { 0.0 };
        for (score, row) in activity.scores.iter_mut().zip(&features.rows) {
            if strangeness > 0.0 {
                // Plain weights stay sensible far from anything that was learnt, and a network doesn't.
                *score += strangeness * (dot(&Taste::club().leanings, row) - *score);
            }
            *score += dot(&taste.leanings, row);
        }
        let chances = softmax(&features.seats, &activity.scores);

        let friends = || self.features.seats.iter().filter(|&&seat| self.is_friend(seat));
        let land = friends().map(|&seat| sketch.held[seat]).sum::<u32>() as f32 / sketch.cells.len() as f32;
        let armies =
            friends().map(|&seat| self.survey.sides[seat].armies).sum::<f32>() / self.survey.armies();
        let late_rounds = self.view.round().saturating_sub(PATIENCE).min(MOST_IMPATIENT_ROUNDS);
        let raised = IMPATIENCE * land * late_rounds as f32;
        let mut value =
            self.own_chance(if raised > 0.0 { self.chances_with_own_score_raised(raised) } else { chances });
        if let Some(leader) = self.leader {
            value = (value + self.taste.spite * (1.0 - chances[leader])) / (1.0 + self.taste.spite);
        }
        Outlook { value: value + TIE_BREAK * (land + armies), chances }
    }

    fn chances_with_own_score_raised(&self, by: f32) -> Lanes {
        let (seats, mut scores) = (&self.features.seats, self.activity.scores);
        seats
            .iter()
            .zip(&mut scores)
            .filter(|(seat, _)| self.is_friend(**seat))
            .for_each(|(_, score)| *score += by);
        softmax(seats, &scores)
    }
}

/// Chances by seat, from scores by place. Unlike the standard library's, `libm`'s results are the same everywhere.
#[inline(always)]
pub(crate) fn softmax(seats: &[Seat], scores: &[f32]) -> Lanes {
    let highest = scores[..seats.len()].iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let (mut odds, mut total) = (Lanes::default(), 0.0);
    for (&seat, score) in seats.iter().zip(scores) {
        odds[seat] = libm::expf(score - highest);
        total += odds[seat];
    }
    odds * (1.0 / total)
}
