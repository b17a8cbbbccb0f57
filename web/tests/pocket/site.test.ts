import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeEach, expect, test } from "vitest";
import { FINGER as TAP, Player } from "../risk/player";
import { awaitTurn, enter, FINGER } from "../support/checkers";
import { button, expectAccessible, expectText } from "../support/checks";
import { Host } from "../support/host";
import { INSTALLING, PHONE, Site } from "../support/site";
import { finishCheckers, finishRisk, goHome, installed, reviewCheckers, sitLocally, solvePuzzle } from "./support";

const site = Site.forThisFile();
const host = await Host.start();
afterAll(() => host.stop());
beforeEach(() => {
  host.isOn = true;
  host.asked.length = 0;
});

test("home takes under 200 KB gzipped and no module, and the whole site under 5 MB", async () => {
  const page = await site.open(host.url, PHONE);
  await page.locator(".box-world svg").first().waitFor();
  await page.waitForLoadState("networkidle");
  const first = [...new Set(host.asked)];
  expect(first.filter((file) => /\.bin$|^outside/.test(file))).toEqual([]);
  const home = first.reduce((sum, file) => sum + gzipSync(readFileSync(join(host.folder, file))).length, 0);
  const files = readdirSync(host.folder, { recursive: true }).map((file) => statSync(join(host.folder, String(file))));
  const whole = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
  console.info(`A site's home: ${home} bytes gzipped. The whole site: ${whole} bytes.`);
  expect(home).toBeLessThan(200_000);
  expect(whole).toBeLessThan(5_000_000);

  await expectText(page.locator(".needs-server"), "run the Crownfield program");
  await expectAccessible(page, "a site's home");
  expect(await page.getByText(/Invite|Start a club|Sign in/).count()).toBe(0);
  await page.goto(host.at("/clubs/new"));
  await page.getByRole("heading", { name: "That needs a server" }).waitFor();
});

test("with the network cut after one visit, both games and a puzzle are finished, and found after a reload", async () => {
  const page = await site.open(host.url, { ...PHONE, ...INSTALLING });
  await installed(page);
  host.isOn = false;
  await page.reload();
  await finishCheckers(page);
  await finishRisk(page);
  await page.goto(host.at("/puzzles"));
  await solvePuzzle(page);
  await expectText(page.locator(".exercise-gain"), /^\+\d+$/);

  await page.goto(host.at("/train"));
  await page.reload();
  await page.getByText("· 1 solved").waitFor();
  await goHome(page);
  await button(page, "Show more").tap();
  await expectText(
    page.locator(".my-games"),
    /Risk against 2 computers.* won.*Checkers against the computer.*(won|Drawn)/,
  );
  await reviewCheckers(page);
  await page.getByRole("link", { name: /^Risk against/ }).tap();
  await button(page, "Check the dice").tap();
  await expectText(page.locator(".checks"), "follow from the seed");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /Review/ })
    .tap();
  await button(page, "Try that turn again").tap();
  await new Player(page, TAP).awaitTurn();
});

test("two people share a screen, with a clock that runs out, and have a rematch", async () => {
  const page = await site.open(host.url, PHONE);
  await page.getByRole("region", { name: "Checkers" }).getByRole("link", { name: "Together" }).tap();
  expect(await page.getByText(/Friend|Rated/).count()).toBe(0);
  await page.getByLabel("Name of player 2").fill("<b>Bo</b>");
  await button(page, "Start the game").tap();
  await enter(page, FINGER, "11-15");
  await awaitTurn(page, 0);
  await page.reload();
  await enter(page, FINGER, "22-18");
  // Until the move is stored, it is still Bo who would resign.
  await awaitTurn(page, 1);
  await button(page, "Resign").tap();
  await button(page.getByRole("dialog", { name: "Resign for Black?" }), "Resign").tap();
  await expectText(page.locator(".ending"), "<b>Bo</b> wins");
  const finished = page.url();
  await button(page.getByRole("dialog"), "Rematch").dblclick();
  await page.waitForURL((url) => url.href !== finished);
  await enter(page, FINGER, "9-13");
  await awaitTurn(page, 0);
  await goHome(page);
  await expect.poll(() => page.locator(".game-row").count()).toBe(2);
  await button(page, /^Remove Checkers/)
    .first()
    .tap();
  await button(page, "Delete").tap();
  await expect.poll(() => page.locator(".game-row").count()).toBe(1);
  await page.goto(finished);
  await button(page.getByRole("dialog"), "Rematch").tap();
  await enter(page, FINGER, "10-14");

  await sitLocally(page, { game: "checkers", seats: ["me", "me"], turn_seconds: 2 });
  await expectText(page.locator(".ending"), /White wins.*time/);
});

test("lessons, the daily challenge, a file of games and a map all work there", async () => {
  const page = await site.open(host.at("/learn/checkers/must-jump"), PHONE);
  await button(page, "Show me").waitFor();

  await page.goto(host.at("/challenge"));
  await button(page, /^Start/).tap();
  const player = new Player(page, TAP);
  await player.awaitTurn();
  await player.press("Table menu");
  await player.press("Resign");
  await button(page.getByRole("dialog"), "Resign").tap();
  await page.getByRole("link", { name: "Today’s scores" }).waitFor();
  await page.goto(host.url);
  await expectText(page.locator(".today"), "Scored 0");

  await page.goto(host.at("/library"));
  const games = '[Black "Ana"]\n1. 11-15 23-19 1-0\n\n[Black "Bo"]\n1. 9-14 22-18 0-1\n';
  await page.locator("input[type=file]").setInputFiles({ name: "club.pdn", mimeType: "", buffer: Buffer.from(games) });
  await page.getByRole("link", { name: /Bo/ }).waitFor();
  await page.reload();
  await page.getByRole("link", { name: /Bo/ }).tap();
  await page.locator(".tree").getByText("22-18").waitFor();

  await page.goto(host.at("/new/risk"));
  const map = join(import.meta.dirname, "../../../crates/risk/src/map/ember-isles.map");
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.getByLabel("Play on a map file").setInputFiles([
    { name: "isles.map", mimeType: "", buffer: readFileSync(map) },
    { name: "isles.png", mimeType: "image/png", buffer: await page.screenshot({ scale: "css" }) },
  ]);
  await page.locator("image[href^='blob:']").first().waitFor({ state: "attached" });
  await button(page, "Start the game").tap();
  await page.locator(".guidance").waitFor();
  await page.reload();
  await page.locator(".risk image[href^='blob:']").first().waitFor({ state: "attached" });
  expect(host.asked.filter((file) => file.startsWith("outside"))).toEqual([]);
});
