//! A player's attempts at the daily challenge. Each is a table, and the counted one is scored when it is next asked for.

use crownfield_core::table::{Company, Founding, Person};
use crownfield_core::training::Day;
use crownfield_core::training::challenge::Challenge;
use crownfield_core::training::challenge::attempts::{Attempts, Mark};
use crownfield_core::training::challenge::score::Played;
use crownfield_core::wire::Problem;
use crownfield_core::wire::challenge::ChallengeResult;

use super::Players;

impl Players {
    /// With today's and yesterday's marked, if they are over. A visitor has none.
    pub async fn attempts(&self, player: Option<&str>, today: Day) -> Result<Attempts, Problem> {
        let mut attempts = self.progress(player).await?.challenges;
        let Some(player) = player else { return Ok(attempts) };
        for (day, table) in attempts.unmarked(today) {
            if let Some(mark) = Mark::of(self.judge(&table).await)? {
                attempts = self.note_mark(player, day, &table, mark).await?;
            }
        }
        Ok(attempts)
    }

    /// The table of the counted attempt, which is the same however often and wherever it is asked for.
    pub async fn begin_challenge(&self, person: Person, day: Day) -> Result<String, Problem> {
        let player = person.id.clone();
        if let Some(attempt) = self.progress(Some(&player)).await?.challenges.on(day) {
            return Ok(attempt.table.clone());
        }
        let key = self.salt().child(&format!("challenge of {player} on {day}"));
        let table = self.seat_at_challenge(person, day, Some(key.into())).await?;
        self.change_progress(&player, |progress| progress.challenges.begin(day, &table)).await?;
        Ok(table)
    }

    pub async fn practise_challenge(
        &self,
        person: Person,
        day: Day,
        key: Option<String>,
    ) -> Result<String, Problem> {
        self.attempts(Some(&person.id), day).await?.check_may_practise(day)?;
        self.seat_at_challenge(person, day, key).await
    }

    pub async fn challenge_result(
        &self,
        player: Option<&str>,
        table: &str,
    ) -> Result<ChallengeResult, Problem> {
        let (mark, mut result) = self.judge(table).await?;
        if let Some(player) = player {
            let day = result.challenge.day;
            result.streak = self.note_mark(player, day, table, mark).await?.streak_if_counted(day, table);
        }
        Ok(result)
    }

    async fn seat_at_challenge(
        &self,
        person: Person,
        day: Day,
        key: Option<String>,
    ) -> Result<String, Problem> {
        let (setup, request) = Challenge::of_the_day(day)?.table(key);
        let company = Company { maker: Some(person), ..Company::default() };
        let (founding, created) = Founding::for_players(setup, &request, &company, &self.hub.occasion())?;
        self.hub.found(founding).await.map(|_| created.id)
    }

    async fn judge(&self, table: &str) -> Result<(Mark, ChallengeResult), Problem> {
        let played = Played::at(&self.hub.table(table).await?.read())?;
        self.hub.thinkers.reckon(move || played.judge()).await?
    }

    async fn note_mark(&self, player: &str, day: Day, table: &str, mark: Mark) -> Result<Attempts, Problem> {
        Ok(self
            .change_progress(player, |progress| progress.challenges.finish(day, table, mark))
            .await?
            .challenges)
    }
}
