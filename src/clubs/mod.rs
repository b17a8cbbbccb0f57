//! Clubs and their events. The rules of both are in the core: here they are read, changed and stored.

mod challenge;
mod conducting;
mod events;
mod export;
mod tables;

use std::sync::Arc;

use crownfield_core::club::{Club, Rules};
use crownfield_core::table::secrets::{Key, Secret};
use crownfield_core::wire::clubs::{
    self as wire, ClubPreview, CreatedClub, HouseRules, MyClub, MyClubs, NewClub,
};
use crownfield_core::wire::events::EventStatus;
use crownfield_core::wire::players::Ratings;
use crownfield_core::wire::{ErrorCode, GameKind, Problem};
use tokio::sync::watch;

use crate::hub::Turnstiles;
use crate::maps;
use crate::outside::{random_secret, wall_time};
use crate::players::Players;
use crate::store::{Store, StoreError, Stored};

const ID_CHARACTERS: usize = 16;
/// How often a change is worked out again after another server wrote first.
const RACES: usize = 64;

pub struct Clubs {
    pub players: Arc<Players>,
    /// This server changes each club or event for one caller at a time, so only other servers race it.
    turns: Turnstiles<String>,
    /// The event that this server last changed.
    changed: watch::Sender<String>,
}

impl Clubs {
    pub fn new(players: Arc<Players>) -> Arc<Self> {
        Arc::new(Self { players, turns: Turnstiles::new(1), changed: watch::Sender::default() })
    }

    fn store(&self) -> &(dyn Store + 'static) {
        &*self.players.hub.store
    }

    async fn ask<T>(&self, question: impl Future<Output = Result<T, StoreError>>) -> Result<T, Problem> {
        self.players.ask(question).await
    }

    /// The same for a repeated key, and for nobody else's.
    fn derive(&self, purpose: &str, owner: &str, key: Option<&str>) -> Result<String, Problem> {
        Ok(Secret(self.store().salt())
            .derive(&format!("{purpose} {owner}"), &Key::given(key, &random_secret())?))
    }

    async fn stored_club(&self, id: &str) -> Result<Stored<Club>, Problem> {
        let unknown = || ErrorCode::NotFound.because("There is no such club. It may have been closed.");
        self.ask(self.store().club(id)).await?.ok_or_else(unknown)
    }

    pub async fn club_of(&self, id: &str, member: &str) -> Result<Club, Problem> {
        let club = self.stored_club(id).await?.it;
        club.require_member(member).map(|()| club)
    }

    pub async fn create(&self, maker: &str, NewClub { name, key }: &NewClub) -> Result<CreatedClub, Problem> {
        let id = self.derive("club", maker, key.as_deref())?[..ID_CHARACTERS].to_owned();
        let club = Club::new(id.clone(), name, self.derive("club invite", &id, None)?, maker, wall_time())?;
        self.players.hub.check_room_for_a_table().await?;
        let club = match self.store().save_club(&Stored { version: 0, it: club.clone() }, &club).await {
            Ok(()) => club,
            Err(StoreError::Conflict) => {
                let earlier = self.stored_club(&id).await?.it;
                (earlier.is_run_by(maker) && earlier.name == club.name)
                    .then_some(earlier)
                    .ok_or_else(|| key_is_used("club"))?
            }
            Err(error) => return Err(self.players.refusal(error)),
        };
        Ok(CreatedClub { id, invite: club.invite })
    }

    /// Returns the club once the change is on disk.
    pub async fn change(
        &self,
        id: &str,
        decide: impl Fn(&mut Club) -> Result<(), Problem>,
    ) -> Result<Club, Problem> {
        let _turn = self.turns.enter(id.to_owned()).await;
        for _ in 0..RACES {
            let before = self.stored_club(id).await?;
            let mut club = before.it.clone();
            decide(&mut club)?;
            if club == before.it || self.won(self.store().save_club(&before, &club).await)? {
                return Ok(club);
            }
        }
        Err(self.players.refusal(StoreError::Conflict))
    }

    /// False if another server wrote first.
    fn won(&self, saved: Result<(), StoreError>) -> Result<bool, Problem> {
        match saved {
            Err(StoreError::Conflict) => Ok(false),
            saved => saved.map(|()| true).map_err(|error| self.players.refusal(error)),
        }
    }

    pub async fn renew_invite(&self, id: &str, by: &str, key: Option<&str>) -> Result<Club, Problem> {
        let invite = self.derive("club invite", id, key)?;
        self.change(id, |club| club.renew_invite(by, invite.clone())).await
    }

    pub async fn save_rules(&self, id: &str, by: &str, rules: &HouseRules) -> Result<Club, Problem> {
        self.stored_club(id).await?.it.require_organiser(by)?;
        // Six seats suit any number of teams.
        let seats = match rules.game {
            GameKind::Checkers => 2,
            GameKind::Risk => {
                if rules.options.contains_key("teams") {
                    6
                } else {
                    3
                }
            }
        };
        let rules = self.check_rules(rules, seats).await?;
        self.change(id, |club| club.save_rules(by, rules.clone())).await
    }

    async fn check_rules(&self, rules: &HouseRules, seats: usize) -> Result<Rules, Problem> {
        Rules::new(rules, maps::setup_for(&self.players.hub, &Rules::request_for(rules, seats)).await?)
    }

    pub async fn remove(&self, id: &str, by: &str) -> Result<(), Problem> {
        self.stored_club(id).await?.it.require_organiser(by)?;
        self.ask(self.store().remove_club(id)).await.map(drop)
    }

    pub async fn preview(
        &self,
        id: &str,
        invite: &str,
        viewer: Option<&str>,
    ) -> Result<ClubPreview, Problem> {
        let club = self.stored_club(id).await?.it;
        let (members, member) =
            (club.members().len() as u32, viewer.and_then(|it| club.member(it)).is_some());
        if !member {
            club.check_invite(invite)?;
        }
        Ok(ClubPreview { id: club.id, name: club.name, members, member })
    }

    pub async fn show(&self, club: Club, viewer: &str) -> Result<wire::Club, Problem> {
        let (store, id, organiser) = (self.store(), &club.id, club.is_run_by(viewer));
        let names = self.ask(store.names_in(id)).await?;
        let checkers = self.ask(store.standings_in(id, GameKind::Checkers, wall_time())).await?;
        let risk = self.ask(store.standings_in(id, GameKind::Risk, wall_time())).await?;
        let members = club.members().iter().filter_map(|member| {
            let [checkers, risk] =
                [&checkers, &risk].map(|all| all.get(&member.player).map(|it| it.skill.shown(it.games)));
            Some(wire::Member {
                id: member.player.clone(),
                name: names.get(&member.player).cloned(),
                organiser: member.organiser,
                ratings: Ratings { checkers: checkers?, risk: risk? },
            })
        });
        Ok(wire::Club {
            members: members.collect(),
            tables: self.ask(store.tables_in(id, viewer)).await?,
            events: self.ask(store.events_of(id, &names)).await?,
            house_rules: club.house_rules().iter().map(Rules::shown).collect(),
            invite: organiser.then_some(club.invite),
            organiser,
            name: club.name,
            id: club.id,
        })
    }

    /// In the order that the player joined them.
    pub async fn clubs_of(&self, player: &str) -> Result<MyClubs, Problem> {
        let mut clubs = Vec::new();
        for id in self.ask(self.store().clubs_naming(player)).await? {
            let Some(Stored { it: club, .. }) = self.ask(self.store().club(&id)).await? else { continue };
            let Some(member) = club.member(player) else { continue };
            let mut events = self.ask(self.store().events_of(&id, &Default::default())).await?;
            events.retain(|event| event.status != EventStatus::Over);
            let (name, members) = (club.name.clone(), club.members().len() as u32);
            clubs.push((member.joined_at, MyClub { id, name, organiser: member.organiser, members, events }));
        }
        clubs.sort_by_key(|&(joined_at, _)| joined_at);
        Ok(MyClubs { clubs: clubs.into_iter().map(|(_, club)| club).collect() })
    }
}

fn key_is_used(kind: &str) -> Problem {
    ErrorCode::Conflict
        .because(format!("That key has made a different {kind}: use a new random key for each."))
}
