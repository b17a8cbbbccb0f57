//! The evaluation: a small network that sees the board as the side to move does.
//!
//! The board is cut into eight blocks of four squares. Each block's contents choose a row of weights, and
//! the eight rows are added, so there is no state to carry through the search. The sums are multiplied
//! in pairs and pass through two small layers, chosen by the number of pieces.
//!
//! The trainer compiles this module too, so it uses nothing else of this crate.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod file;

use crownfield_checkers::Position;

pub(crate) const BLOCKS: usize = 8;
/// A square is empty, or holds our man, their man, our king or their king: 5 to the 4th.
pub(crate) const PATTERNS: usize = 625;
pub(crate) const PAIRS: usize = 128;
pub(crate) const FIRST: usize = 16;
pub(crate) const SECOND: usize = 32;
pub(crate) const PHASES: usize = 4;
/// What stands for 1.0 in a row, and in a pair's product.
pub(crate) const ROW_ONE: i32 = 128;
/// What stands for 1.0 in the first layer.
pub(crate) const FIRST_ONE: i32 = 64;
/// The score of an output of 1.0, which is roughly a man.
pub(crate) const SCORE_ONE: f32 = 256.0;

#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [[i8; 2]; PAIRS]);

/// Indexed by input / 4, output, input % 4: the order that SIMD dot products want.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct FirstLayer(pub(crate) [[[i8; 4]; FIRST]; PAIRS / 4]);

/// The layers after the first, which are small enough to leave as floats.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Head {
    pub(crate) first_bias: [f32; FIRST],
    pub(crate) second: [[f32; SECOND]; FIRST],
    pub(crate) second_bias: [f32; SECOND],
    pub(crate) output: [f32; SECOND],
    /// Straight from the first layer to the output.
    pub(crate) skip: [f32; FIRST],
}

/// A head's output with what the trainer needs to go back through it.
#[allow(dead_code, reason = "only the trainer reads the layers")]
pub(crate) struct Activations {
    pub(crate) first: [f32; FIRST],
    pub(crate) second: [f32; SECOND],
    pub(crate) output: f32,
}

impl Head {
    pub(crate) const LEN: usize = 2 * FIRST + (FIRST + 2) * SECOND;

    pub(crate) fn from_slice(weights: &[f32]) -> Self {
        let mut weights = weights.iter();
        let mut next = || *weights.next().expect("a head has Head::LEN weights");
        Self {
            first_bias: std::array::from_fn(|_| next()),
            second: std::array::from_fn(|_| std::array::from_fn(|_| next())),
            second_bias: std::array::from_fn(|_| next()),
            output: std::array::from_fn(|_| next()),
            skip: std::array::from_fn(|_| next()),
        }
    }

    /// Adds in a fixed order and never fuses, so every processor gives the same answer.
    #[inline(always)]
    pub(crate) fn run(&self, mut first: [f32; FIRST]) -> Activations {
        let rectify = |x: f32| if x > 0.0 { x } else { 0.0 };
        for (sum, bias) in first.iter_mut().zip(&self.first_bias) {
            *sum += bias;
        }
        let mut second = self.second_bias;
        for (input, weights) in first.map(rectify).iter().zip(&self.second) {
            for (sum, weight) in second.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        let mut lanes = [0.0; 8];
        for (inputs, weights) in [(&first[..], &self.skip[..]), (&second.map(rectify), &self.output)] {
            for (inputs, weights) in inputs.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
                for lane in 0..8 {
                    lanes[lane] += inputs[lane] * weights[lane];
                }
            }
        }
        let [a, b, c, d, e, f, g, h] = lanes;
        Activations { first, second, output: ((a + e) + (c + g)) + ((b + f) + (d + h)) }
    }
}

pub(crate) struct Network {
    rows: Vec<Row>,
    phases: Vec<(FirstLayer, Head)>,
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Network {
    pub(crate) fn new(rows: Vec<Row>, phases: Vec<(FirstLayer, Head)>) -> Self {
        assert_eq!((rows.len(), phases.len()), (BLOCKS * PATTERNS, PHASES));
        Self {
            rows,
            phases,
            #[cfg(target_arch = "x86_64")]
            avx2: is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"),
        }
    }

    /// The score for the side to move, which should have no capture.
    #[inline]
    pub(crate) fn evaluate(&self, position: &Position) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `new` found the features that this function is compiled for.
            return unsafe { avx2::evaluate(self, position) };
        }
        self.evaluate_portably(position)
    }

    #[inline(never)]
    pub(crate) fn evaluate_portably(&self, position: &Position) -> i32 {
        let mut sums = [0_i16; 2 * PAIRS];
        for row in rows_of(position) {
            for (sum, &weight) in sums.iter_mut().zip(self.rows[row].0.as_flattened()) {
                *sum += i16::from(weight);
            }
        }
        let clip = |sum: i16| i32::from(sum).clamp(0, ROW_ONE);
        let products: [i16; PAIRS] = std::array::from_fn(|i| {
            ((clip(sums[2 * i]) * clip(sums[2 * i + 1]) + ROW_ONE / 2) / ROW_ONE) as i16
        });
        let (layer, head) = &self.phases[phase_of(position)];
        let mut first = [0; FIRST];
        for (inputs, weights) in products.as_chunks::<4>().0.iter().zip(&layer.0) {
            for (sum, weights) in first.iter_mut().zip(weights) {
                *sum += inputs.iter().zip(weights).map(|(&x, &w)| i32::from(x * i16::from(w))).sum::<i32>();
            }
        }
        score(head, first)
    }
}

#[inline(always)]
fn score(head: &Head, first: [i32; FIRST]) -> i32 {
    (head.run(first.map(|sum| sum as f32 / (ROW_ONE * FIRST_ONE) as f32)).output * SCORE_ONE) as i32
}

#[inline(always)]
pub(crate) fn phase_of(position: &Position) -> usize {
    let pieces = position.piece_count();
    usize::from(pieces > 6) + usize::from(pieces > 10) + usize::from(pieces > 15)
}

/// For each side and each byte of a bitboard (two rows of the board), its bits as base-5 digits: the left
/// block in the low half and the right block in the high half. White's bytes are read backwards.
static DIGITS: [[u32; 256]; 2] = {
    const PLACES: [u32; 8] = [1, 5, 1 << 16, 5 << 16, 25, 125, 25 << 16, 125 << 16];
    let mut digits = [[0; 256]; 2];
    let mut i = 0;
    while i < 256 * 8 {
        let (byte, bit) = (i / 8, i % 8);
        if byte >> bit & 1 == 1 {
            digits[0][byte] += PLACES[bit];
            digits[1][byte] += PLACES[7 - bit];
        }
        i += 1;
    }
    digits
};

/// The row that each block chooses.
#[inline(always)]
pub(crate) fn rows_of(position: &Position) -> [usize; BLOCKS] {
    let side = position.turn();
    let digits = &DIGITS[side.index()];
    let bytes =
        |bitboard: u32| if side.index() == 0 { bitboard.to_le_bytes() } else { bitboard.to_be_bytes() };
    let (ours, theirs, kings) =
        (bytes(position.pieces(side)), bytes(position.pieces(!side)), bytes(position.kings()));
    let mut rows = [0; BLOCKS];
    for band in 0..BLOCKS / 2 {
        let of = |bytes: [u8; 4]| digits[usize::from(bytes[band])] as usize;
        let both = of(ours) + 2 * (of(theirs) + of(kings));
        rows[2 * band] = 2 * band * PATTERNS + (both & 0xFFFF);
        rows[2 * band + 1] = (2 * band + 1) * PATTERNS + (both >> 16);
    }
    rows
}
