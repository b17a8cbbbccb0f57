import { expect, test } from "vitest";
import { expectAccessible, expectText } from "../support/checks";
import { PHONE, Site } from "../support/site";
import { FINGER, hurry, Player } from "./player";

const site = Site.forThisFile();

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
