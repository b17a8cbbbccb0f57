import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { CheckersTable } from "../src/api/client";
import { awaitTurn, boardOf, drag, enter, MOUSE, playOn, squareOf } from "./support/checkers";
import { button, expectText, tableId, tabTo } from "./support/checks";
import { DESKTOP, Site } from "./support/site";

const site = Site.forThisFile();

async function tableAt(page: Page): Promise<CheckersTable> {
  return site.server.call(`/tables/${await tableId(page)}`);
}

async function expectBoardTrue(page: Page): Promise<void> {
  await expect.poll(async () => (await boardOf(page)) === (await tableAt(page)).view.fen.slice(2)).toBe(true);
}

test("a whole game by clicking, with a reload in the middle, then a takeback, a redo and a rematch", async () => {
  const page = await site.open("/");
  await button(page.getByRole("region", { name: "Checkers" }), "Play now").click();
  await playOn(page, MOUSE, 4);
  const before = await boardOf(page);
  await page.reload();
  await awaitTurn(page);
  expect(await boardOf(page)).toBe(before);

  await playOn(page, MOUSE);
  const { id, outcome, view } = await tableAt(page);
  expect(outcome).not.toBeNull();
  await expectText(page.locator(".ending"), /Computer wins|You win|A draw/);
  await button(page, "See the board").click();
  await expectBoardTrue(page);
  expect(await page.locator(".moves-list button").allTextContents()).toEqual(view.moves);

  await button(page, "Take back").click();
  await page.locator('[data-can-act="true"]').waitFor();
  await expectBoardTrue(page);
  expect(await page.locator(".moves-list button").count()).toBeLessThan(view.moves.length);
  await button(page, "Redo").click();
  await button(page.getByRole("dialog"), "Rematch").click();
  await page.waitForURL((url) => !url.pathname.endsWith(id));
  await expectText(page.locator(".guidance"), "Pick a white piece");
});

test("a double jump is dragged hop by hop, and a refused move explains its rule", async () => {
  const fen = "B:W14,23,29,30:B1,9";
  const { page } = await site.sit(
    { game: "checkers", seats: ["me", "me"], options: { fen } },
    { ...DESKTOP, reducedMotion: "no-preference" },
  );
  await awaitTurn(page);
  expect(await page.locator(".square-forced").getAttribute("data-square")).toBe("9");
  await drag(page, 1, 5);
  await expectText(page.locator(".guidance-refusal"), /must jump/);
  expect(await boardOf(page)).toBe(fen.slice(2));

  await drag(page, 9, 18);
  await expectText(page.locator(".guidance"), "Keep jumping: go on to 27");
  await drag(page, 18, 27);
  await expectText(page.locator(".guidance"), "White’s move");
  expect(await boardOf(page)).toBe("W29,30:B1,27");
  await page.getByRole("img", { name: "2 pieces captured" }).waitFor();

  await button(page, "Previous move").click();
  await expect.poll(() => boardOf(page)).toBe(fen.slice(2));
  await button(page, "Latest move").click();
  await enter(page, MOUSE, "29-25");
  await expectText(page.locator(".guidance"), "Black’s move");
  await button(page, "Take back").click();
  await expect.poll(() => boardOf(page)).toBe("W29,30:B1,27");
  await awaitTurn(page);
  await button(page, "Offer draw").click();
  await button(page, "Accept").click();
  await expectText(page.locator(".ending"), "A draw");
});

test("arrow keys follow the board as it is turned, and a hint shows a legal move", async () => {
  const { page, created } = await site.sit({ game: "checkers", seats: ["me", "bot:beginner"] });
  const focused = (): Promise<string | null> => page.locator(":focus").getAttribute("data-square");
  await tabTo(squareOf(page, 11));
  await page.keyboard.press("ArrowUp");
  expect(await focused()).toBe("15");
  await button(page, "Flip").click();
  await tabTo(squareOf(page, 15));
  await page.keyboard.press("ArrowUp");
  expect(await focused()).toBe("11");

  await button(page, "Hint").click();
  await expectText(page.locator(".guidance"), /Try \d/);
  const { legal } = await site.server.call<CheckersTable>(`/tables/${created.id}`, undefined, created.tokens[0]);
  expect(legal).toContain(/Try (\S+)\./.exec(await page.locator(".guidance").innerText())?.[1]);
});

test("a win against a numbered level offers the next, which Play now then uses", async () => {
  const page = await site.open("/new/checkers");
  await page.getByRole("radio", { name: "Position" }).check();
  await page.getByLabel("FEN").fill("B:W18:B14");
  await page.getByLabel("Level of player 2").selectOption("6");
  await button(page, "Start the game").click();
  await playOn(page, MOUSE);
  await expectText(page.locator(".strip").first(), "level 6");
  const won = await tableId(page);
  await button(page, "Try club level").click();
  await expect.poll(() => tableId(page)).not.toBe(won);
  expect((await tableAt(page)).seats).toMatchObject([{ kind: "human" }, { level: "club" }]);

  await page.getByRole("link", { name: "Crownfield home" }).click();
  await button(page.getByRole("region", { name: "Checkers" }), "Play now").click();
  await awaitTurn(page);
  expect((await tableAt(page)).seats[1]?.level).toBe("club");
});

test("the form starts from a ballot as White, and says what is wrong with a FEN", async () => {
  const page = await site.open("/new/checkers");
  await page.getByRole("radio", { name: "Position" }).check();
  await page.getByLabel("FEN").fill("B:W21,99:B1");
  await button(page, "Start the game").click();
  await expectText(page.getByRole("alert"), "99");

  await page.getByRole("radio", { name: "Ballot" }).click();
  await page.getByRole("combobox", { name: "Ballot" }).selectOption("11-15 22-18 15x22");
  await page.getByLabel("Colour of player 1").selectOption("white");
  await page.getByLabel("Level of player 2").selectOption("club");
  await button(page, "Start the game").click();
  await awaitTurn(page);
  expect(await boardOf(page)).toBe("W21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,22");
  await expectText(page.locator(".guidance"), "Ballot: 11-15, 22-18, 15x22.");
  await expectText(page.locator(".moves-list"), "1.11-1522-182.15x22");
  await button(page, "Previous move").click();
  expect(await boardOf(page)).toBe("W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15");
  expect((await tableAt(page)).seats).toMatchObject([{ level: "club" }, { kind: "human" }]);

  await page.getByRole("link", { name: "Crownfield home" }).click();
  await page.getByRole("link", { name: /Checkers against the computer.*Your turn/ }).click();
  await awaitTurn(page);
});
