import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Created, NewTable, NextDuty, PosedPuzzle } from "../../src/api/generated";
import type { Answer, Question } from "../../src/pocket/protocol";
import { FINGER as TAP, Player } from "../risk/player";
import { FINGER, playOn } from "../support/checkers";
import { button } from "../support/checks";
import { solve } from "../training/support";

export interface Reply {
  status: number;
  text: string;
}

/** Either transport. A body makes it a POST. */
export type Transport = (path: string, body?: object | string, token?: string) => Promise<Reply>;

const CLIENT = readdirSync(join(import.meta.dirname, "../../dist/assets")).find((it) => /^pocket-.*\.js$/.test(it));

/** Asks the module as the page does: through its workers and its database. */
export function pocketOf(page: Page): Transport {
  return async (path, sent, token) => {
    const body = typeof sent === "object" ? JSON.stringify(sent) : sent;
    const question: Question = { method: body === undefined ? "GET" : "POST", path, token, body, askedAt: Date.now() };
    // As text, or the test runner would rewrite the import.
    const answer = await page.evaluate<Answer>(`(async () => {
      const { ask } = await import(new URL("${CLIENT ?? ""}", document.querySelector("script").src));
      const { status, body } = await ask(${JSON.stringify(question)});
      return { status, body: await new Response(body).text() };
    })()`);
    return { status: answer.status, text: answer.body as string };
  };
}

export function serverAt(url: string): Transport {
  return async (path, sent, token) => {
    const body = typeof sent === "object" ? JSON.stringify(sent) : sent;
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(url + path, { method: body === undefined ? "GET" : "POST", body, headers });
    return { status: response.status, text: await response.text() };
  };
}

export async function json<T>(reply: Promise<Reply>): Promise<T> {
  const { status, text } = await reply;
  if (status >= 300) throw new Error(`Refused with ${status}: ${text}`);
  return JSON.parse(text) as T;
}

export async function playComputers(pocket: Transport, id: string): Promise<void> {
  while ((await json<NextDuty>(pocket(`/pocket/tables/${id}/duty`, {}))).think)
    await json(pocket(`/pocket/tables/${id}/think`, {}));
}

/** Makes a table on the device, and goes to it. */
export async function sitLocally(page: Page, table: NewTable): Promise<string> {
  const { id } = await json<Created>(pocketOf(page)("/api/v1/tables", table));
  await page.evaluate((id) => (location.hash = `/t/${id}`), id);
  return id;
}

/** Resolves once the service worker has every file, and the page in its care. */
export async function installed(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const { scope } = await navigator.serviceWorker.ready;
    while (!navigator.serviceWorker.controller || !(await caches.match(scope, { ignoreVary: true })))
      await new Promise((resolve) => setTimeout(resolve, 50));
  });
}

export const goHome = (page: Page): Promise<void> => page.getByRole("link", { name: "Crownfield home" }).tap();

export const playNow = (page: Page, game: string): Promise<void> =>
  button(page.getByRole("region", { name: game }), "Play now").tap();

/** From home, and back there. */
export async function finishCheckers(page: Page): Promise<void> {
  await playNow(page, "Checkers");
  await playOn(page, FINGER);
  await page.getByRole("link", { name: "Home", exact: true }).tap();
}

/** From home to the end of a game that the vote for a last round cuts short, and back there. */
export async function finishRisk(page: Page): Promise<void> {
  const player = new Player(page, TAP);
  await playNow(page, "Risk");
  await player.awaitTurn();
  await player.press("Table menu");
  await player.press("Make this round the last");
  await player.act("Make it the last");
  await player.takeTurn();
  await page.getByRole("link", { name: "Home", exact: true }).tap();
}

/** Solves the puzzle on the screen, and gives its id. */
export async function solvePuzzle(page: Page): Promise<string> {
  await page.locator('[data-phase="solving"]').waitFor();
  const id = /id=(\w+)/.exec(page.url())?.[1] ?? "";
  await solve(page, FINGER, (await json<PosedPuzzle>(pocketOf(page)(`/page/training/puzzles/${id}`))).exercise);
  return id;
}

/** What the device's database holds under a prefix. */
export function storedUnder(page: Page, prefix: string): Promise<string[]> {
  return page.evaluate(async (prefix) => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("crownfield"));
    const records = database.transaction("records").objectStore("records");
    const values = await result(records.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
    database.close();
    return values as string[];
  }, prefix);
}

/** From home, opens the review of the finished game of checkers, and comes back. */
export async function reviewCheckers(page: Page): Promise<void> {
  await page.getByRole("link", { name: /^Checkers against/ }).tap();
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /Review/ })
    .tap();
  await page
    .getByText(/Accuracy/i)
    .first()
    .waitFor();
  await goHome(page);
}
