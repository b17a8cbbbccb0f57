//! Resigning, and every way of winning.

use super::{Public, State, Status, Step};
use crate::{Goal, Mission, Outcome, Reason, Seat};

impl State {
    /// Makes the current round the last: when it ends, the game is scored as a short game is (V8).
    /// In set-up, that is the first round.
    pub fn end_after_this_round(&mut self) {
        self.copies.outdate();
        if self.outcome().is_none() {
            self.public.last_round = Some(self.public.round.max(1));
        }
    }

    /// For Crownfield's own tables, and no promise: ends the game where it stands, scored as a short game is (V8). It
    /// is for a game that can't be played out.
    #[doc(hidden)]
    pub fn end_now(&mut self) {
        self.copies.outdate();
        if let Step::Occupy(battle) = self.public.step {
            self.public.board.shift(battle.from, battle.to, battle.dice);
        }
        if self.outcome().is_none() {
            self.score_last_round();
        }
    }

    pub(super) fn resign(&mut self, seat: Seat) {
        let public = &mut self.public;
        let has_won = !public.has_two_sides();
        if !has_won {
            public.seats[seat].status = Status::Resigned;
            public.seats[seat].starting_armies = 0;
        }
        if let (false, Step::Occupy(battle)) = (public.has_two_sides(), public.step) {
            // The game ends here, and no territory may be left empty.
            public.board.shift(battle.from, battle.to, battle.dice);
        }
        if self.check_last_player(if has_won { Reason::Conquest } else { Reason::Resignation }) {
            return;
        }
        if self.public.step.is_placing(seat) {
            return self.continue_opening(0);
        }
        if seat != self.public.turn {
            return;
        }
        self.public.blitz = None;
        match self.public.step {
            Step::Claim | Step::Deploy { .. } | Step::Capital => self.continue_opening(seat + 1),
            // The battle is finished by automatic steps, and then the turn passes.
            Step::Defend(_) | Step::Occupy(_) => {}
            _ => self.pass_turn(),
        }
    }

    fn finish(&mut self, winner: Option<Seat>, reason: Reason) {
        let winner = winner.map(|seat| self.public.options.side(seat));
        self.public.step = Step::Over(Outcome { winner, reason });
        self.public.blitz = None;
        self.public.this_turn.to_place = 0;
    }

    /// Ends the game if one player or team is left, and says whether it did.
    pub(super) fn check_last_player(&mut self, reason: Reason) -> bool {
        let last = !self.public.has_two_sides();
        if last {
            let winner = self.public.playing_from(0).next();
            self.finish(winner, reason);
        }
        last
    }

    /// Ends the game if anyone has reached the goal, the seat on turn first, and says whether it did.
    /// An elimination can complete a bystander's mission, by turning it into one for 24 territories.
    pub(super) fn check_every_goal(&mut self) -> bool {
        let (turn, players) = (self.public.turn, self.public.players);
        self.public.options.goal != Goal::World
            && (turn..players).chain(0..turn).any(|seat| self.check_goal(seat))
    }

    /// Ends the game if this seat has reached the goal, and says whether it did.
    #[inline]
    pub(super) fn check_goal(&mut self, seat: Seat) -> bool {
        let public = &self.public;
        let reason = match public.options.goal {
            Goal::World => None,
            _ if !public.is_playing(seat) => None,
            Goal::Share => (public.land_of_side(seat) >= public.share_needed()).then_some(Reason::Share),
            Goal::Capitals => {
                let mut capitals = public.seats.iter().filter_map(|facts| facts.capital);
                capitals
                    .all(|at| public.are_allied(public.board.holder(at), seat))
                    .then_some(Reason::Capitals)
            }
            Goal::Missions => self.missions[seat]
                .map(|card| public.mission_in_force(seat, card))
                .filter(|&mission| self.has_completed(seat, mission))
                .map(Reason::Mission),
        };
        if let Some(reason) = reason {
            self.finish(Some(seat), reason);
        }
        reason.is_some()
    }

    fn has_completed(&self, seat: Seat, mission: Mission) -> bool {
        let public = &self.public;
        match mission {
            Mission::Continents { named, one_more } => {
                public.continents_held(seat).filter(|held| named.contains(held)).count() == named.len()
                    && (!one_more || public.continents_held(seat).count() > named.len())
            }
            Mission::Territories { count, armies } => {
                public.board.held(seat).filter(|&at| public.board.armies(at) >= armies).count()
                    >= count as usize
            }
            Mission::Destroy(target) => public.seats[target].destroyed_by == Some(seat),
        }
    }

    pub(super) fn score_last_round(&mut self) {
        let public = &self.public;
        let armies =
            |seat| public.allies(seat).map(|ally| u64::from(public.board.total_armies(ally))).sum::<u64>();
        let score = |seat| (public.land_of_side(seat), armies(seat));
        let leader = public.playing_from(0).max_by_key(|&seat| score(seat)).unwrap_or(public.turn);
        let runner_up = public
            .playing_from(0)
            .filter(|&seat| !public.are_allied(seat, leader))
            .map(score)
            .max()
            .unwrap_or_default();
        match score(leader) {
            best if best == runner_up => self.finish(None, Reason::Level),
            best if best.0 == runner_up.0 => self.finish(Some(leader), Reason::MostArmies),
            _ => self.finish(Some(leader), Reason::MostTerritories),
        }
    }
}

impl Public {
    /// Whether any of those still playing are rivals.
    pub(super) fn has_two_sides(&self) -> bool {
        let mut playing = self.playing_from(0);
        playing.next().is_some_and(|first| playing.any(|seat| !self.are_allied(first, seat)))
    }

    fn land_of_side(&self, seat: Seat) -> u32 {
        self.allies(seat).map(|ally| self.board.held_count(ally)).sum()
    }
}
