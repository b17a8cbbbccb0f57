//! The numbers that decide what is pruned and reduced. The example `tune` finds them by self-play.
//!
//! Scores are compared in *units*: a position's unit grows with the network's doubt about it, so a sharp position
//! gets wider margins than a dead one. A move's *gap* is how far its merit lies below the best move's.

/// Declares the struct, the engine's values, and the list that the tuner walks.
macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Margins {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Margins {
            pub(crate) const TUNED: Self = Self { $($name: $value,)* };

            /// Each margin with its name, and a step that is large enough to matter.
            #[cfg(feature = "tuner")]
            pub(crate) fn each(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

margins! {
    /// The unit of a position about which the network has no doubt, in sixteenths of a point.
    unit_floor = 48, step 40;
    /// What each 256 points of the bound add to the unit.
    unit_per_bound = 0, step 8;

    /// The lead, in 64ths of a unit, at which a position isn't searched at all.
    lead_base = 19, step 20;
    lead_per_ply = 79, step 14;
    lead_if_threatened = 118, step 30;

    /// The lead, in 64ths of a unit, that lets a shallow search stand for the deep one.
    shallow_base = 25, step 26;
    shallow_per_ply = 17, step 4;
    /// The shallow search's share of the depth, in 64ths.
    shallow_depth = 5, step 6;

    /// The gap at which a move near the horizon is skipped.
    skip_base = 165, step 50;
    skip_per_ply = 13, step 30;
    skip_if_offer = 107, step 50;
    /// What each unit below alpha adds to the gap.
    skip_per_unit = 57, step 36;

    /// The parts of a reduction, in 64ths of a ply.
    reduce_base = 17, step 26;
    /// Times the logarithms of the depth and of the move's number.
    reduce_late = 16, step 9;
    /// For each `PROMISE_ONE` of gap: by itself, and times the logarithm of the depth.
    reduce_per_gap = 16, step 8;
    reduce_per_deep_gap = 5, step 5;
    /// For each unit below alpha.
    reduce_per_unit = 28, step 9;
    reduce_if_offer = -51, step 30;
    reduce_if_principal = -8, step 30;
    /// At the root, times the logarithms of the depth and of the move's number.
    reduce_root = 14, step 9;

    /// How much of a move's merit is its history.
    history_weight = 26, step 6;
    /// Half of the root's first window, in points.
    aspiration = 17, step 4;

    /// From this depth a position goes into the table that threads share. It trades nodes for speed, which games
    /// of fixed nodes can't weigh, so the tuner leaves it alone.
    shared_depth = 4, step 0;
}
