//! A table and its events, as one caller may see them.

use std::collections::BTreeMap;

use super::Level;
use super::checkers::{CheckersEvent, CheckersView};
use super::risk::{RiskAction, RiskEvent, RiskSecret, RiskView};

/// A game's options by name.
pub type Options = BTreeMap<String, OptionValue>;

shared! {
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum GameKind { Checkers, Risk }

    /// Checkers has black and white; Risk has the other six.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Colour { Black, White, Red, Blue, Green, Yellow, Purple, Orange }

    #[serde(untagged, expecting = "an option's value is text, a whole number, true or false")]
    pub enum OptionValue { Flag(bool), Number(u32), Text(String) }

    /// Something that needs the consent of every person still playing.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Motion { Takeback, LastRound }

    /// Why an action was taken without its seat sending it.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Cause {
        /// A round of a blitz, a standing order, the only choice, or a pause that the server made.
        Automatic,
        /// The time ran out.
        Clock,
    }

    /// Who alone may read a message, besides its writer.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Listener { Team, Seat(u8) }
}

sent! {
    pub struct Table {
        pub id: String,
        pub game: GameKind,
        /// The number of the last event.
        pub version: u32,
        pub status: Status,
        pub seats: Vec<Seat>,
        /// The caller's seat; null for a spectator.
        pub seat: Option<u8>,
        /// The first of `waiting_for`.
        pub to_act: Option<u8>,
        /// Every seat that can act now. Empty unless the status is `playing`.
        pub waiting_for: Vec<u8>,
        pub view: View,
        /// Empty unless the table is waiting for the caller.
        pub legal: Legal,
        pub outcome: Option<Outcome>,
        /// Every option in force, defaults included.
        pub options: Options,
        /// A rated game has no hints, takebacks or hand-overs.
        pub rated: bool,
        /// Present when a seat may write to one other alone.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub whispers: Option<bool>,
        /// RFC 3339: the round under way at this time is the last.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub ends_at: Option<String>,
        /// Present at a daily challenge, which has no hints, votes or hand-overs.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub challenge: Option<Challenge>,
        /// The limit for a turn.
        pub clock: Option<Clock>,
        pub game_clock: Option<GameClock>,
        /// Null unless it is a club's table.
        pub venue: Option<Venue>,
        /// At an event's table that waits for its players: how long they have left to come.
        pub arrival_ms: Option<u32>,
        pub vote: Option<Vote>,
        pub may: Permissions,
        /// SHA-256 of the seed of the dice, in hex; null in a game without chance.
        pub seed_hash: Option<String>,
        /// The table of the rematch, where the same tokens hold.
        pub rematch: Option<String>,
        /// RFC 3339; null where it isn't known.
        pub created_at: Option<String>,
        /// RFC 3339; null until the game is over, and where it isn't known.
        pub finished_at: Option<String>,
        /// Present when the server's database has come back without some events that the caller may have seen.
        /// Drop what you know of the table, and read it again from version 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub rewound: Option<bool>,
        /// With `after` or `since`, and on the WebSocket: what happened since that version.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub events: Option<Vec<Event>>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Status {
        /// Not yet begun: a seat is open, or the host has to start.
        Lobby,
        Playing,
        /// The host has paused, or has opened a seat of a game under way.
        Paused,
        Over,
    }

    pub struct Seat {
        pub name: String,
        /// Who plays the seat now.
        pub kind: SeatKind,
        /// The computer's level, while it plays the seat.
        pub level: Option<Level>,
        pub colour: Colour,
        /// The computer is standing in for a person, who may take the seat back.
        pub standing_in: bool,
        /// The computer is placing this person's starting armies.
        pub finishing_setup: bool,
        pub connected: bool,
        /// The randomness that this seat's person added to the dice, in hex.
        pub contribution: Option<String>,
        /// The id of the player whose seat it is.
        pub player: Option<String>,
        /// Someone else seated this player, who has yet to accept or play.
        pub invited: bool,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum SeatKind { Human, Bot, Open }

    #[serde(untagged)]
    pub enum View { Checkers(CheckersView), Risk(Box<RiskView>) }

    #[serde(untagged)]
    pub enum Legal { Checkers(Vec<String>), Risk(Vec<RiskAction>) }

    pub struct Outcome {
        /// Null for a draw.
        pub winner: Option<u8>,
        /// How the game ended, in words.
        pub reason: String,
        pub code: EndCode,
        /// The same, without who won: words for a client that names the winner itself.
        pub how: String,
        /// A number for each seat, 1 the best. Level seats share one, and the next numbers are skipped.
        pub places: Vec<u8>,
    }

    /// What ended a game. `stopped` is the server's doing, when a game can't be played out.
    /// `forfeit`, `deadline` and `called-off` are an event's. `challenge` ends a daily challenge, which has a winner only
    /// if its goal was reached.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum EndCode {
        Resignation, Time, Stopped, Forfeit, Deadline, CalledOff,
        NoPieces, NoMoves, Agreement, Repetition, FortyMoves,
        Conquest, Capitals, Mission, Share, MostTerritories, MostArmies, Level, Challenge,
    }

    pub struct Challenge {
        /// Its date, in days since 1970.
        pub day: u32,
        /// In words: "Eliminate Blue".
        pub goal: String,
        /// How many turns the player has, and how many they have played.
        pub turns: u32,
        pub played: u32,
        /// The ids of the territories that the goal is about.
        pub objectives: Vec<String>,
        /// Whether the board is as the goal asks. It is judged between turns.
        pub is_met: bool,
        pub end: Option<ChallengeEnd>,
    }

    /// `forestalled`: another player eliminated the target.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum ChallengeEnd { Reached, OutOfTurns, Forestalled, Eliminated, Resigned }

    pub struct Clock {
        pub turn_seconds: u32,
        /// What the seat to act has left, at the time of this answer.
        pub left_ms: u32,
        /// How long it will be before `left_ms` starts to fall.
        pub delay_ms: u32,
        pub running: bool,
    }

    pub struct GameClock {
        pub game_seconds: u32,
        pub increment_seconds: u32,
        /// What each seat has left, at the time of this answer.
        pub left_ms: Vec<u32>,
        /// The seat whose time is falling.
        pub running: Option<u8>,
    }

    pub struct Venue {
        pub club: String,
        /// The event or season that the game counts towards.
        pub event: Option<String>,
        /// Null unless the event made the table. Such a table has no host, takebacks or hand-overs.
        pub fixture: Option<Fixture>,
    }

    pub struct Fixture {
        /// The event's name.
        pub title: String,
        /// From 1.
        pub round: u32,
        /// Which game of its pairing it is, from 1.
        pub game: u32,
    }

    pub struct Vote {
        pub motion: Motion,
        pub proposer: u8,
        /// The seats that have yet to answer.
        pub waiting_for: Vec<u8>,
    }

    /// What the caller may ask for now.
    #[derive(Default)]
    pub struct Permissions {
        pub hint: bool,
        pub takeback: bool,
        pub redo: bool,
        pub last_round: bool,
        pub nudge: bool,
        /// The caller has the host's powers.
        pub manage: bool,
    }

    #[derive(Default)]
    pub struct Event {
        pub version: u32,
        /// Who acted, or whose seat changed; null for `pause`, `resume`, `halt`, `stop`, `close`, `aside` and a `last-round` by the clock.
        pub seat: Option<u8>,
        /// A game's action in the shared notation, or one of: `start`, `join`, `profile`, `leave`, `computer`, `return`, `open`,
        /// `link`, `moved`, `finish-setup`, `pause`, `resume`, `chat`, `contribute`, `agree`, `decline`,
        /// `takeback`, `last-round`, `halt`, `stop`, `close`, `rematch`, `tie`, `accept`, `nudge`,
        /// or `aside` for a message that is not for the caller. An action out of the caller's sight is only its first word,
        /// and every step of a battle out of sight is `attack` by the seat on turn.
        pub action: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub cause: Option<Cause>,
        /// The words of `chat`, the name of `join`, `profile` and `leave`, the level of `computer`, the motion of `agree` and `decline`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub text: Option<String>,
        /// For `chat`: who held the seat then.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub speaker: Option<Speaker>,
        /// For a `chat` that is not for everyone: whom it is for.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub to: Option<Listener>,
        /// For `chat`: the territory that it points at.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub at: Option<String>,
        /// Present on a `decline` by the seat that had proposed the motion.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub withdrawn: Option<bool>,
        /// Present when the event touched a game of checkers.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub checkers: Option<CheckersEvent>,
        /// Present when the event touched a game of Risk.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub risk: Option<Box<RiskEvent>>,
        /// What the caller alone learnt.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub secret: Option<Box<RiskSecret>>,
    }

    pub struct Speaker {
        pub name: String,
        pub colour: Colour,
    }

    pub struct Hint {
        pub action: String,
        /// Words that follow the action: "takes two pieces".
        pub reason: String,
        /// The kind of reason, such as `shot`.
        pub code: String,
        /// The reason as a sentence of its own.
        pub sentence: String,
    }
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Checkers, Self::Risk];

    pub fn name(self) -> &'static str {
        match self {
            Self::Checkers => "checkers",
            Self::Risk => "risk",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Checkers => "Checkers",
            Self::Risk => "Risk",
        }
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Over => "over",
        }
    }
}

impl std::fmt::Display for OptionValue {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

impl Colour {
    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "Black",
            Self::White => "White",
            Self::Red => "Red",
            Self::Blue => "Blue",
            Self::Green => "Green",
            Self::Yellow => "Yellow",
            Self::Purple => "Purple",
            Self::Orange => "Orange",
        }
    }
}

impl Motion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Takeback => "takeback",
            Self::LastRound => "last-round",
        }
    }
}
