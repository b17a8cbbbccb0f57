/**
 * A game on the server with nobody elsewhere needn't wait for a connection. At each of its person's turns this device
 * fetches a spare, which is a copy that it can play on by itself.
 */

import { effect, untracked } from "@preact/signals";
import { api, tablePath } from "../api/client";
import { canStandIn } from "../api/dispatch";
import type { GameKind } from "../api/generated";
import { ApiError, AS_PLAYER, request } from "../api/http";
import { whenPlayerLeaves } from "../player/identity";
import { hideTable } from "../player/tables";
import { isRecord, stored } from "../ui/stored";
import { keysOf } from "./keyring";
import type { LiveSession } from "./live";
import { withdrawLetters } from "./outbox";

const MOST_SPARES = 4;

export interface Spare {
  game: GameKind;
  /** The log of a new table, which only the module reads. */
  row: string;
  /** Ms since 1970. */
  at: number;
  /** The local table that it became, and the last version of the server's that was seen here by then. */
  successor?: { id: string; after: number; isSettled?: boolean };
}

export const spares = stored("spares", 1, (found) => {
  const entries = Object.entries(isRecord(found) ? found : {});
  return Object.fromEntries(entries.filter(([, it]) => isRecord(it) && typeof it.row === "string")) as Partial<
    Record<string, Spare>
  >;
});

whenPlayerLeaves(() => spares.update(() => ({})));

function keep(id: string, spare?: Spare): void {
  spares.update((all) => {
    const others = Object.entries(all).filter(([other]) => other !== id);
    return Object.fromEntries(spare ? [...others.slice(1 - MOST_SPARES), [id, spare]] : others);
  });
}

export function keepSpare(session: LiveSession, stop: AbortSignal): void {
  const { id } = session;
  let askedAt = -1;
  const renew = async (game: GameKind, version: number): Promise<void> => {
    askedAt = version;
    const row = await request<string | null>(`/page${tablePath(id)}/spare`, { token: session.tokenOf(), signal: stop });
    if (row !== null && askedAt === version && !spares.peek()[id]?.successor) keep(id, { game, row, at: Date.now() });
  };
  const end = effect(() => {
    const { game, version, seat, to_act, outcome, rated } = session.table.value;
    const isAlone = !session.hasGuests && !outcome && !rated && !session.isLocal;
    untracked(() => {
      const { events } = session.table.peek();
      const isTurnUnderWay =
        askedAt >= 0 && events?.every((event) => event.seat === seat && event.action !== "takeback");
      if (!isAlone && spares.peek()[id]) keep(id);
      else if (isAlone && canStandIn() && seat === to_act && version !== askedAt && !isTurnUnderWay)
        renew(game, version).catch(() => undefined);
    });
  });
  stop.addEventListener("abort", end);
}

/** Makes the spare a table on this device, and gives its id. A second tab gets the same one. */
export async function takeUpSpare(id: string, spare: Spare): Promise<string> {
  const table = await request<string>("/pocket/spares", { body: new Blob([spare.row]) });
  withdrawLetters(id);
  keep(id, { ...spare, successor: spare.successor ?? { id: table, after: keysOf(id)?.seen ?? 0 } });
  return table;
}

/** For when the server answers again. A table that went on here leaves the list, unless someone played on there too. */
export async function retireReplacedTables(): Promise<void> {
  for (const [id, spare] of Object.entries(spares.peek())) {
    if (!spare?.successor || spare.successor.isSettled) continue;
    try {
      const { events = [], seats } = await api.read(id, AS_PLAYER, spare.successor.after);
      if (events.every(({ seat, cause }) => cause || seats[seat ?? -1]?.kind !== "human")) await hideTable(id);
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) throw error;
    }
    keep(id, { ...spare, successor: { ...spare.successor, isSettled: true } });
  }
}
