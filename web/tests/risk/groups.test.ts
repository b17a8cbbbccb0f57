import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { RiskTable } from "../../src/api/client";
import { button, expectAccessible, expectText, tableId } from "../support/checks";
import { PHONE, Site } from "../support/site";
import { FINGER, hurry, mapDrawn, Player } from "./player";

const site = Site.forThisFile();
const read = (id: string, token?: string | null): Promise<RiskTable> =>
  site.server.call(`/tables/${id}`, undefined, token);
const fogged = (page: Page): Promise<string[]> =>
  mapDrawn(page).then(() =>
    page.locator(".land-fogged").evaluateAll((all) => all.map((it) => it.getAttribute("data-territory") ?? "")),
  );
const hiddenIn = ({ view }: RiskTable): string[] =>
  Object.keys(view.territories).filter((id) => view.territories[id]?.hidden);

test("two friends play a team game under fog on phones, from the invitation to the replay", async () => {
  const host = await site.open("/new/risk", PHONE);
  await host.getByRole("radio", { name: "2 v 2" }).tap();
  await host.getByRole("switch", { name: "Fog" }).tap();
  await host.getByText("House rules").tap();
  await host.getByRole("radio", { name: "Secret set-up" }).tap();
  await host.getByRole("radio", { name: "Always the most" }).tap();
  await host.getByRole("combobox", { name: "Rounds" }).selectOption("3");
  await host.getByLabel("Player 3", { exact: true }).selectOption("open");
  await expectText(host.locator("[data-estimate]"), "about 3 rounds");
  await button(host, "Open the table").tap();
  await expectText(host.locator(".seats"), /Team A.*Team B.*Team A.*Team B/);
  const guest = await site.open(await host.getByLabel(/link/i).first().inputValue(), PHONE);
  await guest.getByLabel("Your name").fill("Bo");
  await button(guest, "Take a seat").tap();
  await expectText(host.getByRole("heading", { level: 1 }), "Everyone is here");
  await button(host, "Start the game").tap();
  const [ana, bo] = [new Player(host, FINGER), new Player(guest, FINGER)];

  // What is staged outlasts a reload, and the other's placing.
  await bo.phase();
  await expectText(guest.locator(".players"), "?");
  await bo.pick("Place on");
  await bo.pick("Place on");
  await ana.phase();
  await ana.placeAll();
  await expectText(ana.guidance, "Waiting for Bo to place");
  await hurry(guest);
  await hurry(host);
  await expectText(guest.locator(".staged"), "+2");
  await bo.press("Do the rest");

  await host.locator(".risk:not([data-phase=deploy])").waitFor();
  await button(host, "Point at a territory").tap();
  await host.locator('.land[data-territory="ukraine"]').dispatchEvent("click");
  await guest.locator(".outline-pointed").waitFor({ state: "attached" });
  await button(guest, /^Chat/).tap();
  await expectText(guest.getByRole("log", { name: "Messages" }), "to the teamUkraine");
  await expectAccessible(guest, "team chat");
  await button(guest.getByRole("dialog"), "Ukraine").tap();
  const id = await tableId(host);
  expect(JSON.stringify(await site.server.call(`/tables/${id}?since=0`))).not.toContain('"at"');

  const playOut = async (player: Player): Promise<void> => {
    while ((await player.phase()) !== "over") {
      await player.placeAll();
      if ((await player.targets("Attack").count()) > 0) {
        await player.pick("Attack");
        await player.act("Blitz");
        if ((await player.phase()) === "occupy") await player.act(/^Move in \d/);
      }
      await player.act("End attacks");
      await button(player.page, /^Your hand/).tap();
      await expectText(player.page.getByRole("dialog"), "Your teammate");
      await player.page.keyboard.press("Escape");
      await player.act("End turn");
    }
  };
  await Promise.all([playOut(ana), playOut(bo)]);

  const won = (await read(id)).outcome?.winner === 0;
  await expectText(guest.getByRole("dialog"), won ? /You and .* win/ : / and .* win|A draw/);
  await guest.getByRole("link", { name: "Replay, charts and luck" }).tap();
  await button(guest, "Next turn").waitFor();
  expect(await fogged(guest)).toEqual([]);
  await guest.getByRole("combobox", { name: "Show" }).selectOption({ label: "What you saw" });
  await guest.locator(".land-fogged").first().waitFor({ state: "attached" });
});

test("rivals on one device see only their own side of the fog, with a curtain between them", async () => {
  const options = { fog: true, start: "secret", defence: "most" };
  const { page, created } = await site.sit(
    { game: "risk", seats: ["me", "me", "me", "me", "me"], names: ["A", "B", "C", "D", "E"], options },
    PHONE,
  );
  const player = new Player(page, FINGER);
  for (const [seat, name] of ["A", "B", "C", "D", "E"].entries()) {
    await expectText(page.getByRole("heading", { level: 1 }), `Pass the device to ${name}`);
    expect(await page.locator(".board").count()).toBe(0);
    await player.press(`I am ${name}: show me`);
    await player.phase();
    expect((await fogged(page)).sort()).toEqual(hiddenIn(await read(created.id, created.tokens[seat])));
    expect(await page.locator(".staged").count()).toBe(0);
    await player.pick("Place on");
    await player.press(/^\d+ more on /);
    await player.press("Confirm");
    if (seat === 1) {
      await button(page, "I am C: show me").waitFor();
      await page.reload();
    }
  }
  await page.locator(".curtain, .risk[data-phase=reinforce]").waitFor();
  await page.reload();
  await page.locator(".curtain").waitFor();
});

test("a long clock proposes less waiting, and a time to finish goes to the table", async () => {
  const page = await site.open("/new/risk", PHONE);
  await page.getByLabel("Time for each turn").selectOption({ label: "1 day" });
  const lessWaiting = page.getByRole("switch", { name: "Less waiting" });
  await expect.poll(() => lessWaiting.isChecked()).toBe(true);
  await expectText(page.locator("[data-estimate]"), /rounds: some \d+ days/);
  await lessWaiting.tap();
  await expectText(page.locator("[data-estimate]"), "30 turns each of set-up");
  await lessWaiting.tap();

  await page.getByLabel("Time for each turn").selectOption({ label: "No limit" });
  await page.getByRole("switch", { name: "Finish by a set time" }).tap();
  const soon = new Date(Date.now() + 10 * 60_000);
  await page.getByLabel("Finish by", { exact: true }).fill(soon.toTimeString().slice(0, 5));
  await button(page, "Start the game").tap();
  await expectText(page.locator(".notice"), /The round under way at .* is the last/);
  const { ends_at = "", options } = await read(await tableId(page));
  expect([Date.parse(ends_at), options.start, options.defence]).toEqual([soon.setSeconds(0, 0), "secret", "most"]);
});

test("coming back marks what changed hands since one's last turn, and plays it on the map", async () => {
  const table = {
    game: "risk" as const,
    seats: ["me", "bot:club", "bot:club"],
    options: { start: "dealt", defence: "most" },
  };
  const { page, created } = await site.sit(table, PHONE);
  const player = new Player(page, FINGER);
  await player.phase();
  await player.placeAll();
  await page.goto("/rules/risk");
  const [token] = created.tokens;
  const before = await read(created.id, token);
  await site.server.call(`/tables/${created.id}/actions`, { version: before.version, action: "end-turn" }, token);
  await expect
    .poll(async () => (await read(created.id)).view, { timeout: 60_000 })
    .toMatchObject({ turn: 0, round: before.view.round + 1 });

  await page.goto(`/t/${created.id}`);
  await expectText(page.locator(".notice"), /While you were away: .* took/);
  await page.locator(".outline-noted").waitFor({ state: "attached" });
  await player.press("Watch");
  const story = page.getByRole("region", { name: "Since your last turn" });
  await expectText(story, /1 of \d+/);
  await player.press("Next move");
  await player.press("Next move");
  await expectAccessible(page, "looking back");
  await player.press("Back to the game");
  expect(await player.phase()).toBe("reinforce");
});
