//! Attacking, defending, moving in and eliminating.

use super::flow::Blitz;
use super::{Battle, State, Status, Step};
use crate::dice::{blitz_goes_on, most_attack_dice, most_defence_dice};
use crate::refusal::Fault;
use crate::{Reason, Roll, Seat, Territory};

/// A conqueror who holds this many cards trades at once (R22).
const OVERFULL_HAND: usize = 6;

impl State {
    #[inline]
    fn check_attack(&self, from: Territory, to: Territory) -> Result<(), Fault> {
        let (map, board, seat) = (&self.public.map, &self.public.board, self.public.turn);
        if board.holder(from) != seat {
            Err(Fault::AttackFromOwn(from))
        } else if board.friendly(seat).contains(to.index()) {
            Err(if board.holder(to) == seat { Fault::AttackOwn(to) } else { Fault::AttackTeammate(to) })
        } else if !map.leads(from, to) {
            Err(if map.leads(to, from) { Fault::OneWay(from, to) } else { Fault::NotNeighbours(from, to) })
        } else if board.armies(from) < 2 {
            Err(Fault::TooFewToAttack(from))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn attack(&mut self, from: Territory, to: Territory, dice: u32) -> Result<(), Fault> {
        self.check_attack(from, to)?;
        let most = most_attack_dice(self.public.board.armies(from));
        if !(1..=most).contains(&dice) {
            return Err(Fault::AttackDice { from, most });
        }
        self.public.step = Step::Defend(Battle { from, to, dice });
        Ok(())
    }

    pub(super) fn blitz(&mut self, from: Territory, to: Territory, keep: u32) -> Result<(), Fault> {
        self.check_attack(from, to)?;
        if keep == 0 {
            return Err(Fault::KeepOne);
        }
        self.public.blitz = Some(Blitz { from, to, keep });
        Ok(())
    }

    /// For Crownfield's own tables, and no promise: calls off the blitz under way, if there is one. A round that has
    /// been declared is still fought.
    #[doc(hidden)]
    pub fn halt_blitz(&mut self) {
        self.copies.outdate();
        self.public.blitz = None;
    }

    #[inline]
    pub(super) fn defend(&mut self, battle: Battle, dice: u32) -> Result<(), Fault> {
        let most = most_defence_dice(self.public.board.armies(battle.to));
        if !(1..=most).contains(&dice) {
            return Err(Fault::DefenceDice { to: battle.to, most });
        }
        self.public.step = Step::Roll(battle, dice);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn fight(&mut self, battle: Battle, roll: Roll) {
        let public = &mut self.public;
        let (attacker_loses, defender_loses) = roll.losses();
        public.last_roll = Some(roll);
        if public.options.fog {
            public.saw_last_roll = public.witnesses(battle);
        }
        public.board.remove(battle.from, attacker_loses);
        public.board.remove(battle.to, defender_loses);
        let (armies, defenders) = (public.board.armies(battle.from), public.board.armies(battle.to));
        public.blitz.take_if(|blitz| !blitz_goes_on(armies, defenders, blitz.keep));
        if defenders == 0 {
            self.conquer(battle);
        } else if public.is_playing(public.turn) {
            public.step = Step::Attack;
        } else {
            self.pass_turn();
        }
    }

    fn conquer(&mut self, battle: Battle) {
        let public = &mut self.public;
        let loser = public.board.holder(battle.to);
        public.board.hand_over(&public.map, battle.to, public.turn);
        public.this_turn.conquered = true;
        public.step = Step::Occupy(battle);
        if public.board.held_count(loser) == 0 {
            self.eliminate(loser);
        }
    }

    fn eliminate(&mut self, loser: Seat) {
        let public = &mut self.public;
        let conqueror = public.turn;
        if public.is_playing(loser) {
            public.seats[loser].status = Status::Eliminated;
        }
        public.seats[loser].destroyed_by = Some(conqueror);
        self.hands[loser].take_all().iter().for_each(|card| self.hands[conqueror].add(card));
        public.seats[loser].cards = 0;
        public.seats[conqueror].cards = self.hands[conqueror].len();
    }

    pub(super) fn occupy(&mut self, battle: Battle, armies: u32) -> Result<(), Fault> {
        let public = &mut self.public;
        let (least, most) = public.occupation_range(battle);
        if !(least..=most).contains(&armies) {
            return Err(Fault::OccupyCount { to: battle.to, least, most });
        }
        public.board.shift(battle.from, battle.to, armies);
        let overfull = public.seats[public.turn].cards >= OVERFULL_HAND;
        public.step = if overfull { Step::Reinforce { mid_attack: true } } else { Step::Attack };
        let over = self.check_last_player(Reason::Conquest) || self.check_every_goal();
        if !over && !self.public.is_playing(self.public.turn) {
            self.pass_turn();
        }
        Ok(())
    }
}
