import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { boardOf, enter, FINGER, KEYBOARD, MOUSE, type Hand } from "./support/checkers";
import { button, expectAccessible, expectText, tableId } from "./support/checks";
import { PHONE, Site } from "./support/site";

const site = Site.forThisFile();

/** Black wins this ending, but 3-7 gives a king away. */
const ENDING = "B:WK10:BK1,K3";

const FILE = `Club games

[Event "Spring ladder"]\r[Black "Jörg <b>Müßig</b>"]\r[White "Zoë"]\r[Result "1-0"]
1. 11-15 {The usual start.} 22-18 (23-19 8-11) 2. 15-22 25-18 1-0

[Event "Spring ladder"]\r[Black "Zoë"]\r[White "Ann"]
1. 11-15 22-18 2. 9-13 *

[Event "Autumn cup"]\r[Black "Ann"]\r[White "Jörg"]\r[Result "1/2-1/2"]
1. 9-13 1/2-1/2
`;

async function move(page: Page, hand: Hand, from: number, to: number): Promise<void> {
  await page.getByRole("button", { name: new RegExp(`^${from}, .*(can move|must jump)`) }).waitFor();
  await hand.square(page, from);
  await hand.square(page, to);
}

const expectBoard = (page: Page, pieces: string): Promise<void> => expect.poll(() => boardOf(page)).toBe(pieces);

test("a game lost by a known blunder has it marked in its review, and it can be tried again", async () => {
  const fen = "B:WK14:BK6";
  const { page, created } = await site.sit({ game: "checkers", seats: ["me", "bot:club"], options: { fen } }, PHONE);
  const early = await site.open(`/review/${created.id}`);
  await expectText(early.getByRole("alert"), "still under way");

  await enter(page, FINGER, "6-10");
  await page.getByRole("dialog").getByRole("link", { name: "Review the game" }).tap();
  const card = page.locator(".verdict");
  await expectText(card, /1\. 6-10 turns a draw into a loss.*Better was.*Proved by the endgame tables/);
  await button(page, "1. 6-10, blunder").waitFor();
  expect(await page.locator(".graph-blunder").count()).toBe(1);
  await expectAccessible(page, "review");

  await button(card, "Try again").tap();
  await expectBoard(page, "WK14:BK6");
  await move(page, FINGER, 6, 9);
  await expectText(card, "Not that one: 6-9 turns a draw into a loss");
  await button(card, "Try another").tap();
  await move(page, FINGER, 6, 1);
  await expectText(card, "Well found: 6-1 holds the draw");

  await button(card, "Play the computer").tap();
  await button(page, "Play").tap();
  const table = await site.server.call<{ options: object }>(`/tables/${await tableId(page)}`);
  expect(table.options).toMatchObject({ fen: "W:WK14:BK1" });
});

test("a review can be cancelled and started again, and its better line played through", async () => {
  const page = await site.open("/study");
  await button(page, "Open").click();
  await page.getByLabel("Or paste games or a position").fill(`[FEN "${ENDING}"] 1. 3-7 10x3`);
  await button(page, "Read this text").click();
  await expectText(page.locator(".tree"), "10x3");

  await page.route("**/study/review", () => undefined, { times: 1 });
  await page.getByRole("radio", { name: "Review" }).check();
  await button(page, "Review this game").click();
  await button(page, "Cancel").click();
  await button(page, "Review this game").click();
  await expectText(page.locator(".verdict"), "1. 3-7 lets a win slip to a draw");
  await button(page, "Show better line").click();
  await button(page, "Leave variation").waitFor();
});

test("the analysis board branches, shows best lines and outlasts a reload, by keyboard alone", async () => {
  const page = await site.open("/");
  await KEYBOARD.press(page.getByRole("link", { name: "Checkers analysis board" }));
  await move(page, KEYBOARD, 11, 15);
  await move(page, KEYBOARD, 22, 18);
  await expectText(page.locator(".lines li"), "15x22");
  await move(page, KEYBOARD, 15, 19);
  await expectText(page.getByRole("alert"), "You must jump");

  await KEYBOARD.press(button(page, "Previous move"));
  await move(page, KEYBOARD, 23, 19);
  await expectText(page.locator(".tree-variation"), "1… 23-19");
  await expectAccessible(page, "analysis board");
  await KEYBOARD.press(button(page, "Make main line"));
  await expectText(page.locator(".tree-variation"), "1… 22-18");

  await page.reload();
  await expectText(page.locator(".tree-variation"), "1… 22-18");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowDown");
  await expectText(page.locator(".tree [aria-current]"), "22-18");
});

test("a position is set up or pasted, and a bad one is explained", async () => {
  const page = await site.open("/study");
  await button(page, "Set up a position").click();
  await button(page, "Clear the board").click();
  await MOUSE.square(page, 30);
  await button(page, "Analyse").click();
  await expectText(page.getByRole("alert"), "the man on 30 is on its far row");
  await expectAccessible(page, "set-up");
  await page.getByLabel("As text (FEN)").fill("w:wk19,k23:b12,k28");
  await expectBoard(page, "WK19,K23:B12,K28");
  await button(page, "Analyse").click();
  await expectText(page.locator(".lines li"), "White wins in 31 moves");

  await page.evaluate((fen) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", fen);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, ENDING);
  await expectBoard(page, "WK10:BK1,K3");
});

test("a file is opened or dropped, searched, and a game of it exported with its notes", async () => {
  const page = await site.open("/study", PHONE);
  await button(page, "Open").tap();
  const file = { name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(FILE, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  const games = page.getByRole("list", { name: "Games" }).getByRole("button");
  await expectText(page.locator(".games-faults"), /1 game can’t be read.*Game 2, line 12: .*You must jump/);
  await page.getByLabel("Player").fill("jorg");
  await expect.poll(() => games.count()).toBe(2);
  await page.getByLabel("Event").fill("autumn");
  await expectText(games, /^Ann – Jörg Drawn[^\n]*$/);
  await page.getByLabel("Event").fill("");
  await page.getByLabel("Result").selectOption("Black won");
  await expectAccessible(page, "list of games");
  await games.tap();
  await expectText(page.getByRole("heading", { level: 1 }), "Jörg <b>Müßig</b> – Zoë");

  await button(page, "Last position").tap();
  await button(page, "Note").tap();
  await page.getByRole("dialog").getByRole("textbox").fill("Level.");
  await button(page, "Save note").tap();
  await button(page, "Export").tap();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").tap()]);
  const saved = await readFile(await download.path(), "utf8");
  expect(saved).toContain('[White "Zoë"]');
  expect(saved).toContain("1. 11-15 {The usual start.} 22-18 (1... 23-19 2. 8-11) 2. 15x22 25x18 {Level.}");
  await button(page, "Close").tap();

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50 * 1024 * 1024 + 1)], "huge.pdn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expectText(page.getByRole("alert"), "larger than 50 MB");
});
