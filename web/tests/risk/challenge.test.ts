import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, expectAccessible, expectText, tableId } from "../support/checks";
import { Proxy } from "../support/proxy";
import { DESKTOP, Site, SMALL_PHONE } from "../support/site";
import { FINGER, hurry, Player } from "./player";

const site = Site.forThisFile();

/** Whatever the day's position: trades what it must, and attacks once a turn. */
async function playOut(player: Player): Promise<void> {
  const { page } = player;
  for (let phase = await player.phase(); phase !== "over"; phase = await player.phase()) {
    if (phase === "occupy") await player.act(/^Move in \d/);
    else if (phase === "maneuver") await player.act("End turn");
    else if (phase === "attack") await player.act("End attacks");
    else if (await button(page, /^Trade /).isVisible()) await player.act(/^Trade /);
    else {
      await player.placeAll();
      await player.phase();
      await player.pick("Attack");
      await player.act("Blitz");
    }
  }
}

async function resign(page: Page): Promise<void> {
  await button(page, "Table menu").click();
  await button(page, "Resign").click();
  await button(page.getByRole("dialog", { name: "Resign this game?" }), "Resign").click();
}

test("the challenge is played from home to a score that counts, and that its club sees", async () => {
  const page = await site.open("/clubs/new", SMALL_PHONE);
  await page.getByLabel("Name of the club").fill("Attic");
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Start the club").tap();
  await page.waitForURL(/\/c\//);
  await page.goto("/");
  await hurry(page);
  await page.getByRole("link", { name: /Today’s Risk challenge/ }).tap();
  await page.getByText("Nobody has finished").waitFor();
  await expectAccessible(page, "the challenge");
  await button(page, "Start").tap();

  const player = new Player(page, FINGER);
  await player.phase();
  await expectText(page.locator(".goal"), /turn 1 of \d/);
  expect(await button(page, "Hint").count()).toBe(0);
  await playOut(player);
  const scores = page.locator(".challenge-scores");
  await expectText(scores, /^Your score\d+The expert’s\d+$/);
  const score = await scores.locator("dd").first().innerText();
  await button(page, "Copy the result to share").tap();
  expect(await page.getByLabel("Result to share").inputValue()).toMatch(new RegExp(`${score}/100.*\n.*1 day in a row`));
  await expectAccessible(page, "a challenge's result");

  await page.getByRole("link", { name: "Today’s scores" }).tap();
  await expectText(page.getByRole("row", { name: /Ana/ }), new RegExp(`1${score}$`));
  await expectAccessible(page, "a club's scores");
  await page.getByRole("link", { name: "Review it on the map" }).tap();
  await button(page, "Try that turn again").waitFor();
  await page.goto("/");
  await expectText(page.getByRole("region", { name: "Daily challenge" }), `Scored ${score} · 1 day in a row`);
});

test("a lost answer and a second tab find the one attempt, and what follows it is practice", async () => {
  const proxy = await Proxy.before(site.server.url);
  proxy.fate = ({ path, repeats }) =>
    /page\/challenge($|\/results)/.test(path) && repeats === 0 ? "answer lost" : "passes";
  const page = await site.open(`${proxy.url}/challenge`, DESKTOP);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, "Start").waitFor();
  await button(page, "Start").dblclick();
  const counted = await tableId(page);
  await button(second, /^(Start|Carry on)$/).click();
  expect(await tableId(second)).toBe(counted);

  await page.reload();
  await resign(page);
  await expectText(second.locator(".challenge-scores"), /^Your score0/);
  await button(page.getByRole("dialog"), "Practise it").click();
  await expect.poll(() => tableId(page)).not.toBe(counted);
  await resign(page);
  await expectText(page.locator(".challenge-scores"), /^Practice score0/);
});
