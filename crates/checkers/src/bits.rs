//! The private board layout. An unused bit follows every eighth square, so each diagonal step is a
//! shift by 4 or 5 and a step off the edge lands on no square.

pub(crate) const BOARD: u64 = pad(u32::MAX);
/// Where Black's men are crowned.
pub(crate) const TOP_ROW: u64 = pad(0xF000_0000);
/// Where White's men are crowned.
pub(crate) const BOTTOM_ROW: u64 = pad(0xF);

/// From the public layout, where bit `n - 1` is square `n`.
#[inline(always)]
pub(crate) const fn pad(squares: u32) -> u64 {
    let x = squares as u64;
    x & 0xFF | (x & 0xFF00) << 1 | (x & 0xFF_0000) << 2 | (x & 0xFF00_0000) << 3
}

/// To the public layout.
#[inline(always)]
pub(crate) const fn unpad(x: u64) -> u32 {
    (x & 0xFF | x >> 1 & 0xFF00 | x >> 2 & 0xFF_0000 | x >> 3 & 0xFF00_0000) as u32
}

/// Towards the far row of Black (`BLACK`) or of White.
#[inline(always)]
pub(crate) const fn forward<const BLACK: bool>(x: u64, by: u32) -> u64 {
    if BLACK { x << by } else { x >> by }
}

#[inline(always)]
pub(crate) const fn backward<const BLACK: bool>(x: u64, by: u32) -> u64 {
    if BLACK { x >> by } else { x << by }
}
