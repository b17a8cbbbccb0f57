import { canStandIn, isStandingIn } from "../api/dispatch";
import { unanswered } from "../api/errors";
import type { Colour, GameKind, MyTable, Table, Wait } from "../api/generated";
import { ApiError, refusedWith } from "../api/http";
import { deviceApi } from "../device/api";
import { refreshMe, whoAmI } from "../player/me";
import { myTables } from "../player/tables";
import { IS_SITE, isLocal } from "../pocket/place";
import { isSecret, isTied, keyring, keysOf, type Keys } from "../session/keyring";
import { visit } from "../session/seating";
import { retireReplacedTables, spares } from "../session/spares";
import { fixtureName } from "../table/venue";
import { winnersOf } from "../session/teams";
import { messageOf } from "../ui/messages";
import { count, listed } from "../ui/words";

const UNLISTED = "Your games can’t be listed just now.";
const OFFLINE = "No connection. You can play on this device, and games on the server wait.";

const STANDINGS = ["wants-me", "going", "unreadable", "over"] as const;

const WAITS: Record<Wait, string> = {
  invitation: "You are challenged",
  rematch: "A rematch is ready",
  turn: "Your turn",
  "stand-in": "The computer has your seat",
  vote: "Your vote is needed",
  offer: "You are offered a draw",
  start: "Ready to start",
  pairing: "Your game is ready",
};

export interface Summary {
  id: string;
  kind: GameKind;
  standing: (typeof STANDINGS)[number];
  /** "with Ana and Bo", and "Your turn". */
  company: string;
  state: string;
  /** The event that made the table, and its round. */
  occasion?: string;
  colour?: Colour;
  rated?: boolean;
  /** The player has it, so it can leave the list without anything being lost. */
  tied?: boolean;
  /** Ms since 1970. */
  at: number;
}

export interface Listed {
  games: Summary[];
  /** Why the server's games are missing. */
  problem?: string;
}

/** The device's own games show even while the server's can't. */
export async function loadSummaries(most: number): Promise<Listed> {
  let problem: string | undefined;
  const missing = (error: unknown): Summary[] => {
    problem = refusedWith(error, "offline") && canStandIn() ? OFFLINE : `${UNLISTED} ${messageOf(error)}`;
    return [];
  };
  const spared = (error: unknown): Summary[] => [...missing(error), ...(isStandingIn() ? ofSpares() : [])];
  const onDevice = deviceApi.tables().then((tables) => tables.map(ofLocal), missing);
  const games = (await Promise.all([onDevice, IS_SITE ? [] : onServer(most).catch(spared)])).flat();
  games.sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) || b.at - a.at);
  return { games, problem };
}

/** The server's games that could go on here. */
function ofSpares(): Summary[] {
  return Object.entries(spares.peek()).flatMap(([id, spare]): Summary[] =>
    spare && !spare.successor
      ? [
          {
            id,
            kind: spare.game,
            at: spare.at,
            standing: "going",
            company: "on the server",
            state: "Can go on here",
            tied: true,
          },
        ]
      : [],
  );
}

function ofLocal(table: MyTable): Summary {
  const mine = table.seats.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
  return { ...summarise(table, mine), at: Date.parse(table.changed_at ?? "") || 0 };
}

/** At least the first `most` of the player's tables and of those that this device holds by token alone. */
async function onServer(most: number): Promise<Summary[]> {
  // Read first, so that a table being tied just now is on one list or the other.
  const untied = Object.entries(keyring.peek()).filter(([id, keys]) => !isTied(keys) && !isLocal(id));
  const tables = await listedForPlayer(most);
  const byToken = untied
    .filter(([id]) => !tables.some((table) => table.id === id))
    .sort(([, a], [, b]) => b.seenAt - a.seenAt);
  const wanted = [
    ...byToken.filter(([, keys]) => !keys.over),
    ...byToken.filter(([, keys]) => keys.over).slice(0, most),
  ];
  return Promise.all([...tables.map(ofPlayer), ...wanted.map(([id, keys]) => ofDevice(id, keys))]);
}

async function listedForPlayer(most: number): Promise<MyTable[]> {
  try {
    const player = await whoAmI();
    if (isStandingIn()) throw unanswered();
    if (player) await retireReplacedTables();
    return player ? await myTables(most) : [];
  } catch (error) {
    if (!refusedWith(error, "unauthorized") || (await refreshMe())) throw error;
    return [];
  }
}

async function ofPlayer(table: MyTable): Promise<Summary> {
  const keys = keysOf(table.id);
  // The server's list knows nothing of the other people on this device.
  const shared = keys?.tokens.some(isSecret) ? await visit(table.id).catch(() => undefined) : undefined;
  const mine = shared ? [...shared.tokens.keys()] : [table.seat].filter((seat) => seat !== null);
  const at = table.changed_at ? Date.parse(table.changed_at) : (keys?.seenAt ?? 0);
  return { ...summarise(table, mine), tied: true, at };
}

async function ofDevice(id: string, { game: kind, seenAt: at, followed }: Keys): Promise<Summary> {
  try {
    const { table, tokens } = await visit(id);
    const offered = table.rematch !== null && tokens.size > 0 && !followed && !keysOf(table.rematch);
    const outline = {
      ...table,
      winners: winnersOf(table),
      code: table.outcome?.code ?? null,
      reason: offered ? ("rematch" as const) : null,
    };
    return { ...summarise(outline, [...tokens.keys()]), at };
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing) throw error;
    // Its keys stay: the program may just be running on another data folder.
    const state = error.code === "not_found" ? "Not on this server" : "Can’t be opened";
    return { id, kind, at, standing: "unreadable", company: "", state };
  }
}

type Outline = Pick<
  MyTable,
  "id" | "game" | "status" | "rated" | "waiting_for" | "winners" | "code" | "reason" | "venue"
> & {
  seats: (MyTable["seats"][number] & Partial<Pick<Table["seats"][number], "standing_in">>)[];
};

function summarise(table: Outline, mine: number[]): Omit<Summary, "at"> {
  const { id, game, seats, status, rated, waiting_for, venue } = table;
  const reason = table.reason ?? (waiting_for.some((seat) => mine.includes(seat)) ? "turn" : null);
  return {
    id,
    kind: game,
    rated,
    company: companyOf(seats, mine),
    occasion: venue?.fixture ? fixtureName(game, venue.fixture) : undefined,
    colour: seats[mine[0] ?? -1]?.colour,
    standing: reason ? "wants-me" : status === "over" ? "over" : "going",
    state: reason ? WAITS[reason] : stateOf(table, mine),
  };
}

function companyOf(seats: Outline["seats"], mine: number[]): string {
  const others = seats.filter((seat, index) => !mine.includes(index) && seat.kind !== "open");
  const friends = others.filter((seat) => seat.kind === "human" || seat.standing_in).map(({ name }) => name);
  if (friends.length > 0) return `with ${listed(friends)}`;
  if (mine.length > 1) return "on this device";
  if (others.length + mine.length < seats.length) return "with friends";
  return `against ${others.length === 1 ? "the computer" : count(others.length, "computer")}`;
}

function stateOf({ id, seats, status, waiting_for, winners, code, venue }: Outline, mine: number[]): string {
  const name = (seat: number): string => seats[seat]?.name ?? "";
  if (status === "over") {
    if (code === "challenge") return `Daily challenge: goal ${winners.length > 0 ? "reached" : "missed"}`;
    if (code === "called-off") return "Called off";
    if (winners.length === 0) return code === "forfeit" ? "No result" : "Drawn";
    return mine.length === 1 && winners.includes(mine[0] ?? -1) ? "You won" : `${listed(winners.map(name))} won`;
  }
  if (waiting_for.length > 0) return `${listed(waiting_for.map(name))} to play`;
  if (venue?.fixture && status === "lobby") return "Waiting for the players";
  const expecting = keysOf(id)?.expecting;
  if (expecting && seats.some(({ kind }) => kind === "open")) return "Declined";
  if (status === "paused") return "Paused";
  return expecting ? "Not yet accepted" : "Not yet started";
}
