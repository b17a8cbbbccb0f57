import { join } from "node:path";
import { expect, test } from "vitest";
import { FINGER as TAP, Player } from "../risk/player";
import { awaitTurn, boardOf, enter, FINGER, playOn } from "../support/checkers";
import { answered, button, expectAccessible, expectText, tableId } from "../support/checks";
import { secondDevice } from "../support/players";
import { Proxy } from "../support/proxy";
import { INSTALLING, PHONE, Site } from "../support/site";
import {
  finishCheckers,
  finishRisk,
  goHome,
  installed,
  playNow,
  reviewCheckers,
  solvePuzzle,
  storedUnder,
} from "./support";

const site = Site.forThisFile();
const DEVICE = { ...PHONE, ...INSTALLING };

test("with its server gone, an installed page plays both games and puzzles, whose results join the player's once", async () => {
  const { page, created } = await site.sit({ game: "checkers", seats: ["me", "open"] }, DEVICE);
  await site.server.call(`/tables/${created.id}/join`, { invite: created.invite, name: "Bo" });
  await installed(page);
  await page.goto("/puzzles");
  const solved = [await solvePuzzle(page)];
  await page.waitForFunction((id) => localStorage.getItem("crownfield.training.v1")?.includes(id), solved[0] ?? "");
  await page.goto(`/t/${created.id}`);
  await awaitTurn(page);

  await site.server.halt();
  await expectText(page.locator(".notice"), "The game is waiting.");
  await page.reload();
  await page.getByRole("heading", { name: "Waiting for a connection" }).waitFor();
  await goHome(page);
  await page.getByText("No connection. You can play on this device").waitFor();
  await finishCheckers(page);
  await reviewCheckers(page);
  await finishRisk(page);
  await page.goto("/puzzles");
  solved.push(await solvePuzzle(page));
  await button(page, "Next puzzle").tap();
  solved.push(await solvePuzzle(page));
  expect(new Set(solved).size).toBe(3);
  await page.goto("/train");
  await page.getByText("· 3 solved").waitFor();
  const rating = await page.getByText("Your rating is").innerText();
  await page.goto("/");
  await button(page, "Show more").tap();
  await expectText(page.locator(".my-games"), /Risk against 2 .* won.*kept here.*Checkers against .*kept here/);
  await expectAccessible(page, "home with no connection");
  await playNow(page, "Checkers");
  await enter(page, FINGER, "11-15");
  await answered(page);
  const underWay = page.url();

  // Two tabs both have the results to send.
  const second = await page.context().newPage();
  await second.goto("/train");
  await site.server.resume();
  await goHome(page);
  await page.getByRole("link", { name: /^Checkers with Bo/ }).waitFor();
  await second.reload();
  const other = await secondDevice(site, page);
  await other.goto("/train");
  await other.getByText(rating).waitFor();
  await page.goto(underWay);
  await awaitTurn(page, 1);
});

test("one lost answer makes no second game on the device, and a game that needs the server holds up no other", async () => {
  const proxy = await Proxy.before(site.server.url);
  const page = await site.open(proxy.url, DEVICE);
  await installed(page);
  proxy.fate = ({ path, repeats }) => (path.endsWith("/tables") && repeats === 0 ? "answer lost" : "passes");
  await playNow(page, "Checkers");
  expect(await tableId(page)).not.toMatch(/^local-/);

  await page.goto(`${proxy.url}/new/checkers?rated=1`);
  await button(page, "Start the game").waitFor();
  proxy.fate = ({ path }) => (/^\/(api|page)\//.test(path) ? "answer lost" : "passes");
  await button(page, "Start the game").tap();
  await expectText(page.locator(".notice"), "Still sending what you did");
  await goHome(page);
  await playNow(page, "Risk");
  expect(await tableId(page)).toMatch(/^local-/);
  await page.goto(`${proxy.url}/new/checkers?with=friends`);
  await button(page, "Open the table").tap();
  await expectText(page.getByRole("alert"), "that game needs the server");
});

test("a player who asks has their games kept on the device, and the module is fetched for nobody else", async () => {
  const page = await site.device(PHONE);
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.goto("/");
  await playNow(page, "Checkers");
  await enter(page, FINGER, "11-15");
  await goHome(page);
  await page.getByRole("link", { name: "Play offline" }).tap();
  await page.getByRole("switch", { name: "Always keep my games here" }).tap();
  await expectAccessible(page, "this device");
  expect(fetched.filter((url) => url.endsWith(".bin"))).toEqual([]);

  await goHome(page);
  await playNow(page, "Checkers");
  expect(await tableId(page)).toMatch(/^local-/);
  await enter(page, FINGER, "11-15");
  await awaitTurn(page, 1);
});

test("a game against the computer that began on the server goes on here, and the server's leaves the list", async () => {
  const page = await site.open("/", DEVICE);
  const hasSpare = (id: string, words: string): Promise<unknown> =>
    page.waitForFunction(
      (it) => new RegExp(it).test(localStorage.getItem("crownfield.spares.v1") ?? ""),
      `${id}.*${words}`,
    );
  await installed(page);
  await playNow(page, "Risk");
  await hasSpare(await tableId(page), "outset");
  await goHome(page);
  await playNow(page, "Checkers");
  await enter(page, FINGER, "9-13");
  await awaitTurn(page, 1);
  const left = await tableId(page);
  await hasSpare(left, "9-13");
  const board = await boardOf(page);

  await site.server.halt();
  await button(page, "Play on here").tap();
  await button(page, "Play on").dblclick();
  await page.waitForURL(/local-/);
  await awaitTurn(page);
  expect(await boardOf(page)).toBe(board);
  await playOn(page, FINGER, 2);
  await goHome(page);
  await page.getByRole("link", { name: /^Risk on the server/ }).tap();
  await button(page, "Play on here").tap();
  await button(page, "Play on").tap();
  await page.waitForURL(/local-/);
  await new Player(page, TAP).takeTurn();

  await site.server.resume();
  await page.goto(`/t/${left}`);
  await expectText(page.locator(".notice"), "this game went on here");
  await goHome(page);
  await expect
    .poll(() => page.locator(".game-row").allInnerTexts())
    .toEqual([0, 1].map(() => expect.stringContaining("kept here") as string));
});

test("a server's page imports only games, and forgets the training of a player who signs out", async () => {
  const page = await site.open("/device", DEVICE);
  await page.locator("input[type=file]").setInputFiles(join(import.meta.dirname, "device-1.json"));
  await expectText(page.getByRole("main"), /Added 3 games\.Its training, library and maps were left out/);
  expect(await storedUnder(page, "training")).toEqual([]);

  await installed(page);
  await page.goto("/puzzles");
  await solvePuzzle(page);
  await page.waitForFunction(() => localStorage.getItem("crownfield.training.v1")?.includes(":true"));
  await page.context().setOffline(true);
  await button(page, "Next puzzle").tap();
  await expect.poll(() => storedUnder(page, "training")).toEqual([expect.stringContaining(":true")]);
  // An open page would have its cookie renewed.
  await page.goto("about:blank");
  await page.context().setOffline(false);
  await page.context().clearCookies();
  await page.goto("/");
  await expect.poll(() => storedUnder(page, "training")).toEqual([]);
});
