/**
 * Times the module in Chromium: its search beside the program's, and games on a processor slowed four times.
 * `CROWNFIELD_BIN` names a release build. An argument picks one part: `search`, `tasks` or `expert`.
 */

import { Worker } from "node:worker_threads";
import { chromium, type Page } from "playwright-core";
import type { BestLines, NewTable } from "../src/api/generated.ts";
import { json, pocketOf, serverAt, sitLocally, storedUnder, type Transport } from "../tests/pocket/support.ts";
import { FINGER as TAP, Player } from "../tests/risk/player.ts";
import { findLightestChromium } from "../tests/support/browsers.ts";
import { FINGER, playOn } from "../tests/support/checkers.ts";
import { Host } from "../tests/support/host.ts";
import { Server } from "../tests/support/server.ts";

const SLOWDOWN = 4;
const ROUNDS = 3;
const POSITIONS = [
  "B:W21-32:B1-12",
  "B:W17,19,21,23,24,26,27,28,30,32:B1,2,3,6,7,9,10,12,14,15",
  "W:W18,19,21,23,26,28,30:B3,5,6,9,10,12,16",
  "B:W13,20,24,K10,31:B1,4,11,12,K26",
];
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({ executablePath: findLightestChromium(), args: ["--disable-gpu"] });
const [host, server] = await Promise.all([Host.start(), Server.start("bench")]);
const report = (figures: object): void => console.log(JSON.stringify(figures));
const rounded = (number: number): number => Math.round(number * 100) / 100;

/** Millions of nodes a second, over whole requests. */
async function speedOf(transport: Transport): Promise<number> {
  const started = performance.now();
  let nodes = 0;
  for (const fen of POSITIONS)
    nodes += (await json<BestLines>(transport("/page/study/lines", { fen, effort: 2 }))).nodes;
  return nodes / (performance.now() - started) / 1000;
}

async function compareSearches(): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(host.url);
  const [program, module] = [serverAt(server.url), pocketOf(page)];
  // The first round solves the endgame tables, and lets the browser optimise.
  for (let round = 0; round <= ROUNDS; round++) {
    const [native, pocket] = [await speedOf(program), await speedOf(module)];
    if (round > 0)
      report({ run: "search", native: rounded(native), pocket: rounded(pocket), ratio: rounded(pocket / native) });
  }
  await page.close();
}

/** DevTools slows only a page's own thread. This stops the whole process, workers and all, for most of every few ms. */
async function slowRenderers(stoppedMs: number): Promise<() => void> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const source = `const nap = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    const all = (signal) => ${JSON.stringify(renderers)}.forEach((id) => process.kill(id, signal));
    for (const until = require("node:worker_threads").workerData; !Atomics.load(until, 0); nap(1)) {
      all("SIGSTOP"); nap(${stoppedMs}); all("SIGCONT");
    }`;
  const until = new Int32Array(new SharedArrayBuffer(4));
  new Worker(source, { eval: true, workerData: until }).on("error", () => undefined);
  return () => void Atomics.store(until, 0, 1);
}

/** How long a fixed sum takes, by which the slowdown is checked. */
function spin(page: Page): Promise<number> {
  return page.evaluate(`{
    const started = performance.now();
    for (let i = 0, x = 1; i < 1e8; i++) self.sum = x = (Math.imul(x, 31) + i) | 0;
    performance.now() - started;
  }`);
}

/** Signals take time of their own, so the pause is tuned until the sum takes four times as long, or a little more. */
async function slowFourTimes(page: Page): Promise<{ slowdown: number; restore: () => void }> {
  const usual = Math.min(await spin(page), await spin(page));
  for (let stoppedMs = SLOWDOWN - 1; ;) {
    const restore = await slowRenderers(stoppedMs);
    const slowdown = rounded((await spin(page)) / usual);
    if (slowdown >= SLOWDOWN && slowdown < 1.1 * SLOWDOWN) return { slowdown, restore };
    restore();
    stoppedMs *= (1.05 * SLOWDOWN - 1) / (slowdown - 1);
  }
}

/** From the log: each wait between a person's last row and the end of a computer's turn, or between two such ends. */
async function computersTurns(page: Page, id: string): Promise<number[]> {
  const rows = (await storedUnder(page, `log/${id}/`)).map((row) => JSON.parse(row.slice(row.indexOf("{"))) as Row);
  const turns: number[] = [];
  rows.forEach(({ wall, changes: [first] }, at) => {
    if (!first?.seat) return;
    const goesOn = rows[at - 1].changes[0]?.seat === first.seat;
    turns.push((goesOn ? (turns.pop() ?? 0) : 0) + wall - rows[at - 1].wall);
  });
  return turns;
}

interface Row {
  wall: number;
  changes: ({ seat?: number } | undefined)[];
}

interface Game {
  table: NewTable;
  play: (page: Page) => Promise<unknown>;
}

const GAMES: Game[] = [
  { table: { game: "checkers", seats: ["me", "bot:expert"] }, play: (page) => playOn(page, FINGER, 12) },
  {
    table: {
      game: "risk",
      seats: ["me", "bot:expert", "bot:expert", "bot:expert"],
      options: { start: "dealt", defence: "most" },
    },
    async play(page) {
      const player = new Player(page, TAP);
      for (let turn = 0; turn < 4 && (await player.awaitTurn()) !== "over"; turn++) await player.takeTurn();
    },
  },
];

/** With an empty cache and an empty database, and full motion. */
async function newPhone(): Promise<Page> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  // tsx wraps each named function in this, also those that run in the page.
  await page.addInitScript("self.__name = (it) => it");
  return page;
}

/** Stopping a process adds the scheduler's delays to a task, so these are timed under DevTools' own slowdown. */
async function timeTasks({ table, play }: Game): Promise<void> {
  const page = await newPhone();
  const usual = Math.min(await spin(page), await spin(page));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const slowdown = rounded((await spin(page)) / usual);
  await page.addInitScript(`self.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((it) => it.duration))).observe({ type: "longtask" });`);
  await page.goto(host.url, { waitUntil: "networkidle" });
  await sitLocally(page, table);
  await play(page);
  const tasks = (await page.evaluate<number[]>("tasks")).sort((a, b) => b - a);
  report({ run: `tasks in ${table.game}`, slowdown, longest_ms: tasks.slice(0, 5) });
  await page.close();
}

async function timeExpert({ table, play }: Game): Promise<void> {
  const page = await newPhone();
  await page.goto(host.url);
  const { slowdown, restore } = await slowFourTimes(page);
  const id = await sitLocally(page, table);
  await play(page).finally(restore);
  const turns = await computersTurns(page, id);
  report({ run: `the expert in ${table.game}`, slowdown, turns: turns.length, longest_ms: Math.max(...turns) });
  await page.close();
}

const PARTS: Record<string, () => Promise<void>> = {
  search: compareSearches,
  async tasks() {
    for (const game of GAMES) await timeTasks(game);
  },
  async expert() {
    for (const game of GAMES) await timeExpert(game);
  },
};

try {
  for (const [name, run] of Object.entries(PARTS)) if ((process.argv.at(2) ?? name) === name) await run();
} finally {
  await Promise.all([browser.close(), host.stop(), server.stop()]);
}
