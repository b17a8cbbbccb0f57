//! What a caller sees of Risk. Territories and continents go by their ids.

use std::collections::BTreeMap;

shared! {
    /// A whole board. A table stores one, so its game outlives any map file.
    pub struct RiskMap {
        /// Its title, which is `classic` for the world board.
        pub name: String,
        pub continents: Vec<Continent>,
        pub territories: Vec<Territory>,
        /// An uploaded picture of the board, served at `/page/pictures/PICTURE`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub picture: Option<String>,
        /// The territories' shapes on that picture, served at `/page/outlines/OUTLINES`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub outlines: Option<String>,
    }

    pub struct Continent {
        pub id: String,
        pub name: String,
        pub bonus: u32,
    }

    pub struct Territory {
        pub id: String,
        pub name: String,
        pub continent: String,
        /// Where armies can go from here. A border listed at one end only is one-way.
        pub neighbours: Vec<String>,
        /// The pixel that the map's file gave.
        pub at: Option<(i32, i32)>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Phase { Claim, Deploy, Capital, Reinforce, Attack, Defend, Occupy, Maneuver, Over }

    #[derive(Copy, Eq)]
    pub struct Holding {
        /// Null while unclaimed. With two players the neutral army is 2.
        pub owner: Option<u8>,
        pub armies: u32,
        /// Present when fog hides it. It then shows no owner and no armies.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub hidden: Option<bool>,
    }

    /// A standing order for a defender's dice.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Defence { Ask, Most }
}

sent! {
    pub struct RiskView {
        pub phase: Phase,
        /// Whose turn it is. While a defender chooses dice, it is still the attacker's.
        pub turn: u8,
        /// Counted from 1; 0 during set-up.
        pub round: u32,
        /// The round after which the game is scored, by option or by vote.
        pub last_round: Option<u32>,
        pub territories: BTreeMap<String, Holding>,
        /// Armies that the seat on turn has left to place: in a secret set-up the caller's own, and 0 for a rival under fog.
        pub to_place: u32,
        /// Where this turn's armies came from; null during set-up, and for a rival under fog.
        pub reinforcements: Option<Reinforcements>,
        pub players: Vec<RiskPlayer>,
        /// The caller's cards.
        pub hand: Vec<Card>,
        /// With teams: how many. Seat `s` is on team `s % teams`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub teams: Option<u8>,
        /// With teams: each teammate's cards, and null for every other seat.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub team_hands: Option<Vec<Option<Vec<Card>>>>,
        /// The best set in the caller's hand, as a `trade` action.
        pub best_trade: Option<String>,
        /// The seat on turn has to trade before placing.
        pub must_trade: bool,
        /// The seat on turn has conquered, so draws a card when its attacks end.
        pub card_earned: bool,
        /// How many cards each seat holds.
        pub cards: Vec<u32>,
        pub sets_traded: u32,
        /// What the next set brings; null when sets have fixed values.
        pub next_set: Option<u32>,
        pub battle: Option<Battle>,
        pub last_roll: Option<Roll>,
        /// The caller's standing order.
        pub defence: Option<Defence>,
        /// With the goal `capitals`: the territory that each seat named, or null while fog hides a rival's.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub capitals: Option<Vec<Option<String>>>,
        /// With the goal `share`: how many territories win.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub territories_to_win: Option<u32>,
        /// With the goal `missions`: the caller's own.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub mission: Option<Mission>,
    }

    pub struct RiskPlayer {
        pub standing: Standing,
        /// Starting armies not yet shown on the board.
        pub to_deploy: u32,
        /// What a turn would bring with the board as it is; 0 if `hidden`.
        pub income: u32,
        /// Present when fog hides this seat's totals.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub hidden: Option<bool>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Standing { Playing, Resigned, Eliminated }

    pub struct Reinforcements {
        /// Territories held when the turn began.
        pub territories_held: u32,
        pub for_territories: u32,
        pub for_continents: BTreeMap<String, u32>,
        pub for_cards: u32,
        /// How many of all these are on the board already.
        pub placed: u32,
    }

    pub struct Card {
        /// A territory's id, or `wild`.
        pub card: String,
        pub symbol: Symbol,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum Symbol { Infantry, Cavalry, Artillery, Wild }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum MissionCode { Continents, Territories, Destroy }

    pub struct Mission {
        pub code: MissionCode,
        /// The goal in words.
        pub text: String,
        /// The continents that it names.
        pub continents: Vec<String>,
        /// The seat to destroy.
        pub target: Option<u8>,
    }

    pub struct Battle {
        pub from: String,
        pub to: String,
        pub dice: u8,
    }

    /// Each side's dice, highest first.
    pub struct Roll {
        pub attacker: Vec<u8>,
        pub defender: Vec<u8>,
    }

    /// The armies that one round cost each side.
    pub struct Losses {
        pub attacker: u32,
        pub defender: u32,
        /// Who lost each pair of dice, the highest pair first.
        pub pairs: Vec<BattleSide>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum BattleSide { Attacker, Defender }

    /// An open action. Where it ends in a number, `min` and `max` give that number's range.
    pub struct RiskAction {
        pub action: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub min: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub max: Option<u32>,
    }

    /// What an event did, and how things stood afterwards: enough to play it out on the map.
    pub struct RiskEvent {
        pub phase: Phase,
        pub turn: u8,
        pub round: u32,
        pub to_place: u32,
        pub cards: Vec<u32>,
        /// The territories that changed, as they are now. Under fog, so do those that came into sight or left it.
        pub changes: BTreeMap<String, Holding>,
        /// The battle that this event declared, rolled or finished.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub battle: Option<Battle>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub roll: Option<Roll>,
        /// Present with `roll`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub losses: Option<Losses>,
        /// The rolls for first player: a list for each try, with a die for each seat still in the running.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub first_rolls: Option<Vec<Vec<Option<u8>>>>,
        /// Present when a turn began or a set was traded.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub reinforcements: Option<Reinforcements>,
        /// The seat that lost its last territory.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub eliminated: Option<u8>,
        /// Present on the `start` of a game that begins from a position, whose whole board is in `changes`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub outset: Option<Box<Outset>>,
    }

    /// By seat.
    pub struct Outset {
        pub standings: Vec<Standing>,
        pub capitals: Option<Vec<Option<String>>>,
    }

    pub struct RiskSecret {
        /// Cards drawn, or taken from an eliminated player.
        pub cards: Vec<Card>,
    }
}
