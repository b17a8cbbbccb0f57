import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { RiskTable } from "../../src/api/client";
import type { Odds } from "../../src/api/generated";
import { QUOTED_ODDS } from "../../src/risk/learn/decisions";
import { lessons } from "../../src/risk/learn/lessons";
import type { RiskLesson } from "../../src/risk/learn/steps";
import { strategy } from "../../src/risk/learn/strategy";
import { expectAccessible, expectText } from "../support/checks";
import { PHONE, Site } from "../support/site";
import { expectFits } from "./fit";
import { FINGER, hurry, Player } from "./player";

const site = Site.forThisFile();

async function ask<T>(path: string, body?: unknown): Promise<T> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${site.server.url}/page/${path}`, body ? post : {});
  expect(response.status, await response.clone().text()).toBe(200);
  return (await response.json()) as T;
}

const chance = async (attackers: number, defenders: number): Promise<number> =>
  (await ask<Odds>(`odds?attackers=${attackers}&defenders=${defenders}`)).conquer;

const tableAfter = ({ start }: RiskLesson, actions: string[]): Promise<RiskTable> =>
  ask("practice", { ...start, game: "risk", seat: 0, actions });

/** The table before each step of a lesson that is played by its hints, and at its end. */
async function stagesOf(lesson: RiskLesson): Promise<{ table: RiskTable; actions: string[] }[]> {
  let stage = { table: await tableAfter(lesson, []), actions: [] as string[] };
  const stages = [stage];
  for (const { hint, replies = [] } of lesson.steps) {
    const { action } = typeof hint === "function" ? hint(stage.table) : hint;
    const actions = [...stage.actions, action, ...(typeof replies === "function" ? [] : replies)];
    stages.push((stage = { table: await tableAfter(lesson, actions), actions }));
  }
  return stages;
}

test("the odds that the lessons quote are the server's", async () => {
  for (const [battle, percent] of Object.entries(QUOTED_ODDS)) {
    const [attackers = 0, defenders = 0] = battle.split(" v ").map(Number);
    expect(Math.round(100 * (await chance(attackers, defenders))), battle).toBe(percent);
  }
  for (let defenders = 1; defenders <= 20; defenders++)
    expect(await chance(2 * defenders, defenders)).toBeGreaterThan(0.75);
});

test("the battles and sets that the lessons quote are those on their boards", async () => {
  const [borders = [], trading = [], hunting = [], odds = []] = await Promise.all(strategy.map(stagesOf));
  const battles = (stages: typeof borders, from: string, to: string): string[] =>
    stages.map(
      ({ table: { view } }) => `${(view.territories[from]?.armies ?? 0) - 1} v ${view.territories[to]?.armies}`,
    );
  expect(battles(borders, "north-africa", "brazil")).toEqual(["7 v 2", "7 v 7", "7 v 12"]);
  expect(battles(trading, "india", "siam").slice(1)).toEqual(["19 v 9", "19 v 9", "19 v 24"]);
  expect(trading.map(({ table }) => table.view.to_place)).toEqual([5, 5, 15, 0]);
  expect(trading.slice(0, 2).map(({ table }) => table.view.next_set)).toEqual([4, 10]);
  expect(hunting.slice(2).map(({ table: { view } }) => [view.hand.length, view.to_place])).toEqual([
    [6, 0],
    [3, 15],
  ]);
  expect(battles(odds, "central-america", "eastern-united-states")[0]).toBe("6 v 3");
  expect(battles(odds, "central-america", "western-united-states")[0]).toBe("6 v 6");
  expect(battles(odds, "brazil", "north-africa")[2]).toBe("10 v 10");
});

test("at each decision the hint is let through, and every other kind of legal choice is answered", async () => {
  for (const lesson of strategy) {
    const stages = await stagesOf(lesson);
    for (const [index, step] of lesson.steps.entries()) {
      const { table, actions } = stages[index] ?? expect.unreachable();
      if (!step.objection) continue;
      const right = stages[index + 1]?.actions[actions.length] ?? "";
      expect(step.objection(right, await tableAfter(lesson, [...actions, right]))).toBeNull();
      const subjectOf = (action: string): string =>
        action
          .replace(/^blitz/, "attack")
          .replace(/^end-.*/, "end")
          .replace(/ \d+$/, "");
      const others = table.legal.filter(({ action }) => subjectOf(action) !== subjectOf(right));
      expect(others.length).toBeGreaterThan(0);
      for (const { action, max } of others)
        expect(step.objection(max ? `${action} ${max}` : action, table), `${lesson.id}: ${action}`).toBeTruthy();
    }
  }
});

async function expectNamedOnMap(page: Page, id: string): Promise<void> {
  const isInSight = (armies: Element): boolean => {
    const map = armies.closest("[data-detail=full]")?.getBoundingClientRect();
    const { left, right, top, bottom } = armies.getBoundingClientRect();
    return !!map && left >= map.left && right <= map.right && top >= map.top && bottom <= map.bottom;
  };
  const armies = page.locator(`g[data-territory="${id}"] .counter`);
  await expect.poll(() => armies.evaluate(isInSight), { message: id }).toBe(true);
}

const PLAYS: ((learner: Player, turnedBack: (words: string) => Promise<void>) => Promise<void>)[] = [
  async (learner, turnedBack) => {
    await learner.pick("Place on", "Peru");
    await learner.press(/^\d+ more on /);
    await learner.press("Confirm");
    await turnedBack("No enemy touches Peru");
    await learner.placeAll("Brazil");
    await learner.pick("Move from", "Argentina");
    await learner.pick("Move to", "Brazil");
    await learner.act("Move 5 and end turn");
  },
  async (learner, turnedBack) => {
    await learner.press("Trade for 4");
    await turnedBack("will be worth more");
    await learner.placeAll("Siam");
    await learner.act("Trade for 10");
    await learner.placeAll("Siam");
  },
  async (learner, turnedBack) => {
    await learner.pick("Attack from", "East Africa");
    await learner.pick("Attack", "Madagascar");
    await learner.press("Blitz");
    await turnedBack("Madagascar can wait");
    await learner.press("Back");
    await learner.pick("Attack", "Middle East");
    for (let round = 0; round < 3; round++) await learner.act("Roll 3 dice");
    await learner.act(/^Move in \d/);
    await learner.act("Trade for 15 armies");
  },
  async (learner) => {
    await learner.pick("Attack from", "Central America");
    await learner.pick("Attack", "Eastern United States");
    await learner.act("Blitz");
    await learner.act(/^Move in \d/);
    await learner.act("End attacks");
  },
  async (learner, turnedBack) => {
    await learner.pick("Attack from", "Middle East");
    await learner.pick("Attack", "Afghanistan");
    await learner.act("Blitz");
    await learner.act(/^Move in \d/);
    await learner.pick("Attack", "Ural");
    await learner.press("Blitz");
    await turnedBack("All three rivals");
    await learner.press("Back");
    await learner.act("End turn");
  },
];

test("whoever finished the rules before is still finished, and can play the strategy lessons by touch", async () => {
  const page = await site.open("/learn/risk", PHONE);
  const done = JSON.stringify(lessons.map(({ id }) => `risk/${id}`));
  await page.evaluate((done) => localStorage.setItem("crownfield.lessons.v1", done), done);
  await hurry(page);
  await expectText(page.locator(".course-head"), /You know every rule.*Play your first game/);
  await expectAccessible(page, "the course");

  const learner = new Player(page, FINGER);
  await page.getByRole("link", { name: "Learn some strategy" }).tap();
  for (const [index, { title, moral, setting = [] }] of strategy.entries()) {
    if (index > 0) await page.getByRole("link", { name: "Next lesson" }).tap();
    await expectText(page.locator(".coach-title"), `Strategy ${index + 1} of 5${title}`);
    for (const id of setting) await expectNamedOnMap(page, id);
    await PLAYS[index]?.(learner, async (words) => {
      await expectText(page.locator(".guidance-refusal"), words);
      await expectFits(page, title);
    });
    await expectText(page.locator(".coach-done"), moral);
  }
  await learner.press("All lessons");
  await expect.poll(() => page.locator(".course-done").count()).toBe(lessons.length + strategy.length);
});
