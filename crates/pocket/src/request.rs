//! A request, and the reading of its parts.

use crownfield_core::table::WallTime;
use crownfield_core::wire::players::Done;
use crownfield_core::wire::{ErrorCode, Problem, read_json};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The body of an answer.
pub type Reply = Result<Vec<u8>, Problem>;

pub struct Request {
    pub method: String,
    pub path: String,
    pub token: Option<String>,
    pub body: Vec<u8>,
    pub asked_at: WallTime,
}

impl Request {
    pub fn parts(&self) -> Vec<String> {
        let path = self.path.split('?').next().unwrap_or_default();
        path.split('/').skip(1).map(|part| percent_decode_str(part).decode_utf8_lossy().into()).collect()
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_urlencoded::from_str(self.path.split_once('?').unwrap_or_default().1)
            .map_err(|error| ErrorCode::Malformed.because(format!("{:.300}.", error.to_string())))
    }

    /// No body reads as `{}`.
    pub fn body<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        read_json(if self.body.is_empty() { b"{}" } else { &self.body })
    }
}

pub fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("an answer is plain data")
}

pub fn reply(value: impl Serialize) -> Reply {
    Ok(json(&value))
}

pub fn done() -> Reply {
    reply(Done {})
}

pub fn needs_a_server() -> Reply {
    Err(ErrorCode::NotFound.because("That needs a Crownfield server."))
}
