/** The two ways that a request can go: to the server, or to the module on this device. Both take and give the same. */

import { connection } from "./connection";
import { ApiError, refusal, unanswered } from "./errors";

/** Stands in for a token: the server takes the seat and the host's powers from this browser's cookie. */
export const AS_PLAYER = "cookie";
export const API = "/api/v1";
/** A server that can be reached answers a small request well within this. */
export const PROMPT_MS = 4_000;

export interface Call {
  /** Without one, the caller is a spectator and no player. With one, the cookie counts too. */
  token?: string;
  method?: "DELETE";
  /** Makes the call a POST: sent as it is if a Blob, else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
  timeoutMs?: number;
  /** For a request that either could carry out: it is for the device, or it is if the server doesn't answer. */
  local?: "always" | "offline";
}

/** A path under `/page` or `/pocket` is the page's own. Any other is taken to be under the public API. */
function written(path: string, { method, body }: Call): { path: string; method: string; body?: string | Blob } {
  return {
    path: /^\/(page|pocket)\//.test(path) ? path : API + path,
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
  };
}

export async function askServer(route: string, call: Call = {}): Promise<string> {
  const [{ token, signal, timeoutMs = 20_000 }, { path, method, body }] = [call, written(route, call)];
  const headers: Record<string, string> = {};
  if (token) headers["X-Player"] = AS_PLAYER;
  if (token && token !== AS_PLAYER) headers.Authorization = `Bearer ${token}`;
  if (typeof body === "string") headers["Content-Type"] = "application/json";

  // A phone that changes network leaves requests hanging rather than failing.
  const giveUp = new AbortController();
  const abort = (): void => giveUp.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  try {
    const response = await fetch(path, { method, headers, body, signal: giveUp.signal, cache: "no-store" });
    const text = await response.text();
    if (!response.ok) throw refusal(response.status, text);
    connection.heard();
    return text;
  } catch (error) {
    const failure = error instanceof ApiError ? error : unanswered();
    if (failure.code !== "offline") connection.heard();
    else if (!signal?.aborted) connection.unheard();
    throw failure;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** No answer gets lost here, so there is no time limit. A picture or a long answer comes as a Blob. */
export async function askDevice(route: string, call: Call = {}): Promise<string | Blob> {
  const question = { ...written(route, call), token: call.token, askedAt: Date.now() };
  const answer = await import("../pocket/pocket").then(({ ask }) => ask(question, call.signal)).catch(() => undefined);
  if (!answer) throw unanswered();
  if (answer.status !== 200) throw refusal(answer.status, await textOf(answer.body));
  return answer.body;
}

export const textOf = async (body: string | Blob): Promise<string> => (typeof body === "string" ? body : body.text());
