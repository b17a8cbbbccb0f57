//! Set-up: from the roll for first player to the first turn.

use super::{State, Step};
use crate::refusal::Fault;
use crate::{Goal, Seat, Start, Territory};

impl State {
    /// Missions come before the board is shared out, so that players can claim with them in mind.
    pub(super) fn draw_missions_from(&mut self, seat: Seat) {
        let public = &mut self.public;
        public.step = if public.options.goal == Goal::Missions && seat < public.players {
            Step::DrawMission(seat)
        } else if public.options.start == Start::Dealt || public.neutral().is_some() {
            Step::Deal
        } else {
            Step::Claim
        };
    }

    pub(super) fn claim(&mut self, at: Territory) -> Result<(), Fault> {
        if self.public.board.owner(at).is_some() {
            return Err(Fault::AlreadyClaimed(at));
        }
        self.settle(at, self.public.turn);
        self.continue_opening(self.public.turn + 1);
        Ok(())
    }

    /// Puts a seat's first army on an empty territory, an extra one if its own have run out (R24).
    pub(super) fn settle(&mut self, at: Territory, seat: Seat) {
        let public = &mut self.public;
        public.board.hand_over(&public.map, at, seat);
        public.board.add(at, 1);
        public.seats[seat].starting_armies = public.seats[seat].starting_armies.saturating_sub(1);
    }

    pub(super) fn deploy(&mut self, at: Territory, armies: u32, placed: u32) -> Result<(), Fault> {
        let public = &mut self.public;
        let owner = public.deploying_for(placed);
        let own = owner == public.turn;
        if public.board.holder(at) != owner {
            return Err(if own { Fault::DeployOnOwn(at) } else { Fault::DeployOnNeutral(at) });
        }
        if armies != 1 {
            return Err(Fault::OneAtATime);
        }
        public.board.add(at, 1);
        public.seats[owner].starting_armies -= 1;
        if own
            && public.neutral().is_some()
            && public.seats[public.deploying_for(placed + 1)].starting_armies > 0
        {
            public.step = Step::Deploy { placed: placed + 1 };
        } else {
            self.continue_opening(self.public.turn + 1);
        }
        Ok(())
    }

    pub(super) fn name_capital(&mut self, at: Territory) -> Result<(), Fault> {
        let seat = self.public.turn;
        if self.public.board.holder(at) != seat {
            return Err(Fault::CapitalNotYours(at));
        }
        self.public.seats[seat].capital = Some(at);
        self.continue_opening(seat + 1);
        Ok(())
    }

    /// Finds the next thing to do in set-up, and the first seat clockwise from `start` that can do it.
    pub(super) fn continue_opening(&mut self, start: Seat) {
        let public = &self.public;
        let has_armies = |seat: Seat| public.seats[seat].starting_armies > 0;
        let needs_capital =
            |&seat: &Seat| public.options.goal == Goal::Capitals && public.seats[seat].capital.is_none();
        let next = if public.board.is_full() {
            let neutral_left = public.neutral().is_some_and(has_armies);
            let deploys = public.playing_from(start).find(|&seat| has_armies(seat) || neutral_left);
            deploys.map(|seat| (seat, Step::Deploy { placed: 0 })).or_else(|| {
                public.playing_from(public.first).find(needs_capital).map(|seat| (seat, Step::Capital))
            })
        } else {
            public.playing_from(start).next().map(|seat| (seat, Step::Claim))
        };
        match next {
            Some(next) => (self.public.turn, self.public.step) = next,
            None => {
                let seat = public.playing_from(public.first).next().unwrap_or(public.first);
                self.public.round = 1;
                self.begin_turn(seat);
                self.check_every_goal();
            }
        }
    }
}
