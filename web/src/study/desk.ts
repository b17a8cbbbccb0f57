/** Which study is where: each has an address of its own, so opening one never replaces another. */

import type { OpenedGame } from "../api/generated";
import { randomHex } from "../api/http";
import { OPENING } from "../checkers/board/notation";
import { address, navigate } from "../ui/router";
import { studyApi } from "./api";
import { digest, isInLibrary } from "./library/ledger";
import { reviveFirstVersion, reviveWork, workOn, type View, type Work } from "./records";
import * as storage from "./storage";
import { Study } from "./study";

const FIRST_VERSION_KEY = "crownfield.study.v1";
const TABLE = "table-";

/** This tab's studies, which last as long as it does whatever storage refuses. */
const opened = new Map<string, Study>();

addEventListener("beforeunload", (event) => {
  if (
    [...opened.values()].some(
      ({ id, work }) => work.worked && !isInLibrary(id, work) && storage.refusalOf(id, ["work"]),
    )
  )
    event.preventDefault();
});

export const idOfTable = (table: string): string => TABLE + table;

export const idInCollection = (collection: string, number: number): string => `${collection}-${number}`;

export function gameOfCollection(id: string): { collection: string; number: string } | undefined {
  const [, collection, number] = /^([0-9a-f]{16})-(\d+)$/.exec(id) ?? [];
  return collection && number ? { collection, number } : undefined;
}

/** With a position, it opens there. */
export function addressOf(id: string, fen?: string): string {
  if (id.startsWith(TABLE)) return `/review/${id.slice(TABLE.length)}`;
  return `/study?board=${id}${fen ? `&at=${encodeURIComponent(fen)}` : ""}`;
}

export function findStudy(id: string): Study | undefined {
  const stored = opened.has(id) ? undefined : reviveWork(storage.read(id, "work"));
  if (stored) opened.set(id, new Study(id, stored));
  opened.get(id)?.notebook.refresh();
  return opened.get(id);
}

export function addStudy(work: Work, id = randomHex(8), view?: Partial<View>): Study {
  const study = findStudy(id) ?? new Study(id, work, view);
  opened.set(id, study);
  study.look({});
  storage.forgetOldUnworked();
  return study;
}

export function showStudy({ id }: Study, replace = false): void {
  if (address.peek() !== addressOf(id)) navigate(addressOf(id), { replace });
}

export async function newBoard(fen = OPENING, moves: readonly string[] = []): Promise<Study> {
  return addStudy(workOn(await studyApi.moves(fen, moves)));
}

/** A game is known by its text, so its notes are there whenever it is opened again. A bare position starts afresh. */
export async function studyOfGame(game: OpenedGame): Promise<Study> {
  const id = game.plies === 0 ? randomHex(8) : digest(game.pdn);
  return findStudy(id) ?? addStudy(workOn(await studyApi.open(game.pdn)), id);
}

/** Every study at hand, the last seen first. */
export function allStudies(): storage.Entry[] {
  const stored = storage.entries();
  const unstored = [...opened.values()]
    .filter(({ id }) => storage.refusalOf(id))
    .map(({ id, work, view }) => ({ id, work, seenAt: view.seenAt, drafting: view.draft !== "" }));
  const rest = stored.filter(({ id }) => !unstored.some((other) => other.id === id));
  return [...unstored, ...rest].sort((a, b) => b.seenAt - a.seenAt);
}

/** The analysis board as it was left. A table's review has its own way in. */
export function lastBoard(): Study | undefined {
  return findStudy(allStudies().find(({ id }) => !id.startsWith(TABLE))?.id ?? "");
}

/** Removes a study from this browser. */
export function discardStudy(id: string): void {
  opened.delete(id);
  storage.discard(id);
  storage.orNothing(() => sessionStorage.removeItem(storage.keyOf(id, "view")));
}

/** The one board of storage version 1 becomes a study. Its old key goes only once the new ones hold it. */
export function adoptFirstVersion(): void {
  const text = storage.readText(FIRST_VERSION_KEY);
  const work = reviveFirstVersion(storage.parsed(text));
  if (!text || !work) return;
  const { id } = findStudy(digest(text)) ?? addStudy(work, digest(text));
  if (storage.read(id, "work")) storage.remove(FIRST_VERSION_KEY);
}
