//! Who people are: their tokens, devices, ratings, reminders and training. They learn of games from what the store derives.

mod career;
mod challenge;
mod codes;
mod devices;
mod forgetting;
mod label;
mod reminders;
mod training;

use std::collections::BTreeMap;
use std::sync::Arc;

use crownfield_core::table::limits::check_length;
use crownfield_core::table::secrets::{Hashed, Key, Secret};
use crownfield_core::table::{Person, tidy_name};
use crownfield_core::wire::players::{CreatedPlayer, NewPlayer};
use crownfield_core::wire::{ErrorCode, Problem};

pub use career::page_of;

use crate::hub::Hub;
use crate::outside::{random_secret, wall_time};
use crate::push::{Exception, Pusher};
use crate::store::{Holder, NewDevice, Store, StoreError};

const ID_CHARACTERS: usize = 16;
const MOST_SETTINGS: usize = 500;
const SETTING_NAME_CHARACTERS: usize = 100;
const SETTING_CHARACTERS: usize = 2_000;
const SETTINGS_BYTES: usize = 32 * 1024;

pub struct Players {
    pub hub: Arc<Hub>,
    pub pusher: Pusher,
}

impl Players {
    pub fn new(hub: Arc<Hub>, public_origin: Option<&str>, push_exception: Option<Exception>) -> Arc<Self> {
        Arc::new(Self { pusher: Pusher::new(&Secret(hub.store.salt()), public_origin, push_exception), hub })
    }

    fn store(&self) -> &(dyn Store + 'static) {
        &*self.hub.store
    }

    fn salt(&self) -> Secret {
        Secret(self.store().salt())
    }

    pub fn refusal(&self, error: StoreError) -> Problem {
        match error {
            StoreError::Conflict => {
                ErrorCode::TooFast.because("Something else changed just then: try again.")
            }
            error => self.hub.health.refusal(&error),
        }
    }

    /// The store's answer, with its failure in the API's terms.
    pub async fn ask<T>(&self, question: impl Future<Output = Result<T, StoreError>>) -> Result<T, Problem> {
        question.await.map_err(|error| self.refusal(error))
    }

    /// The id and the token follow from the key, so a repeat finds them again although only a hash is stored.
    pub async fn create(&self, request: &NewPlayer, user_agent: &str) -> Result<CreatedPlayer, Problem> {
        let name = tidy_name(request.name.as_deref())?;
        let key = Key::strong(request.key.as_deref(), &random_secret())?;
        let id = self.salt().derive("player", &key)[..ID_CHARACTERS].to_owned();
        let token = self.salt().derive("first device", &key);
        self.hub.check_room_for_a_table().await?;
        match self.store().add_player(&Person { id: id.clone(), name }, &new_device(&token, user_agent)).await
        {
            Err(StoreError::Conflict) if self.identify(&token).await?.is_none() => {
                Err(ErrorCode::Conflict
                    .because("That key has been used: use a new random key for each player."))
            }
            Ok(()) | Err(StoreError::Conflict) => Ok(CreatedPlayer { id, token }),
            Err(error) => Err(self.refusal(error)),
        }
    }

    pub async fn identify(&self, token: &str) -> Result<Option<Holder>, Problem> {
        self.ask(self.store().holder(Hashed::of(token))).await
    }

    pub async fn rename(&self, player: &str, name: &str) -> Result<Person, Problem> {
        let name = tidy_name(Some(name))?;
        self.ask(self.store().rename(player, name.as_deref())).await?;
        Ok(Person { id: player.to_owned(), name })
    }

    pub async fn change_settings(
        &self,
        player: &str,
        change: &BTreeMap<String, Option<String>>,
    ) -> Result<(), Problem> {
        let mut settings = self.ask(self.store().settings(player)).await?;
        for (name, value) in change {
            check_length("A setting's name", name, SETTING_NAME_CHARACTERS)?;
            check_length("A setting", value.as_deref().unwrap_or_default(), SETTING_CHARACTERS)?;
            match value {
                Some(value) => settings.insert(name.clone(), value.clone()),
                None => settings.remove(name),
            };
        }
        let bytes: usize = settings.iter().map(|(name, value)| name.len() + value.len()).sum();
        if settings.len() > MOST_SETTINGS || change.len() > 2 * MOST_SETTINGS || bytes > SETTINGS_BYTES {
            return Err(ErrorCode::TooLarge.because(format!(
                "A player keeps up to {MOST_SETTINGS} settings, of {SETTINGS_BYTES} bytes in all."
            )));
        }
        self.ask(self.store().change_settings(player, change, MOST_SETTINGS)).await
    }
}

fn new_device(token: &str, user_agent: &str) -> NewDevice {
    let id = String::from(random_secret())[..ID_CHARACTERS].to_owned();
    NewDevice { id, token: Hashed::of(token), label: label::of_device(user_agent), at: wall_time() }
}
