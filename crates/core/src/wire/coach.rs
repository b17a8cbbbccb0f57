//! The review of a game of Risk. Chances of winning run from 0 to 1, and with teams a seat's is its team's.

received! {
    pub struct RiskReviewQuestion {
        pub record: String,
        /// The first turn that is wanted, counted from 0.
        pub from: u32,
    }
}

sent! {
    pub struct RiskReview {
        /// How many the game has.
        pub turns: u32,
        /// The next few.
        pub reviewed: Vec<TurnReview>,
    }

    pub struct TurnReview {
        pub round: u32,
        pub seat: u8,
        /// Each seat's before the turn.
        pub chances: Vec<f64>,
        /// What the player's decisions did to their chance, beside the expert's.
        pub choice: f64,
        /// What the dice and the cards did to it.
        pub luck: f64,
        /// Each seat's after the turn, before the next player's plans are known.
        pub after: Vec<f64>,
        /// What the turn did for the winner. The turn that decided the game has the largest.
        pub swing: f64,
        /// How many of the replay's events come before the turn, and how many up to its end.
        pub first_event: u32,
        pub last_event: u32,
        pub expert: ExpertTurn,
    }

    /// What the expert would do, if the dice went as expected.
    #[derive(Default)]
    pub struct ExpertTurn {
        /// How many sets it trades first.
        pub sets: u32,
        pub placings: Vec<Placing>,
        /// In order.
        pub attacks: Vec<PlannedAttack>,
        pub maneuver: Option<PlannedManeuver>,
        /// One sentence, which may hold players' names.
        pub why: String,
    }

    pub struct Placing {
        pub at: String,
        pub armies: u32,
    }

    pub struct PlannedAttack {
        pub from: String,
        pub to: String,
    }

    pub struct PlannedManeuver {
        pub from: String,
        pub to: String,
        pub armies: u32,
    }
}
