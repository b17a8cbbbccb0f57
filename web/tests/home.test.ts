import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { clubWith } from "./clubs/support";
import { expectInFirstView } from "./study/support";
import { button, expectAccessible } from "./support/checks";
import { PHONE, Site, SMALL_PHONE } from "./support/site";
import { Someone } from "./support/someone";

const site = Site.forThisFile();

async function expectEveryGameOneTapAway(page: Page): Promise<void> {
  for (const name of ["Checkers", "Risk"])
    await expectInFirstView(button(page.getByRole("region", { name, exact: true }), "Play now"));
  await expectInFirstView(button(page, "Classic"));
}

test.each([
  ["a phone", PHONE],
  ["a small phone", SMALL_PHONE],
])("on %s both games start without scrolling, for a newcomer and for a busy player", async (_, device) => {
  const page = await site.open("/", device);
  await expectEveryGameOneTapAway(page);

  const ana = await Someone.on(page, "Ana");
  await clubWith(site, ana, ["Bo"]);
  for (let games = 1; games <= 4; games++) {
    await ana.host({ game: "checkers", seats: ["me", "bot:casual"] });
    await page.reload();
    await expect.poll(() => page.locator(".game-row").count()).toBe(games + 1);
    await expectEveryGameOneTapAway(page);
  }
  await expectAccessible(page, "a busy home");
});
