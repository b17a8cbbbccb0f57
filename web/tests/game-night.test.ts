import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import type { RiskTable } from "../src/api/client";
import type { NewTable } from "../src/api/generated";
import type { Keys } from "../src/session/keyring";
import { MOUSE, Player } from "./risk/player";
import { button, expectAccessible, expectText, tableId } from "./support/checks";
import { DESKTOP, PHONE, SMALL_PHONE, Site } from "./support/site";

const site = Site.forThisFile();
const MARKUP = '<b>"Bo"</b> 波';

async function device(kind: BrowserContextOptions): Promise<Page> {
  const localStorage = [{ name: "crownfield.risk.v1", value: '{"pace":"instant"}' }];
  return site.device({ ...kind, storageState: { cookies: [], origins: [{ origin: site.plainUrl, localStorage }] } });
}

async function join(page: Page, link: string, name: string, colour: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: colour }).check();
  await button(page, "Take a seat").click();
  await page.getByRole("heading", { name: "At the table" }).waitFor();
}

test("three friends on plain http play Risk through a dropped connection, a handover and a return", async () => {
  const [ana, bo, cy] = [await device(DESKTOP), await device(PHONE), await device(PHONE)];
  const addresses: string[] = [];
  for (const page of [ana, bo, cy]) page.on("request", (request) => addresses.push(request.url()));
  // Cy's network lets no WebSocket through.
  await cy.routeWebSocket(/\/ws$/, (socket) => socket.close());

  await ana.goto(`${site.plainUrl}/new/risk?with=friends`);
  expect(await ana.evaluate(() => isSecureContext)).toBe(false);
  await ana.getByRole("group", { name: "Number of players" }).getByRole("radio", { name: "3" }).check();
  await ana.getByLabel("Name of player 1").fill("Ana");
  await ana.getByText("House rules").click();
  await ana.getByRole("radio", { name: "Always the most" }).check();
  await button(ana, "Open the table").click();
  const id = await tableId(ana);
  const table = (): Promise<RiskTable> => site.server.call(`/tables/${id}`);
  const link = await ana.getByLabel("Invitation link", { exact: true }).inputValue();
  await button(ana, "Copy").click();
  await expectText(ana.locator(".toast"), "Link copied");

  await join(bo, link, MARKUP, "Purple");
  await join(cy, link, "Cy", "Green");
  await expectText(ana.locator(".seats"), `${MARKUP}Connected`);
  expect((await table()).seats.map(({ colour }) => colour)).toEqual(["red", "purple", "green"]);
  await expect.poll(async () => (await table()).seats.every(({ contribution }) => contribution)).toBe(true);
  // Cy counts as away until his first poll, and starting then would ask whether to go without him.
  await ana.getByRole("heading", { name: "Everyone is here" }).waitFor();
  await button(ana, "Start the game").click();
  await ana.locator(".guidance").waitFor();

  const players = [ana, bo, cy].map((page) => new Player(page, MOUSE));
  /** Waits for a person's turn, as opposed to a computer's or a set-up that the computer is finishing. */
  const onTurn = (): Promise<Player> =>
    vi.waitFor(async () => {
      const { seats, to_act } = await table();
      const [seat, player] = [seats[to_act ?? -1], players[to_act ?? -1]];
      if (!player || seat?.kind !== "human" || seat.finishing_setup) throw new Error("No person is to act.");
      await player.phase();
      return player;
    }, 60_000);
  const claim = async (turns: number): Promise<void> => {
    for (let turn = 0; turn < turns; turn++) {
      const player = await onTurn();
      await expect.poll(() => player.page.title()).toContain("Your turn");
      await player.moveBy(() => player.pick("Empty territories"));
    }
  };
  await claim(3);

  await bo.context().setOffline(true);
  await expectText(bo.locator(".notices"), "Connection lost");
  await button(ana, "Table menu").click();
  await button(ana, /^Change seat 2/).click();
  await button(ana, "Let the computer play").click();
  await expectText(ana.locator(".seats"), "The computer is standing in");
  await ana.getByRole("dialog", { name: MARKUP }).waitFor({ state: "detached" });
  await button(ana, "Close").click();
  await claim(3);

  await bo.context().setOffline(false);
  await expectText(bo.locator(".notices"), "The computer is playing for you");
  await button(bo, "1/2: next notice").click();
  await expectText(bo.locator(".notices"), /While you were away.*The computer took your seat/);
  expect(await bo.locator(".notice").count()).toBe(1);
  await button(bo, "2/2: next notice").click();
  await expectAccessible(bo, "coming back");
  await button(bo, "Take my seat back").click();
  await expectText(cy.locator(".toast"), `${MARKUP} came back`);
  await claim(3);

  await button(bo, "Chat").click();
  await bo.getByLabel("Message", { exact: true }).fill("<img src=x> مرحبا");
  await button(bo, "Send").click();
  await button(cy, "Chat, 1 unread").click();
  await expectText(cy.locator(".chat"), `${MARKUP} <img src=x> مرحبا`);
  for (const page of [bo, cy]) await button(page, "Close").click();

  for (let turns = 0; turns < 3; turns++) await (await onTurn()).act("Place the rest for me");
  await expect.poll(async () => (await table()).view.round).toBe(1);
  await button(cy, "Table menu").click();
  await button(cy, "Make this round the last").click();
  await button(cy, "Make it the last").click();
  for (const page of [ana, bo]) await button(page, "Agree").click();
  await expect.poll(async () => (await table()).view.last_round).toBe(1);
  await (await onTurn()).takeTurn();
  for (let turns = 0; turns < 2; turns++) {
    const player = await onTurn();
    await player.placeAll();
    await player.act("End turn");
  }

  await button(bo, "Check the dice").click();
  await expect.poll(() => bo.locator(".check-passed").count()).toBe(4);
  await expectAccessible(bo, "the checked dice");
  await button(cy.getByRole("dialog"), "Rematch").click();
  await button(bo.getByRole("dialog"), "Join the rematch").click();
  await expectText(bo.locator(".seats"), `${MARKUP}On this device`);
  expect(await tableId(bo)).not.toBe(id);

  expect(addresses.some((address) => address.includes("?after="))).toBe(true);
  const kept = await ana.evaluate(() => localStorage.getItem("crownfield.tables.v1") ?? "");
  const { tokens, host, invite } = (JSON.parse(kept) as Record<string, Required<Keys>>)[id] ?? expect.unreachable();
  const seenByServer = addresses.map((address) => address.split("#")[0]).join();
  expect(seenByServer).not.toContain(invite);
  // The player holds the seat and the table, so no token is left for a script to read.
  expect([...tokens, host]).toEqual(["cookie", "cookie"]);
});

test("the lobby says how far its link reaches, and how friends elsewhere can join", async () => {
  const table: NewTable = { game: "checkers", seats: ["me", "open"] };
  const { page } = await site.sit(table, { ...SMALL_PHONE, baseURL: site.plainUrl });
  await expectText(page.locator(".share"), "This link works only on this network.");
  await page.getByText("Joining from somewhere else?").click();
  await page.getByText("crownfield serve --domain").waitFor();
  await expectAccessible(page, "the advice on distant friends");

  await site.server.halt();
  await site.server.resume("--public-url", "https://games.example.org");
  onTestFinished(() => site.server.halt().then(() => site.server.resume()));
  await page.reload();
  await expectText(page.locator(".share"), "This link works from anywhere.");
  const link = await page.getByLabel("Invitation link", { exact: true }).inputValue();
  expect(link).toMatch(/^https:\/\/games\.example\.org\/t\/.+#invite=/);
  expect(await page.getByText("Joining from somewhere else?").count()).toBe(0);
});
