//! Numbers the positions of one material from zero, without gaps.
//!
//! From most to least significant: our men, their men, our kings, their kings. Each group is ranked in
//! colexicographic order among the squares that the earlier ones leave, which is the order of its bit mask.
//! So the positions that share their men lie together, in the order in which two nested loops meet them.

use std::sync::OnceLock;

use super::board::{Board, MAN_SQUARES};
use super::material::{KIND_LIMIT, Material};

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n`.
const CHOOSE: [[u32; 33]; KIND_LIMIT] = {
    let mut table = [[0; 33]; KIND_LIMIT];
    table[0] = [1; 33];
    let mut k = 1;
    while k < KIND_LIMIT {
        let mut n = 1;
        while n <= 32 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

fn choose(n: usize, k: usize) -> usize {
    CHOOSE[k][n] as usize
}

/// The set bits of a mask, each alone, lowest first.
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// Every set of `count` squares within `allowed`, in rank order.
pub(super) fn subsets(count: usize, allowed: u32) -> Vec<u32> {
    fn extend(sets: &mut Vec<u32>, chosen: u32, count: usize, allowed: u32) {
        match count {
            0 => sets.push(chosen),
            _ => bits(allowed).for_each(|top| extend(sets, chosen | top, count - 1, allowed & (top - 1))),
        }
    }
    let mut sets = Vec::new();
    extend(&mut sets, 0, count, allowed);
    sets
}

/// The place of `set` among the sets of its size that avoid `taken`.
#[inline]
pub(super) fn rank(set: u32, taken: u32) -> usize {
    bits(set)
        .zip(&CHOOSE[1..])
        .map(|(bit, row)| row[(!taken & (bit - 1)).count_ones() as usize] as usize)
        .sum()
}

/// The inverse of [`rank`].
fn unrank(mut rank: usize, count: usize, taken: u32) -> u32 {
    let mut set = 0;
    for k in (1..=count).rev() {
        let place = CHOOSE[k].partition_point(|&ways| ways as usize <= rank) - 1;
        rank -= choose(place, k);
        set |= bits(!taken).nth(place).unwrap_or(0);
    }
    set
}

/// For each rank of our men, how many placements of all the men come before it; then their total.
fn men_offsets(men: [usize; 2]) -> &'static [u32] {
    static OFFSETS: [[OnceLock<Vec<u32>>; KIND_LIMIT]; KIND_LIMIT] =
        [const { [const { OnceLock::new() }; KIND_LIMIT] }; KIND_LIMIT];
    OFFSETS[men[0]][men[1]].get_or_init(|| {
        let mut offsets = vec![0];
        let mut total = 0;
        for ours in subsets(men[0], MAN_SQUARES[0]) {
            total += CHOOSE[men[1]][(MAN_SQUARES[1] & !ours).count_ones() as usize];
            offsets.push(total);
        }
        offsets
    })
}

/// The numbering of one material's positions.
#[derive(Clone, Copy)]
pub(super) struct Index {
    material: Material,
    men_offsets: &'static [u32],
    /// Placements of their kings for each placement of everything else.
    their_kings: usize,
    /// Placements of all kings for each placement of the men.
    all_kings: usize,
}

impl Index {
    pub(super) fn new(material: Material) -> Index {
        let free = 32 - material.men[0] - material.men[1];
        let their_kings = choose(free - material.kings[0], material.kings[1]);
        let all_kings = choose(free, material.kings[0]) * their_kings;
        Index { material, men_offsets: men_offsets(material.men), their_kings, all_kings }
    }

    pub(super) fn material(&self) -> Material {
        self.material
    }

    pub(super) fn len(&self) -> usize {
        self.men_offsets[self.men_offsets.len() - 1] as usize * self.all_kings
    }

    /// The numbers of the positions that have these men.
    #[inline]
    pub(super) fn with_men(&self, men: [u32; 2]) -> std::ops::Range<usize> {
        let ours = self.men_offsets[rank(men[0], !MAN_SQUARES[0])] as usize;
        let first = (ours + rank(men[1], men[0] | !MAN_SQUARES[1])) * self.all_kings;
        first..first + self.all_kings
    }

    #[inline]
    pub(super) fn number(&self, board: Board) -> usize {
        let men = board.men[0] | board.men[1];
        self.with_men(board.men).start
            + rank(board.kings[0], men) * self.their_kings
            + rank(board.kings[1], men | board.kings[0])
    }

    pub(super) fn board(&self, number: usize) -> Board {
        let Material { men, kings } = self.material;
        let (men_rank, kings_rank) = (number / self.all_kings, number % self.all_kings);
        let our_rank = self.men_offsets.partition_point(|&offset| offset as usize <= men_rank) - 1;
        let our_men = unrank(our_rank, men[0], !MAN_SQUARES[0]);
        let their_rank = men_rank - self.men_offsets[our_rank] as usize;
        let their_men = unrank(their_rank, men[1], our_men | !MAN_SQUARES[1]);
        let our_kings = unrank(kings_rank / self.their_kings, kings[0], our_men | their_men);
        let their_kings = unrank(kings_rank % self.their_kings, kings[1], our_men | their_men | our_kings);
        Board { men: [our_men, their_men], kings: [our_kings, their_kings] }
    }
}

/// How many positions have this many pieces, with one side to move.
pub(super) fn position_count(pieces: u32) -> u64 {
    Material::all(pieces).into_iter().map(|material| Index::new(material).len() as u64).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_the_known_ones() {
        let counts = [2, 3, 4, 5, 6].map(position_count);
        assert_eq!(counts, [3_488, 196_032, 6_209_316, 139_450_808, 2_426_085_676]);
    }

    #[test]
    fn numbers_and_boards_are_inverse() {
        for material in (2..=6).flat_map(Material::all) {
            let index = Index::new(material);
            for number in (0..index.len()).step_by(index.len() / 500 + 1).chain([index.len() - 1]) {
                let board = index.board(number);
                assert_eq!(board.material(), material);
                assert_eq!(board.occupied().count_ones(), material.pieces());
                assert_eq!(index.number(board), number);
            }
        }
    }
}
