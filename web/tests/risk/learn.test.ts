import { expect, test } from "vitest";
import { expectAccessible, expectText, tableId } from "../support/checks";
import { DESKTOP, PHONE, Site } from "../support/site";
import { expectFits, LANDSCAPE } from "./fit";
import { FINGER, hurry, KEYBOARD, Player } from "./player";

const site = Site.forThisFile();

/** What a learner does in each lesson, in order. */
const COURSE: [title: string, play: (learner: Player) => Promise<void>][] = [
  [
    "Claim the world",
    async (learner) => {
      await expectText(learner.page.locator(".tray"), "You go first");
      await learner.moveBy(() => learner.pick("Empty territories", "Alaska"));
      await learner.moveBy(() => learner.pick("Empty territories", "Greenland"));
    },
  ],
  ["Starting armies", (learner) => learner.pick("Place on")],
  [
    "New armies",
    async (learner) => {
      await expectText(learner.page.locator(".sum"), "4 for 12 territories + 2 for Australia = 6");
      await learner.placeAll();
    },
  ],
  [
    "Roll the dice",
    async (learner) => {
      await learner.pick("Attack from", "India");
      await learner.pick("Attack", "Middle East");
      await learner.act("Roll 3 dice");
      await learner.page.getByRole("img", { name: "The attacker rolled 6, 3 and 1, the defender 5 and 3." }).waitFor();
      await learner.press("Back");
      await learner.act("End attacks");
    },
  ],
  [
    "Defend",
    async (learner) => {
      await expectText(learner.page.locator(".coach-words"), "Blue attacks your India");
      await learner.act("Roll 2 dice");
      await expectText(learner.page.locator(".ticker"), "Blue attacked your India from Middle East: lost 2");
    },
  ],
  [
    "Conquer",
    async (learner) => {
      await learner.pick("Attack from", "Kamchatka");
      await learner.pick("Attack", "Alaska");
      await learner.act("Blitz");
      await learner.act("Move in 7 armies");
      await learner.act("End attacks");
      await expectText(learner.page.locator(".rail-hand"), "1");
    },
  ],
  [
    "Maneuver",
    async (learner) => {
      await learner.pick("Move from", "Eastern Australia");
      await learner.pick("Move to", "India");
      await learner.act("Move 7 and end turn");
    },
  ],
  [
    "Trade cards",
    async (learner) => {
      await learner.pick("Place on");
      await learner.act("Trade for 4");
      await expectText(learner.guidance, "Place 9 armies");
      await learner.placeAll();
    },
  ],
  [
    "Win",
    async (learner) => {
      await learner.pick("Attack from", "Brazil");
      await learner.pick("Attack", "Argentina");
      await learner.act("Blitz");
      await learner.act(/^Move in \d/);
      await expectText(learner.guidance, "You win");
    },
  ],
];

test.each([
  ["the keyboard alone", KEYBOARD, DESKTOP],
  ["touch at 375 by 553", FINGER, { ...PHONE, viewport: { width: 375, height: 553 } }],
])("every lesson, and a turn of the first game, can be played by %s", async (_, hand, device) => {
  const page = await site.open("/learn/risk", device);
  const learner = new Player(page, hand);
  await hurry(page);
  await expect.poll(() => page.locator(".course").first().locator("li").count()).toBe(COURSE.length);
  await hand(page.getByRole("link", { name: "Begin" }));
  for (const [index, [title, play]] of COURSE.entries()) {
    if (index > 0) await hand(page.getByRole("link", { name: "Next lesson" }));
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
    await learner.phase();
    if (hand === FINGER) await expectFits(page, title, [LANDSCAPE]);
    await play(learner);
    await page.locator(".coach-done").waitFor();
  }

  await page.getByRole("link", { name: "5 short lessons on strategy" }).waitFor();
  await learner.press("Play your first game");
  const id = await tableId(page);
  await learner.finishSetUp();
  expect(await learner.awaitTurn()).toBe("reinforce");
  await learner.takeTurn();
  const { events } = await site.server.call<{ events: { seat: number; action: string }[] }>(`/tables/${id}?since=0`);
  const deeds = events.filter(({ seat }) => seat === 0).map(({ action }) => action.split(" ")[0]);
  expect(deeds).toEqual(expect.arrayContaining(["place", "blitz", "end-attack"]));
});

test("the rules show their diagrams, and are accessible", async () => {
  const page = await site.open("/rules/risk", PHONE);
  await expect.poll(() => page.locator("figure .diagram").count()).toBe(2);
  await expectAccessible(page, "the rules");
});
