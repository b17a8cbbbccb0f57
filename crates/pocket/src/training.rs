//! Puzzles, drills, ballots and the owner's blunders.

use std::cmp::Reverse;

use crownfield_checkers::Side;
use crownfield_checkers_engine::endgame::{BUILT_IN_PIECES, Endgames};
use crownfield_core::study::files::first_game;
use crownfield_core::training::blunders::{self, GAMES_LOOKED_AT};
use crownfield_core::training::progress::Progress;
use crownfield_core::training::{DAY_MS, Day, drills, exercises, judge, puzzles};
use crownfield_core::wire::training::*;
use crownfield_core::wire::{ErrorCode, GameKind, Problem, Status};

use crate::device::too_busy;
use crate::layout::{Span, TRAINING};
use crate::request::{Reply, Request, done, needs_a_server, reply};
use crate::routes::NO_STOP;
use crate::{OWNER, Pocket, RACES};

pub fn decode(text: Option<&str>) -> Result<Progress, Problem> {
    let damaged = || ErrorCode::Damaged.because("That training is damaged, or a newer Crownfield wrote it.");
    text.map_or(Some(Progress::default()), Progress::decode).ok_or_else(damaged)
}

impl Pocket {
    pub(crate) async fn training(&mut self, method: &str, route: &[&str], request: &Request) -> Reply {
        let today = || request.query().map(|Today { day }| day);
        match (method, route) {
            ("GET", []) => reply(self.progress().await?.shown(today()?)),
            ("GET", ["daily"]) => reply(self.progress().await?.daily(today()?)),
            ("POST", ["deeds"]) => {
                let Deeds { day, deeds } = request.body()?;
                let record =
                    |progress: &mut Progress| deeds.iter().for_each(|deed| progress.record(deed, day));
                reply(self.change_progress(&record).await?.shown(day))
            }
            ("GET", ["puzzles"]) => {
                let (PuzzleWish { theme, skip, day }, progress) = (request.query()?, self.progress().await?);
                let puzzle = progress.next_puzzle(theme.as_deref(), skip.unwrap_or(0).into(), day)?;
                reply(puzzle.posed(progress.has_tried(puzzle)))
            }
            ("GET", ["puzzles", id]) => {
                let puzzle = puzzles::find(id)?;
                reply(puzzle.posed(self.progress().await?.has_tried(puzzle)))
            }
            ("GET", ["blunders"]) => {
                reply(self.progress().await?.blunders.due(today()?).find_map(|it| it.posed()))
            }
            ("POST", ["look-back"]) => reply(LookedBack { more: self.look_back().await? }),
            ("GET", ["drills"]) => {
                reply(drills::ALL.each_ref().map(|it| it.shown(&Endgames::built_in())).to_vec())
            }
            ("GET", ["drills", id]) => {
                let drill = drills::find(id)?;
                reply(drill.exercise(&self.endgames_for(&drill.start()).await?)?)
            }
            ("GET", ["ballots", number]) => {
                reply(exercises::ballot(number, &request.query()?, &self.endgames().await?, &NO_STOP)?)
            }
            ("POST", [question @ ("judge" | "hint")]) => {
                let attempt: Attempt = request.body()?;
                let endgames = self.endgames_for(&judge::start_of(&attempt)?).await?;
                if *question == "hint" {
                    return reply(judge::hint(&attempt, &endgames)?);
                }
                reply(judge::judge(&attempt, &endgames, &NO_STOP)?)
            }
            ("GET", ["tables"]) => reply(TablesState {
                pieces: BUILT_IN_PIECES,
                progress: None,
                problem: None,
                may_build: false,
            }),
            _ => needs_a_server(),
        }
    }

    pub(crate) async fn progress(&self) -> Result<Progress, Problem> {
        decode(self.device.text(TRAINING).await?.as_deref())
    }

    pub(crate) async fn change_progress(&self, change: &dyn Fn(&mut Progress)) -> Result<Progress, Problem> {
        for _ in 0..RACES {
            let stored = self.device.text(TRAINING).await?;
            let before = decode(stored.as_deref())?;
            let mut progress = before.clone();
            change(&mut progress);
            let batch = self.device.begin();
            batch.expect(TRAINING, stored.as_deref());
            batch.put(TRAINING, &progress.encode());
            if progress == before || batch.store().await? {
                return Ok(progress);
            }
        }
        Err(too_busy())
    }

    /// Goes on from a server's copy of its player's progress. An attempt at the challenge here counts on a day that has none there.
    pub(crate) async fn adopt_progress(&self, request: &Request) -> Reply {
        let copy = decode(str::from_utf8(&request.body).ok().filter(|text| !text.is_empty()))?;
        let adopt = |own: &mut Progress| {
            let attempts = std::mem::replace(own, copy.clone()).challenges;
            own.challenges.absorb(&attempts, self.tomorrow());
        };
        self.change_progress(&adopt).await.and(done())
    }

    pub(crate) async fn forget_progress(&self) -> Reply {
        let batch = self.device.begin();
        batch.remove(&Span::only(TRAINING));
        batch.store().await.and(done())
    }

    /// The latest that today can be in any time zone.
    pub(crate) fn tomorrow(&self) -> Day {
        (self.device.wall_time() / DAY_MS) as Day + 1
    }

    /// Searches one of the latest games for blunders, the oldest first, and says whether another waits.
    async fn look_back(&mut self) -> Result<bool, Problem> {
        let (mut cards, progress) = (self.cards().await?, self.progress().await?);
        cards.sort_by_key(|(_, changed_at, _)| Reverse(*changed_at));
        let mut games: Vec<_> = cards
            .into_iter()
            .map(|(id, changed_at, card)| card.shown_to(OWNER, id, changed_at))
            .filter(|table| table.game == GameKind::Checkers && table.status == Status::Over)
            .filter_map(|table| Some((table.id, Side::BOTH[usize::from(table.seat?) % 2])))
            .take(GAMES_LOOKED_AT)
            .filter(|(id, _)| !progress.blunders.has_searched(id))
            .collect();
        let Some((id, side)) = games.pop() else { return Ok(false) };
        let endgames = self.endgames().await?;
        // A table that is damaged mustn't hold up the rest.
        let record = self.table(&id).await.and_then(|table| first_game(&table.record()?));
        let found = record.map(|it| blunders::find(&it, side, &id, &endgames, &NO_STOP)).unwrap_or_default();
        self.change_progress(&|progress| progress.blunders.add(&id, &found)).await?;
        Ok(!games.is_empty())
    }
}
