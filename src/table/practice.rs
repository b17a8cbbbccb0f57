//! A table that is played out from a list of actions and then forgotten. Lessons run on these.

use super::log::Change;
use super::secrets::Secret;
use super::{Caller, Founding, limits};
use crate::games::dice::Dice;
use crate::games::{Setup, risk};
use crate::wire::page::Practice;
use crate::wire::{self, ErrorCode, GameKind, NewTable, Problem};

pub fn practise(request: &Practice) -> Result<wire::Table, Problem> {
    let faces = request.dice.clone().unwrap_or_default();
    if faces.iter().any(|face| !(1..=6).contains(face)) {
        return Err(ErrorCode::Malformed.because("A die shows 1 to 6."));
    }
    if request.actions.len() > limits::PRACTICE_ACTIONS {
        return Err(
            ErrorCode::TooLarge.because(format!("Practice takes {} actions.", limits::PRACTICE_ACTIONS))
        );
    }
    let players = request.players.unwrap_or(if request.game == GameKind::Risk { 3 } else { 2 }).into();
    let mut setup = Setup::new(request.game, players, &request.options.clone().unwrap_or_default())?;
    if let Some(position) = request.position.as_ref().filter(|_| request.game == GameKind::Risk) {
        risk::start_from(&mut setup, position);
    }
    let seats = NewTable { lobby: Some(true), ..NewTable::plain(request.game, vec!["me".into(); players]) };
    let (mut founding, _) = Founding::with_setup(setup, &seats, &Secret::random(), 0)?;

    let draft = &mut founding.draft;
    draft.state.dice = Dice::scripted(faces);
    draft.make(Change::Start)?;
    for action in &request.actions {
        let seat =
            draft.state.to_act().ok_or_else(|| ErrorCode::AgainstTheRules.because("The game is over."))?;
        draft.make(Change::Act { seat, action: action.clone(), sent: None, cause: None })?;
    }
    let seat = request.seat.or(draft.state.to_act()).unwrap_or(0);
    draft.state.check_seat(seat)?;
    Ok(founding.into_table().view(Caller::Seat(seat), Some(0), 0))
}
