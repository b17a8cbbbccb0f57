import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Options, RiskTable } from "../../src/api/client";
import type { Created, RiskReview, TurnReview } from "../../src/api/generated";
import { button, expectAccessible, expectText, tableId } from "../support/checks";
import { DESKTOP, PHONE, Site } from "../support/site";
import { mapDrawn } from "./player";

const site = Site.forThisFile();

const ROUTE = "**/page/review";
const SHORT = { start: "dealt", defence: "most", rounds: 2 };

/** Places the armies of the one person's seat and passes, until the computers have finished the game. */
async function playOut({ id, tokens: [token] }: Created): Promise<void> {
  const isOver = async (): Promise<boolean> => {
    const { outcome, legal, view, version } = await site.server.call<RiskTable>(`/tables/${id}`, undefined, token);
    const place = legal.find(({ action }) => action.startsWith("place"));
    const action = place ? `${place.action} ${view.to_place}` : "end-turn";
    if (legal.length > 0 && !outcome) await site.server.call(`/tables/${id}/actions`, { version, action }, token);
    return outcome !== null;
  };
  await expect.poll(isOver).toBe(true);
}

async function recordOfGame(options: Options): Promise<string> {
  const table = {
    game: "risk",
    seats: ["me", "bot:casual", "bot:casual", "bot:casual"],
    options: { ...SHORT, ...options },
  };
  const created = await site.server.call<Created>("/tables", table);
  await playOut(created);
  return recordAt(created.id);
}

const recordAt = async (id: string): Promise<string> =>
  (await fetch(`${site.server.url}/api/v1/tables/${id}/record`)).text();

/** Lets the page have one turn for each request, and notes them. Requests from `barrier.at` on are refused. */
async function meter(page: Page): Promise<{ turns: TurnReview[]; barrier: { at: number } }> {
  const [turns, barrier] = [[] as TurnReview[], { at: Infinity }];
  let total = 0;
  await page.route(ROUTE, async (route) => {
    const { from } = route.request().postDataJSON() as { from: number };
    if (from >= barrier.at) return route.fulfill({ status: 500, json: { error: "internal", message: "It broke." } });
    if (!turns[from]) {
      const answer = (await (await route.fetch()).json()) as RiskReview;
      total = answer.turns;
      turns.splice(from, Infinity, ...answer.reviewed);
    }
    return route.fulfill({ json: { turns: total, reviewed: turns.slice(from, from + 1) } });
  });
  return { turns, barrier };
}

const drop = (page: Page, record: string): Promise<void> =>
  page
    .getByLabel("Choose a record")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) });

test("a finished table's review opens on the deciding turn, draws the expert's, and plays on from there", async () => {
  const { page, created } = await site.sit(
    { game: "risk", seats: ["me", "bot:casual", "bot:casual"], options: SHORT },
    PHONE,
  );
  const { turns } = await meter(page);
  await page.goto(`/review/risk/${created.id}`);
  await expectText(page.locator(".setback"), "isn't over");
  expect(turns).toEqual([]);

  await playOut(created);
  await page.goto(`/t/${created.id}`);
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).tap();
  await page.locator("[data-done=true]").waitFor();
  const deciding = turns.reduce((best, turn) => (turn.swing > best.swing ? turn : best));
  const { attacks, maneuver, why } = deciding.expert;
  const slider = page.getByRole("slider");
  expect(await slider.inputValue()).toBe(String(turns.indexOf(deciding)));
  await expectText(page.locator(".review-heading"), new RegExp(`Round ${deciding.round} · (Deciding|Biggest)`));
  await expectText(page.locator(".review-why"), why);
  await mapDrawn(page);
  expect(await page.locator(".thrust").count()).toBe(attacks.length + Number(maneuver !== null));
  expect(await page.locator(".chances polyline").count()).toBe(3);
  await expectAccessible(page, "the review");

  const own = turns.findIndex(({ seat }) => seat === 0);
  const width = (await page.locator(".chances-plot").boundingBox())?.width ?? 0;
  await page.locator(".chances-plot").tap({ position: { x: (width * (own + 0.5)) / turns.length, y: 20 } });
  await expectText(page.locator(".review-heading h1"), "Your turn");
  await page.getByRole("radio", { name: "As played" }).tap();
  await expectText(page.locator(".plan-steps"), /^Place \d+ on [\w ]+\. No attack\.$/);
  expect(await page.locator(".thrust").count()).toBe(0);
  await page.waitForURL(`**?turn=${own + 1}`);

  const board = await page.locator(".counter").allTextContents();
  await button(page, "Try that turn again").tap();
  expect(await tableId(page)).not.toBe(created.id);
  await page.locator(".risk[data-phase=reinforce] [data-can-act=true]").waitFor();
  await mapDrawn(page.locator(".risk"));
  expect(await page.locator(".counter").allTextContents()).toEqual(board);
  await page.goBack();
  await expectText(page.locator(".review-heading"), /Round 1.*Your turn/);
});

test("a file's review keeps what has arrived when a request fails, and keeps the chosen turn at the end", async () => {
  const page = await site.open("/replay/risk", DESKTOP);
  const { turns, barrier } = await meter(page);
  barrier.at = 3;
  await drop(page, await recordOfGame({ teams: 2, fog: true }));
  await page.getByRole("link", { name: "Review" }).click();
  await expectText(page.getByRole("alert"), "It broke.");
  await expectText(page.locator(".review-stream"), "3 of 8 turns");
  expect(await page.locator(".chances polyline").count()).toBe(2);

  const slider = page.getByRole("slider");
  await slider.press("ArrowRight");
  await expectText(page.locator(".split"), /Team [AB]'s chance/);
  await expectText(page.locator(".review-panel"), "sees the whole board");
  barrier.at = Infinity;
  await button(page, "Ask again").click();
  await page.locator("[data-done=true]").waitFor();
  expect([await slider.inputValue(), turns.length]).toEqual(["1", 8]);

  await page.waitForURL("**?turn=2");
  await page.reload();
  await page.locator("[data-done=true]").waitFor();
  expect(await slider.inputValue()).toBe("1");

  await button(page, "Summary").click();
  expect(await page.locator(".review-summary tbody tr").count()).toBe(4);
  await expectAccessible(page, "the summary");
  await button(page, /^(Deciding turn|Biggest swing): /).click();
  await expectText(page.locator(".review-heading"), /· (Deciding|Biggest)/);
});
