import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import type * as Wire from "../../src/api/generated";
import { awaitTurn, boardOf, enter, FINGER } from "../support/checkers";
import { button, expectText } from "../support/checks";
import { Host } from "../support/host";
import { PHONE, Site } from "../support/site";
import { goHome, json, playComputers, playNow, pocketOf, sitLocally, storedUnder } from "./support";

const site = Site.forThisFile();
const host = await Host.start();
afterAll(() => host.stop());

const SHARED: Wire.NewTable = { game: "checkers", seats: ["me", "me"] };
const SAMPLE = readFileSync(join(import.meta.dirname, "device-1.json"), "utf8");

const move = (page: Page, id: string, version: number, action = ""): ReturnType<ReturnType<typeof pocketOf>> =>
  pocketOf(page)(`/api/v1/tables/${id}/actions`, { version, action }, `seat-${version % 2}`);

test("two tabs that move at once make one game, which both show", async () => {
  const page = await site.open(host.url, PHONE);
  const id = await sitLocally(page, SHARED);
  const second = await page.context().newPage();
  await second.goto(page.url());
  for (let version = 0; version < 8; version++) {
    const seen = await json<Wire.Table>(pocketOf(page)(`/api/v1/tables/${id}`, undefined, `seat-${version % 2}`));
    const moves = (seen.legal as string[]).filter((it) => /^\d/.test(it));
    const replies = await Promise.all([move(page, id, version, moves[0]), move(second, id, version, moves.at(-1))]);
    // With one legal move, the later is a repeat.
    expect(replies.map(({ status }) => status).sort()).toEqual([200, moves.length > 1 ? 409 : 200]);
  }
  await Promise.all([awaitTurn(page, 7), awaitTurn(second, 7)]);
  expect(await boardOf(second)).toBe(await boardOf(page));
  expect(await storedUnder(page, `log/${id}/`)).toHaveLength(9);

  await goHome(page);
  await button(page, /^Remove Checkers/).tap();
  await button(page, "Delete").tap();
  await second.getByText("It has been deleted from this device.").waitFor();
  expect(await storedUnder(page, "")).toEqual([]);
});

test("two tabs that both play the computers make one game", async () => {
  const page = await site.open(host.url, PHONE);
  const second = await page.context().newPage();
  await second.goto(host.url);
  const [one, other] = [pocketOf(page), pocketOf(second)];
  const wanted = { game: "risk", seats: ["bot:casual", "bot:club", "bot:casual"], options: { rounds: 6 } };
  const { id } = await json<Wire.Created>(one("/api/v1/tables", wanted));
  await Promise.all([playComputers(one, id), playComputers(other, id)]);
  const [record, again] = await Promise.all([one, other].map((by) => by(`/api/v1/tables/${id}/record`)));
  expect(again).toEqual(record);
  expect((await json<Wire.Verified>(one("/page/verify", { record: record?.text }))).dice).toBeGreaterThan(0);
});

test("a move that can't be stored isn't shown, and the game goes on once there is room", async () => {
  const page = await site.open(host.url, PHONE);
  const id = await sitLocally(page, SHARED);
  await awaitTurn(page);
  const before = await boardOf(page);
  const fill = (isFull: boolean): Promise<unknown> =>
    Promise.all(
      page.workers().map((worker) =>
        worker.evaluate(`{
          const put = (self.put ??= IDBObjectStore.prototype.put);
          const refuse = () => { throw new DOMException("", "QuotaExceededError"); };
          // The row goes in, and what follows it doesn't.
          IDBObjectStore.prototype.put = function (value, key) {
            return ${String(isFull)} && key.startsWith("time/") ? refuse() : put.call(this, value, key);
          };
        }`),
      ),
    );
  await fill(true);
  await enter(page, FINGER, "11-15");
  await page.getByText("This device's storage is full, so that wasn't saved.").first().waitFor();
  await expect.poll(() => boardOf(page)).toBe(before);
  expect(await storedUnder(page, `log/${id}/`)).toHaveLength(1);
  await fill(false);
  await enter(page, FINGER, "11-15");
  await awaitTurn(page, 0);
});

test("where storage is refused the page says so, and the game can still be played and exported", async () => {
  const page = await site.device(PHONE);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto(host.url);
  await playNow(page, "Checkers");
  await expectText(page.locator(".notice"), "This browser refuses storage");
  await enter(page, FINGER, "11-15");
  await awaitTurn(page, 1);
  await page.getByRole("link", { name: "Export" }).tap();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);

  const other = await site.open(host.at("/device"), PHONE);
  await other.locator("input[type=file]").setInputFiles(await download.path());
  await other.getByText("Added 1 game.").waitFor();
  await goHome(other);
  await other.getByRole("link", { name: /^Checkers against the computer/ }).tap();
  await awaitTurn(other, 1);
});

test("the first local game asks for persistent storage", async () => {
  const page = await site.device(PHONE);
  let asked = 0;
  await page.exposeFunction("persist", () => ++asked > 0);
  await page.addInitScript("StorageManager.prototype.persist = () => persist()");
  await page.goto(host.url);
  await playNow(page, "Checkers");
  await expect.poll(() => asked).toBe(1);
});

test("an import extends a game, keeps both where they part, and adds nothing twice", async () => {
  const [one, other] = [await site.open(host.url), await site.open(host.url)];
  const copy = async (from: Page, to: Page): Promise<number> =>
    (await json<Wire.Imported>(pocketOf(to)("/pocket/import", (await pocketOf(from)("/pocket/export")).text))).games;
  const count = async (page: Page): Promise<number> => (await storedUnder(page, "card/")).length;
  const { id } = await json<Wire.Created>(pocketOf(one)("/api/v1/tables", SHARED));
  expect([await copy(one, other), await copy(one, other)]).toEqual([1, 0]);
  await json(move(other, id, 0, "11-15"));
  expect([await copy(one, other), await copy(other, one), await count(one)]).toEqual([0, 1, 1]);
  await json(move(one, id, 1, "22-18"));
  await json(move(other, id, 1, "23-19"));
  expect([await copy(other, one), await copy(other, one), await count(one)]).toEqual([1, 0, 2]);
  expect((await pocketOf(one)(`/api/v1/tables/${id}/record`)).text).toContain("22-18");
});

test("the first format of an export opens whole", async () => {
  const pocket = pocketOf(await site.open(host.url));
  expect(await json(pocket("/pocket/import", SAMPLE))).toEqual({ games: 3, others: 3, training: true, faults: [] });
  expect(await json(pocket("/pocket/export"))).toEqual(JSON.parse(SAMPLE));
});

test("a database of the first version opens whole", async () => {
  const page = await site.open(host.url);
  await page.evaluate(
    async (records) => {
      const opening = indexedDB.open("crownfield", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("records");
        for (const [key, value] of records) store.put(typeof value === "string" ? value : new Uint8Array(value), key);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    JSON.parse(readFileSync(join(import.meta.dirname, "database-1.json"), "utf8")) as [string, string | number[]][],
  );
  const pocket = pocketOf(page);
  expect(await json(pocket("/pocket/export"))).toEqual(JSON.parse(SAMPLE));
  const { tables } = await json<Wire.MyTables>(pocket("/api/v1/me/tables"));
  expect(tables.map(({ status }) => status)).toEqual(["lobby", "playing", "over"]);
  for (const { id, status } of tables) expect(await json(pocket(`/api/v1/tables/${id}`))).toMatchObject({ status });
});

test("a file that is damaged or is something else is refused with its cause, and what is sound comes in", async () => {
  const pocket = pocketOf(await site.open(host.url));
  const refusal = async (file: string): Promise<string> => (await pocket("/pocket/import", file)).text;
  expect(await refusal("1. 11-15 23-19")).toContain("isn't a file that Export made");
  expect(await refusal(SAMPLE.slice(0, 500))).toContain("cut short");
  expect(await refusal(JSON.stringify({ ...JSON.parse(SAMPLE), format: 2 }))).toContain("newer Crownfield");
  const { games, faults } = await json<Wire.Imported>(pocket("/pocket/import", SAMPLE.replace("11-15", "11-16")));
  expect([games, faults]).toEqual([2, [expect.stringContaining("its checksum is wrong")]]);
});

test("a local game is never rated, and has no seat for anyone elsewhere", async () => {
  const pocket = pocketOf(await site.open(host.url));
  const create = (table: object): Promise<unknown> => json(pocket("/api/v1/tables", { ...SHARED, ...table }));
  await expect(create({ seats: ["me", "bot:club"], rated: true })).rejects.toThrow("never rated");
  await expect(create({ seats: ["me", "open"] })).rejects.toThrow("nobody else can join");
});
