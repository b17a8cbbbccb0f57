/** Keeps the studies that a player has worked on in their library. The browser's copy is written first. */

import { effect, signal, untracked } from "@preact/signals";
import type { KeptStudy } from "../../api/generated";
import { ApiError, refusedWith } from "../../api/http";
import { playerToken } from "../../player/enrol";
import { hasOwner, identity, whenPlayerLeaves } from "../../player/identity";
import { messageOf, toast } from "../../ui/messages";
import { addStudy, allStudies, discardStudy, findStudy, gameOfCollection } from "../desk";
import { titled, workOn, type Work } from "../records";
import type { Study } from "../study";
import { keyed } from "../tree";
import { libraryApi } from "./api";
import { digestOf, enter, isInLibrary, ledger } from "./ledger";

/** A note is saved when the typing rests. */
const SETTLE_MS = 700;
const RETRY_MS = 10_000;
const MOST_SENT = 100;

/** Why the library has refused a study, by id. */
export const refusals = signal<Record<string, string | undefined>>({});
let latest: Promise<unknown> = Promise.resolve();

/** A player who has left takes their studies along. What never reached their library stays. */
function clearOthers(): void {
  for (const [id, entry] of Object.entries(ledger.peek())) {
    if (!entry || entry.owner === identity.peek().id) continue;
    const work = findStudy(id)?.work;
    if (work && isInLibrary(id, work)) discardStudy(id);
    enter(id, undefined);
  }
}

clearOthers();
whenPlayerLeaves(clearOthers);

function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const done = latest.then(task);
  latest = done.catch(() => undefined);
  return done;
}

/** Resolves once the library has the study as it stands. */
export function save(id: string): Promise<void> {
  return inTurn(async () => {
    try {
      await send(id);
      if (refusals.peek()[id]) refusals.value = { ...refusals.peek(), [id]: undefined };
    } catch (error) {
      if (!(error instanceof ApiError && error.passing))
        refusals.value = { ...refusals.peek(), [id]: messageOf(error) };
      throw error;
    }
  });
}

async function send(id: string): Promise<void> {
  const study = findStudy(id);
  if (!study?.work.worked || isInLibrary(id, study.work)) return;
  await playerToken(true);
  clearOthers();
  const [version, game, owner] = [digestOf(study.work), study.toGame(), identity.peek().id];
  const known = ledger.peek()[id] ?? { owner, version: "", digest: "", sent: [] };
  const sent = [...new Set([...known.sent, version])].slice(-MOST_SENT);
  enter(id, { ...known, sent });
  try {
    await libraryApi.saveStudy(id, { game, version, over: [known.version, ...sent] });
  } catch (error) {
    const theirs = refusedWith(error, "conflict") && (await libraryApi.study(id));
    if (!theirs) throw error;
    // Another tab may have saved a later state meanwhile, which is this browser's own.
    const now = ledger.peek()[id];
    if (now && [now.version, ...now.sent].includes(theirs.head.version)) return;
    await setAside(theirs);
    await libraryApi.saveStudy(id, { game, version, over: [theirs.head.version] });
  }
  const later = ledger.peek()[id]?.sent.filter((other) => !sent.includes(other)) ?? [];
  enter(id, { owner, version, digest: version, sent: later });
}

/** Two devices have changed one study. The other's state becomes a study of its own. */
async function setAside({ head, game }: KeptStudy): Promise<void> {
  const tags = titled(game.tags, `${head.title} (from another device)`);
  await libraryApi.saveStudy(`aside-${head.version}`, { game: { ...game, tags }, version: head.version, over: [] });
  toast("This study was changed on another device too. Both versions are in your library.");
}

/** Saves whatever this browser has that the library lacks. What fails stays, for next time. */
export async function saveAll(): Promise<void> {
  const unsaved = allStudies().filter(({ id, work }) => work.worked && !isInLibrary(id, work));
  await Promise.allSettled(unsaved.map(({ id }) => save(id)));
}

/** Its keys are new, so that nothing said of the old moves is taken to be of these. */
function workFrom({ head, game }: KeptStudy, before?: Work): Work {
  return workOn(game, { nodes: keyed(game.nodes, `${head.version}.`), players: before?.players ?? {}, worked: true });
}

function noteFetched(id: string, { head }: KeptStudy, work: Work): void {
  enter(id, { owner: identity.peek().id, version: head.version, digest: digestOf(work), sent: [] });
}

/** A study that this browser doesn't have: the library's, or else a collection's own game. */
export async function fetchStudy(id: string): Promise<Study | undefined> {
  const kept = await libraryApi.study(id);
  if (findStudy(id)) return findStudy(id);
  if (!kept) {
    const work = await original(id);
    return work && addStudy(work, id);
  }
  const study = addStudy(workFrom(kept), id);
  noteFetched(id, kept, study.work);
  return study;
}

async function original(id: string): Promise<Work | undefined> {
  const place = gameOfCollection(id);
  return place && workOn(await libraryApi.game(place.collection, place.number));
}

/** Takes in what another device did, unless there is something here to send. */
function catchUp(study: Study): Promise<void> {
  return inTurn(async () => {
    const { id } = study;
    const [before, known] = [study.work, ledger.peek()[id]?.version];
    if (!hasOwner() || (before.worked && !isInLibrary(id, before))) return;
    const kept = await libraryApi.study(id);
    if (kept?.head.version === known) return;
    const withdrawn = kept ? undefined : await original(id).catch(() => undefined);
    study.notebook.refresh();
    if (study.work !== before) return;
    const work = kept ? workFrom(kept, before) : (withdrawn ?? { ...before, worked: false });
    study.notebook.replace(work);
    if (kept) noteFetched(id, kept, work);
    else enter(id, undefined);
  });
}

/** For as long as a study is on the screen, keeps it and the library in step. Gives the way to end that. */
export function keep(study: Study): () => void {
  const control = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const saveIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void save(study.id).catch(() => control.signal.aborted || saveIn(RETRY_MS)), ms);
  };
  const look = (): void => (document.hidden ? saveIn(0) : void catchUp(study).catch(() => undefined));
  const stop = effect(() => {
    if (study.work.worked) untracked(() => saveIn(SETTLE_MS));
  });
  addEventListener("online", () => saveIn(0), control);
  document.addEventListener("visibilitychange", look, control);
  look();
  return () => {
    control.abort();
    stop();
    saveIn(0);
  };
}

export function removeStudy(id: string): Promise<void> {
  return inTurn(async () => {
    // With no player, it was never in a library.
    if (hasOwner()) await libraryApi.removeStudy(id);
    discardStudy(id);
    enter(id, undefined);
  });
}
