import { expect, test } from "vitest";
import type { Created, Table } from "../src/api/generated";
import { lessons } from "../src/checkers/lessons";
import { TOPICS } from "../src/checkers/topics";
import { enter, FINGER, KEYBOARD, MOUSE, playOn } from "./support/checkers";
import { button, expectText } from "./support/checks";
import { DESKTOP, PHONE, Site } from "./support/site";

const site = Site.forThisFile();

test.each([
  { way: "keyboard alone", hand: KEYBOARD, device: DESKTOP },
  { way: "touch on a phone", hand: FINGER, device: PHONE },
])("every lesson, then a whole first game, by $way", async ({ hand, device }) => {
  const page = await site.open("/", device);
  await hand.press(page.getByRole("region", { name: "Checkers" }).getByRole("link", { name: "Learn" }));
  await hand.press(page.getByRole("link", { name: "Begin" }));
  for (const lesson of lessons) {
    await page.getByRole("heading", { name: lesson.title, exact: true }).waitFor();
    for (const [index, { hint }] of lesson.steps.entries()) {
      await page.locator(`.coach[data-step="${index}"]`).waitFor();
      await enter(page, hand, typeof hint === "function" ? "8-11" : hint.action);
    }
    await expectText(page.locator(".coach-done"), lesson.moral);
    await hand.press(page.locator(".coach-action .button"));
  }

  await expectText(page.locator(".strip"), /beginner/i);
  expect(await playOn(page, hand)).toBeGreaterThan(4);
  await expectText(page.locator(".ending"), /wins?|draw/);
});

test("a legal move that misses a lesson's point is turned back, and Show me plays the right one", async () => {
  const page = await site.open("/learn/checkers/blocking");
  await enter(page, MOUSE, "22-25");
  await expectText(page.locator(".guidance-refusal"), "White could still");
  await button(page, "Show me").click();
  await page.locator(".coach-done").waitFor();
  await button(page, "All lessons").click();
  await page.getByRole("link", { name: "No way out (done)" }).waitFor();
});

test("every arrow on the rules page is a legal move", async () => {
  for (const { fen, moves } of TOPICS.flatMap(({ diagram }) => diagram ?? [])) {
    const { id, tokens } = await site.server.call<Created>("/tables", {
      game: "checkers",
      seats: ["me", "me"],
      options: { fen },
    });
    const { legal } = await site.server.call<Table>(`/tables/${id}`, undefined, tokens[0]);
    expect(legal).toEqual(expect.arrayContaining(moves));
  }
});
