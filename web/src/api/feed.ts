import { api } from "./client";
import { connection } from "./connection";
import type { Hello, Table } from "./generated";
import { pause, type Call } from "./http";
import { patienceAfter, pauseAfter } from "./insist";
import { listen, QUIET_MS } from "./socket";

export interface Follower {
  readonly id: string;
  /** Whom to listen as, and the last version held. Asked afresh for each connection. */
  hello(): Hello;
  hasComputers(): boolean;
  /** Reads the table over HTTP, which is where refusals show. */
  catchUp(call: Call, afterAbsence: boolean): Promise<void>;
  receive(table: Table): Promise<void>;
  failed(error: unknown): void;
}

const POLLING_MS = 60_000;

/** Follows a table until `stop`: over the WebSocket, or with `after` where that is blocked. */
export async function follow(follower: Follower, stop: AbortSignal): Promise<void> {
  let attempt = new AbortController();
  // A page that slept can't know whether its connection lived, so it makes a new one at once.
  const reconnect = (): void => attempt.abort();
  for (const sign of ["online", "offline", "pageshow"]) addEventListener(sign, reconnect, { signal: stop });
  document.addEventListener("visibilitychange", () => document.hidden || reconnect(), { signal: stop });
  stop.addEventListener("abort", reconnect);

  for (let failures = 0, behind = false; !stop.aborted;) {
    attempt = new AbortController();
    const { signal } = attempt;
    if (failures > 0) connection.regained.addEventListener("abort", reconnect, { signal });
    try {
      if (behind) await follower.catchUp({ signal, timeoutMs: patienceAfter(failures) }, true);
      failures = 0;
      const worked = await listen(follower.id, follower.hello(), signal, (table) => follower.receive(table));
      if (!worked) await Promise.race([poll(follower, signal), probe(follower, signal)]);
      // A spell of polling that ran its course has missed nothing.
      behind = worked || signal.aborted;
    } catch (error) {
      if (!signal.aborted) follower.failed(error);
      failures += 1;
      behind = true;
    }
    await pause(pauseAfter(failures), signal);
    attempt.abort();
  }
}

async function poll(follower: Follower, signal: AbortSignal): Promise<void> {
  for (const until = Date.now() + POLLING_MS; Date.now() < until && !signal.aborted;) {
    const { token, after = 0 } = follower.hello();
    // A poll says once whether anyone is looking, so it is asked afresh when that changes.
    const asked = new AbortController();
    const end = (): void => asked.abort();
    signal.addEventListener("abort", end, { signal: asked.signal });
    document.addEventListener("visibilitychange", end, { signal: asked.signal });
    try {
      await follower.receive(await api.awaitChange(follower.id, token, after, document.hidden, asked.signal));
    } catch (error) {
      if (!asked.signal.aborted) throw error;
    } finally {
      end();
    }
  }
}

/** A poll that waits looks just like one that is lost, and neither tells who has come or gone. */
async function probe(follower: Follower, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await follower.catchUp({ signal, timeoutMs: patienceAfter(0) }, false);
    await pause(QUIET_MS, signal);
  }
}
