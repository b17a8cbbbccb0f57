import { expect, test } from "vitest";
import type { RiskTable } from "../../src/api/client";
import { button, expectAccessible, expectText, tabTo, tableId } from "../support/checks";
import { PHONE, Site, SMALL_PHONE } from "../support/site";
import { FINGER, hurry, KEYBOARD, mapDrawn, MOUSE, Player } from "./player";

const site = Site.forThisFile();

async function lesson(id: string, hand = MOUSE, device?: typeof PHONE): Promise<Player> {
  const player = new Player(await site.open(`/learn/risk/${id}`, device), hand);
  await player.phase();
  return player;
}

test("a whole game is played by clicking, with a reload in the middle, and then replayed", async () => {
  const page = await site.open("/new/risk");
  const player = new Player(page, MOUSE);
  await hurry(page);
  await page.getByText("House rules").click();
  await page.getByLabel("Rounds").selectOption("2");
  await page.getByRole("radio", { name: "Always the most" }).check();
  await player.press("Start the game");
  const id = await tableId(page);
  const table = (): Promise<RiskTable> => site.server.call(`/tables/${id}`);
  const drawn = (): Promise<string[]> => mapDrawn(page).then(() => page.locator(".counter").allTextContents());

  expect(await player.phase()).toBe("claim");
  await expectText(page.locator(".tray"), /goe?s? first/);
  await expectAccessible(page, "claiming");
  await player.moveBy(() => player.pick("Empty territories"));
  await player.finishSetUp();
  for (let turns = 0; (await player.phase()) !== "over"; turns++) {
    const before = await drawn();
    if (turns === 1) await page.reload();
    await player.phase();
    expect(await drawn()).toEqual(before);
    await player.takeTurn();
  }

  const { outcome, view } = await table();
  const armies = Object.values(view.territories).map((holding) => String(holding.armies));
  await expectText(page.getByRole("dialog"), new RegExp(outcome?.reason ?? "no outcome", "i"));
  expect((await drawn()).sort()).toEqual(armies.sort());
  await expectAccessible(page, "the ending");

  await page.getByRole("link", { name: "Replay, charts and luck" }).click();
  await page.getByRole("slider").press("End");
  await expectText(page.locator(".scrubber"), new RegExp(outcome?.reason ?? "no outcome", "i"));
  expect((await drawn()).sort()).toEqual(armies);
  expect(await page.locator(".standings tbody tr").count()).toBe(4);
  await expectAccessible(page, "the replay");

  const record = await (await fetch(`${site.server.url}/api/v1/tables/${id}/record`)).text();
  const choose = (buffer: Buffer): Promise<void> =>
    page.getByLabel("Choose a record").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await page.goto("/replay/risk");
  await choose(Buffer.from("shopping list"));
  await page.getByRole("alert").waitFor();
  await choose(Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.getByRole("slider").press("End");
  await expect.poll(async () => (await drawn()).sort()).toEqual(armies);
});

test("a conquest takes three taps, shows its exact odds, and leaves the new territory selected", async () => {
  const player = await lesson("conquer", FINGER, PHONE);
  const { page } = player;
  await player.counter("kamchatka").tap();
  await expectText(player.targets("Attack"), "94.7% to win");
  await player.counter("alaska").tap();
  await expectText(page.locator(".odds"), "94.7%");
  await expectAccessible(page, "an attack");
  await player.act("Blitz");
  await expectText(player.counter("alaska"), "7");
  await expectAccessible(page, "moving in");

  // The next target moves the armies in on its way.
  await player.pick("Move in and attack", "Alberta");
  await expectText(page.locator(".odds"), "6 against 2");
  await expectText(player.counter("kamchatka"), "1");
});

test.each([
  ["is felt", "no-preference", true],
  ["is still told, but shakes nothing, with reduced motion", "reduce", false],
] as const)("a conquest %s", async (_, reducedMotion, felt) => {
  const player = await lesson("conquer", FINGER, { ...PHONE, reducedMotion });
  const pulses = await player.page.evaluateHandle(() => {
    const asked: unknown[] = [];
    navigator.vibrate = (pattern: unknown) => asked.push(pattern) > 0;
    return asked;
  });
  await player.act("Show me");
  await expectText(player.page.locator(".clash"), "You conquered Alaska");
  expect(await pulses.evaluate((asked) => asked.length > 0)).toBe(felt);
  const wave = player.page.locator(".conquest-wave");
  expect(await wave.evaluate((element) => getComputedStyle(element).animationName !== "none")).toBe(felt);
});

test("placements are staged until confirmed, and a wrong one is refused with its rule", async () => {
  const player = await lesson("reinforce", FINGER, SMALL_PHONE);
  await player.counter("middle-east").tap();
  await expectText(player.guidance, "Middle East is not yours");
  await player.pick("Place on", "India");
  await player.pick("Place on", "China");
  await expectText(player.counter("china"), "6");
  await expectAccessible(player.page, "placing");
  await player.press("Undo");
  await expectText(player.counter("china"), "5");
  await player.pick("Place on", "Kamchatka");
  await player.press("4 more on Kamchatka");
  await player.press("Confirm");
  await player.page.locator(".coach-done").waitFor();
  expect([await player.counter("india").textContent(), await player.counter("kamchatka").textContent()]).toEqual([
    "5",
    "15",
  ]);
});

test("a maneuver goes from a source to a target", async () => {
  const player = await lesson("maneuver", FINGER, SMALL_PHONE);
  await player.pick("Move from", "Eastern Australia");
  await player.pick("Move to", "India");
  await expectAccessible(player.page, "a maneuver");
  await player.act("Move 7 and end turn");
  await expectText(player.counter("eastern-australia"), /^1$/);
});

test("the hand suggests the best set, and explains one that isn't", async () => {
  const player = await lesson("cards");
  const { page } = player;
  await player.press("Your hand: 4 cards");
  const hand = page.getByRole("dialog");
  await expect.poll(() => hand.getByRole("button", { pressed: true }).count()).toBe(3);
  await expectAccessible(page, "the hand");
  await player.press(/^Peru/);
  await player.press(/^Egypt/);
  await player.press("Trade these three");
  await expectText(hand.getByRole("alert"), "A set is three alike");
});

test("on a shared device a hand stays hidden until its owner asks, and the defender is asked for dice", async () => {
  const options = { start: "dealt", goal: "missions" };
  const { page, created } = await site.sit({ game: "risk", seats: ["me", "me", "me"], options }, PHONE);
  const player = new Player(page, FINGER);
  const asSeat = (seat: number): Promise<RiskTable> =>
    site.server.call(`/tables/${created.id}`, undefined, created.tokens[seat]);
  await player.phase();
  await player.press(/^Your hand/);
  await expectText(page.getByRole("dialog"), "look away");
  expect(await page.getByText("Your mission:").count()).toBe(0);
  await player.press(/show me$/);
  await expectText(page.getByRole("dialog"), "Your mission:");
  await player.press("Close");

  // Only a territory with two armies has a choice of dice.
  const { to_act } = await asSeat(0);
  const { view } = await asSeat(to_act ?? 0);
  const map = await site.server.call<{ territories: { id: string; name: string; neighbours: string[] }[] }>(
    "/maps/classic",
  );
  const [fight] = map.territories.flatMap((from) =>
    map.territories
      .filter(({ id }) => from.neighbours.includes(id) && view.territories[from.id]?.owner === to_act)
      .filter(({ id }) => view.territories[id]?.owner !== to_act && (view.territories[id]?.armies ?? 0) > 1)
      .map((to) => ({ from, to })),
  );
  await player.placeAll(fight?.from.name);
  await player.pick("Attack", fight?.to.name);
  await player.act("Roll 3 dice");
  await expectText(player.guidance, `attacks ${fight?.to.name} with 3 dice`);
  await expectAccessible(page, "defending");
  await player.moveBy(() => page.getByLabel("Always roll the most").tap());
  await page.locator(".clash").waitFor();
  expect((await asSeat(view.territories[fight?.to.id ?? ""]?.owner ?? 0)).view.defence).toBe("most");
});

test("computer turns are played out one action at a time, told in the log, and can be skipped", async () => {
  const seats = ["me", "bot:casual", "bot:casual"];
  const { page } = await site.sit({ game: "risk", seats, options: { start: "dealt", defence: "most" } });
  const player = new Player(page, MOUSE);
  await player.phase();
  await player.press("Hint");
  await expectText(player.guidance, /^Place \d+ arm/);
  await player.press("I'll choose");
  await player.placeAll();

  await page.evaluate(() => localStorage.setItem("crownfield.risk.v1", '{"pace":"follow"}'));
  await page.reload();
  await player.phase();
  // The pause after a placement now lasts an hour, so only Skip can end it, however fast or slow the machine.
  await page.evaluate(() => {
    const later = window.setTimeout.bind(window);
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => later(run, ms === 480 ? 3_600_000 : ms),
    });
  });
  await player.press("End turn");
  await expectText(player.guidance, /is placing armies|is attacking/);
  await expectAccessible(page, "watching");
  await player.press("Skip");
  expect(await player.phase()).toBe("reinforce");
  await expectText(page.getByRole("region", { name: "Log" }), /Green's turn.*Green received \d+ armies.*Blue's turn/s);
  await expectText(page.getByRole("log"), "Your turn.");
});

test("the map is walked with the arrow keys, and pinched and panned with fingers", async () => {
  const player = await lesson("attack", KEYBOARD, PHONE);
  const { page } = player;
  await tabTo(page.getByRole("group", { name: /^Map/ }));
  await page.keyboard.press("ArrowRight");
  expect(await page.locator(":focus").getAttribute("aria-label")).toMatch(/^Northwest Territory, Blue, 2 armies/);
  await page.keyboard.press("Enter");
  await expectText(player.guidance, "None of your territories borders Northwest Territory");

  await button(page, "Show the whole map").tap();
  const view = async (): Promise<number[]> =>
    ((await page.locator(".board-sea").getAttribute("viewBox")) ?? "").split(" ").map(Number);
  const touch = await page.context().newCDPSession(page);
  const { y = 0 } = (await player.counter("india").boundingBox()) ?? {};
  const gesture = async (...steps: number[][]): Promise<void> => {
    for (const [i, xs] of steps.entries()) {
      const touchPoints = xs.map((x, id) => ({ x, y, id }));
      await touch.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const [, , whole = 0] = await view();
  await gesture([165, 225], [135, 255], [105, 285]);
  await expect.poll(async () => (await view())[2]).toBeCloseTo(whole / 3, 0);
  const [left = 0] = await view();
  await gesture([250], [200], [120]);
  await expect.poll(async () => (await view())[0]).toBeCloseTo(left + (130 / 390) * (whole / 3), 0);
});

test("a glide begins where the map stood, and a hand catches it where it is", async () => {
  const { page } = await lesson("attack", MOUSE, { ...PHONE, reducedMotion: "no-preference" });
  const land = page.locator('.land[data-territory="india"]');
  const place = (): Promise<number[]> =>
    land.evaluate((path) => {
      const { left, top, width } = path.getBoundingClientRect();
      return [left, top, width];
    });
  const near = (numbers: number[]): unknown[] => numbers.map((number): unknown => expect.closeTo(number, -0.5));
  const gliding = page.locator(".board-window[data-gliding]");
  await button(page, "Show the whole map").click();
  // A glide begins a frame after it is asked for, so it is over only when the far side of the map is in sight.
  await page.waitForFunction(() => {
    const alaska = document.querySelector('.board-window:not([data-gliding]) .land[data-territory="alaska"]');
    return alaska !== null && alaska.getBoundingClientRect().right > 0;
  });
  const afar = await place();

  // With the page's timeline stopped, the test says how far the glide has gone.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.locator('.board-zoom [aria-label="Zoom in"]').dispatchEvent("click");
  await gliding.waitFor();
  expect(await place()).toEqual(near(afar));
  await gliding.evaluate((map) => {
    for (const layer of map.children) for (const animation of layer.getAnimations()) animation.currentTime = 100;
  });
  const [left = 0, top = 0, width = 0] = await place();
  expect(width).toBeGreaterThan((afar[2] ?? 0) * 1.1);

  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(left - 20, top);
  await gliding.waitFor({ state: "detached" });
  expect(await place()).toEqual(near([left - 20, top, width]));
});
