/** The module, as the page asks it. Searches have workers of their own, so that a move never waits behind one. */

import { isVolatile } from "./database";
import { Lane } from "./lane";
import { isOutdated, openDatabase } from "./open";
import { ROOT } from "./place";
import type { Answer, Question } from "./protocol";

const SEARCHES =
  /^\/page\/(review|study\/(lines|review)|training\/(judge|look-back|drills\/|ballots\/)|challenge\/results)|\/(hint|think)$/;

let lanes: Promise<Record<"quick" | "search" | "spare", Lane>> | undefined;

async function makeLanes(): NonNullable<typeof lanes> {
  // Safari sometimes fails the first try.
  const volatile = await openDatabase()
    .catch(() => openDatabase())
    .then(
      (database) => (database.close(), false),
      (error: unknown) => !isOutdated(error),
    );
  isVolatile.value = volatile;
  const lane = (): Lane => new Lane({ root: ROOT, volatile });
  const quick = lane();
  // Workers share nothing but the database.
  return volatile ? { quick, search: quick, spare: quick } : { quick, search: lane(), spare: lane() };
}

export async function ask(question: Question, signal?: AbortSignal): Promise<Answer> {
  const { quick, search, spare } = await (lanes ??= makeLanes());
  // A search can't be called off, and analysis moves on with every step through a game.
  const searcher = search.isHeldUp && !spare.isHeldUp ? spare : search;
  const answer = (SEARCHES.test(question.path) ? searcher : quick).ask(question, signal);
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error("Nobody waits for the answer."));
    signal?.addEventListener("abort", giveUp);
    void answer.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}
