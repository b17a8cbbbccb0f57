import { api } from "../api/client";
import { isStandingIn } from "../api/dispatch";
import type { NewTable, Table } from "../api/generated";
import { AS_PLAYER, type Call, refusedWith, retrying } from "../api/http";
import { FACTS } from "../games/facts";
import { playerToken } from "../player/enrol";
import { askToPersist, deviceSettings } from "../pocket/database";
import { isLocal, localToken } from "../pocket/place";
import { isSecret, keysOf, remember } from "./keyring";
import { send } from "./requests";

const NEEDS_CONNECTION =
  "There is no connection, and that game needs the server: it has friends elsewhere, a rating, a club or an uploaded map.";

/** This device's tokens at one table, by seat. */
export type Tokens = ReadonlyMap<number, string>;

/** Asks which seat each token holds. One that the server has withdrawn holds none. */
export async function findSeats(id: string): Promise<Tokens> {
  return (await visit(id)).tokens;
}

/** The seats held here, by the player or by token, with the table as the player sees it. */
export async function visit(id: string): Promise<{ table: Table; tokens: Tokens }> {
  if (isLocal(id)) return visitLocal(id);
  const secrets = (keysOf(id)?.tokens ?? []).filter(isSecret);
  const [asPlayer, ...views] = await Promise.all([
    api.read(id, AS_PLAYER),
    ...secrets.map((token) => readAs(id, token)),
  ]);
  const tokens = new Map<number, string>();
  for (const [index, token] of secrets.entries()) {
    const seat = views[index]?.seat ?? null;
    if (seat !== null) tokens.set(seat, token);
  }
  if (asPlayer.seat !== null || asPlayer.may.manage) notePlayer(asPlayer, tokens.get(asPlayer.seat ?? -1));
  if (asPlayer.seat !== null) tokens.set(asPlayer.seat, AS_PLAYER);
  return { table: asPlayer, tokens: new Map([...tokens].sort(([a], [b]) => a - b)) };
}

/** Every person's seat at a local table is this device's, even if the game was imported or its keys are lost. */
async function visitLocal(id: string): Promise<{ table: Table; tokens: Tokens }> {
  const table = await api.read(id, AS_PLAYER);
  notePlayer(table, undefined);
  const held = table.seats.flatMap(({ kind, standing_in }, seat): [number, string][] =>
    kind === "human" || standing_in ? [[seat, seat === table.seat ? AS_PLAYER : localToken(seat)]] : [],
  );
  return { table, tokens: new Map(held) };
}

async function readAs(id: string, token: string): Promise<Table | undefined> {
  try {
    return await api.read(id, token);
  } catch (error) {
    if (refusedWith(error, "unauthorized", "forbidden")) return undefined;
    throw error;
  }
}

/** The server has just shown what the cookie holds at a table, so the tokens for the same can go. */
function notePlayer(table: Table, replaced: string | undefined): void {
  const { id, game, seat, seats, may, rematch } = table;
  const keys = keysOf(id);
  // A rematch made before the tie knows only the tokens.
  if (rematch && keys && [...keys.tokens, keys.host].some(isSecret)) carryKeys(table, rematch);
  remember(id, game, (old) => ({
    tokens: seat === null ? old.tokens : [...new Set([AS_PLAYER, ...old.tokens])].filter((token) => token !== replaced),
    host: may.manage ? AS_PLAYER : old.host,
    expecting: seats.some(({ invited, kind }) => invited || (old.expecting && kind === "open")),
  }));
}

/** Keeps the seed's hash, and only then adds randomness for each seat here that hasn't yet. */
export async function contribute(table: Table, tokens: Tokens): Promise<void> {
  const { id, game, seed_hash: seedHash } = table;
  if (!seedHash || table.outcome || tokens.size === 0) return;
  remember(id, game, (old) => ({ seedHash: old.seedHash ?? seedHash }));
  for (const [seat, token] of tokens) {
    // It would count as accepting.
    if (table.seats[seat]?.invited) continue;
    // Another tab may have been quicker. Either way the game can go on.
    if (!table.seats[seat]?.contribution) await send.contribute(table, token).catch(() => undefined);
  }
}

/** Starts a table that waits for nobody elsewhere, once this device's randomness is in. */
async function startIfAllHere(id: string): Promise<void> {
  const { table, tokens } = await retrying(() => visit(id));
  if (table.status !== "lobby" || table.seats.some(({ kind }, seat) => kind !== "bot" && !tokens.has(seat))) return;
  await contribute(table, tokens);
  await send.command(table, keysOf(id)?.host ?? [...tokens.values()][0], "start", {});
}

/** Makes a table and keeps its secrets. Returns its address. */
export async function openTable(wanted: NewTable): Promise<string> {
  const challenges = wanted.seats.some((seat) => seat.startsWith("player:"));
  const lobby = FACTS[wanted.game].hasDice || challenges || wanted.seats.includes("open");
  const make = async (): Promise<string> => {
    const local = placeFor(wanted);
    if (!local && isStandingIn()) throw new Error(NEEDS_CONNECTION);
    const token = local === "always" ? AS_PLAYER : await playerToken(challenges || wanted.rated);
    return (await send.create({ ...wanted, lobby }, token, local)).id;
  };
  return enterNewTable(make, lobby);
}

/** A game can be local if it needs nothing of the server's: other people, a rating, a club or an uploaded map. */
function placeFor({ seats, rated, club, options }: NewTable): Call["local"] {
  const isAllHere = seats.every((seat) => seat === "me" || seat.startsWith("bot:"));
  if (!isAllHere || rated || club || String(options?.map).startsWith("upload-")) return undefined;
  return deviceSettings.peek().keepHere ? "always" : "offline";
}

/** Has a table made, and starts it if it waits for nobody. `make` gives its id, and this its address. */
export async function enterNewTable(make: () => Promise<string>, lobby = true): Promise<string> {
  const askedAt = location.href;
  const id = await make();
  if (isLocal(id) && !deviceSettings.peek().askedToPersist) void askToPersist();
  // Should this fail, the lobby shows with its own Start button.
  if (lobby) await startIfAllHere(id).catch(() => undefined);
  if (location.href !== askedAt) throw new Error("The table that you asked for is ready. It is listed at home.");
  return tableAddress(id);
}

/** The same tokens hold at a table's rematch. The player's part there is for the server to say. */
function carryKeys(old: Table, id: string): void {
  const keys = keysOf(old.id);
  if (!keys || keys.followed) return;
  remember(id, old.game, ({ tokens, host }) => ({
    tokens: [...new Set([...tokens, ...keys.tokens.filter(isSecret)])],
    host: host ?? [keys.host].find(isSecret),
    invite: keys.invite,
    rematch: true,
  }));
  remember(old.id, old.game, () => ({ followed: true }));
}

/** Takes this device's seats at a table's rematch. Returns its address. */
export async function enterRematch(old: Table, id: string): Promise<string> {
  carryKeys(old, id);
  // Should this fail, the table shows with its own Accept and Start buttons.
  await comeToRematch(id).catch(() => undefined);
  return tableAddress(id);
}

async function comeToRematch(id: string): Promise<void> {
  const { table } = await retrying(() => visit(id));
  if (table.seats[table.seat ?? -1]?.invited) await send.command(table, AS_PLAYER, "accept", {});
  await startIfAllHere(id);
}

export function tableAddress(id: string): string {
  return `/t/${id}`;
}
