//! What a player has played, and how well.

use std::cmp::Reverse;

use crownfield_core::rating::Skill;
use crownfield_core::table::{Company, Occupant, Person};
use crownfield_core::wire::players::{Player, Ratings};
use crownfield_core::wire::profile::{Career, GamesFilter, LevelRating, PlayedGames, Tally};
use crownfield_core::wire::{ErrorCode, GameKind, Level, NewTable, Problem};

use super::Players;
use crate::outside::wall_time;
use crate::store::Cursor;

const USUAL_PAGE: u32 = 100;
const LARGEST_PAGE: u32 = 200;
const POINTS_A_GRAPH: u64 = 500;
const ACCURACIES: u64 = 100;
const PEOPLE_TALLIED: usize = 50;

/// Where a page of a list starts, and how long it is.
pub fn page_of(after: Option<&str>, limit: Option<u32>) -> Result<(Cursor, u32), Problem> {
    let after = Cursor::read(after)
        .ok_or_else(|| ErrorCode::Malformed.because("For after, pass the next of the page before."))?;
    match limit.unwrap_or(USUAL_PAGE) {
        limit @ 1..=LARGEST_PAGE => Ok((after, limit)),
        _ => Err(ErrorCode::Malformed.because(format!("limit runs from 1 to {LARGEST_PAGE}."))),
    }
}

impl Players {
    pub async fn find(&self, id: &str) -> Result<Player, Problem> {
        let found = self.ask(self.store().player(id)).await?;
        self.with_ratings(found.ok_or_else(|| ErrorCode::NotFound.because("There is no such player."))?.0)
            .await
    }

    /// Every game that has ended is in them.
    pub async fn with_ratings(&self, Person { id, name }: Person) -> Result<Player, Problem> {
        self.settle(&id).await;
        let rating = async |game| {
            let standing = self.ask(self.store().standing(&id, game, wall_time())).await?;
            Ok::<_, Problem>(standing.skill.shown(standing.games))
        };
        let ratings =
            Ratings { checkers: rating(GameKind::Checkers).await?, risk: rating(GameKind::Risk).await? };
        Ok(Player { id, name, ratings })
    }

    /// If the store takes no writes just now, the job counts them later.
    async fn settle(&self, player: &str) {
        let _ = self.store().settle_ratings(player).await;
    }

    pub async fn games(&self, player: &str, filter: &GamesFilter) -> Result<PlayedGames, Problem> {
        let (after, limit) = page_of(filter.after.as_deref(), filter.limit)?;
        self.settle(player).await;
        self.ask(self.store().games_of(player, filter, &after, limit)).await
    }

    pub async fn career(&self, player: &str, game: GameKind) -> Result<Career, Problem> {
        self.settle(player).await;
        let store = self.store();
        let tally = |(opponent, (name, score)): (String, _)| {
            let level = if let Ok(Occupant::Computer(level)) = Occupant::read(&opponent, game) {
                Some(level)
            } else {
                None
            };
            Tally { opponent, level, name, score }
        };
        let mut tallies: Vec<Tally> =
            self.ask(store.scores(player, game)).await?.into_iter().map(tally).collect();
        tallies.sort_by_cached_key(|it| {
            (
                it.level.map_or(usize::MAX, |level| level as usize),
                Reverse(it.score.games()),
                it.opponent.clone(),
            )
        });
        tallies.truncate(tallies.iter().filter(|it| it.level.is_some()).count() + PEOPLE_TALLIED);
        Ok(Career {
            total: self.ask(store.total_score(player, game)).await?,
            graph: self.ask(store.last_ratings(player, game, POINTS_A_GRAPH)).await?,
            accuracies: self.ask(store.last_accuracies(player, game, ACCURACIES)).await?,
            tallies,
            levels: Level::all_of(game)
                .iter()
                .map(|&level| LevelRating { level, rating: Skill::of_computer(game, level).points() })
                .collect(),
        })
    }

    /// The maker of a table, and those of the players that it names whom they may challenge.
    pub async fn company_for(&self, maker: Option<Person>, request: &NewTable) -> Result<Company, Problem> {
        let mut rivals = Vec::new();
        if let Some(maker) = &maker {
            for id in Company::named_in(request) {
                rivals.extend(self.ask(self.store().rival(&maker.id, id)).await?);
            }
        }
        Ok(Company { maker, rivals, venue: None })
    }
}
