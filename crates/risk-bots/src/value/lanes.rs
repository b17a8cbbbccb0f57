//! One number for each seat, in a shape that compiles to vector instructions.

use std::ops::{Add, AddAssign, Div, Index, IndexMut, Mul, Sub};

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Lanes([f32; 8]);

impl Lanes {
    #[inline(always)]
    pub const fn all(value: f32) -> Self {
        Self([value; 8])
    }

    /// For each of the first `N` lanes: `value` in that lane, and 0 in the others.
    pub const fn each_alone<const N: usize>(value: f32) -> [Self; N] {
        let mut rows = [Self::all(0.0); N];
        let mut lane = 0;
        while lane < N {
            rows[lane].0[lane] = value;
            lane += 1;
        }
        rows
    }

    /// For each set of seats, written as bits: 1 in their lanes.
    pub const fn each_set<const N: usize>() -> [Self; N] {
        let mut rows = [Self::all(0.0); N];
        let mut cell = 0;
        while cell < 8 * N {
            rows[cell / 8].0[cell % 8] = (((cell / 8) >> (cell % 8)) & 1) as f32;
            cell += 1;
        }
        rows
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(std::array::from_fn(|lane| join(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, larger)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, smaller)
    }

    pub fn sum(self) -> f32 {
        self.0.iter().sum()
    }

    /// Turns a margin into a chance: 0 below `-width`, a half at 0, and 1 above `width`.
    #[inline(always)]
    pub fn chance(self, width: f32) -> Self {
        let x = (self * (0.5 / width) + 0.5).max(Self::all(0.0)).min(Self::all(1.0));
        x * x * (Self::all(3.0) - x * 2.0)
    }
}

/// Unlike `f32::max`, a plain comparison is one instruction.
#[inline(always)]
pub(super) fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub(super) fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

macro_rules! operator {
    ($name:ident $method:ident $sign:tt) => {
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, |a, b| a $sign b)
            }
        }

        impl $name<f32> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                self $sign Self::all(other)
            }
        }
    };
}

operator!(Add add +);
operator!(Sub sub -);
operator!(Mul mul *);
operator!(Div div /);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Index<usize> for Lanes {
    type Output = f32;

    #[inline(always)]
    fn index(&self, seat: usize) -> &f32 {
        &self.0[seat]
    }
}

impl IndexMut<usize> for Lanes {
    #[inline(always)]
    fn index_mut(&mut self, seat: usize) -> &mut f32 {
        &mut self.0[seat]
    }
}
