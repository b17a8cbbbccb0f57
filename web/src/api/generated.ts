// Generated from crates/core/src/wire by `UPDATE_GENERATED=1 cargo test -p crownfield-core wire`. Do not edit.

export type Accuracy = { 
/**
 * From 0 to 100.
 */
accuracy: number, };

export type Act = { 
/**
 * The version of the table that the action answers.
 */
version: number, action: string, 
/**
 * On a game clock: the time from being shown the turn to sending this. Some of the rest is forgiven as lag.
 */
spent_ms?: number, };

/**
 * Moves from an exercise's start. The solver's try is the last.
 */
export type Attempt = { fen: string, moves: Array<string>, goal: Goal, manner: Manner, 
/**
 * Chooses among equally good replies.
 */
seed: number, };

/**
 * A first `agree` proposes the motion; one refusal ends it, the proposer's own too.
 */
export type Ballot = { motion: Motion, agree: boolean, 
/**
 * The version that the vote answers, which makes it safe to repeat.
 */
version: number, };

/**
 * Proved by the tables, proved by search, or estimated by search.
 */
export type Basis = "tables" | "search" | "estimate";

/**
 * Several actions of one turn, taken in order: all of them, or none.
 */
export type Batch = { 
/**
 * The version of the table that the first action answers.
 */
version: number, 
/**
 * Only the last may roll dice or draw a card.
 */
actions: Array<string>, };

export type Battle = { from: string, to: string, dice: number, };

export type BattleSide = "attacker" | "defender";

export type BeginChallenge = { 
/**
 * The player's own date, in days since 1970.
 */
day: number, 
/**
 * A further try, once the counted one is over. Without it, the answer is always the counted one.
 */
practice: boolean, key?: string, };

export type BegunChallenge = { table: string, };

export type BestLines = { fen: string, depth: number, nodes: number, 
/**
 * Best first; none once the game is over.
 */
lines: Array<ScoredLine>, };

export type BuiltInMap = { 
/**
 * What the `map` option takes.
 */
name: string, title: string, territories: number, continents: number, };

export type Card = { 
/**
 * A territory's id, or `wild`.
 */
card: string, symbol: Symbol, };

/**
 * A player's record at one game.
 */
export type Career = { total: Score, 
/**
 * The rating after each of the last 500 rated games, oldest first.
 */
graph: Array<RatingPoint>, 
/**
 * Each level that they have met, then the 50 people met most.
 */
tallies: Array<Tally>, 
/**
 * Of the last 100 games that they reviewed, oldest first.
 */
accuracies: Array<number>, levels: Array<LevelRating>, };

/**
 * Why an action was taken without its seat sending it.
 */
export type Cause = "automatic" | "clock";

export type Challenge = { 
/**
 * Its date, in days since 1970.
 */
day: number, 
/**
 * In words: "Eliminate Blue".
 */
goal: string, 
/**
 * How many turns the player has, and how many they have played.
 */
turns: number, played: number, 
/**
 * The ids of the territories that the goal is about.
 */
objectives: Array<string>, 
/**
 * Whether the board is as the goal asks. It is judged between turns.
 */
is_met: boolean, end: ChallengeEnd | null, };

export type ChallengeDay = { today: ChallengeToday, preview: ChallengePreview, clubs: Array<ClubMarks>, };

/**
 * `forestalled`: another player eliminated the target.
 */
export type ChallengeEnd = "reached" | "out-of-turns" | "forestalled" | "eliminated" | "resigned";

export type ChallengeMark = { 
/**
 * From 0 to 100.
 */
score: number, is_reached: boolean, 
/**
 * The player resigned, or missed the goal without ever attacking.
 */
is_given_up: boolean, };

export type ChallengePreview = { 
/**
 * The player's, whose turn it is.
 */
view: RiskView, colours: Array<Colour>, 
/**
 * When the goal counts as reached, as a sentence.
 */
rule: string, };

export type ChallengeResult = { challenge: Challenge, mark: ChallengeMark, 
/**
 * The player's own. None is judged of an attempt that was given up.
 */
turns: Array<JudgedTurn>, expert_score: number, 
/**
 * In how many of 100 tries the expert reaches the goal.
 */
expert_reaches: number, 
/**
 * The expert's first turn.
 */
expert: ExpertTurn | null, 
/**
 * The caller's, if this was their counted attempt.
 */
streak: number | null, };

/**
 * The day's challenge as it begins, and how a player stands with it.
 */
export type ChallengeToday = { challenge: Challenge, 
/**
 * The player's.
 */
colour: Colour, 
/**
 * The counted attempt, once it is begun.
 */
table: string | null, mark: ChallengeMark | null, 
/**
 * Days in a row, up to today or yesterday.
 */
streak: number, best_streak: number, };

export type Chat = { 
/**
 * It may be empty if `at` is given.
 */
text: string, 
/**
 * Without it, everyone reads the message.
 */
to?: Listener, 
/**
 * Risk only: a territory that the message points at.
 */
at?: string, 
/**
 * Random text. Repeating the request with it changes nothing.
 */
key?: string, };

export type CheckersEvent = { 
/**
 * The position afterwards.
 */
fen: string, 
/**
 * The squares jumped, in order.
 */
captured: Array<number>, crowned: boolean, };

export type CheckersView = { fen: string, 
/**
 * The seat whose offer stands.
 */
draw_offer: number | null, 
/**
 * The moves so far, less those taken back. The first position is the `fen` option.
 */
moves: Array<string>, };

export type Claim = { 
/**
 * The code of a one-time link.
 */
code: string, 
/**
 * Random text. Repeating it gives the same token.
 */
key?: string, };

/**
 * Later messages on a WebSocket.
 */
export type ClientMessage = { "type": "act", version: number, action: string, spent_ms?: number, } | { "type": "ping" } | { "type": "away", away: boolean, };

export type Clock = { turn_seconds: number, 
/**
 * What the seat to act has left, at the time of this answer.
 */
left_ms: number, 
/**
 * How long it will be before `left_ms` starts to fall.
 */
delay_ms: number, running: boolean, };

export type Club = { id: string, name: string, 
/**
 * Whether the caller is one.
 */
organiser: boolean, 
/**
 * For organisers only.
 */
invite: string | null, 
/**
 * In the order that they joined.
 */
members: Array<Member>, 
/**
 * Those with an open seat, then others under way, then finished ones; each kind latest first, and 100 in all.
 */
tables: Array<MyTable>, house_rules: Array<HouseRules>, 
/**
 * The latest first.
 */
events: Array<EventSummary>, };

export type ClubEvent = { id: string, 
/**
 * It rises with each change.
 */
version: number, club: string, club_name: string, name: string, game: GameKind, format: EventFormat, status: EventStatus, 
/**
 * What its tables are made with.
 */
rules: HouseRules, round_seconds: number | null, interval_seconds: number | null, 
/**
 * Null unless it is live.
 */
arrival_seconds: number | null, over_the_board: boolean, 
/**
 * How many rounds it is expected to have; null for a season.
 */
round_count: number | null, 
/**
 * The rounds begun so far.
 */
rounds: Array<Array<Pairing>>, 
/**
 * One for each of those.
 */
schedule: Array<RoundTimes>, 
/**
 * The soonest that the next round begins, if that is still to come.
 */
next_round_at: string | null, 
/**
 * The server's time, to count down by.
 */
now: string | null, 
/**
 * The leader first.
 */
standings: Array<EventStanding>, 
/**
 * Oldest first.
 */
rulings: Array<Ruling>, 
/**
 * Why it can't start or go on, or why it ended early.
 */
remark: string | null, 
/**
 * Whether the caller is an organiser.
 */
organiser: boolean, 
/**
 * Whether the caller isn't playing in it, and may enter.
 */
may_enter: boolean, };

export type ClubInvite = { invite: string, };

export type ClubMark = { 
/**
 * Equal scores share one.
 */
place: number, player: string, name: string | null, mark: ChallengeMark, streak: number, };

export type ClubMarks = { id: string, name: string, members: number, 
/**
 * The best first.
 */
marks: Array<ClubMark>, };

/**
 * What an invite shows before it is taken up.
 */
export type ClubPreview = { id: string, name: string, members: number, 
/**
 * Whether the caller is one already.
 */
member: boolean, };

export type Code = { code: string, };

export type CollectionHead = { id: string, title: string, games: number, 
/**
 * Why it isn't stored, and so is open only for a while.
 */
unkept: string | null, };

/**
 * Checkers has black and white; Risk has the other six.
 */
export type Colour = "black" | "white" | "red" | "blue" | "green" | "yellow" | "purple" | "orange";

export type Continent = { id: string, name: string, bonus: number, };

export type Contribute = { 
/**
 * 1 to 32 random bytes, in hex.
 */
randomness: string, };

export type Created = { id: string, 
/**
 * A token for each `me` seat.
 */
tokens: Array<string | null>, host: string, invite: string, };

export type CreatedClub = { id: string, invite: string, };

export type CreatedEvent = { id: string, };

export type CreatedPlayer = { id: string, 
/**
 * Send it as `X-Player`. It is shown only here.
 */
token: string, };

/**
 * What waits today.
 */
export type Daily = { 
/**
 * The date, as far as the server believes the device's.
 */
day: number, 
/**
 * The day's puzzle.
 */
id: string, fen: string, goal: Goal, is_solved: boolean, 
/**
 * Days in a row, up to today or yesterday.
 */
streak: number, best_streak: number, blunders_due: number, };

export type Deed = { "kind": "puzzle", id: string, solved: boolean, rated: boolean, } | { "kind": "daily", day: number, } | { "kind": "blunder", id: string, day: number, solved: boolean, } | { "kind": "challenge", day: number, } | { "kind": "drill", id: string, } | { "kind": "ballot", number: number, } | { "kind": "problem", collection: string, number: number, };

/**
 * Each counts once, however often it is sent.
 */
export type Deeds = { day: number, deeds: Array<Deed>, };

/**
 * A standing order for a defender's dice.
 */
export type Defence = "ask" | "most";

export type Device = { id: string, 
/**
 * Such as "Safari on iPhone".
 */
label: string, 
/**
 * The one that is asking.
 */
current: boolean, reminders: boolean, 
/**
 * Somebody turned its reminders off, so it shouldn't subscribe again by itself.
 */
silenced: boolean, added_at: string | null, 
/**
 * When it last opened the page, to within a day.
 */
seen_at: string | null, };

export type Drill = { id: string, title: string, fen: string, goal: Goal, lesson: Array<string>, 
/**
 * It needs tables that haven't been built.
 */
is_locked: boolean, };

/**
 * What ended a game. `stopped` is the server's doing, when a game can't be played out.
 * `forfeit`, `deadline` and `called-off` are an event's. `challenge` ends a daily challenge, which has a winner only
 * if its goal was reached.
 */
export type EndCode = "resignation" | "time" | "stopped" | "forfeit" | "deadline" | "called-off" | "no-pieces" | "no-moves" | "agreement" | "repetition" | "forty-moves" | "conquest" | "capitals" | "mission" | "share" | "most-territories" | "most-armies" | "level" | "challenge";

export type ErrorCode = "malformed" | "unauthorized" | "forbidden" | "not_your_turn" | "not_found" | "method_not_allowed" | "stale_version" | "conflict" | "too_large" | "against_the_rules" | "too_fast" | "damaged" | "unavailable";

export type Event = { version: number, 
/**
 * Who acted, or whose seat changed; null for `pause`, `resume`, `halt`, `stop`, `close`, `aside` and a `last-round` by the clock.
 */
seat: number | null, 
/**
 * A game's action in the shared notation, or one of: `start`, `join`, `profile`, `leave`, `computer`, `return`, `open`,
 * `link`, `moved`, `finish-setup`, `pause`, `resume`, `chat`, `contribute`, `agree`, `decline`,
 * `takeback`, `last-round`, `halt`, `stop`, `close`, `rematch`, `tie`, `accept`, `nudge`,
 * or `aside` for a message that is not for the caller. An action out of the caller's sight is only its first word,
 * and every step of a battle out of sight is `attack` by the seat on turn.
 */
action: string, cause?: Cause, 
/**
 * The words of `chat`, the name of `join`, `profile` and `leave`, the level of `computer`, the motion of `agree` and `decline`.
 */
text?: string, 
/**
 * For `chat`: who held the seat then.
 */
speaker?: Speaker, 
/**
 * For a `chat` that is not for everyone: whom it is for.
 */
to?: Listener, 
/**
 * For `chat`: the territory that it points at.
 */
at?: string, 
/**
 * Present on a `decline` by the seat that had proposed the motion.
 */
withdrawn?: boolean, 
/**
 * Present when the event touched a game of checkers.
 */
checkers?: CheckersEvent, 
/**
 * Present when the event touched a game of Risk.
 */
risk?: RiskEvent, 
/**
 * What the caller alone learnt.
 */
secret?: RiskSecret, };

export type EventFormat = "round-robin" | "swiss" | "league" | "season";

export type EventStanding = { 
/**
 * A player who has been forgotten has an id that starts with `former-`.
 */
player: string, 
/**
 * Their own, or "Player" and a number.
 */
name: string, 
/**
 * From 1. Those whom nothing separates share one.
 */
rank: number, points: number, 
/**
 * The first tie-break: the sum of their opponents' points.
 */
opponents_points: number, 
/**
 * The second: the same, each times what was scored against that opponent.
 */
weighted_points: number, games: number, 
/**
 * In Risk, only a first place that nobody shares.
 */
wins: number, draws: number, withdrawn: boolean, };

export type EventStatus = "upcoming" | "playing" | "over";

export type EventSummary = { id: string, name: string, game: GameKind, format: EventFormat, status: EventStatus, 
/**
 * How many rounds have begun.
 */
round: number, round_count: number | null, players: number, 
/**
 * When it began, or is to.
 */
starts_at: string | null, 
/**
 * The names of those ranked first, once it is over.
 */
winners: Array<string>, };

/**
 * Something to solve on the board.
 */
export type Exercise = { id: string, goal: Goal, manner: Manner, 
/**
 * What is shown first. The solver moves in the last position.
 */
prelude: Array<Ply>, 
/**
 * The known solution, with the replies. It may be empty.
 */
line: Array<Ply>, 
/**
 * What the solver should know of how it is judged.
 */
caveat: string | null, };

/**
 * What the expert would do, if the dice went as expected.
 */
export type ExpertTurn = { 
/**
 * How many sets it trades first.
 */
sets: number, placings: Array<Placing>, 
/**
 * In order.
 */
attacks: Array<PlannedAttack>, maneuver: PlannedManeuver | null, 
/**
 * One sentence, which may hold players' names.
 */
why: string, };

export type ExploredMove = { move: string, games: number, 
/**
 * How many of them Black won.
 */
black: number, draws: number, white: number, };

/**
 * In a game of several, only first place is a win.
 */
export type Fate = "win" | "draw" | "loss";

export type Finding = "keeps" | "unclear" | "fails" | "solved" | "lost";

export type Fixture = { 
/**
 * The event's name.
 */
title: string, 
/**
 * From 1.
 */
round: number, 
/**
 * Which game of its pairing it is, from 1.
 */
game: number, };

export type FoundGames = { total: number, games: Array<ListedGame>, 
/**
 * How they go on from the position, if one was asked for.
 */
moves: Array<ExploredMove>, 
/**
 * How many of the file's games couldn't be read, and the first few causes.
 */
unreadable: number, faults: Array<string>, };

export type GameClock = { game_seconds: number, increment_seconds: number, 
/**
 * What each seat has left, at the time of this answer.
 */
left_ms: Array<number>, 
/**
 * The seat whose time is falling.
 */
running: number | null, };

export type GameKind = "checkers" | "risk";

/**
 * What is left out matches every game.
 */
export type GameQuery = { player?: string, event?: string, result?: string, 
/**
 * A position that the main line reaches.
 */
fen?: string, skip?: number, limit?: number, };

export type GamesFilter = { game?: GameKind, rated?: boolean, fate?: Fate, 
/**
 * As a tally names it.
 */
opponent?: string, table?: string, after?: string, limit?: number, };

export type Goal = "win" | "draw";

/**
 * The first message on a WebSocket.
 */
export type Hello = { 
/**
 * A seat's token; without one, the caller is a spectator.
 */
token?: string, 
/**
 * A player's token, as in `X-Player`.
 */
player?: string, 
/**
 * Nobody is looking at this connection, so reminders are still sent.
 */
away?: boolean, 
/**
 * Resume after this version. Without it, the first table comes with no events.
 */
after?: number, };

export type Hint = { action: string, 
/**
 * Words that follow the action: "takes two pieces".
 */
reason: string, 
/**
 * The kind of reason, such as `shot`.
 */
code: string, 
/**
 * The reason as a sentence of its own.
 */
sentence: string, };

export type Holding = { 
/**
 * Null while unclaimed. With two players the neutral army is 2.
 */
owner: number | null, armies: number, 
/**
 * Present when fog hides it. It then shows no owner and no armies.
 */
hidden?: boolean, };

/**
 * Settings that a club has saved for its tables. Each is as in a request for a table.
 */
export type HouseRules = { 
/**
 * Saving under a name that is taken replaces those rules.
 */
name: string, game: GameKind, options: { [key in string]: OptionValue }, turn_seconds: number | null, game_seconds: number | null, increment_seconds: number | null, rated: boolean, };

/**
 * What an import added to the device.
 */
export type Imported = { games: number, 
/**
 * Studies, collections and maps.
 */
others: number, training: boolean, 
/**
 * The first few things that were left out, and why.
 */
faults: Array<string>, };

export type IssuedCode = { code: string, 
/**
 * Null for a recovery code, which holds until it is replaced.
 */
expires_in_seconds: number | null, };

export type Join = { invite: string, name?: string, 
/**
 * Any colour that no filled seat has.
 */
colour?: Colour, 
/**
 * Random text. Repeating it gives the same seat.
 */
key?: string, };

export type Judged = { finding: Finding, sentence: string, 
/**
 * The try, and then the reply or the refutation.
 */
plies: Array<Ply>, };

/**
 * In shares of winning chance.
 */
export type JudgedTurn = { 
/**
 * What the choices gave away.
 */
cost: number, 
/**
 * What the dice and the cards brought.
 */
luck: number, };

export type Judgement = "forced" | "best" | "good" | "mistake" | "blunder";

export type KeptStudy = { head: StudyHead, game: StudyGame, };

export type Legal = Array<string> | Array<RiskAction>;

/**
 * How well the computer plays, weakest first. Only checkers has the numbered ones, and there the named ones are
 * 1, 3, 7 and 10.
 */
export type Level = "beginner" | "2" | "casual" | "4" | "5" | "6" | "club" | "8" | "9" | "expert";

export type LevelRating = { level: Level, rating: number, };

export type Library = { 
/**
 * The newest first, as are the studies.
 */
collections: Array<ShelvedCollection>, studies: Array<StudyHead>, bytes: number, 
/**
 * A device's own library has no limit but its storage.
 */
most_bytes: number | null, };

export type LinesQuestion = { fen: string, 
/**
 * From 0 to 2: each takes about eight times as long as the last.
 */
effort: number, };

export type ListedGame = { 
/**
 * From 1.
 */
number: number, black: string, white: string, event: string, date: string, 
/**
 * None for a problem, whose answer it would give away.
 */
result: string | null, plies: number, is_edited: boolean, is_solved: boolean, 
/**
 * What it plays in the position asked for.
 */
next: string | null, };

/**
 * Who alone may read a message, besides its writer.
 */
export type Listener = "team" | { "seat": number };

export type LookedBack = { 
/**
 * Another finished game has yet to be searched for blunders.
 */
more: boolean, };

/**
 * The armies that one round cost each side.
 */
export type Losses = { attacker: number, defender: number, 
/**
 * Who lost each pair of dice, the highest pair first.
 */
pairs: Array<BattleSide>, };

/**
 * The enemy armies that a seat's dice removed, attacking and defending, and what those dice remove on average.
 */
export type Luck = { won: number, expected: number, };

/**
 * How a move that leaves an exercise's line is judged.
 */
export type Manner = "puzzle" | "game" | "blunder" | "ending" | "opening";

/**
 * Territories' shapes, traced from a region picture. It is stored as it is sent.
 */
export type MapOutlines = { format: number, 
/**
 * Closed rings of pixels, by territory id. A hole runs the other way round.
 */
rings: { [key in string]: Array<Array<[number, number]>> }, };

export type MapShelf = { 
/**
 * `me`, or a club's id.
 */
id: string, 
/**
 * The name of its club.
 */
club: string | null, may_change: boolean, 
/**
 * The newest first.
 */
maps: Array<ShelvedMap>, };

/**
 * A player's own shelf, and then their clubs'. A visitor has none.
 */
export type MapShelves = { shelves: Array<MapShelf>, };

export type Me = { player: Player, devices: Array<Device>, has_recovery_code: boolean, settings: { [key in string]: string }, };

export type Member = { id: string, name: string | null, organiser: boolean, ratings: Ratings, };

export type Mission = { code: MissionCode, 
/**
 * The goal in words.
 */
text: string, 
/**
 * The continents that it names.
 */
continents: Array<string>, 
/**
 * The seat to destroy.
 */
target: number | null, };

export type MissionCode = "continents" | "territories" | "destroy";

/**
 * Something that needs the consent of every person still playing.
 */
export type Motion = "takeback" | "last-round";

export type MyClub = { id: string, name: string, organiser: boolean, members: number, 
/**
 * Those that aren't over.
 */
events: Array<EventSummary>, };

export type MyClubs = { clubs: Array<MyClub>, };

export type MyTable = { id: string, game: GameKind, 
/**
 * Null for a host who doesn't play.
 */
seat: number | null, waiting: boolean, 
/**
 * What it waits for, when it does.
 */
reason: Wait | null, host: boolean, status: Status, rated: boolean, seats: Array<Sitter>, waiting_for: Array<number>, 
/**
 * Null until the game is over, and in a draw.
 */
winner: number | null, 
/**
 * The winner, with any teammates.
 */
winners: Array<number>, 
/**
 * What ended the game, once it is over.
 */
code: EndCode | null, venue: Venue | null, 
/**
 * RFC 3339, right to within a minute.
 */
changed_at: string | null, };

export type MyTables = { 
/**
 * Those that wait for the player, then others under way, then finished ones; each kind latest first.
 */
tables: Array<MyTable>, 
/**
 * Pass it as `after` for the next page; null on the last.
 */
next: string | null, };

/**
 * How other devices can reach this server.
 */
export type Network = { 
/**
 * The caller is at the server's own machine, and the server listens on loopback, so the caller may open it.
 */
may_open: boolean, open: boolean, 
/**
 * Where friends can reach it, best first; empty while only this machine can.
 */
origins: Array<string>, };

export type NewClub = { name: string, 
/**
 * Random text. Repeating it gives the same club.
 */
key?: string, };

export type NewCode = { 
/**
 * Random text of 16 characters or more. Repeating it gives the same code.
 */
key?: string, };

export type NewEvent = { name: string, game: GameKind, format: EventFormat, 
/**
 * For a Swiss or a league. Left out, it suits the number of players.
 */
rounds?: number, 
/**
 * The tables' options. A `random` ballot is drawn once for each pairing.
 */
options?: { [key in string]: OptionValue }, 
/**
 * Members' ids. Left out, every member plays, unless there is a `sign_up`.
 */
players?: Array<string>, 
/**
 * Members enter themselves. With no `starts_at`, it waits for an organiser to start it.
 */
sign_up?: boolean, starts_at?: string, 
/**
 * How long a round may last. Without it there is no deadline.
 */
round_seconds?: number, 
/**
 * The least time from the start of one round to the start of the next, such as a week.
 */
interval_seconds?: number, 
/**
 * Makes it live: a game begins when its players have come, or after this long, and a pairing's second game
 * follows its first. It is 300 unless given where `game_seconds` is 3 hours or less.
 */
arrival_seconds?: number, turn_seconds?: number, game_seconds?: number, increment_seconds?: number, rated?: boolean, 
/**
 * For a league: 3 to 6, and 4 unless given. Tables are as near to it as the numbers allow.
 */
table_size?: number, 
/**
 * It makes no tables, and organisers enter every result.
 */
over_the_board?: boolean, 
/**
 * Random text. Repeating it gives the same event.
 */
key?: string, };

export type NewLink = { 
/**
 * Random text. Repeating it gives the same code.
 */
key?: string, };

export type NewPlayer = { name?: string, 
/**
 * Random text of 16 characters or more. Repeating it gives the same player and token.
 */
key?: string, };

/**
 * An organiser's word on a result. It names a game, or in a season the `players` of a new one.
 */
export type NewRuling = { round?: number, pairing?: number, 
/**
 * 1 unless given.
 */
game?: number, players?: Array<string>, 
/**
 * For each of the pairing's players, in its order: 1 for the best, the same for a draw, null for a forfeit.
 */
places: Array<number | null>, note?: string, 
/**
 * Random text. Repeating the request with it changes nothing.
 */
key?: string, };

export type NewTable = { game: GameKind, 
/**
 * `me`, `open`, `bot:LEVEL`, or `player:ID` to challenge a past opponent or a club mate, for each seat. In checkers, seat 0 is Black.
 */
seats: Array<string>, options?: { [key in string]: OptionValue }, 
/**
 * A name or null for each seat.
 */
names?: Array<string | null>, 
/**
 * Risk only: a colour for each seat.
 */
colours?: Array<Colour>, 
/**
 * Wait for `start`, even when every seat is filled.
 */
lobby?: boolean, 
/**
 * The time for each turn; no clock without it.
 */
turn_seconds?: number, 
/**
 * Checkers only: each seat's time for the whole game.
 */
game_seconds?: number, 
/**
 * What each move adds to its seat's `game_seconds`.
 */
increment_seconds?: number, 
/**
 * How long the clock waits after a computer has played, so that people can watch what it did.
 */
delay_seconds?: number, 
/**
 * Risk only, in RFC 3339: the round under way at this time is the last.
 */
ends_at?: string, 
/**
 * Whether a seat may write to one other alone.
 */
whispers?: boolean, 
/**
 * Whether the result counts towards ratings. Every person then has to be a player.
 */
rated?: boolean, 
/**
 * A club of the caller's, whose members then see the table and may take its open seats.
 */
club?: string, 
/**
 * A season of that club's, towards which the game counts.
 */
season?: string, 
/**
 * Random text. Repeating it gives the same table.
 */
key?: string, };

/**
 * What a table on a device needs done.
 */
export type NextDuty = { 
/**
 * A computer is to act.
 */
think: boolean, 
/**
 * A clock is running, and has to be looked at again this soon.
 */
again_ms: number | null, };

/**
 * What a push message holds, once it is decrypted.
 */
export type Notice = { 
/**
 * A table's `reason` for waiting, `clock` or `nudge`; or of an event, `soon`, `round`, `deadline` or `over`.
 */
kind: string, 
/**
 * Null in news of an event.
 */
table: string | null, title: string, body: string, 
/**
 * The path of the table or the event on this server.
 */
url: string, };

export type Odds = { conquer: number, expected_attackers_left: number, };

export type OddsQuestion = { 
/**
 * Without the army that stays behind.
 */
attackers: number, defenders: number, 
/**
 * The KEEP of a blitz; 1 unless given.
 */
keep?: number, };

export type OpenNetwork = { open: boolean, };

/**
 * What a file held: one game to show, or a collection.
 */
export type OpenedFile = { game: OpenedGame | null, collection: CollectionHead | null, };

export type OpenedGame = { pdn: string, plies: number, warnings: Array<string>, };

/**
 * A tournament's three opening moves.
 */
export type Opening = { 
/**
 * In the deck.
 */
number: number, 
/**
 * Of the classic opening that it belongs to.
 */
name: string | null, moves: Array<string>, fen: string, };

export type OptionValue = boolean | number | string;

/**
 * Each names its round, which makes it safe to repeat.
 */
export type Order = { "order": "start", round: number, } | { "order": "schedule", round: number, at: string, } | { "order": "extend", round: number, until: string, } | { "order": "close", round: number, } | { "order": "end" };

export type Outcome = { 
/**
 * Null for a draw.
 */
winner: number | null, 
/**
 * How the game ended, in words.
 */
reason: string, code: EndCode, 
/**
 * The same, without who won: words for a client that names the winner itself.
 */
how: string, 
/**
 * A number for each seat, 1 the best. Level seats share one, and the next numbers are skipped.
 */
places: Array<number>, };

export type Outlook = "win" | "draw" | "loss";

/**
 * By seat.
 */
export type Outset = { standings: Array<Standing>, capitals: Array<string | null> | null, };

export type PairedGame = { table: string | null, 
/**
 * As in a ruling. Null until the game is decided.
 */
places: Array<number | null> | null, points: Array<number> | null, 
/**
 * An organiser entered or corrected it.
 */
ruled: boolean, };

/**
 * In checkers, the first player has Black in the first game. In Risk they are in the order of their seats.
 */
export type Pairing = { 
/**
 * One alone has a bye.
 */
players: Array<string>, 
/**
 * The tables made so far.
 */
tables: Array<string>, ballot: string | null, games: Array<PairedGame>, 
/**
 * What each player has scored in it so far.
 */
points: Array<number>, finished: boolean, };

export type Pause = { paused: boolean, 
/**
 * Random text. Repeating the request with it changes nothing.
 */
key?: string, };

/**
 * What the caller may ask for now.
 */
export type Permissions = { hint: boolean, takeback: boolean, redo: boolean, last_round: boolean, nudge: boolean, 
/**
 * The caller has the host's powers.
 */
manage: boolean, };

export type Phase = "claim" | "deploy" | "capital" | "reinforce" | "attack" | "defend" | "occupy" | "maneuver" | "over";

export type Placing = { at: string, armies: number, };

export type PlannedAttack = { from: string, to: string, };

export type PlannedManeuver = { from: string, to: string, armies: number, };

export type PlayedGame = { table: string, game: GameKind, options: { [key in string]: OptionValue }, seat: number, seats: Array<Sitter>, places: Array<number>, fate: Fate, code: EndCode, finished_at: string | null, 
/**
 * Null unless the game counted.
 */
rating: RatingChange | null, accuracy: number | null, 
/**
 * False once the table has expired, which leaves only its result.
 */
has_table: boolean, };

export type PlayedGames = { 
/**
 * Latest first.
 */
games: Array<PlayedGame>, next: string | null, };

export type Player = { id: string, 
/**
 * Null until they give one.
 */
name: string | null, ratings: Ratings, };

/**
 * A position, and the move that led to it.
 */
export type Ply = { 
/**
 * Empty at the start.
 */
action: string, fen: string, crowned: boolean, legal: Array<string>, 
/**
 * What a file's author says of it.
 */
note: string | null, };

export type PosedBlunder = { exercise: Exercise, 
/**
 * The move that was played in the game.
 */
played: string, table: string, 
/**
 * How many times in a row it has been put right.
 */
mended: number, };

export type PosedProblem = { 
/**
 * None if it has no move to find.
 */
exercise: Exercise | null, number: number, title: string, set: string, problems: number, solved: number, is_solved: boolean, 
/**
 * The next that isn't solved, going round from this one.
 */
next: number | null, };

export type PosedPuzzle = { exercise: Exercise, difficulty: number, themes: Array<string>, 
/**
 * The player has tried it before, so it can't change their rating.
 */
tried: boolean, };

/**
 * A game that is played out and forgotten, for lessons and analysis.
 */
export type Practice = { game: GameKind, options?: { [key in string]: OptionValue }, 
/**
 * Risk only: start here instead of with the set-up.
 */
position?: RiskPosition, 
/**
 * Risk only: how many seats; 3 unless given.
 */
players?: number, 
/**
 * Each is taken by the seat to act. The first one that is refused refuses the request.
 */
actions: Array<string>, 
/**
 * The faces that the dice will show: the attacker's, then the defender's, round after round.
 */
dice?: Array<number>, 
/**
 * Whose view to answer with; the seat to act unless given.
 */
seat?: number, };

/**
 * Why a request was refused. Nothing changed.
 */
export type Problem = { error: ErrorCode, 
/**
 * The cause and what to do, in plain words.
 */
message: string, 
/**
 * The number of the rule that was broken, such as `C5`.
 */
rule?: string, };

/**
 * What is left out stays as it is.
 */
export type Profile = { 
/**
 * A blank one is no name.
 */
name?: string, 
/**
 * Any colour that no other filled seat has.
 */
colour?: Colour, 
/**
 * Random text. Repeating the request with it changes nothing.
 */
key?: string, };

export type PushKey = { 
/**
 * The `applicationServerKey` to subscribe with, in base64url.
 */
key: string, };

export type PushKeys = { p256dh: string, auth: string, };

/**
 * As a browser's `PushSubscription.toJSON()` gives it.
 */
export type PushSubscription = { endpoint: string, keys: PushKeys, };

export type Rating = { rating: number, 
/**
 * How many rated games it rests on.
 */
games: number, 
/**
 * Too few games, or none for too long, for it to be sure.
 */
provisional: boolean, };

export type RatingChange = { before: number, after: number, };

export type RatingPoint = { rating: number, at: string | null, table: string, };

export type Ratings = { checkers: Rating, risk: Rating, };

export type Redo = { version: number, 
/**
 * Random text. Repeating the request with it changes nothing.
 */
key?: string, };

export type Reinforcements = { 
/**
 * Territories held when the turn began.
 */
territories_held: number, for_territories: number, for_continents: { [key in string]: number }, for_cards: number, 
/**
 * How many of all these are on the board already.
 */
placed: number, };

export type Rematch = { 
/**
 * Reverse the seats, so that checkers players change colour.
 */
swap?: boolean, 
/**
 * Wait for a `start` from any seat.
 */
lobby?: boolean, };

export type Rename = { 
/**
 * A blank one is no name. Tables already joined keep the old one.
 */
name: string, };

export type Renewal = { 
/**
 * Random text. Repeating it gives the same invite.
 */
key?: string, };

/**
 * A Risk record, played again from an empty board.
 */
export type Replay = { map: RiskMap, options: { [key in string]: OptionValue }, seats: Array<ReplaySeat>, outcome: Outcome | null, events: Array<Event>, luck: Array<Luck>, verified: Verified, };

export type ReplayRequest = { record: string, 
/**
 * Shows the game as this seat saw it. Without it, nothing is hidden.
 */
seat?: number, };

export type ReplaySeat = { name: string, colour: Colour, };

export type ReviewQuestion = { fen: string, moves: Array<string>, 
/**
 * The first ply to judge, from 0. The answer holds a few plies, and the caller asks on from there.
 */
from: number, 
/**
 * A move to judge in place of that ply, and then no other.
 */
instead?: string, };

/**
 * The verdict on each move of a game, in order.
 */
export type Reviewed = { verdicts: Array<Verdict>, };

/**
 * An open action. Where it ends in a number, `min` and `max` give that number's range.
 */
export type RiskAction = { action: string, min?: number, max?: number, };

/**
 * What an event did, and how things stood afterwards: enough to play it out on the map.
 */
export type RiskEvent = { phase: Phase, turn: number, round: number, to_place: number, cards: Array<number>, 
/**
 * The territories that changed, as they are now. Under fog, so do those that came into sight or left it.
 */
changes: { [key in string]: Holding }, 
/**
 * The battle that this event declared, rolled or finished.
 */
battle?: Battle, roll?: Roll, 
/**
 * Present with `roll`.
 */
losses?: Losses, 
/**
 * The rolls for first player: a list for each try, with a die for each seat still in the running.
 */
first_rolls?: Array<Array<number | null>>, 
/**
 * Present when a turn began or a set was traded.
 */
reinforcements?: Reinforcements, 
/**
 * The seat that lost its last territory.
 */
eliminated?: number, 
/**
 * Present on the `start` of a game that begins from a position, whose whole board is in `changes`.
 */
outset?: Outset, };

/**
 * A whole board. A table stores one, so its game outlives any map file.
 */
export type RiskMap = { 
/**
 * Its title, which is `classic` for the world board.
 */
name: string, continents: Array<Continent>, territories: Array<Territory>, 
/**
 * An uploaded picture of the board, served at `/page/pictures/PICTURE`.
 */
picture?: string, 
/**
 * The territories' shapes on that picture, served at `/page/outlines/OUTLINES`.
 */
outlines?: string, };

export type RiskPlayer = { standing: Standing, 
/**
 * Starting armies not yet shown on the board.
 */
to_deploy: number, 
/**
 * What a turn would bring with the board as it is; 0 if `hidden`.
 */
income: number, 
/**
 * Present when fog hides this seat's totals.
 */
hidden?: boolean, };

export type RiskPosition = { 
/**
 * A small board of its own; the classic one unless given.
 */
map?: RiskMap, territories: { [key in string]: Holding }, 
/**
 * Who holds the territories not named, with one army each.
 */
rest?: number, turn: number, phase: Phase, 
/**
 * In `reinforce` and `deploy`; the turn's income unless given.
 */
to_place?: number, 
/**
 * Each seat's cards.
 */
hands?: Array<Array<string>>, sets_traded?: number, 
/**
 * Each seat's standing order; `most` unless given.
 */
defence?: Array<Defence>, };

export type RiskReview = { 
/**
 * How many the game has.
 */
turns: number, 
/**
 * The next few.
 */
reviewed: Array<TurnReview>, };

export type RiskReviewQuestion = { record: string, 
/**
 * The first turn that is wanted, counted from 0.
 */
from: number, };

export type RiskSecret = { 
/**
 * Cards drawn, or taken from an eliminated player.
 */
cards: Array<Card>, };

export type RiskView = { phase: Phase, 
/**
 * Whose turn it is. While a defender chooses dice, it is still the attacker's.
 */
turn: number, 
/**
 * Counted from 1; 0 during set-up.
 */
round: number, 
/**
 * The round after which the game is scored, by option or by vote.
 */
last_round: number | null, territories: { [key in string]: Holding }, 
/**
 * Armies that the seat on turn has left to place: in a secret set-up the caller's own, and 0 for a rival under fog.
 */
to_place: number, 
/**
 * Where this turn's armies came from; null during set-up, and for a rival under fog.
 */
reinforcements: Reinforcements | null, players: Array<RiskPlayer>, 
/**
 * The caller's cards.
 */
hand: Array<Card>, 
/**
 * With teams: how many. Seat `s` is on team `s % teams`.
 */
teams?: number, 
/**
 * With teams: each teammate's cards, and null for every other seat.
 */
team_hands?: Array<Array<Card> | null>, 
/**
 * The best set in the caller's hand, as a `trade` action.
 */
best_trade: string | null, 
/**
 * The seat on turn has to trade before placing.
 */
must_trade: boolean, 
/**
 * The seat on turn has conquered, so draws a card when its attacks end.
 */
card_earned: boolean, 
/**
 * How many cards each seat holds.
 */
cards: Array<number>, sets_traded: number, 
/**
 * What the next set brings; null when sets have fixed values.
 */
next_set: number | null, battle: Battle | null, last_roll: Roll | null, 
/**
 * The caller's standing order.
 */
defence: Defence | null, 
/**
 * With the goal `capitals`: the territory that each seat named, or null while fog hides a rival's.
 */
capitals?: Array<string | null>, 
/**
 * With the goal `share`: how many territories win.
 */
territories_to_win?: number, 
/**
 * With the goal `missions`: the caller's own.
 */
mission?: Mission, };

export type Rival = { id: string, name: string | null, 
/**
 * What they last played together, and whether that was rated.
 */
game: GameKind, rated: boolean, };

/**
 * The players most lately met, who may be challenged.
 */
export type Rivals = { rivals: Array<Rival>, };

export type Role = { organiser: boolean, };

/**
 * Each side's dice, highest first.
 */
export type Roll = { attacker: Array<number>, defender: Array<number>, };

export type RoundTimes = { began_at: string | null, deadline: string | null, };

export type Ruling = { round: number, pairing: number, game: number, places: Array<number | null>, 
/**
 * What stood before, if anything did.
 */
was: Array<number | null> | null, note: string | null, 
/**
 * The organiser's id and name.
 */
by: string | null, by_name: string, at: string | null, };

export type Sat = { 
/**
 * The caller's. `X-Player` stands for its token.
 */
seat: number, };

export type Score = { wins: number, draws: number, losses: number, };

/**
 * Scored for the side that makes the first move.
 */
export type ScoredLine = { moves: Array<string>, 
/**
 * The result that it is heading for.
 */
value: Outlook, 
/**
 * The search's estimate, where 100 is about a man; null when the value is proved.
 */
estimate: number | null, 
/**
 * How long a proved win or loss takes at most.
 */
plies: number | null, };

export type Searched = { head: CollectionHead, 
/**
 * In percent, until the collection is indexed. The caller asks again.
 */
indexing: number | null, found: FoundGames | null, };

export type Seat = { name: string, 
/**
 * Who plays the seat now.
 */
kind: SeatKind, 
/**
 * The computer's level, while it plays the seat.
 */
level: Level | null, colour: Colour, 
/**
 * The computer is standing in for a person, who may take the seat back.
 */
standing_in: boolean, 
/**
 * The computer is placing this person's starting armies.
 */
finishing_setup: boolean, connected: boolean, 
/**
 * The randomness that this seat's person added to the dice, in hex.
 */
contribution: string | null, 
/**
 * The id of the player whose seat it is.
 */
player: string | null, 
/**
 * Someone else seated this player, who has yet to accept or play.
 */
invited: boolean, };

export type SeatChange = { 
/**
 * `bot:LEVEL`, `me` or `open`.
 */
player: string, 
/**
 * Random text. Repeating the request with it changes nothing.
 */
key?: string, };

export type SeatKind = "human" | "bot" | "open";

export type SeatLink = { 
/**
 * Good for one `claim`. A newer code for the seat replaces it.
 */
code: string, };

export type Seated = { seat: number, token: string, };

export type ServerMessage = { "type": "table" } & Table | { "type": "error" } & Problem | { "type": "pong" };

/**
 * What is left out stays, and null removes.
 */
export type SettingsChange = { values: { [key in string]: string | null }, };

export type SharedStudy = { version: string, author: string | null, game: StudyGame, };

export type Sharing = { shared: boolean, };

export type ShelvedCollection = { head: CollectionHead, 
/**
 * As problems.
 */
solved: number, };

export type ShelvedMap = { 
/**
 * What the `map` option takes.
 */
name: string, title: string, territories: number, has_picture: boolean, added_at: string | null, };

export type SignIn = { 
/**
 * A device's link code or a recovery code, however it is spaced or capitalised.
 */
code: string, 
/**
 * Random text of 16 characters or more, which makes the request safe to repeat.
 */
key?: string, 
/**
 * Hand the games of this device's present player to the new one, unless another device has that player too.
 */
bring?: boolean, };

export type SignedIn = { player: Player, 
/**
 * The code was a recovery code.
 */
recovered: boolean, };

/**
 * A seat, as a list of tables or games shows it.
 */
export type Sitter = { name: string, colour: Colour, 
/**
 * `human` also while the computer stands in.
 */
kind: SeatKind, level: Level | null, player: string | null, };

export type Speaker = { name: string, colour: Colour, };

export type Standing = "playing" | "resigned" | "eliminated";

export type Status = "lobby" | "playing" | "paused" | "over";

export type StudyChange = { game: StudyGame, 
/**
 * A random name for this state of the study.
 */
version: string, 
/**
 * The versions that it may replace.
 */
over: Array<string>, };

/**
 * A game as a flat tree, so that deep variations make no deep JSON.
 */
export type StudyGame = { tags: Array<[string, string]>, result: string, 
/**
 * The first is the start. Each other follows its parent, and a node's first child is its main line.
 */
nodes: Array<StudyNode>, };

export type StudyHead = { id: string, title: string, version: string, 
/**
 * What follows `/s/` in its link, while it is shared.
 */
link: string | null, changed_at: string | null, };

/**
 * Moves from a position.
 */
export type StudyMoves = { fen: string, moves: Array<string>, };

/**
 * A position, and the move that led to it.
 */
export type StudyNode = { parent: number | null, 
/**
 * Empty at the start.
 */
action: string, fen: string, 
/**
 * The squares jumped, in order.
 */
captured: Array<number>, crowned: boolean, legal: Array<string>, strength: string, glyphs: Array<number>, 
/**
 * Comments before the first move of a variation.
 */
preface: Array<string>, comments: Array<string>, };

export type StudyText = { pdn: string, };

export type Symbol = "infantry" | "cavalry" | "artillery" | "wild";

export type Table = { id: string, game: GameKind, 
/**
 * The number of the last event.
 */
version: number, status: Status, seats: Array<Seat>, 
/**
 * The caller's seat; null for a spectator.
 */
seat: number | null, 
/**
 * The first of `waiting_for`.
 */
to_act: number | null, 
/**
 * Every seat that can act now. Empty unless the status is `playing`.
 */
waiting_for: Array<number>, view: View, 
/**
 * Empty unless the table is waiting for the caller.
 */
legal: Legal, outcome: Outcome | null, 
/**
 * Every option in force, defaults included.
 */
options: { [key in string]: OptionValue }, 
/**
 * A rated game has no hints, takebacks or hand-overs.
 */
rated: boolean, 
/**
 * Present when a seat may write to one other alone.
 */
whispers?: boolean, 
/**
 * RFC 3339: the round under way at this time is the last.
 */
ends_at?: string, 
/**
 * Present at a daily challenge, which has no hints, votes or hand-overs.
 */
challenge?: Challenge, 
/**
 * The limit for a turn.
 */
clock: Clock | null, game_clock: GameClock | null, 
/**
 * Null unless it is a club's table.
 */
venue: Venue | null, 
/**
 * At an event's table that waits for its players: how long they have left to come.
 */
arrival_ms: number | null, vote: Vote | null, may: Permissions, 
/**
 * SHA-256 of the seed of the dice, in hex; null in a game without chance.
 */
seed_hash: string | null, 
/**
 * The table of the rematch, where the same tokens hold.
 */
rematch: string | null, 
/**
 * RFC 3339; null where it isn't known.
 */
created_at: string | null, 
/**
 * RFC 3339; null until the game is over, and where it isn't known.
 */
finished_at: string | null, 
/**
 * Present when the server's database has come back without some events that the caller may have seen.
 * Drop what you know of the table, and read it again from version 0.
 */
rewound?: boolean, 
/**
 * With `after` or `since`, and on the WebSocket: what happened since that version.
 */
events?: Array<Event>, };

/**
 * The endgame tables of this server.
 */
export type TablesState = { 
/**
 * All of this many pieces are there.
 */
pieces: number, 
/**
 * In percent, while a build is under way.
 */
progress: number | null, 
/**
 * Why the last build stopped.
 */
problem: string | null, may_build: boolean, };

export type TablesWish = { pieces: number, };

/**
 * How often they finished above, level with and below an opponent.
 */
export type Tally = { 
/**
 * A player's id, `bot:LEVEL`, or `guest` for everyone who isn't a player.
 */
opponent: string, level: Level | null, name: string | null, score: Score, };

export type Territory = { id: string, name: string, continent: string, 
/**
 * Where armies can go from here. A border listed at one end only is one-way.
 */
neighbours: Array<string>, 
/**
 * The pixel that the map's file gave.
 */
at: [number, number] | null, };

export type ThemeTally = { theme: string, puzzles: number, solved: number, };

/**
 * What is known of a line's opening.
 */
export type Theory = { name: string | null, ballot: Opening | null, 
/**
 * The opening book's moves at its end.
 */
book: Array<string>, };

/**
 * All that the training screen shows of a player.
 */
export type Training = { rating: Rating, solved: number, puzzles: number, daily: Daily, themes: Array<ThemeTally>, blunders: number, 
/**
 * In how many days the next that isn't due comes back.
 */
next_blunder_in: number | null, drills: Array<string>, ballots: Array<number>, };

/**
 * A new table at the start of a turn of a finished game.
 */
export type TryAgain = { record: string, 
/**
 * Among all the record's turns, from 0.
 */
turn: number, 
/**
 * The table that the game was played at, for its map's picture, which a record lacks.
 */
table?: string, key?: string, };

export type TurnReview = { round: number, seat: number, 
/**
 * Each seat's before the turn.
 */
chances: Array<number>, 
/**
 * What the player's decisions did to their chance, beside the expert's.
 */
choice: number, 
/**
 * What the dice and the cards did to it.
 */
luck: number, 
/**
 * Each seat's after the turn, before the next player's plans are known.
 */
after: Array<number>, 
/**
 * What the turn did for the winner. The turn that decided the game has the largest.
 */
swing: number, 
/**
 * How many of the replay's events come before the turn, and how many up to its end.
 */
first_event: number, last_event: number, expert: ExpertTurn, };

/**
 * The move that a reviewed game turned on.
 */
export type Turning = { 
/**
 * From 1.
 */
ply: number, kind: TurningKind, };

export type TurningKind = "blunder" | "slip" | "missed_win";

export type UploadedMap = { 
/**
 * What the `map` option takes. It stands for this map and picture for good.
 */
name: string, map: RiskMap, 
/**
 * The file's harmless oddities.
 */
warnings: Array<string>, 
/**
 * What fell short though the map can be played: a picture that was refused, or a shelf that is full.
 */
setbacks: Array<string>, };

export type Venue = { club: string, 
/**
 * The event or season that the game counts towards.
 */
event: string | null, 
/**
 * Null unless the event made the table. Such a table has no host, takebacks or hand-overs.
 */
fixture: Fixture | null, };

export type Verdict = { 
/**
 * From 1.
 */
ply: number, 
/**
 * The position before the move.
 */
fen: string, judgement: Judgement, basis: Basis, 
/**
 * What an error did, in words that follow the move.
 */
consequence: string | null, played: ScoredLine, best: ScoredLine, };

/**
 * What a sound record holds.
 */
export type Verified = { game: GameKind, actions: number, finished: boolean, 
/**
 * Dice and cards that were checked against the seed: none until the game is over.
 */
dice: number, cards: number, 
/**
 * Compare these two with what was kept from the start.
 */
seed_hash: string | null, contributions: Array<string>, };

export type Verify = { record: string, };

export type View = CheckersView | RiskView;

/**
 * Who this browser is. Asking also renews its cookie.
 */
export type Visitor = { me: Me | null, };

export type Vote = { motion: Motion, proposer: number, 
/**
 * The seats that have yet to answer.
 */
waiting_for: Array<number>, };

/**
 * What a table wants of a player.
 */
export type Wait = "invitation" | "rematch" | "turn" | "stand-in" | "vote" | "offer" | "start" | "pairing";
