import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Club, ClubEvent, MyClubs, Table } from "../../src/api/generated";
import { button, expectAccessible, expectText, tableId } from "../support/checks";
import { Proxy } from "../support/proxy";
import { PHONE, Site, SMALL_PHONE } from "../support/site";
import { Someone } from "../support/someone";
import { agree, choose, clubWith, expectStandings, link, nextStep } from "./support";

const site = Site.forThisFile();

/** Both players come to the table, and the first resigns. */
async function resign(table: string, loser: Page, winner: Page): Promise<void> {
  const path = `/api/v1/tables/${table}`;
  const headers = { "X-Player": "cookie" };
  for (const page of [loser, winner]) await page.request.post(`${path}/accept`, { headers, data: {} });
  const { version } = await site.server.call<Table>(`/tables/${table}`);
  const answer = await loser.request.post(`${path}/actions`, { headers, data: { version, action: "resign" } });
  expect(answer.status(), await answer.text()).toBe(200);
}

test("two phones go from no club to the winner of a live checkers event", async () => {
  const ana = await site.open("/", SMALL_PHONE);
  await link(ana, "Start a club").tap();
  await ana.getByLabel("Name of the club").fill("<b>Kings</b> 👑");
  await ana.getByLabel("Your name").fill("Ana");
  await button(ana, "Start the club").tap();

  const bo = await site.open(await ana.getByLabel("Invitation link", { exact: true }).inputValue(), PHONE);
  await expectText(bo.locator("h1"), "<b>Kings</b> 👑");
  await bo.getByLabel("Your name").fill("Bo");
  await button(bo, "Join the club").tap();
  await button(bo, "Challenge Ana").waitFor();
  expect(bo.url()).not.toContain("#");
  expect(await link(bo, "New event").count()).toBe(0);

  await link(ana, "New event").tap();
  await ana.getByLabel("Name of the event").fill("Winter Cup");
  await button(ana, "Announce the event").tap();
  await button(ana, "Enter").tap();
  const eventPath = new URL(ana.url()).pathname;
  await bo.goto("/");
  await link(bo, /Winter Cup · Not yet started/).tap();
  await link(bo, /^Winter Cup/).tap();
  await button(bo, "Enter").tap();
  await expectText(nextStep(ana), "2 players so far. It starts when you say.");
  await expectText(nextStep(bo), "It starts when an organiser says.");
  await button(ana, "Start round 1 now").tap();
  await agree(ana, "Start");

  const first = await tableId(ana);
  expect(await tableId(bo)).toBe(first);
  expect(await site.server.call<Table>(`/tables/${first}`)).toMatchObject({
    rated: true,
    game_clock: { game_seconds: 300, increment_seconds: 3 },
    options: { ballot: expect.stringMatching(/\d/) as string },
  });
  // Coming back during a game doesn't send them to it again, but the next game does.
  await ana.goBack();
  await link(ana, /^Play game 1/).waitFor();
  await bo.goto("/");
  await resign(first, bo, ana);
  const second = await tableId(ana);
  expect(second).not.toBe(first);
  await ana.goBack();
  await resign(second, bo, ana);

  await expectText(nextStep(ana), "You win!");
  await expectStandings(ana, ["Ana 4", "Bo 0"]);
  await choose(ana, "Crosstable");
  await expect.poll(() => ana.locator(".crosstable tbody td").allTextContents()).toEqual(["4", "", "4", "0", "0", ""]);
  const [download] = await Promise.all([ana.waitForEvent("download"), button(ana, "Games (PDN)").tap()]);
  expect(download.suggestedFilename()).toBe("Winter-Cup.pdn");
  expect((await readFile(await download.path(), "utf8")).match(/\[Event "Winter Cup"]/g)).toHaveLength(2);
  await bo.goto(eventPath);
  await expectText(nextStep(bo), /Ana wins.*You came 2nd/);
  await link(bo, /Kings/).tap();
  await expectText(bo.getByRole("region", { name: "Events" }), "Won by Ana");
  await expectText(bo.getByRole("row", { name: /^Ana/ }), /1\d{3}\?/);
});

test("a Risk league takes a corrected result and a withdrawal, and shows on a projector", async () => {
  const page = await site.device(SMALL_PHONE);
  const club = await clubWith(site, await Someone.on(page, "Ana"), ["Bo", "Cy", "Dee"]);
  await page.goto(`/c/${club.id}/new-event`);
  await page.getByLabel("Name of the event").fill("World League");
  for (const choice of ["Risk", "Over the board", "Chosen"]) await choose(page, choice);
  await button(page, "Start the event").tap();
  await expectText(page.getByRole("alert"), "too few players");
  await choose(page, "Everyone");
  await button(page, "Start the event").tap();

  await expectText(nextStep(page), "Enter the result under Rounds.");
  await button(page, "Result: table 1").tap();
  for (const [name, place] of Object.entries({ Ana: "1st", Bo: "2nd", Cy: "3rd", Dee: "4th" }))
    await page.getByLabel(`Place of ${name}`).selectOption(place);
  await agree(page, "Save the result");
  await expectText(page.locator(".event-head"), "Round 2 of 3");
  await button(page, "Earlier").tap();
  await button(page, "Change: table 1").tap();
  await page.getByLabel("Place of Ana").selectOption("Forfeit");
  await page.getByLabel("Note").fill("Left <i>early</i>");
  await agree(page, "Save the result");
  await expectText(
    page.locator(".pairing"),
    /Corrected by Ana.*Before: Ana 1st, Bo 2nd, Cy 3rd, Dee 4th\. Left <i>early<\/i>/,
  );

  await page.getByText("Organise", { exact: true }).tap();
  await button(page, "Change who plays").tap();
  await button(page, "Withdraw Dee").tap();
  await agree(page, "Withdraw");
  await button(page, "Enter Dee").waitFor();
  await agree(page, "Close");
  await expectAccessible(page, "a round with a ruling");
  await choose(page, "Standings");
  await expectStandings(page, ["Bo 10", "Cy 7", "Dee Withdrawn 4", "Ana 0"]);

  await link(page, "Projector view").tap();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expectText(page.getByRole("region", { name: "Standings" }), /1Bo10.*Deewithdrawn4/);
  await expectText(page.getByRole("region", { name: "Round 2" }), "Table 1");
  expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
  await page.goto(`${page.url()}?show=crosstable`);
  await expectText(page.getByRole("table", { name: "Crosstable" }), /1 Bo1010\*….*4 Ana0F\*…/);
});

test("lost answers and a reload make nothing twice, and a renewed link says so", async () => {
  const proxy = await Proxy.before(site.server.url);
  const page = await site.device({ ...PHONE, baseURL: proxy.url });
  const ana = await Someone.on(page, "Ana");
  const myClubs = async (): Promise<MyClubs["clubs"]> => (await ana.call<MyClubs>("/api/v1/me/clubs")).clubs;
  const start = async (): Promise<void> => {
    await page.goto("/clubs/new");
    await page.getByLabel("Name of the club").fill("Kings");
    await page.getByLabel("Your name").waitFor({ state: "detached" });
    await button(page, "Start the club").dblclick();
  };
  proxy.fate = ({ path }) => (path === "/api/v1/clubs" ? "silence after arriving" : "passes");
  await start();
  await expect.poll(myClubs).toHaveLength(1);
  proxy.fate = ({ method, path, repeats }) =>
    method === "POST" && /\/(events|results)$/.test(path) && repeats === 0 ? "answer lost" : "passes";
  await start();
  await page.waitForURL(/\/c\//);
  expect(await myClubs()).toHaveLength(1);

  const club = await clubWith(site, ana, ["Bo"]);
  await page.goto(`/c/${club.id}/new-event`);
  await page.getByLabel("Name of the event").fill("This year");
  for (const choice of ["Risk", "Season"]) await choose(page, choice);
  await button(page, "Start the event").dblclick();
  await button(page, "Add a game played elsewhere").tap();
  for (const name of ["Bo", "Ana"]) await page.getByRole("checkbox", { name }).check();
  await agree(page, "Add the game");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expectStandings(page, ["Bo 10", "Ana 1"]);
  const { events } = await ana.call<Club>(`/api/v1/clubs/${club.id}`);
  expect(events).toHaveLength(1);
  expect((await ana.call<ClubEvent>(`/api/v1/events/${events[0]?.id ?? ""}`)).rounds).toHaveLength(1);
  expect(proxy.seen.filter(({ path }) => /\/(events|results)$/.test(path))).toHaveLength(4);

  await ana.call(`/api/v1/clubs/${club.id}/invite`, {});
  const stranger = await site.open(`/c/${club.id}#invite=${club.invite}`, PHONE);
  await expectText(stranger.locator("h1"), "This link no longer works");
});
