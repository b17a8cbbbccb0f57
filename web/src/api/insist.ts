import { connection } from "./connection";
import { ApiError, pause, PROMPT_MS, refusedWith, request, type Call } from "./http";

const LONGEST_TRY_MS = 12_000;
const LONGEST_PAUSE_MS = 4_000;
const HASTY_TRIES = 3;

export const pauseAfter = (failures: number): number => Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS);

/** Each try waits longer than the last, so that a slow connection gets through in the end. */
export const patienceAfter = (failures: number): number => Math.min(PROMPT_MS * (failures + 1), LONGEST_TRY_MS);

/** Repeats a request, which must be safe to repeat, until the server has either carried it out or refused it. */
export async function insist<T>(path: string, call: Pick<Call, "token" | "method" | "body" | "local">): Promise<T> {
  const ticket = {};
  try {
    for (let failures = 0, mayHaveArrived = false; ; failures++) {
      const { regained } = connection;
      try {
        // A try that began in a silence is probably stuck in it.
        const signal = failures > 0 ? regained : undefined;
        return await request<T>(path, { ...call, signal, timeoutMs: patienceAfter(failures) });
      } catch (error) {
        if (!(error instanceof ApiError && error.passing)) throw error;
        // "Too fast" says nothing of an earlier try, but by itself it is an outcome.
        mayHaveArrived ||= !refusedWith(error, "too_fast");
        if (!mayHaveArrived && failures === HASTY_TRIES) throw error;
        connection.hold(ticket, refusedWith(error, "offline") ? null : error.message);
      }
      await pause(pauseAfter(failures), regained);
    }
  } finally {
    connection.release(ticket);
  }
}
