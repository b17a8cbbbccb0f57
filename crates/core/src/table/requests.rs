//! The requests that are known again by their key. Their words are hashed into the log, so they stay as they are.

use serde_json::json;

use super::{Caller, Draft, Occupant, Table};
use crate::wire::{Chat, Pause, Problem, Profile, Redo, SeatChange};

type Done = Result<(), Problem>;

impl Table {
    pub fn change_profile(&self, draft: &mut Draft, caller: Caller, profile: &Profile) -> Done {
        let request = format!("profile {}", json!([profile.name, profile.colour]));
        self.once(draft, caller, &request, profile.key.as_deref(), |it| it.change_profile(caller, profile))
    }

    pub fn pause(&self, draft: &mut Draft, caller: Caller, Pause { paused, key }: &Pause) -> Done {
        self.once(draft, caller, &format!("pause {paused}"), key.as_deref(), |it| it.pause(caller, *paused))
    }

    pub fn change_seat(&self, draft: &mut Draft, caller: Caller, seat: u8, change: &SeatChange) -> Done {
        let SeatChange { player, key } = change;
        self.once(draft, caller, &format!("seat {seat} {player}"), key.as_deref(), |it| {
            it.change_seat(caller, seat, Occupant::read(player, self.setup().game)?)
        })
    }

    pub fn redo(&self, draft: &mut Draft, caller: Caller, Redo { version, key }: &Redo) -> Done {
        self.once(draft, caller, &format!("redo {version}"), key.as_deref(), |it| it.redo(caller, *version))
    }

    pub fn say(&self, draft: &mut Draft, caller: Caller, chat: &Chat) -> Done {
        let request = match (chat.to, &chat.at) {
            (None, None) => format!("chat {}", chat.text),
            (to, at) => format!("chat-to {to:?} {at:?} {}", chat.text),
        };
        self.once(draft, caller, &request, chat.key.as_deref(), |it| it.chat(caller, chat))
    }
}
