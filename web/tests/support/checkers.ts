import type { Locator, Page } from "playwright-core";
import { tabTo } from "./checks";

/** One way of working the page. Each test keeps to one, so that it shows that way to be enough. */
export interface Hand {
  press(target: Locator): Promise<void>;
  square(page: Page, square: number): Promise<void>;
}

export const squareOf = (page: Page, square: number): Locator => page.locator(`[data-square="${square}"]`);

/** Waits, as a locator's click does, until nothing covers the square against a stray tap. */
async function centreOf(page: Page, square: number): Promise<[x: number, y: number]> {
  const found = await page.waitForFunction((square) => {
    const box = document.querySelector(`[data-square="${square}"]`)?.getBoundingClientRect();
    if (!box) throw new Error(`Square ${square} isn't on the screen.`);
    const centre = [box.x + box.width / 2, box.y + box.height / 2] as const;
    return !document.elementFromPoint(...centre)?.matches(".tap-cover") && centre;
  }, square);
  return (await found.jsonValue()) as [number, number];
}

/** A banner can cover the screen at the very moment of a press. The page ignores that one, and a person presses again. */
async function pressSquare(page: Page, square: number, press: (x: number, y: number) => Promise<void>): Promise<void> {
  const last = await page.evaluateHandle(() => {
    const last = { wasIgnored: false };
    const note = ({ target }: Event): unknown => (last.wasIgnored = (target as Element).matches(".tap-cover"));
    addEventListener("pointerdown", note, { capture: true, once: true });
    return last;
  });
  await press(...(await centreOf(page, square)));
  if (await last.evaluate(({ wasIgnored }) => wasIgnored)) await pressSquare(page, square, press);
}

export const MOUSE: Hand = {
  press: (target) => target.click(),
  square: (page, square) => pressSquare(page, square, (x, y) => page.mouse.click(x, y)),
};

export const FINGER: Hand = {
  press: (target) => target.tap(),
  square: (page, square) => pressSquare(page, square, (x, y) => page.touchscreen.tap(x, y)),
};

export const KEYBOARD: Hand = {
  async press(target) {
    await tabTo(target);
    await target.page().keyboard.press("Enter");
  },
  async square(page, square) {
    const onBoard = await page.evaluate(() => document.activeElement?.hasAttribute("data-square"));
    if (!onBoard) await tabTo(page.getByRole("group", { name: "Checkerboard" }));
    await page.keyboard.type(`${square}\n`);
  },
};

export async function drag(page: Page, from: number, to: number): Promise<void> {
  // Unlike the bare mouse, this waits for a cover against stray taps to go.
  await squareOf(page, from).hover({ trial: true });
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Waits until it is this device's move or the game is over. Returns the version shown, or null at the end. */
export async function awaitTurn(page: Page, after = -1): Promise<number | null> {
  const found = await page.waitForFunction((after) => {
    if (document.querySelector(".ending")) return { version: null };
    const version = Number(document.querySelector<HTMLElement>('.guidance[data-can-act="true"]')?.dataset.version);
    return version > after && { version };
  }, after);
  return ((await found.jsonValue()) as { version: number | null }).version;
}

/** Enters a move such as `9x18x27`, a square at a time. */
export async function enter(page: Page, hand: Hand, move: string): Promise<void> {
  // Not `awaitTurn`, which the ending of the game before a rematch would satisfy.
  await page.waitForSelector('.guidance[data-can-act="true"]', { state: "attached" });
  for (const square of move.split(/[-x]/)) await hand.square(page, Number(square));
}

function squaresSaying(page: Page, words: string): Promise<number[]> {
  return page.evaluate(
    (words) =>
      [...document.querySelectorAll<HTMLElement>("[data-square]")]
        .filter(({ ariaLabel }) => ariaLabel?.match(words))
        .map(({ dataset }) => Number(dataset.square)),
    words,
  );
}

/** Plays whatever the board offers, for so many moves or to the end. Returns how many it made. */
export async function playOn(page: Page, hand: Hand, most = Infinity): Promise<number> {
  let moves = 0;
  for (let version = await awaitTurn(page); version !== null && moves < most; moves++) {
    // Men charge and kings wander back into the fight, which ends a game soonest.
    const men = await squaresSaying(page, "man, (can move|must jump)");
    let offered = men.length > 0 ? men : await squaresSaying(page, "can move|must jump");
    while (offered.length > 0) {
      await hand.square(page, men.length > 0 ? Math.max(...offered) : Math.min(...offered));
      offered = await squaresSaying(page, "move here");
    }
    version = await awaitTurn(page, version);
  }
  return moves;
}

/** The position as a screen reader is told it, written as a FEN without the side to move. */
export async function boardOf(page: Page): Promise<string> {
  const kings = await squaresSaying(page, "king");
  const side = async (colour: string): Promise<string> =>
    (await squaresSaying(page, colour))
      .sort((a, b) => a - b)
      .map((square) => (kings.includes(square) ? `K${square}` : square))
      .join();
  return `W${await side("white")}:B${await side("black")}`;
}
