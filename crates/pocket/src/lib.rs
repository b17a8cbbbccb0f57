//! The pocket: Crownfield for one device, with no server. The page runs it in a worker, and asks it what it would ask a server.
//!
//! All that it knows is in the device's storage, and a write holds only if what it was based on still stands. So any
//! number of copies can run at once, in one tab or several. **This crate promises nothing.**

mod aids;
mod challenge;
mod device;
mod duties;
mod layout;
mod library;
mod maps;
mod request;
mod routes;
mod tables;
mod training;
mod transfer;

use crownfield_core::table::secrets::Secret;
use crownfield_core::table::{DEVICE_PLAYER, Person};
use wasm_bindgen::prelude::*;

use device::Device;
use request::{Request, json};

/// A device keeps no secrets from its owner. With one salt, a file has the same name on every device.
const SALT: Secret = Secret([0; 32]);
/// A device has one player, whoever is signed in at a server.
const OWNER: &str = DEVICE_PLAYER;
/// How often a change is worked out again after another copy wrote first.
const RACES: usize = 64;

fn owner() -> Person {
    Person { id: OWNER.into(), name: None }
}

/// One copy. Its caller waits for each answer before asking again.
#[wasm_bindgen]
pub struct Pocket {
    device: Device,
    aids: aids::Workshop,
    tables: tables::Recent,
    plans: Option<duties::Plans>,
    collection: Option<library::Open>,
}

/// An answer, as HTTP would carry it.
#[wasm_bindgen]
pub struct Answer {
    /// 200, or that of a refusal.
    pub status: u16,
    body: Vec<u8>,
}

#[wasm_bindgen]
impl Answer {
    /// This uses the answer up.
    pub fn body(self) -> Vec<u8> {
        self.body
    }
}

#[wasm_bindgen]
impl Pocket {
    /// It touches nothing until it is asked.
    #[wasm_bindgen(constructor)]
    pub fn new(device: Device) -> Self {
        std::panic::set_hook(Box::new(|fault| device::report(&fault.to_string())));
        Self { device, aids: Default::default(), tables: Default::default(), plans: None, collection: None }
    }

    /// `path` has its query. `token` is a seat's, or `cookie` for the device's player. `asked_at` is in ms since 1970.
    pub async fn answer(
        &mut self,
        method: String,
        path: String,
        token: Option<String>,
        body: Vec<u8>,
        asked_at: f64,
    ) -> Answer {
        match self.route(&Request { method, path, token, body, asked_at: asked_at as u64 }).await {
            Ok(body) => Answer { status: 200, body },
            Err(problem) => Answer { status: problem.error.http_status(), body: json(&problem) },
        }
    }

    /// Does a little work that a later request would otherwise wait for, and says whether there is more.
    pub fn prepare(&self) -> bool {
        self.aids.prepare()
    }
}
