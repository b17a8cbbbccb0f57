//! What each change does to a table. Live play and replay both come through here.

use super::Millis;
use super::log::Change;
use super::seats::Seat;
use super::state::{State, Vote};
use crate::games::risk::record::contribution_line;
use crate::games::{Report, Timing, dice};
use crate::wire::{Cause, ErrorCode, Motion, Problem};

/// An event with its secret, before it is shown to anyone.
pub struct Happening {
    pub seat: Option<u8>,
    pub cause: Option<Cause>,
    pub text: Option<String>,
    pub report: Report,
}

/// An accepted request, kept so that its repeat changes nothing.
#[derive(PartialEq, Eq, Hash)]
pub struct Receipt {
    pub seat: u8,
    pub version: u32,
    pub action: String,
}

impl Receipt {
    pub fn for_vote(seat: u8, version: u32, motion: Motion, agree: bool) -> Self {
        Self { seat, version, action: format!("{agree} {}", motion.name()) }
    }
}

impl Happening {
    fn of(seat: impl Into<Option<u8>>, action: &str) -> Self {
        Self::reported(seat, Report { action: action.to_owned(), ..Report::default() })
    }

    fn reported(seat: impl Into<Option<u8>>, report: Report) -> Self {
        Self { seat: seat.into(), cause: None, text: None, report }
    }

    fn saying(self, text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..self }
    }
}

impl State {
    pub fn fold(
        &mut self,
        change: &Change,
        at: Millis,
        receipts: &mut Vec<Receipt>,
    ) -> Result<Happening, Problem> {
        change.seat().map_or(Ok(()), |seat| self.check_seat(seat))?;
        let happening = self.happen(change, receipts)?;
        self.version += 1;
        if !self.game.in_setup() {
            self.seats.iter_mut().for_each(|seat| seat.finishing_setup = false);
        }
        if self.vote.as_ref().is_some_and(|vote| !self.may_move(vote.proposer, vote.motion)) {
            self.vote = None;
            self.vote_ended = self.version;
        }
        self.follow_clock(at);
        Ok(happening)
    }

    fn happen(&mut self, change: &Change, receipts: &mut Vec<Receipt>) -> Result<Happening, Problem> {
        Ok(match *change {
            Change::Start => {
                self.begun = true;
                let report = self.game.begin(&mut |bound| self.dice.below(bound)).unwrap_or_default();
                Happening::reported(self.game.next().seat(), Report { action: "start".into(), ..report })
            }
            Change::Act { seat, ref action, sent, cause } => {
                let report = self.act(seat, action, cause)?;
                if let Some(version) = sent {
                    let spellings = [action, &report.action];
                    receipts.extend(spellings.map(|action| Receipt {
                        seat,
                        version,
                        action: action.clone(),
                    }));
                }
                Happening { cause, ..Happening::reported(seat, report) }
            }
            Change::Join { seat, ref name, colour, token } => {
                if let Some(holder) = self.find_seat(|other| other.colour == colour) {
                    self[holder].colour = self[seat].colour;
                }
                self[seat] = Seat { name: name.clone(), token: Some(token), ..Seat::open(colour) };
                self.change_hands(seat);
                Happening::of(seat, "join").saying(self[seat].shown_name())
            }
            Change::Computer { seat, level, cause } => {
                self[seat].computer = Some(level);
                self.change_hands(seat);
                Happening { cause, ..Happening::of(seat, "computer").saying(level.name()) }
            }
            Change::Return { seat } => {
                self[seat].computer = None;
                self[seat].finishing_setup = false;
                self.change_hands(seat);
                Happening::of(seat, "return")
            }
            Change::Open { seat } => {
                self[seat] = Seat::open(self[seat].colour);
                self.change_hands(seat);
                Happening::of(seat, "open")
            }
            Change::Link { seat, code } => {
                self[seat].link = Some(code);
                Happening::of(seat, "link")
            }
            Change::Moved { seat, token } => {
                self[seat].token = Some(token);
                self[seat].link = None;
                Happening::of(seat, "moved")
            }
            Change::FinishSetup { seat } => {
                self[seat].finishing_setup = true;
                Happening::of(seat, "finish-setup")
            }
            Change::Pause { paused } => {
                self.paused = paused;
                Happening::of(None, if paused { "pause" } else { "resume" })
            }
            Change::Chat { seat, ref text } => {
                self.chat_messages += 1;
                Happening::of(seat, "chat").saying(text)
            }
            Change::Contribute { seat, ref randomness } => self.contribute(seat, randomness)?,
            Change::Vote { seat, motion, agree, sent } => {
                receipts.push(Receipt::for_vote(seat, sent, motion, agree));
                if agree {
                    self.vote
                        .get_or_insert(Vote { motion, proposer: seat, agreed: Vec::new() })
                        .agreed
                        .push(seat);
                } else {
                    self.end_vote();
                }
                Happening::of(seat, if agree { "agree" } else { "decline" }).saying(motion.name())
            }
            Change::Carry => {
                self.carry().ok_or_else(|| ErrorCode::Conflict.because("No vote can carry now."))?
            }
            Change::Rematch { seat, ref table } => {
                self.rematch = Some(table.clone());
                Happening::of(seat, "rematch")
            }
        })
    }

    fn act(&mut self, seat: u8, action: &str, cause: Option<Cause>) -> Result<Report, Problem> {
        let (_, timing) = self.game.read(action)?;
        let report = self.game.apply(seat, action, &mut |bound| self.dice.below(bound))?;
        if matches!(timing, Timing::InTurn | Timing::Resignation) {
            self.make_earlier_versions_stale();
            if self.undone.pop().is_some_and(|(by, undone)| by != seat || undone != report.action) {
                self.undone.clear();
            }
            if self.vote.as_ref().is_some_and(|vote| vote.motion == Motion::Takeback) {
                self.end_vote();
            }
        }
        if timing == Timing::Resignation && cause == Some(Cause::Clock) {
            self.flagged = Some(seat);
        }
        Ok(report)
    }

    fn contribute(&mut self, seat: u8, randomness: &str) -> Result<Happening, Problem> {
        let bytes = dice::read_contribution(randomness)
            .ok_or_else(|| ErrorCode::Malformed.because("Send 1 to 32 random bytes, written in hex."))?;
        self.dice.mix_in(seat, &bytes);
        self[seat].contribution = Some(randomness.to_owned());
        let mut happening = Happening::of(seat, "contribute");
        happening.report.line = Some(contribution_line(seat, randomness));
        Ok(happening)
    }

    fn carry(&mut self) -> Option<Happening> {
        let Vote { motion, proposer, .. } = self.end_vote()?;
        let report = match motion {
            Motion::LastRound => self.game.call_last_round()?,
            Motion::Takeback => {
                let (report, undone) = self.game.take_back(proposer)?;
                self.undone.extend(undone);
                self.flagged = None;
                self.make_earlier_versions_stale();
                self.clock.iter_mut().for_each(|clock| clock.restart());
                report
            }
        };
        Some(Happening::reported(proposer, Report { action: motion.name().into(), ..report }))
    }

    fn end_vote(&mut self) -> Option<Vote> {
        self.vote_ended = self.version + 1;
        self.vote.take()
    }

    /// Whoever now plays the seat starts with a whole turn's time.
    fn change_hands(&mut self, seat: u8) {
        self.make_earlier_versions_stale();
        self.clock.iter_mut().filter(|clock| clock.holder() == Some(seat)).for_each(|clock| clock.restart());
    }

    fn make_earlier_versions_stale(&mut self) {
        self.fresh_from = self.version + 1;
    }
}

impl Change {
    fn seat(&self) -> Option<u8> {
        match *self {
            // The rules also act for a neutral army, which has no seat.
            Self::Act { cause: Some(Cause::Automatic), .. } => None,
            Self::Act { seat, .. }
            | Self::Join { seat, .. }
            | Self::Computer { seat, .. }
            | Self::Return { seat }
            | Self::Open { seat }
            | Self::Link { seat, .. }
            | Self::Moved { seat, .. }
            | Self::FinishSetup { seat }
            | Self::Chat { seat, .. }
            | Self::Contribute { seat, .. }
            | Self::Vote { seat, .. } => Some(seat),
            Self::Rematch { seat, .. } => seat,
            Self::Start | Self::Pause { .. } | Self::Carry => None,
        }
    }
}
