/** The player's progress as last heard, and the deeds that the server has yet to confirm. */

import { effect, signal, untracked } from "@preact/signals";
import { connection } from "../api/connection";
import { beforeStandingIn, isStandingIn } from "../api/dispatch";
import type { Deed, Training } from "../api/generated";
import { refusedWith } from "../api/http";
import { playerToken } from "../player/enrol";
import { whenPlayerLeaves } from "../player/identity";
import { messageOf, toast } from "../ui/messages";
import { stored } from "../ui/stored";
import { trainingApi } from "./api";
import { bringDeviceUpToDate, copyProgress } from "./offline";

const MOST_UNSENT = 2_000;
const DEEDS_A_REQUEST = 200;

export const progress = signal<Training | undefined>(undefined);

/** The server counts each once, so any tab may send them, any number of times. */
const unsent = stored<Deed[]>("deeds", 1, (found) => (Array.isArray(found) ? (found as Deed[]) : []));
let latest: Promise<unknown> = Promise.resolve();

whenPlayerLeaves(() => {
  unsent.update(() => []);
  progress.value = undefined;
});
addEventListener("online", () => void sendDeeds());
effect(() => {
  if (!connection.silent.value) untracked(() => unsent.peek().length > 0 && void sendDeeds());
});
beforeStandingIn(async (path) => {
  if (/^\/page\/(training|challenge)/.test(path)) await bringDeviceUpToDate(unsent.peek());
});

/** Requests go in turn, so that an old answer never replaces a newer one. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const done = latest.then(task);
  latest = done.catch(() => undefined);
  return done;
}

export function unsentDeeds(): readonly Deed[] {
  return unsent.value;
}

export function record(deed: Deed): void {
  unsent.update((old) => [...old, deed].slice(-MOST_UNSENT));
  void sendDeeds();
}

/** What can't be sent now stays, for the next call. */
export function sendDeeds(): Promise<void> {
  return inTurn(async () => {
    while (unsent.peek().length > 0 && !isStandingIn() && (await playerToken())) {
      const deeds = unsent.peek().slice(0, DEEDS_A_REQUEST);
      try {
        progress.value = await trainingApi.record(deeds);
      } catch (error) {
        if (refusedWith(error, "too_large", "damaged")) toast(messageOf(error), "problem");
        if (!refusedWith(error, "malformed")) break;
      }
      const sent = new Set(deeds.map((deed) => JSON.stringify(deed)));
      unsent.update((now) => now.filter((deed) => !sent.has(JSON.stringify(deed))));
    }
    if (!isStandingIn()) copyProgress();
    else if (unsent.peek().length > 0) progress.value = await trainingApi.overview().catch(() => progress.peek());
  });
}

export async function refreshProgress(): Promise<Training> {
  await sendDeeds();
  return inTurn(async () => (progress.value = await trainingApi.overview()));
}
