import { expect, test } from "vitest";
import type { Network, OpenNetwork, Seated, Table } from "../src/api/generated";
import { awaitTurn, boardOf, enter, MOUSE } from "./support/checkers";
import { button, expectText } from "./support/checks";
import { PHONE, Site } from "./support/site";

const site = Site.forThisFile();

test("a wrong invite and a full table each get a sentence, and a way to watch", async () => {
  const { id, invite } = await site.server.call<{ id: string; invite: string }>("/tables", {
    game: "checkers",
    seats: ["me", "open"],
  });
  const page = await site.open(`/t/${id}#invite=wrong`, PHONE);
  await button(page, "Take a seat").click();
  await expectText(page.getByRole("alert"), "Ask the host");

  await site.server.call(`/tables/${id}/join`, { invite, name: "Bo" });
  await page.goto(`/t/${id}#invite=${invite}`);
  await expectText(page.locator(".problem"), "This table is full");
  await button(page, "Just watch").click();
  await expectText(page.locator(".guidance"), "Waiting for Black");
  expect(page.url()).not.toContain(invite);
  expect(await button(page, "Resign").count()).toBe(0);
});

test("a takeback needs consent, a pause stops the clock, and a seat moves by a link that works once", async () => {
  const { page: host, created } = await site.sit({ game: "checkers", seats: ["me", "open"], turn_seconds: 3000 });
  const path = `/tables/${created.id}`;
  const { token } = await site.server.call<Seated>(`${path}/join`, { invite: created.invite, name: "Bo" });
  const asBo = async (route: string, body: object): Promise<unknown> =>
    site.server.call(`${path}/${route}`, { version: (await site.server.call<Table>(path)).version, ...body }, token);

  await enter(host, MOUSE, "11-15");
  await expectText(host.locator(".guidance"), "Waiting for Bo");
  await asBo("actions", { action: "24-20" });
  await awaitTurn(host);
  await asBo("votes", { motion: "takeback", agree: true });
  await expectText(host.locator(".notices"), "Bo asks to take back a move");
  await button(host, "Agree").click();
  await expect.poll(() => host.locator(".moves-list button").allTextContents()).toEqual(["11-15"]);
  await expectText(host.getByRole("timer"), /^\d\d:\d\d$/);

  await button(host, "Table menu").click();
  await button(host, "Pause the game").click();
  await expectText(host.locator(".guidance"), "paused");
  expect((await site.server.call<Table>(path)).clock?.running).toBe(false);
  await button(host, "Resume").click();
  await expectText(host.locator(".guidance"), "Waiting for Bo");
  await asBo("actions", { action: "23-19" });

  await button(host, "Table menu").click();
  await button(host, /^Change seat 1/).click();
  await button(host, "Move to another device").click();
  const link = await host.getByLabel("Seat link").inputValue();
  const phone = await site.open(link, PHONE);
  await button(phone, "Play on this device").click();
  await enter(phone, MOUSE, "8-11");
  await expectText(phone.locator(".guidance"), "Waiting for Bo");
  await expectText(host.locator(".notices"), "gone to another device");
  await expect.poll(() => boardOf(host)).toBe(await boardOf(phone));

  await phone.goto(link);
  await button(phone, "Play on this device").click();
  await expectText(phone.getByRole("alert"), "has been used");
});

test("letting the network join turns the invitation into an address that a phone can scan", async () => {
  const page = await site.device();
  // Answered here, so that the test's server stays on loopback.
  await page.route("**/page/network", (route) => {
    const open = (route.request().postDataJSON() as OpenNetwork | null)?.open ?? false;
    return route.fulfill({ json: { may_open: true, open, origins: open ? [site.plainUrl] : [] } satisfies Network });
  });
  await page.goto("/new/checkers?with=friends");
  await button(page, "Open the table").click();
  await button(page, "Let this network join").click();
  await page.getByRole("img", { name: "QR code of the invitation link" }).waitFor();
  expect(await page.getByLabel("Invitation link", { exact: true }).inputValue()).toContain(`${site.plainUrl}/t/`);
  await page.getByRole("radio", { name: "Spectators" }).check();
  expect(await page.getByLabel("Spectators’ link", { exact: true }).inputValue()).not.toContain("#");

  await button(page, "Fill with computers and start").click();
  await expectText(page.locator(".guidance"), "Your move");
});

test("a tab that was hidden says what it missed, and home lists the game that waits for it first", async () => {
  const { page, created } = await site.sit({ game: "checkers", seats: ["open", "me"] });
  const path = `/tables/${created.id}`;
  const { token } = await site.server.call<Seated>(`${path}/join`, { invite: created.invite, name: "Bo" });
  await expectText(page.locator(".guidance"), "Waiting for Bo");
  const setHidden = (value: boolean): Promise<unknown> =>
    page.evaluate(
      (value) =>
        Object.defineProperty(document, "hidden", { value, configurable: true }).dispatchEvent(
          new Event("visibilitychange"),
        ),
      value,
    );

  await setHidden(true);
  const { version } = await site.server.call<Table>(path);
  await site.server.call(`${path}/actions`, { version, action: "11-15" }, token);
  await expect.poll(() => page.title()).toContain("Your turn");
  await setHidden(false);
  await expectText(page.locator(".notices"), "While you were away: Bo moved from 11 to 15.");

  await page.goto("/new/checkers?with=friends");
  await button(page, "Open the table").click();
  await page.getByRole("heading", { name: "At the table" }).waitFor();
  await page.getByRole("link", { name: "Crownfield home" }).click();
  await expect.poll(() => page.locator(".game-row-state").allTextContents()).toEqual(["Your turn", "Not yet started"]);
});
