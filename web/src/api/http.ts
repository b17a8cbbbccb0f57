import { dispatch } from "./dispatch";
import { ApiError, parsed, unanswered } from "./errors";
import type { Call } from "./transports";

export { dispatch as requestText } from "./dispatch";
export { ApiError, refusedWith } from "./errors";
export { API, AS_PLAYER, type Call, PROMPT_MS } from "./transports";

export async function request<T>(path: string, call?: Call): Promise<T> {
  const answer = parsed(await dispatch(path, call));
  if (answer === undefined) throw unanswered();
  return answer as T;
}

/** Resolves after the time, or as soon as the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", finish);
  });
}

const RETRY_PAUSES_MS = [250, 750, 2000];

/** A few tries at a request that changes nothing. One that does goes through the outbox. */
export async function retrying<T>(attempt: () => Promise<T>): Promise<T> {
  for (const ms of RETRY_PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      await pause(ms);
    }
  }
  return attempt();
}

/** Unlike the rest of Web Crypto, `getRandomValues` works on plain http. */
export function randomHex(bytes = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}
