/** What the page of release 0.1.1 left in a browser's storage, which every later one must take up. */

import { readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Event } from "./api/generated";
import type * as storing from "./ui/stored";

const SAMPLE = JSON.parse(
  readFileSync(new URL("../../tests/operations/data/0.1.1/local-storage.json", import.meta.url), "utf8"),
) as Record<string, unknown>;
/** Just after it was written, since some of it is dropped when old. */
const THEN = 1_798_790_950_000;
const [STUDY, RISK_TABLE] = ["table-affe26a334345de2", "24526226a56ed972"];

const { opened, dispatch } = vi.hoisted(() => ({
  opened: new Map<string, unknown>(),
  dispatch: vi.fn<(path: string, call?: { body?: unknown }) => Promise<string>>(),
}));

vi.mock("./api/dispatch", async (original) => ({ ...(await original<object>()), dispatch }));
vi.mock("./ui/stored", async (original) => {
  const real = await original<typeof storing>();
  const stored: typeof real.stored = (name, version, revive) => {
    const store = real.stored(name, version, revive);
    opened.set(`crownfield.${name}.v${version}`, store.peek());
    return store;
  };
  return { ...real, stored };
});

beforeEach(() => {
  const items = Object.fromEntries(Object.entries(SAMPLE).map(([key, value]) => [key, JSON.stringify(value)]));
  Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
  });
  vi.stubGlobal("localStorage", items);
  vi.stubGlobal("addEventListener", () => undefined);
  vi.setSystemTime(THEN);
  vi.resetModules();
  opened.clear();
  dispatch.mockReset().mockResolvedValue("{}");
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const bodySentTo = (path: string): unknown => dispatch.mock.calls.find(([asked]) => asked === path)?.[1]?.body;

test("every value is read whole", { timeout: 60_000 }, async () => {
  vi.doMock("./reminders/obstacles", () => ({ thisBrowser: () => ({}) }));
  vi.doMock("./reminders/registration", () => ({}));
  await import("./checkers/preferences");
  await import("./clubs/keys");
  await import("./games/catalogue");
  await import("./pocket/database");
  await import("./reminders/device");
  await import("./risk/orders/staging");
  await import("./risk/preferences");
  await import("./session/outbox");
  await import("./session/spares");
  await import("./study/library/ExplorerPanel");
  await import("./training/progress");
  await import("./ui/settings");
  for (const [key, value] of Object.entries(SAMPLE))
    if (!key.includes(STUDY)) expect({ [key]: opened.get(key) }).toMatchObject({ [key]: value });
});

test("a study keeps its note, its undo, its review, its place and its entry in the library", async () => {
  const study = (await import("./study/desk")).findStudy(STUDY);
  if (!study) throw new Error("The study is gone.");
  expect(study.mainLine.map(({ action }) => action)).toEqual(["6-10", "14x7"]);
  expect(study.at).toMatchObject({ action: "6-10", comments: ["Too bold."], verdict: { judgement: "blunder" } });
  expect([study.turning?.move.action, study.bottom, study.view.panel]).toEqual(["6-10", "white", "review"]);
  expect((await import("./study/library/ledger")).isInLibrary(STUDY, study.work)).toBe(true);
  study.notebook.take("undo");
  expect(study.at.comments).toEqual([]);
});

test("staged armies are still staged, and can be undone", async () => {
  const { Staging } = await import("./risk/orders/staging");
  const staging = new Staging(signal([{ version: 18 } as Event]), RISK_TABLE);
  expect(staging.actions).toEqual(["place seal-rock 3"]);
  staging.undo();
  expect(staging.actions).toEqual(["place seal-rock 1"]);
});

test("unanswered requests go again with their keys", async () => {
  const { withKey } = await import("./clubs/keys");
  const key = await withKey(["/clubs", { name: "Oak" }], (key) => Promise.resolve(key));
  expect(key).toBe("791c88dbf9e7b17d5924b1088ac187fd");

  const [{ resumeOutbox }, { keysOf }] = [await import("./session/outbox"), await import("./session/keyring")];
  dispatch.mockResolvedValue(JSON.stringify({ id: "made", tokens: ["seat", null] }));
  resumeOutbox(() => undefined);
  await vi.waitUntil(() => keysOf("made"));
  expect(bodySentTo("/tables")).toMatchObject({ key: "29d553c5c0d50ba24d47e4b6911feadf" });
  expect(keysOf("made")).toMatchObject({ game: "checkers", tokens: ["seat"] });
});

test("the device is given the spare, the copy of the training and the unsent deeds", async () => {
  const { spares, takeUpSpare } = await import("./session/spares");
  const spare = spares.peek()[RISK_TABLE];
  if (!spare) throw new Error("The spare is gone.");
  await takeUpSpare(RISK_TABLE, spare);
  expect(await (bodySentTo("/pocket/spares") as Blob).text()).toMatch(/^2 863d60e1 /);

  const { unsentDeeds } = await import("./training/progress");
  await (await import("./training/offline")).bringDeviceUpToDate(unsentDeeds());
  expect(await (bodySentTo("/pocket/training") as Blob).text()).toBe(SAMPLE["crownfield.training.v1"]);
  expect(bodySentTo("/page/training/deeds")).toMatchObject({ deeds: SAMPLE["crownfield.deeds.v1"] });
});
