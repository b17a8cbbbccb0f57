import { tablePath } from "../api/client";
import { ApiError, request, retrying } from "../api/http";
import { playerToken } from "../player/enrol";
import { me } from "../player/me";
import { isLocal } from "../pocket/place";
import { isSecret, keyring, keysOf, remember, type Keys } from "./keyring";
import { visit } from "./seating";

let adopting: Promise<void> = Promise.resolve();

/**
 * Ties the seats and tables that this device holds by token to its player, making one if need be. It may stop
 * anywhere and is taken up the next time, since only `visit` drops a token, on seeing the player in its place.
 */
export function adoptSeats(): Promise<void> {
  return (adopting = adopting.then(adoptAll).catch(() => undefined));
}

async function adoptAll(): Promise<void> {
  const tried = new Set<string>();
  for (let next = nextDue(tried); next !== undefined; next = nextDue(tried)) {
    const id = next;
    tried.add(id);
    if (!(await retrying(() => adopt(id)))) return;
  }
}

const playerId = (): string => me.peek()?.player.id ?? "";

/** The table seen last comes first. Adopting one can bring its rematch to light. */
function nextDue(tried: ReadonlySet<string>): string | undefined {
  const isDue = ([id, { tokens, host, offeredTo }]: [string, Keys]): boolean =>
    !tried.has(id) && !isLocal(id) && offeredTo !== playerId() && [...tokens, host].some(isSecret);
  return Object.entries(keyring.peek())
    .filter(isDue)
    .sort(([, a], [, b]) => b.seenAt - a.seenAt)[0]?.[0];
}

/** False if there is no player to be had. */
async function adopt(id: string): Promise<boolean> {
  const seats = await visit(id).then(({ tokens }) => [...tokens.values()], unlessPassing);
  // A player has one seat at a table.
  const wanted = seats ? [...(seats.every(isSecret) ? seats.slice(0, 1) : []), keysOf(id)?.host].filter(isSecret) : [];
  if (wanted.length > 0) {
    if (!(await playerToken())) return false;
    for (const token of wanted) await request(`${tablePath(id)}/tie`, { token, body: {} }).catch(unlessPassing);
    await visit(id);
  }
  const keys = keysOf(id);
  if (keys) remember(id, keys.game, () => ({ offeredTo: playerId() }));
  return true;
}

/** A refusal is an outcome: the token stays as it is. */
function unlessPassing(error: unknown): undefined {
  if (!(error instanceof ApiError) || error.passing) throw error;
}
