import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { CheckersTable } from "../src/api/client";
import type { Act, NewTable } from "../src/api/generated";
import { awaitTurn, drag, enter, FINGER, KEYBOARD, MOUSE, squareOf } from "./support/checkers";
import { answered, button, expectAccessible, expectText, tableId } from "./support/checks";
import { Proxy } from "./support/proxy";
import { DESKTOP, Site, SMALL_PHONE } from "./support/site";
import { Someone } from "./support/someone";

const site = Site.forThisFile();
const read = (id: string): Promise<CheckersTable> => site.server.call(`/tables/${id}`);
const expectMoves = (id: string, moves: string): Promise<void> =>
  expect.poll(async () => (await read(id)).view.moves.join(" ")).toBe(moves);
const expectQueued = (page: Page, squares: number): Promise<void> =>
  expect.poll(() => page.getByRole("button", { name: /premove/ }).count()).toBe(squares);

function actsFrom(page: Page): Act[] {
  const acts: Act[] = [];
  page.on("request", (request) => request.url().endsWith("/actions") && acts.push(request.postDataJSON() as Act));
  return acts;
}

/** Ana has Black on a page, and Bo plays through the API. */
async function anaAndBo(table: Partial<NewTable>, device = DESKTOP): Promise<{ page: Page; bo: Someone; id: string }> {
  const ana = await Someone.on(await site.device(device), "Ana");
  const bo = await Someone.on(await site.device(), "Bo");
  const id = await ana.host({ game: "checkers", seats: ["me", "open"], ...table }, bo);
  await ana.page.goto(`/t/${id}`);
  return { page: ana.page, bo, id };
}

test("the form sets a game clock, which waits for a friend and stops for a move that is sent twice", async () => {
  const proxy = await Proxy.before(site.server.url);
  const ana = await site.open("/new/checkers?with=friends", { ...SMALL_PHONE, baseURL: proxy.url });
  await ana.getByLabel("Game clock").selectOption("5+3");
  await button(ana, "Open the table").tap();
  const id = await tableId(ana);
  const bo = await site.open(await ana.getByLabel("Invitation link", { exact: true }).inputValue());
  await expectText(bo.locator(".welcome"), "Game clock 5+3");
  await button(bo, "Take a seat").click();
  await ana.getByRole("heading", { name: "Everyone is here" }).waitFor();
  await bo.goto("/");
  await expectText(ana.locator(".lobby-head"), "A game on a clock begins only with everyone here.");
  await bo.goto(`/t/${id}`);
  await button(ana, "Start the game").tap();
  await ana.getByRole("timer", { name: "Your clock, running" }).waitFor();
  await expectText(bo.getByRole("timer", { name: "Your clock" }), "5:00");

  const acts = actsFrom(ana);
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await ana.route("**/actions", (route) => released.then(() => route.continue()));
  proxy.fate = ({ method, repeats }) => (method === "POST" && repeats === 0 ? "answer lost" : "passes");
  await enter(ana, FINGER, "11-15");
  await ana.getByRole("timer", { name: "Your clock", exact: true }).waitFor();
  expect((await read(id)).game_clock?.running).toBe(0);
  release();
  await bo.getByRole("timer", { name: "Your clock, running" }).waitFor();
  await expect.poll(() => acts.length).toBe(2);
  expect(acts[0]?.spent_ms).toBeGreaterThan(0);
  expect(acts[1]).toEqual(acts[0]);
  await expectAccessible(ana, "a table on a game clock");
});

test("a move that arrives after the flag has fallen is no mistake, and isn't sent again", async () => {
  const { page, id } = await anaAndBo({ game_seconds: 600 });
  const acts = actsFrom(page);
  // The server answers so only for an instant, between the flag's fall and its ending the game.
  await page.route("**/actions", (route) =>
    route.fulfill({ status: 422, json: { error: "against_the_rules", message: "Your time has run out." } }),
  );
  await page.route(`**/tables/${id}?since=*`, async (route) => {
    const table = (await (await route.fetch()).json()) as CheckersTable;
    const late = acts.length > 0 && { game_clock: { ...table.game_clock, left_ms: [0, 600_000] } };
    await route.fulfill({ json: { ...table, ...late } });
  });
  await enter(page, MOUSE, "11-15");
  await expectText(page.getByRole("timer", { name: /^Your clock/ }), "0:00.0");
  await awaitTurn(page);
  expect([acts.length, await page.locator(".guidance-refusal").count()]).toEqual([1, 0]);
});

test("a premove is marked, cancelled, played when it fits, and dropped when it doesn't", async () => {
  const { page, bo, id } = await anaAndBo({ game_seconds: 600 });
  const acts = actsFrom(page);
  const waitingForBo = (): Promise<void> => expectText(page.locator(".guidance[data-busy=false]"), "Waiting for Bo");
  await enter(page, MOUSE, "11-15");
  await waitingForBo();
  for (const cancel of [
    () => page.keyboard.press("Escape"),
    () => squareOf(page, 20).click({ button: "right" }),
    () => MOUSE.square(page, 20),
  ]) {
    await drag(page, 9, 13);
    await expectQueued(page, 2);
    await cancel();
    await expectQueued(page, 0);
  }

  for (const square of [8, 11]) await KEYBOARD.square(page, square);
  await expectQueued(page, 2);
  await bo.act(id, "23-19");
  await expectMoves(id, "11-15 23-19 8-11");
  await expect.poll(() => acts.at(-1)).toMatchObject({ action: "8-11", spent_ms: 0 });

  await expectQueued(page, 0);
  await answered(page);
  await drag(page, 9, 13);
  await expectQueued(page, 2);
  await bo.act(id, "22-18");
  await expectText(page.locator(".guidance"), "Premove dropped. You must jump");
  await enter(page, MOUSE, "15x22");
  await expectMoves(id, "11-15 23-19 8-11 22-18 15x22");

  // A piece in the hand stays there as the turn comes.
  await waitingForBo();
  await MOUSE.square(page, 9);
  await bo.act(id, "25x18");
  await awaitTurn(page);
  await page.getByRole("button", { name: "9, black man, picked up" }).waitFor();
  await MOUSE.square(page, 13);
  await expectMoves(id, "11-15 23-19 8-11 22-18 15x22 25x18 9-13");
  await page.locator(`.guidance[data-version="${(await read(id)).version}"]`).waitFor();
  await answered(page);

  // After the takeback this would be legal.
  await drag(page, 12, 16);
  await expectQueued(page, 2);
  await button(page, "Take back").click();
  await expect.poll(async () => (await read(id)).vote).not.toBeNull();
  await bo.call(`/api/v1/tables/${id}/votes`, { version: (await read(id)).version, motion: "takeback", agree: true });
  await awaitTurn(page);
  await expectQueued(page, 0);
  await expectMoves(id, "11-15 23-19 8-11 22-18 15x22 25x18");
});
