import type { ComponentType } from "preact";
import type { Hint, Options } from "../api/client";
import type { Colour, Event, Motion, Practice, Table } from "../api/generated";
import type { Session } from "../session/session";

/** All that the rest of the page knows of a game. Each game's `index.ts` exports one as its default. */
export interface Game<T extends Table = Table> {
  /** Fills the window below the bar, at a table and in lessons. It places `Guidance`, `SeatStatus` and `AfterGame`. */
  Table: ComponentType<{ session: Session<T> }>;
  /** The rules with their diagrams, from `h2` down: a page of its own, and a dialog during play. */
  Rules: ComponentType;
  lessons: readonly Lesson<T>[];
  /** Lessons in playing well, which follow those on the rules. They are fetched with the course. */
  strategy?: () => Promise<readonly Lesson<T>[]>;

  /** The game's part of the set-up form. It starts from `defaults`, and its options go to the server as they are. */
  Options: ComponentType<OptionsProps>;
  /** Follows the clocks in that form: what suits the clock, and how long the game may take. */
  Outlook?: ComponentType<OutlookProps>;
  seats: { fewest: number; most: number; usual: number };
  /** In the order in which seats take them. With no more colours than seats, a seat's colour is fixed. */
  colours: readonly Colour[];
  defaults?: Options;
  /** The options that the form takes from its address, such as `?fen=…`. */
  optionsInLink?: readonly string[];
  /** Why a game with these options can't be rated, if it can't. */
  whyUnrated?(options: Options): string | null;
  /** What the form says becomes of a player whose time runs out. */
  outOfTime: string;
  /** What a live event's lobby says becomes of a player who doesn't come. */
  ifAbsent: string;
  /** What "Play now" sets up, where the game by its core rules is a long one. The lessons lead to that long one. */
  quickStart?: { seats: number; options: Options };
  /** On a clock, how long a person gets to watch the computers' turns before their own time runs. */
  replaySeconds: number;
  /** A standing order that the clock may give for a seat: what to tell its person, and how they take it back. */
  lapse?: { order: string; text: string; undo: { label: string; action: string } };

  /** The ending of a saved record's name. */
  recordExtension: string;
  /** What agreeing to each of the game's motions would do, as a sentence. */
  motions: Partial<Record<Motion, string>>;
  /** Present in a game with dice, whose ending offers to check them. */
  rolls?: Rolls;

  /** Whether an event touched the game, and not only the table. */
  isPlay(event: Event): boolean;
  /** A sentence or two on the game's events that a player missed. */
  recap(events: readonly Event[], session: Session<T>): string;
  /** Shows on the board what happened since the player's last turn. */
  lookBack?(session: Session<T>): void;
  /** Whether these seats, which share a device, mustn't see each other's board just now. */
  keepsApart?(table: T, seats: readonly number[]): boolean;
  /** Better words than the server's for how a game ended, where there are any. */
  howItEnded?(table: T): string | undefined;
  /** Added to the table's menu: the rules in force, and the game's own settings. */
  Menu?: ComponentType<{ session: Session<T> }>;
  /** Added to the ending: how the game was won, and the way to its review. */
  Ending?: ComponentType<{ session: Session<T> }>;
  /** Takes its place at a daily challenge. */
  ChallengeEnding?: ComponentType<{ session: Session<T> }>;
}

/** Every roll of a game, written the same way from two sources. */
export interface Rolls {
  /** Null where there may have been rolls out of sight. */
  shown(log: readonly Event[]): (string | null)[];
  recorded(record: string): string[];
}

export interface OptionsProps {
  options: Options;
  seatCount: number;
  /** The seats are known, as they aren't for an event's tables. */
  isOneTable?: boolean;
  onChange: (options: Options) => void;
}

export interface OutlookProps extends OptionsProps {
  /** How many of the seats are people's. */
  people: number;
  turnSeconds: number | null;
}

/** A small position, played by the real rules. The learner is seat 0 unless `start.seat` says otherwise. */
export interface Lesson<T extends Table = Table> {
  /** The last part of its address. */
  id: string;
  title: string;
  /** The numbers of the rules that it teaches; none in a lesson on strategy. */
  rules: readonly string[];
  /** Any `actions` are played before the lesson opens. */
  start: Omit<Practice, "game" | "actions"> & { actions?: string[] };
  /** The places that it speaks of, which a board too large for the screen keeps in sight. */
  setting?: readonly string[];
  steps: readonly Step<T>[];
  /** What to remember, said at the end. */
  moral: string;
}

export interface Step<T extends Table = Table> {
  /** What to do, and why. */
  say: string;
  /** Answers the hint button, and "Show me" plays it. */
  hint: Hint | ((table: T) => Hint);
  /** Turns back an action that is legal but misses the point, with the words to say. */
  objection?(action: string, after: T): string | null;
  /** Whether the step is done; without this, one action does it. */
  done?(after: T): boolean;
  /** The other seats' answer, played once the step is done. */
  replies?: readonly string[] | ((after: T) => readonly string[]);
}
