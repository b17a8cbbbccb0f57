import { CHANNEL } from "../pocket/protocol";
import { tablePath } from "./client";
import type { Follower } from "./feed";
import type { NextDuty } from "./generated";
import { pause, request } from "./http";

const IDLE_MS = 60_000;
const RETRY_MS = 3_000;

/** Follows a table on this device until `stop`. No server runs its computers and its clock, so this does. */
export async function followLocal(follower: Follower, stop: AbortSignal): Promise<void> {
  const ask = <T>(duty: string): Promise<T> => request(`/pocket${tablePath(follower.id)}/${duty}`, { body: {} });
  let [news, behind] = [new AbortController(), true];
  const wake = (): void => {
    behind = true;
    news.abort();
  };
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === follower.id && wake();
  // A tab that slept has heard nothing.
  document.addEventListener("visibilitychange", wake, { signal: stop });
  stop.addEventListener("abort", wake);
  // The computer has nothing to play yet, but gets ready while the person thinks.
  if (follower.hasComputers()) ask("think").catch(() => undefined);

  while (!stop.aborted) {
    news = new AbortController();
    let waitMs: number;
    try {
      const { think, again_ms } = await ask<NextDuty>("duty");
      const thinking = think ? ask("think") : undefined;
      const wasBehind = behind;
      behind = false;
      await Promise.all([thinking, wasBehind && follower.catchUp({}, false)]);
      behind ||= think;
      waitMs = think ? 0 : (again_ms ?? IDLE_MS);
    } catch (error) {
      follower.failed(error);
      waitMs = RETRY_MS;
    }
    // A hidden tab's timers wait a second at least.
    if (waitMs > 0) await pause(waitMs, news.signal);
  }
  channel.close();
}
