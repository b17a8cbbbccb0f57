import { expect, test } from "vitest";
import { KEYBOARD, MOUSE } from "../support/checkers";
import { button, expectAccessible, expectText } from "../support/checks";
import { PHONE, Site } from "../support/site";
import { current, downloadedBy, expectBoard, move, note, paste } from "./support";

const site = Site.forThisFile();

const FILE = `Club games

[Event "Spring ladder"]\r[Black "Jörg <b>Müßig</b>"]\r[White "Zoë"]\r[Result "1-0"]
1. 11-15 {The usual start.} 22-18 (23-19 8-11) 2. 15-22 25-18 1-0

[Event "Spring ladder"]\r[Black "Zoë"]\r[White "Ann"]
1. 11-15 22-18 2. 9-13 *

[Event "Autumn cup"]\r[Black "Ann"]\r[White "Jörg"]\r[Result "1/2-1/2"]
1. 9-13 1/2-1/2
`;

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
  await expectText(current(page), "23-19");
  await page.keyboard.press("ArrowDown");
  await expectText(current(page), "22-18");
});

test("a half-built position outlasts a reload and Back, and a bad one is explained", async () => {
  const page = await site.open("/study");
  await button(page, "Set up a position").click();
  await button(page, "Clear the board").click();
  await MOUSE.square(page, 30);
  await page.reload();
  await expectBoard(page, "W:B30");
  await page.goBack();
  await button(page, "Set up a position").click();
  await button(page, "Starting position").click();
  await button(page, "Undo").click();
  await button(page, "Analyse").click();
  await expectText(page.getByRole("alert"), "the man on 30 is on its far row");
  await expectAccessible(page, "set-up");
  await page.getByLabel("As text (FEN)").fill("w:wk19,k23:b12,k28");
  await expectBoard(page, "WK19,K23:B12,K28");
  await button(page, "Analyse").click();
  await expectText(page.locator(".lines li"), "White wins in 31 moves");

  await paste(page, "B:WK10:BK1,K3");
  await expectBoard(page, "WK10:BK1,K3");
});

test("a file is opened or dropped, searched, and a game of it exported with its notes", async () => {
  const page = await site.open("/study", PHONE);
  await button(page, "Open").tap();
  const file = { name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(FILE, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  const games = page.getByRole("list", { name: "Games" }).getByRole("link");
  await expectText(page.locator(".games-faults"), /1 game can’t be read.*Game 2, line 12: .*You must jump/);
  await page.getByLabel("Player").fill("jorg");
  await expect.poll(() => games.count()).toBe(2);
  await page.getByLabel("Event").fill("autumn");
  await expectText(games, /^Ann – Jörg Drawn[^\n]*$/);
  await page.getByLabel("Event").fill("");
  await page.getByLabel("Result").selectOption("Black won");
  await expectText(games, /^Jörg <b>Müßig<\/b> – Zoë[^\n]*$/);
  await expectAccessible(page, "list of games");
  await games.tap();
  await expectText(page.getByRole("heading", { level: 1 }), "Jörg <b>Müßig</b> – Zoë");

  await button(page, "Last position").tap();
  await note(page, "Level.");
  await page.reload();
  await button(page, "Open").tap();
  await page.getByRole("link", { name: /^club.pdn/ }).tap();
  await expectText(games, /With your analysis · Spring ladder/);
  expect(await downloadedBy(button(page, "Export these"))).toMatch(/25x18 \{Level\.\}[^]*Autumn cup/);
  await games.first().tap();
  await button(page, "Export").tap();
  const saved = await downloadedBy(button(page, "Save as a file"));
  expect(saved).toContain('[White "Zoë"]');
  expect(saved).toContain("1. 11-15 {The usual start.} 22-18 (1... 23-19 2. 8-11) 2. 15x22 25x18 {Level.}");
  await button(page, "Close").tap();

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(64 * 1024 * 1024 + 1)], "huge.pdn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expectText(page.getByRole("alert"), "larger than 64 MB");
});
