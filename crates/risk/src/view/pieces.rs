//! Armies as playing pieces.

/// The fewest pieces that show a number of armies (R5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// Pieces worth 1.
    pub infantry: u32,
    /// Pieces worth 5.
    pub cavalry: u32,
    /// Pieces worth 10.
    pub artillery: u32,
}

impl Pieces {
    /// The pieces for this many armies.
    pub fn of(armies: u32) -> Self {
        Self { infantry: armies % 5, cavalry: armies % 10 / 5, artillery: armies / 10 }
    }
}
