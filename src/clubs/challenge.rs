//! How a club's members did at the daily challenge.

use crownfield_core::training::Day;
use crownfield_core::training::challenge::attempts::ranking;
use crownfield_core::wire::Problem;
use crownfield_core::wire::challenge::ClubMarks;
use crownfield_core::wire::clubs::MyClub;

use super::Clubs;

impl Clubs {
    /// For each of a player's clubs.
    pub async fn challenge_marks(&self, player: &str, day: Day) -> Result<Vec<ClubMarks>, Problem> {
        let mut clubs = Vec::new();
        for MyClub { id, name, members, .. } in self.clubs_of(player).await?.clubs {
            let names = self.ask(self.store().names_in(&id)).await?;
            let attempts = self.ask(self.store().attempts_in(&id)).await?;
            let named = attempts.into_iter().map(|(member, it)| (names.get(&member).cloned(), member, it));
            clubs.push(ClubMarks { id, name, members, marks: ranking(named, day) });
        }
        Ok(clubs)
    }
}
