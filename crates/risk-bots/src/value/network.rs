//! A player's score from the features. The chances of winning are the softmax of the players' scores.
//!
//! Each player's row becomes its *portrait*. Two portraits and what one can do to the other become a *tension*.
//! A player's portrait, its tensions either way, and the average of all of them give its *verdict*, and so its score.
//! No layer depends on the number of players.

use crownfield_risk::MAX_PLAYERS;

use super::features::{FEATURES, Features, RELATIONS, Row};

pub(crate) const PORTRAIT: usize = 48;
pub(crate) const TENSION: usize = 24;
pub(crate) const VERDICT: usize = 32;

/// For each input, its weight in each output.
pub(crate) type Layer<const IN: usize, const OUT: usize> = [[f32; OUT]; IN];

#[derive(Clone, Debug, PartialEq)]
#[repr(C, align(32))]
pub(crate) struct Network {
    /// The features' own weights in the score, beside the verdict's.
    pub direct: Row,
    pub portrait: Layer<FEATURES, PORTRAIT>,
    pub portrait_bias: [f32; PORTRAIT],
    pub actor: Layer<PORTRAIT, TENSION>,
    pub other: Layer<PORTRAIT, TENSION>,
    pub relations: Layer<RELATIONS, TENSION>,
    pub tension_bias: [f32; TENSION],
    pub own: Layer<PORTRAIT, VERDICT>,
    pub given: Layer<TENSION, VERDICT>,
    pub taken: Layer<TENSION, VERDICT>,
    pub mean_portrait: Layer<PORTRAIT, VERDICT>,
    pub mean_tension: Layer<TENSION, VERDICT>,
    pub verdict_bias: [f32; VERDICT],
    pub score: [f32; VERDICT],
}

/// Every layer's output for one position, by place.
#[derive(Clone, Debug)]
#[repr(C, align(32))]
pub(crate) struct Activity {
    pub portraits: [[f32; PORTRAIT]; MAX_PLAYERS],
    /// By actor, then other.
    pub tensions: [[[f32; TENSION]; MAX_PLAYERS]; MAX_PLAYERS],
    /// The sums of a player's tensions as the actor, and as the other.
    pub given: [[f32; TENSION]; MAX_PLAYERS],
    pub taken: [[f32; TENSION]; MAX_PLAYERS],
    pub mean_portrait: [f32; PORTRAIT],
    pub mean_tension: [f32; TENSION],
    pub verdicts: [[f32; VERDICT]; MAX_PLAYERS],
    pub scores: [f32; MAX_PLAYERS],
}

impl Activity {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            portraits: [[0.0; _]; _],
            tensions: [[[0.0; _]; _]; _],
            given: [[0.0; _]; _],
            taken: [[0.0; _]; _],
            mean_portrait: [0.0; _],
            mean_tension: [0.0; _],
            verdicts: [[0.0; _]; _],
            scores: [0.0; _],
        })
    }
}

impl Network {
    pub fn blank() -> Box<Self> {
        Box::new(Self {
            direct: [0.0; _],
            portrait: [[0.0; _]; _],
            portrait_bias: [0.0; _],
            actor: [[0.0; _]; _],
            other: [[0.0; _]; _],
            relations: [[0.0; _]; _],
            tension_bias: [0.0; _],
            own: [[0.0; _]; _],
            given: [[0.0; _]; _],
            taken: [[0.0; _]; _],
            mean_portrait: [[0.0; _]; _],
            mean_tension: [[0.0; _]; _],
            verdict_bias: [0.0; _],
            score: [0.0; _],
        })
    }

    /// Reads the weights in the order of [`Network::parts_mut`]. Lines that start with `#` are comments.
    pub fn parse(text: &str) -> Option<Box<Self>> {
        let mut numbers = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        let mut network = Self::blank();
        for weight in network.parts_mut().into_iter().flatten() {
            *weight = numbers.next()?.parse().ok()?;
        }
        numbers.next().is_none().then_some(network)
    }

    pub fn parts_mut(&mut self) -> [&mut [f32]; 14] {
        [
            &mut self.direct,
            self.portrait.as_flattened_mut(),
            &mut self.portrait_bias,
            self.actor.as_flattened_mut(),
            self.other.as_flattened_mut(),
            self.relations.as_flattened_mut(),
            &mut self.tension_bias,
            self.own.as_flattened_mut(),
            self.given.as_flattened_mut(),
            self.taken.as_flattened_mut(),
            self.mean_portrait.as_flattened_mut(),
            self.mean_tension.as_flattened_mut(),
            &mut self.verdict_bias,
            &mut self.score,
        ]
    }

    #[inline(always)]
    pub fn run(&self, features: &Features, activity: &mut Activity) {
        let count = features.rows.len();
        let share = 1.0 / count as f32;
        let (mut as_actor, mut as_other) = ([self.tension_bias; MAX_PLAYERS], [[0.0; TENSION]; MAX_PLAYERS]);
        (activity.mean_portrait, activity.mean_tension) = ([0.0; _], [0.0; _]);
        for (place, row) in features.rows.iter().enumerate() {
            let portrait = &mut activity.portraits[place];
            *portrait = self.portrait_bias;
            through(&self.portrait, row, portrait);
            rectify(portrait);
            through(&self.actor, portrait, &mut as_actor[place]);
            through(&self.other, portrait, &mut as_other[place]);
            add(&mut activity.mean_portrait, share, portrait);
            (activity.given[place], activity.taken[place]) = ([0.0; _], [0.0; _]);
        }
        for (actor, other) in pairs(count) {
            let tension = &mut activity.tensions[actor][other];
            *tension = as_actor[actor];
            add(tension, 1.0, &as_other[other]);
            through(&self.relations, &features.pairs[actor * count + other], tension);
            rectify(tension);
            add(&mut activity.given[actor], 1.0, tension);
            add(&mut activity.taken[other], 1.0, tension);
            add(&mut activity.mean_tension, share, tension);
        }
        let mut common = self.verdict_bias;
        through(&self.mean_portrait, &activity.mean_portrait, &mut common);
        through(&self.mean_tension, &activity.mean_tension, &mut common);
        for (place, row) in features.rows.iter().enumerate() {
            let verdict = &mut activity.verdicts[place];
            *verdict = common;
            through(&self.own, &activity.portraits[place], verdict);
            through(&self.given, &activity.given[place], verdict);
            through(&self.taken, &activity.taken[place], verdict);
            rectify(verdict);
            activity.scores[place] = dot(&self.direct, row) + dot(&self.score, verdict);
        }
    }
}

/// Every two places, each way round.
#[inline(always)]
pub(crate) fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |actor| {
        (0..count).filter(move |&other| other != actor).map(move |other| (actor, other))
    })
}

/// Adds a layer's outputs to `sums`. It is a call of its own, as the compiler vectorises it badly within a larger one.
#[inline(always)]
fn through<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    sums: &mut [f32; OUT],
) {
    #[inline(always)]
    fn sum<const IN: usize, const OUT: usize>(
        layer: &Layer<IN, OUT>,
        inputs: &[f32; IN],
        sums: &mut [f32; OUT],
    ) {
        let mut running = *sums;
        layer.iter().zip(inputs).for_each(|(weights, &input)| add(&mut running, input, weights));
        *sums = running;
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[inline(never)]
        #[target_feature(enable = "avx2")]
        fn with_avx2<const IN: usize, const OUT: usize>(
            layer: &Layer<IN, OUT>,
            inputs: &[f32; IN],
            sums: &mut [f32; OUT],
        ) {
            sum(layer, inputs, sums);
        }
        // SAFETY: the processor has just been found to have AVX2.
        return unsafe { with_avx2(layer, inputs, sums) };
    }
    #[inline(never)]
    fn portable<const IN: usize, const OUT: usize>(
        layer: &Layer<IN, OUT>,
        inputs: &[f32; IN],
        sums: &mut [f32; OUT],
    ) {
        sum(layer, inputs, sums);
    }
    portable(layer, inputs, sums);
}

#[inline(always)]
pub(crate) fn add<const N: usize>(sums: &mut [f32; N], times: f32, terms: &[f32; N]) {
    for index in 0..N {
        sums[index] += times * terms[index];
    }
}

#[inline(always)]
fn rectify<const N: usize>(sums: &mut [f32; N]) {
    sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
}

/// Eight running sums, so that it compiles to vector instructions, and gives one result on any processor.
#[inline(always)]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(8)) };
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}
