//! The owner's attempts at the daily challenge. Each is a table, and the counted one is scored when it is next asked for.

use crownfield_core::training::Day;
use crownfield_core::training::challenge::Challenge;
use crownfield_core::training::challenge::attempts::{Attempts, Mark};
use crownfield_core::training::challenge::score::Played;
use crownfield_core::wire::Problem;
use crownfield_core::wire::challenge::*;
use crownfield_core::wire::training::Today;

use crate::Pocket;
use crate::request::{Reply, Request, needs_a_server, reply};
use crate::tables::ID_PREFIX;

impl Pocket {
    pub(crate) async fn challenge(&mut self, method: &str, route: &[&str], request: &Request) -> Reply {
        match (method, route) {
            ("GET", [] | ["today"]) => {
                let Today { day } = request.query()?;
                let challenge = Challenge::of_the_day(day)?;
                let today = challenge.today(&self.attempts(day).await?);
                if !route.is_empty() {
                    return reply(today);
                }
                reply(ChallengeDay { today, preview: challenge.preview(), clubs: Vec::new() })
            }
            ("POST", []) => reply(BegunChallenge { table: self.begin_challenge(request.body()?).await? }),
            ("GET", ["results", table]) => {
                let (mark, result) = self.judge(table).await?;
                let day = result.challenge.day;
                let streak = self.note_mark(day, table, mark).await?.streak_if_counted(day, table);
                reply(ChallengeResult { streak, ..result })
            }
            _ => needs_a_server(),
        }
    }

    async fn attempts(&mut self, today: Day) -> Result<Attempts, Problem> {
        let mut attempts = self.progress().await?.challenges;
        // An attempt that is under way at a server is scored there.
        for (day, table) in attempts.unmarked(today).into_iter().filter(|(_, id)| id.starts_with(ID_PREFIX)) {
            if let Some(mark) = Mark::of(self.judge(&table).await)? {
                attempts = self.note_mark(day, &table, mark).await?;
            }
        }
        Ok(attempts)
    }

    async fn begin_challenge(&mut self, wish: BeginChallenge) -> Result<String, Problem> {
        let (BeginChallenge { day, practice, key }, attempts) = (&wish, self.attempts(wish.day).await?);
        match attempts.on(*day) {
            _ if *practice => attempts.check_may_practise(*day)?,
            Some(counted) => return Ok(counted.table.clone()),
            None => {}
        }
        // Every tab finds the same table for the attempt that counts.
        let key = if *practice { key.clone() } else { Some(format!("challenge on {day}")) };
        let (setup, wanted) = Challenge::of_the_day(*day)?.table(key);
        let table = self.seat_owner(setup, &wanted).await?.id;
        self.change_progress(&|progress| progress.challenges.begin(*day, &table)).await?;
        Ok(table)
    }

    async fn judge(&mut self, table: &str) -> Result<(Mark, ChallengeResult), Problem> {
        Played::at(self.table(table).await?)?.judge()
    }

    async fn note_mark(&self, day: Day, table: &str, mark: Mark) -> Result<Attempts, Problem> {
        Ok(self.change_progress(&|progress| progress.challenges.finish(day, table, mark)).await?.challenges)
    }
}
