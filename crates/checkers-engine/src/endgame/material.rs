//! The pieces on the board, which choose the table.

use std::fmt;

use super::MAX_PIECES;

/// How many men and kings each side has, the side to move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material {
    pub(super) men: [usize; 2],
    pub(super) kings: [usize; 2],
}

/// A side has fewer than this many pieces of one kind.
pub(super) const KIND_LIMIT: usize = MAX_PIECES as usize;

impl Material {
    /// One more than the largest [`Material::slot`].
    pub(super) const SLOTS: usize = KIND_LIMIT.pow(4);

    /// Every material of this many pieces with at least one a side, fewest men first.
    ///
    /// Crowning is the only move that changes the material without a capture, so each can be solved from
    /// those before it and the smaller ones.
    pub(super) fn all(pieces: u32) -> Vec<Material> {
        let pieces = pieces as usize;
        let mut all = Vec::new();
        for ours in 1..pieces {
            let theirs = pieces - ours;
            for our_men in 0..=ours {
                all.extend((0..=theirs).map(|their_men| Material {
                    men: [our_men, their_men],
                    kings: [ours - our_men, theirs - their_men],
                }));
            }
        }
        all.sort_by_key(|material| (material.men[0] + material.men[1], *material));
        all
    }

    /// One of each material and its mirror, which are solved together.
    pub(super) fn pairs(pieces: u32) -> impl Iterator<Item = Material> {
        Material::all(pieces).into_iter().filter(|material| *material >= material.mirror())
    }

    /// This material and, unless it is the same, its mirror.
    pub(super) fn with_mirror(self) -> Vec<Material> {
        if self == self.mirror() { vec![self] } else { vec![self, self.mirror()] }
    }

    /// The same pieces with the other side to move.
    pub(super) fn mirror(self) -> Material {
        Material { men: [self.men[1], self.men[0]], kings: [self.kings[1], self.kings[0]] }
    }

    /// What the other side faces once the side to move has crowned a man.
    pub(super) fn after_crowning(self) -> Option<Material> {
        let men = [self.men[0].checked_sub(1)?, self.men[1]];
        Some(Material { men, kings: [self.kings[0] + 1, self.kings[1]] }.mirror())
    }

    pub(super) fn pieces(self) -> u32 {
        self.counts().iter().sum::<usize>() as u32
    }

    pub(super) fn counts(self) -> [usize; 4] {
        [self.men[0], self.kings[0], self.men[1], self.kings[1]]
    }

    /// A small number that differs between materials.
    pub(super) fn slot(self) -> usize {
        self.counts().iter().fold(0, |slot, count| slot * KIND_LIMIT + count)
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}m{}k-{}m{}k", self.men[0], self.kings[0], self.men[1], self.kings[1])
    }
}
