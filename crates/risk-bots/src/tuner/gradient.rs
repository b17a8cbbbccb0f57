//! Back-propagation through the network.

use crownfield_risk::MAX_PLAYERS;

use crate::value::Features;
use crate::value::network::{Activity, Layer, Network, PORTRAIT, TENSION, VERDICT, add, dot, pairs};

/// Adds to `gradient` how the loss changes with each weight, given how it does with each place's score.
pub(super) fn accumulate(
    network: &Network,
    features: &Features,
    activity: &Activity,
    errors: &[f32],
    gradient: &mut Network,
) {
    let count = features.rows.len();
    let share = 1.0 / count as f32;
    let mut portraits = [[0.0; PORTRAIT]; MAX_PLAYERS];
    let (mut given, mut taken) = ([[0.0; TENSION]; MAX_PLAYERS], [[0.0; TENSION]; MAX_PLAYERS]);
    let mut common = [0.0; VERDICT];
    for (place, row) in features.rows.iter().enumerate() {
        add(&mut gradient.direct, errors[place], row);
        add(&mut gradient.score, errors[place], &activity.verdicts[place]);
        let blame =
            where_active(network.score.map(|weight| weight * errors[place]), &activity.verdicts[place]);
        portraits[place] = back(&network.own, &mut gradient.own, &activity.portraits[place], &blame);
        given[place] = back(&network.given, &mut gradient.given, &activity.given[place], &blame);
        taken[place] = back(&network.taken, &mut gradient.taken, &activity.taken[place], &blame);
        add(&mut common, 1.0, &blame);
    }
    add(&mut gradient.verdict_bias, 1.0, &common);
    let mean_portrait =
        back(&network.mean_portrait, &mut gradient.mean_portrait, &activity.mean_portrait, &common);
    let mean_tension =
        back(&network.mean_tension, &mut gradient.mean_tension, &activity.mean_tension, &common);

    let (mut as_actor, mut as_other) = ([[0.0; TENSION]; MAX_PLAYERS], [[0.0; TENSION]; MAX_PLAYERS]);
    for (actor, other) in pairs(count) {
        let mut blame = given[actor];
        add(&mut blame, 1.0, &taken[other]);
        add(&mut blame, share, &mean_tension);
        let blame = where_active(blame, &activity.tensions[actor][other]);
        slope(&mut gradient.relations, &features.pairs[actor * count + other], &blame);
        add(&mut as_actor[actor], 1.0, &blame);
        add(&mut as_other[other], 1.0, &blame);
    }
    for (place, row) in features.rows.iter().enumerate() {
        let (portrait, mut blame) = (&activity.portraits[place], portraits[place]);
        add(&mut gradient.tension_bias, 1.0, &as_actor[place]);
        add(&mut blame, share, &mean_portrait);
        add(&mut blame, 1.0, &back(&network.actor, &mut gradient.actor, portrait, &as_actor[place]));
        add(&mut blame, 1.0, &back(&network.other, &mut gradient.other, portrait, &as_other[place]));
        let blame = where_active(blame, portrait);
        add(&mut gradient.portrait_bias, 1.0, &blame);
        slope(&mut gradient.portrait, row, &blame);
    }
}

fn where_active<const N: usize>(blame: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if outputs[unit] > 0.0 { blame[unit] } else { 0.0 })
}

fn slope<const IN: usize, const OUT: usize>(
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    blame: &[f32; OUT],
) {
    gradient.iter_mut().zip(inputs).for_each(|(slopes, &input)| add(slopes, input, blame));
}

/// Adds to a layer's gradient, and returns the blame of its inputs.
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    blame: &[f32; OUT],
) -> [f32; IN] {
    slope(gradient, inputs, blame);
    std::array::from_fn(|input| dot(&layer[input], blame))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::tuner::learn::Learner;
    use crate::tuner::{School, play};

    #[test]
    fn each_layers_gradient_is_what_nudging_its_weights_does() {
        let mut random = Random::new(5);
        let mut network = Box::new(Learner::fresh(&mut random).network().clone());
        let game = play::self_play(School::Teams, &network, &mut random);
        network.score.iter_mut().for_each(|weight| *weight = random.fraction() - 0.5);
        let (features, mut activity) = (&game.turns[3].features, Activity::new());
        let mut gradient = Network::blank();
        network.run(features, &mut activity);
        accumulate(&network, features, &activity, &[0.0, 1.0, 0.0, 0.0, 0.0, 0.0], &mut gradient);
        for (part, slopes) in gradient.parts_mut().into_iter().enumerate() {
            let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let [less, more] = [-1e-3, 1e-3].map(|step| {
                let mut nudged = network.clone();
                nudged.parts_mut()[part]
                    .iter_mut()
                    .zip(&*slopes)
                    .for_each(|(w, slope)| *w += step * slope / length);
                nudged.run(features, &mut activity);
                activity.scores[1]
            });
            let measured = (more - less) / 2e-3;
            assert!((measured / length - 1.0).abs() < 0.05, "part {part}: {measured} against {length}");
        }
    }
}
