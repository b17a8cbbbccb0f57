import type { Created, GameKind, Seated } from "../api/generated";
import { type Call, randomHex } from "../api/http";
import { insist } from "../api/insist";
import { isRecord, stored } from "../ui/stored";
import { addToken, remember } from "./keyring";

/** A request that changes something. Its body holds the key or the version that makes it safe to repeat. */
export interface Letter {
  /** Letters to one table go in order. Empty for a table yet to be made. */
  table: string;
  game: GameKind;
  path: string;
  token?: string;
  body: Record<string, unknown>;
  local?: Call["local"];
  /** What this device has to keep once it is accepted. */
  brings?: "table" | "seat" | "randomness";
}

type Posted = Letter & { postedAt: number };

/** A page that opens later than this drops a letter, as a surprise by then, unless it may have brought secrets. */
const FRESH_MS = 10 * 60_000;
const SECRETS_MS = 7 * 24 * 3_600_000;

export function reviveLetters(found: unknown): Record<string, Posted> {
  const sound = ([, letter]: [string, unknown]): boolean =>
    isRecord(letter) && typeof letter.table === "string" && typeof letter.path === "string" && isRecord(letter.body);
  return Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(sound)) as Record<string, Posted>;
}

const letters = stored("outbox", 1, reviveLetters);
const queues = new Map<string, Promise<unknown>>();

/**
 * Sends a letter until its outcome is known, through a reload too, and gives the answer or throws the refusal.
 * While a letter on the same `subject` is under way from any tab, that one is sent in its place.
 */
export function post<T>(letter: Letter, subject = randomHex()): Promise<T> {
  const fresh = { ...letter, postedAt: Date.now() };
  letters.update((all) => ({ ...all, [subject]: all[subject] ?? fresh }));
  return deliver(subject, letters.peek()[subject] ?? fresh);
}

/** Takes up what an earlier page left unsettled. */
export function resumeOutbox(refused: (error: unknown) => void): void {
  for (const [subject, letter] of Object.entries(letters.peek())) {
    if (Date.now() - letter.postedAt < (letter.brings ? SECRETS_MS : FRESH_MS)) deliver(subject, letter).catch(refused);
    else discard(subject);
  }
}

/** Resolves once every letter so far to a table has its outcome. */
export async function delivered(table: string): Promise<void> {
  await queues.get(table);
}

/** No later page takes up what was being sent to a table. */
export function withdrawLetters(table: string): void {
  letters.update((all) => Object.fromEntries(Object.entries(all).filter(([, letter]) => letter.table !== table)));
}

function deliver<T>(subject: string, letter: Letter): Promise<T> {
  // One new table mustn't wait for another, which may need a server that this one doesn't.
  const queue = letter.table || subject;
  const outcome = delivered(queue)
    .then(() => insist<T>(letter.path, letter))
    .then((answer) => {
      keep(letter, answer);
      return answer;
    })
    .finally(() => discard(subject));
  queues.set(queue, Promise.allSettled([outcome]));
  return outcome;
}

function discard(subject: string): void {
  letters.update((all) => Object.fromEntries(Object.entries(all).filter(([other]) => other !== subject)));
}

function keep({ table, game, body, brings }: Letter, answer: unknown): void {
  if (brings === "table") {
    const { id, tokens, host, invite } = answer as Created;
    remember(id, game, () => ({ tokens: tokens.filter((token) => token !== null), host, invite }));
  } else if (brings === "seat") {
    addToken(table, game, (answer as Seated).token);
    remember(table, game, (old) => ({ invite: typeof body.invite === "string" ? body.invite : old.invite }));
  } else if (brings === "randomness") {
    remember(table, game, (old) => ({ contributions: [...new Set(old.contributions).add(String(body.randomness))] }));
  }
}
