//! The daily challenge in Risk: the bodies of the `/page/challenge` routes.

use super::coach::ExpertTurn;
use super::risk::RiskView;
use super::{Challenge, Colour};

received! {
    pub struct BeginChallenge {
        /// The player's own date, in days since 1970.
        pub day: u32,
        /// A further try, once the counted one is over. Without it, the answer is always the counted one.
        pub practice: bool,
        pub key: Option<String>,
    }
}

sent! {
    pub struct BegunChallenge {
        pub table: String,
    }

    /// The day's challenge as it begins, and how a player stands with it.
    pub struct ChallengeToday {
        pub challenge: Challenge,
        /// The player's.
        pub colour: Colour,
        /// The counted attempt, once it is begun.
        pub table: Option<String>,
        pub mark: Option<ChallengeMark>,
        /// Days in a row, up to today or yesterday.
        pub streak: u32,
        pub best_streak: u32,
    }

    pub struct ChallengeMark {
        /// From 0 to 100.
        pub score: u32,
        pub is_reached: bool,
        /// The player resigned, or missed the goal without ever attacking.
        pub is_given_up: bool,
    }

    pub struct ChallengeDay {
        pub today: ChallengeToday,
        pub preview: ChallengePreview,
        pub clubs: Vec<ClubMarks>,
    }

    pub struct ChallengePreview {
        /// The player's, whose turn it is.
        pub view: RiskView,
        pub colours: Vec<Colour>,
        /// When the goal counts as reached, as a sentence.
        pub rule: String,
    }

    pub struct ClubMarks {
        pub id: String,
        pub name: String,
        pub members: u32,
        /// The best first.
        pub marks: Vec<ClubMark>,
    }

    pub struct ClubMark {
        /// Equal scores share one.
        pub place: u32,
        pub player: String,
        pub name: Option<String>,
        pub mark: ChallengeMark,
        pub streak: u32,
    }

    pub struct ChallengeResult {
        pub challenge: Challenge,
        pub mark: ChallengeMark,
        /// The player's own. None is judged of an attempt that was given up.
        pub turns: Vec<JudgedTurn>,
        pub expert_score: u32,
        /// In how many of 100 tries the expert reaches the goal.
        pub expert_reaches: u32,
        /// The expert's first turn.
        pub expert: Option<ExpertTurn>,
        /// The caller's, if this was their counted attempt.
        pub streak: Option<u32>,
    }

    /// In shares of winning chance.
    pub struct JudgedTurn {
        /// What the choices gave away.
        pub cost: f64,
        /// What the dice and the cards brought.
        pub luck: f64,
    }
}
