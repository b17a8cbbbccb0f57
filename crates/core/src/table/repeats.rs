//! Requests that name no version are known again by their `key`.

use super::secrets::{Hashed, Key};
use super::{Caller, Draft, Table};
use crate::wire::Problem;

impl Table {
    /// Lets `decide` work on the draft, unless this caller's `request` has already been carried out under this key.
    pub(super) fn once(
        &self,
        draft: &mut Draft,
        caller: Caller,
        request: &str,
        key: Option<&str>,
        decide: impl FnOnce(&mut Draft) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let Some(key) = key else { return decide(draft) };
        Key::check(key)?;
        let who = match caller {
            Caller::Seat(seat) | Caller::HostAt(seat) => seat.to_string(),
            Caller::Host => "host".into(),
            Caller::Spectator => return decide(draft),
        };
        let mark = Hashed::of(&format!("{who}\0{key}\0{request}"));
        if self.history.requests.contains(&mark) {
            return Ok(());
        }
        draft.answer_to(mark);
        decide(draft)
    }
}
