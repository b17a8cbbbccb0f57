//! How much a planner may do.

/// How hard a player thinks. It is counted in work, so one view always gives one answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Lines kept at each depth.
    pub width: usize,
    /// Depths tried beyond the last one that found something better.
    pub patience: usize,
    /// Lines whose placing and maneuver are worked out before one is chosen.
    pub finalists: usize,
    /// Of those, the best that are also judged by the next player's reply.
    pub replies: usize,
    /// First attacks from which a large stack's run is followed to its end.
    pub sweeps: usize,
    /// Whether a stack may split in half after a conquest, outside a campaign.
    pub splits: bool,
    /// Eliminations in a row that are looked for.
    pub eliminations: usize,
    /// Other orders in which a long elimination is tried.
    pub retries: u64,
    /// Valuations after which a search of the classic board stops deepening.
    pub work: u32,
    /// On a large map, a turn's allowance of steps for each territory.
    pub turn_steps: u64,
    /// A plan with this many attacks left is followed without new thought while the dice keep to it.
    pub trust: usize,
    /// Games drafted to the end for each claim; 0 claims by rule of thumb.
    pub drafts: u32,
    /// Whether the rest of its last plan is among the lines that it compares.
    pub keeps_plan: bool,
    /// Whether a set may be kept for later.
    pub times_cards: bool,
}

impl Effort {
    pub const CLUB: Self = Self {
        width: 2,
        patience: 0,
        finalists: 1,
        replies: 0,
        sweeps: 0,
        splits: false,
        eliminations: 1,
        retries: 0,
        work: 300,
        turn_steps: 6_000,
        trust: 1,
        drafts: 0,
        keeps_plan: false,
        times_cards: false,
    };

    /// A narrow search, for where many matter more than a deep one: a rival's reply, and the tuner's games.
    pub const BRISK: Self = Self {
        patience: 1,
        sweeps: 1,
        keeps_plan: true,
        eliminations: 3,
        work: 250,
        turn_steps: 10_000,
        times_cards: true,
        ..Self::CLUB
    };

    /// A review searches again after every battle, and after those that might have been.
    pub const REVIEW: Self =
        Self { width: 5, finalists: 2, replies: 0, sweeps: 3, work: 900, ..Self::EXPERT };

    pub const EXPERT: Self = Self {
        width: 8,
        patience: 2,
        finalists: 5,
        replies: 3,
        sweeps: 4,
        splits: true,
        eliminations: 4,
        retries: 6,
        work: 2500,
        turn_steps: 40_000,
        trust: 4,
        drafts: 600,
        keeps_plan: true,
        times_cards: true,
    };
}
