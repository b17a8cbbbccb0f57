//! How well the computer plays.

use std::fmt;

use super::GameKind;

shared! {
    /// How well the computer plays, weakest first. Only checkers has the numbered ones, and there the named ones are
    /// 1, 3, 7 and 10.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Level {
        Beginner,
        #[serde(rename = "2")]
        Two,
        Casual,
        #[serde(rename = "4")]
        Four,
        #[serde(rename = "5")]
        Five,
        #[serde(rename = "6")]
        Six,
        Club,
        #[serde(rename = "8")]
        Eight,
        #[serde(rename = "9")]
        Nine,
        Expert,
    }
}

impl Level {
    pub const NAMED: [Self; 4] = [Self::Beginner, Self::Casual, Self::Club, Self::Expert];

    /// Those that play this game, weakest first.
    pub fn all_of(game: GameKind) -> &'static [Self] {
        use Level::*;
        match game {
            GameKind::Checkers => &[Beginner, Two, Casual, Four, Five, Six, Club, Eight, Nine, Expert],
            GameKind::Risk => &Self::NAMED,
        }
    }

    /// By its name or, in checkers, its number.
    pub fn read(text: &str, game: GameKind) -> Option<Self> {
        let has_number = |level: Self| game == GameKind::Checkers && (level as u8 + 1).to_string() == text;
        Self::all_of(game).iter().copied().find(|&level| level.name() == text || has_number(level))
    }

    pub fn name(self) -> &'static str {
        ["beginner", "2", "casual", "4", "5", "6", "club", "8", "9", "expert"][self as usize]
    }
}

/// `casual`, or `level 4`.
impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = if Self::NAMED.contains(self) { "" } else { "level " };
        write!(out, "{word}{}", self.name())
    }
}

#[cfg(test)]
mod tests {
    use crownfield_checkers_engine::Rung;

    use super::*;

    #[test]
    fn a_number_means_the_same_level_here_on_the_wire_and_in_the_engine() {
        for number in 1..=10 {
            let level = Level::read(&number.to_string(), GameKind::Checkers).unwrap();
            assert_eq!(level.name().parse().ok(), Rung::new(number));
            assert_eq!(serde_json::json!(level), level.name());
            assert_eq!(Level::read(&number.to_string(), GameKind::Risk), None);
        }
    }
}
