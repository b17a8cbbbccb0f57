/** Which transport a request takes. */

import { effect, untracked } from "@preact/signals";
import { IS_SITE, isLocal } from "../pocket/place";
import { connection } from "./connection";
import { refusedWith, unanswered } from "./errors";
import { askDevice, askServer, type Call, PROMPT_MS, textOf } from "./transports";

const PROBE_MS = 3_000;
const OF_A_TABLE = /^\/(?:tables|page\/challenge\/results)\/([^/?]+)/;

/** The device answers these as a server would, and they change nothing that the server keeps. */
const EITHER = [
  /^\/page\/(practice|odds|openings|verify|replay|review|study)\b/,
  /^\/page\/training(?!\/(deeds|copy|look-back))/,
  /^\/page\/(maps$|challenge(\?|\/today))/,
  /^\/maps\//,
];
/** A file opens with no connection, but the library that would keep it is the server's. */
const AS_VISITOR = /^\/page\/library\/(files|collections\/\w+\/)/;

const preparations: ((path: string) => Promise<void>)[] = [];
let probing: Promise<boolean> | undefined;

/** A page from a server has the module at hand once the service worker keeps its files. */
export const canStandIn = (): boolean =>
  !IS_SITE &&
  typeof navigator !== "undefined" &&
  "serviceWorker" in navigator &&
  navigator.serviceWorker.controller !== null;

/** The server isn't answering, and the device does what it can in its place. */
export const isStandingIn = (): boolean => canStandIn() && (connection.silent.peek() || !navigator.onLine);

/** `prepare` brings the device up to date before it answers in the server's place. */
export function beforeStandingIn(prepare: (path: string) => Promise<void>): void {
  preparations.push(prepare);
}

export async function dispatch(path: string, call: Call = {}): Promise<string> {
  const isOwn = path.startsWith("/pocket/") || isLocal(OF_A_TABLE.exec(path)?.[1] ?? "");
  if (IS_SITE || isOwn || call.local === "always") return textOf(await askDevice(path, call));
  const isEither = call.local === "offline" || [...EITHER, AS_VISITOR].some((route) => route.test(path));
  if (!isEither || !canStandIn()) return askServer(path, call);

  if (!isStandingIn()) {
    try {
      return await askUntilSilent(path, call);
    } catch (error) {
      // One lost answer is no outage: the request may have been carried out, and its repeat belongs there too.
      if (!refusedWith(error, "offline") || call.signal?.aborted || (await serverAnswers())) throw error;
    }
  }
  try {
    for (const prepare of preparations) await prepare(path);
    return await textOf(await askDevice(path, AS_VISITOR.test(path) ? { ...call, token: undefined } : call));
  } catch (error) {
    // The server may well have it.
    throw refusedWith(error, "not_found", "unavailable") ? unanswered() : error;
  }
}

/** It needn't wait out its own time once another request has found the server gone. */
async function askUntilSilent(path: string, call: Call): Promise<string> {
  const giveUp = new AbortController();
  const stop = effect(() => {
    if (connection.silent.value) giveUp.abort();
  });
  call.signal?.addEventListener("abort", () => giveUp.abort(), { signal: giveUp.signal });
  if (call.signal?.aborted) giveUp.abort();
  try {
    return await askServer(path, { ...call, signal: giveUp.signal });
  } finally {
    stop();
    giveUp.abort();
  }
}

/** While the device stands in, nothing else may ask the server, and so find that it is back. */
export function watchForServer(): void {
  effect(() => {
    if (!connection.silent.value) return undefined;
    const probe = (): unknown => canStandIn() && !document.hidden && serverAnswers();
    const timer = setInterval(probe, PROBE_MS);
    untracked(probe);
    return () => clearInterval(timer);
  });
}

function serverAnswers(): Promise<boolean> {
  return (probing ??= askServer("/page/me", { timeoutMs: PROMPT_MS })
    .then(
      () => true,
      (error: unknown) => !refusedWith(error, "offline"),
    )
    .finally(() => (probing = undefined)));
}
