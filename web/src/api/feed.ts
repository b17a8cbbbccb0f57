import { joiningBursts } from "./bursts";
import { api, tablePath } from "./client";
import type { ClientMessage, Hello, ServerMessage, Table } from "./generated";
import { API, pause } from "./http";

export interface Follower {
  readonly id: string;
  /** Whom to listen as, and the last version held. Asked afresh for each connection. */
  hello(): Hello;
  /** Reads the table over HTTP, which is where refusals show. */
  catchUp(): Promise<void>;
  receive(table: Table): Promise<void>;
  lost(error: unknown): void;
}

const PING_MS = 10_000;
const OPENING_MS = 5_000;
const POLLING_MS = 60_000;
const LONGEST_PAUSE_MS = 4_000;

/** Follows a table until `stop`: over the WebSocket, or with `after` where that is blocked. */
export async function follow(follower: Follower, stop: AbortSignal): Promise<void> {
  let connection = new AbortController();
  // A page that slept can't know whether its connection lived, so it makes a new one at once.
  const reconnect = (): void => connection.abort();
  for (const sign of ["online", "offline", "pageshow"]) addEventListener(sign, reconnect, { signal: stop });
  document.addEventListener("visibilitychange", () => document.hidden || reconnect(), { signal: stop });
  stop.addEventListener("abort", reconnect);

  for (let failures = 0, behind = false; !stop.aborted;) {
    connection = new AbortController();
    const { signal } = connection;
    try {
      if (behind) await follower.catchUp();
      failures = 0;
      const worked = await listen(follower.id, follower.hello(), signal, (table) => follower.receive(table));
      if (!worked) await poll(follower, signal);
      // A spell of polling that ran its course has missed nothing.
      behind = worked || signal.aborted;
    } catch (error) {
      if (!signal.aborted) follower.lost(error);
      failures += 1;
      behind = true;
    }
    await pause(Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS), signal);
  }
}

async function poll(follower: Follower, signal: AbortSignal): Promise<void> {
  for (const until = Date.now() + POLLING_MS; Date.now() < until && !signal.aborted;) {
    const { token, after = 0 } = follower.hello();
    await follower.receive(await api.awaitChange(follower.id, token, after, signal));
  }
}

/** Resolves when the socket has closed or gone silent, with whether it ever worked. */
export function listen(
  id: string,
  hello: Hello,
  signal: AbortSignal,
  receive: (table: Table) => Promise<void>,
): Promise<boolean> {
  if (signal.aborted) return Promise.resolve(true);
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${API}${tablePath(id)}/ws`);
    const send = (message: Hello | ClientMessage): void => socket.send(JSON.stringify(message));
    const deliver = joiningBursts((table) => void receive(table).catch(close));
    let worked = false;
    let timer = setTimeout(close, OPENING_MS);
    function close(): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", close);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve(worked);
    }
    function ping(): void {
      timer = setTimeout(close, PING_MS);
      send({ type: "ping" });
    }
    signal.addEventListener("abort", close);
    socket.onopen = () => send(hello);
    socket.onclose = close;
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "error") return close();
      worked = true;
      clearTimeout(timer);
      timer = setTimeout(ping, PING_MS);
      if (message.type === "table") deliver(message);
    };
  });
}
