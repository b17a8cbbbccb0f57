import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, expectText } from "../support/checks";
import { DESKTOP, PHONE, Site } from "../support/site";
import { FINGER, hurry, Player } from "./player";

const site = Site.forThisFile();

const DRAWN = [
  ["europe", "Europe", 52],
  ["americas", "The Americas", 45],
  ["old-world", "The Old World", 100],
] as const;

const TOWNS = ["Quay", "<b>Mill</b> & Weir", "Abbey", "Moor", "Fen", "Cape", "Ford", "Heath"];

/** A ring of towns in Conquest's format, with a one-way short cut from the first to the fifth. */
const RING = [
  "[Continents]\nShore=2\n[Territories]",
  ...TOWNS.map((town, i) => {
    const [x, y] = [Math.cos, Math.sin].map((wave) => Math.round(150 + 110 * wave((i * Math.PI) / 4)));
    return [town, x, y, "Shore", TOWNS.at(i - 1), TOWNS.at(i - 7), i === 0 ? TOWNS[4] : ""].join();
  }),
].join("\n");

const mapFile = (text: string) => ({
  name: "Ring.map",
  mimeType: "application/octet-stream",
  buffer: Buffer.from(text),
});

test("a map file is previewed, takes its picture, and is played on", async () => {
  const page = await site.open("/new/risk", PHONE);
  const player = new Player(page, FINGER);
  await hurry(page);
  const chooser = page.getByLabel("Play on a map file");
  await chooser.setInputFiles(mapFile(`${RING},Atlantis`));
  await expectText(page.getByRole("alert"), "Atlantis");

  await chooser.setInputFiles(mapFile(RING));
  await expectText(
    page.locator(".map-preview figcaption"),
    "Ring: 8 territories in 1 continent, with 1 one-way border",
  );
  await page.getByRole("button", { name: "<b>Mill</b> & Weir, in Shore" }).waitFor();
  await expectAccessible(page, "a map's preview");

  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 300 } });
  await chooser.setInputFiles({ name: "ring.png", mimeType: "image/png", buffer });
  await page.locator(".map-preview image").waitFor();

  // With every seat on this device, nobody can be wiped out before their turn.
  await page.getByRole("radio", { name: "This device" }).check();
  await page.getByRole("radio", { name: "Quick" }).check();
  await player.press("Start the game");
  expect(await player.phase()).toBe("reinforce");
  expect(await page.locator(".risk image, .risk .lane-head, .risk .counter").count()).toBe(1 + 1 + TOWNS.length);
  const onTurn = (): Promise<string | null> => page.locator(".player-active b").textContent();
  const first = await onTurn();
  await player.takeTurn();
  await expect.poll(onTurn).not.toBe(first);
});

test("each drawn map is fetched only once it is chosen, and previewed with its own outlines", async () => {
  const page = await site.open("/new/risk", PHONE);
  const fetched = (name: string): Promise<boolean> =>
    page.evaluate(
      (file) => performance.getEntriesByType("resource").some((it) => it.name.includes(file)),
      `/assets/${name}-`,
    );
  for (const [name, title, territories] of DRAWN) {
    const choice = page.getByRole("radio", { name: title, exact: true });
    await choice.waitFor();
    expect(await fetched(name)).toBe(false);
    await choice.check();
    await expectText(page.locator(".map-preview figcaption"), `${title}: ${territories} territories`);
    expect(await fetched(name)).toBe(true);
    // A generated look has no compass.
    await expect.poll(() => page.locator(".map-preview .compass").count()).toBe(1);
  }
});

/** The pairs of territories or continents whose names, figures or counts cover one another. */
function overlapsOn(page: Page): Promise<string[]> {
  return page.locator(".risk .board-marks .mark").evaluateAll((marks) => {
    const parts = marks.flatMap((mark) =>
      [...mark.querySelectorAll("tspan, .continent-name, rect, .figures")].map((part) => {
        const { left, right, top, bottom, height } = part.getBoundingClientRect();
        // A line's box is taller than its letters.
        const slack = part instanceof SVGTextContentElement ? height * 0.2 : 0;
        return { mark, left, right, top: top + slack, bottom: bottom - slack };
      }),
    );
    return parts.flatMap((a, i) =>
      parts
        .slice(0, i)
        .filter(
          (b) => a.mark !== b.mark && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        )
        .map((b) => `${a.mark.textContent} over ${b.mark.textContent}`),
    );
  });
}

test.each(DRAWN)("names show and nothing overlaps on %s, on a desktop or a phone", async (map, _, territories) => {
  for (const device of [DESKTOP, PHONE]) {
    const { page } = await site.sit(
      { game: "risk", seats: ["me", "me", "me"], options: { map, start: "dealt" } },
      device,
    );
    await expect.poll(() => page.locator(".risk .counter").count()).toBe(territories);
    await page.evaluate(() => document.fonts.ready);
    expect(await page.locator(".risk .territory-name").first().isVisible()).toBe(true);
    expect.soft(await overlapsOn(page)).toEqual([]);
  }
});
