import type { Locator, Page } from "playwright-core";
import { button, pressByKeyboard } from "../support/checks";

/** One way of working the page's controls. */
export type Hand = (control: Locator) => Promise<void>;

export const MOUSE: Hand = (control) => control.click();
export const FINGER: Hand = (control) => control.tap();
export const KEYBOARD: Hand = pressByKeyboard;

/** A map is drawn in parts, over a few frames. */
export const mapDrawn = (within: Page | Locator): Promise<void> =>
  within.locator(".board-window[aria-busy=false]").first().waitFor({ state: "attached" });

/** Plays Risk through the page alone. */
export class Player {
  constructor(
    readonly page: Page,
    readonly hand: Hand,
  ) {}

  get guidance(): Locator {
    return this.page.locator(".guidance");
  }

  /** Waits for the player's move or the game's end, and says which phase that is. */
  async phase(): Promise<string> {
    const risk = this.page.locator(".risk:has([data-can-act=true]), .risk[data-phase=over]");
    await mapDrawn(risk);
    return (await risk.getAttribute("data-phase")) ?? "";
  }

  async press(name: string | RegExp): Promise<void> {
    await this.hand(button(this.page, name).and(this.page.locator("button:not([aria-disabled])")));
  }

  /** Presses a button that acts, and waits for the table to move on. */
  async act(name: string | RegExp): Promise<void> {
    await this.moveBy(() => this.press(name));
  }

  async moveBy(deed: () => Promise<void>): Promise<void> {
    const version = await this.guidance.getAttribute("data-version");
    await deed();
    await this.page
      .locator(`.guidance[data-busy=false]:not([data-version="${version}"])`)
      .waitFor({ state: "attached" });
  }

  targets(list: string): Locator {
    return this.page.getByRole("group", { name: list, exact: true }).getByRole("button");
  }

  /** Picks a territory from a list of targets: the first, unless it is named. */
  async pick(list: string, name = ""): Promise<void> {
    await this.hand(this.targets(list).filter({ hasText: name }).first());
  }

  /** A territory's armies on the map, where a finger or the mouse can pick it. */
  counter(id: string): Locator {
    return this.page.locator(`g[data-territory="${id}"] .counter`);
  }

  /** Hands the set-up over and follows it to its end, a move at a time, however slow the machine. */
  async finishSetUp(): Promise<void> {
    await this.press(/^Place the rest for /);
    const setUp = this.page.locator(".risk:is([data-phase=claim], [data-phase=deploy]) .guidance");
    const versionNow = (): Promise<(string | undefined)[]> =>
      setUp.evaluateAll((all) => all.map(({ dataset }) => dataset.version));
    for (let [version] = await versionNow(); version; [version] = await versionNow()) {
      await setUp.and(this.page.locator(`[data-version="${version}"]`)).waitFor({ state: "detached" });
    }
  }

  async placeAll(name = ""): Promise<void> {
    await this.pick("Place on", name);
    await this.press(/^\d+ more on /);
    await this.act("Confirm");
  }

  /** Answers attacks until it is the player's own turn, or the game is over. */
  async awaitTurn(): Promise<string> {
    for (let phase = await this.phase(); ; phase = await this.phase()) {
      if (phase !== "defend") return phase;
      await this.act("Roll 2 dice");
    }
  }

  /** Reinforces the strongest front, blitzes from it once, and maneuvers if that is possible. */
  async takeTurn(): Promise<void> {
    await this.placeAll();
    await this.pick("Attack");
    await this.act("Blitz");
    if ((await this.phase()) === "occupy") await this.act(/^Move in \d/);
    if ((await this.phase()) === "over") return;
    await this.act("End attacks");
    if ((await this.targets("Move from").count()) === 0) return this.act("End turn");
    await this.pick("Move from");
    await this.pick("Move to");
    await this.act(/^Move \d+ and end turn$/);
  }
}

/** Leaves out the pauses in other players' turns. */
export async function hurry(page: Page): Promise<void> {
  await page.evaluate(() => localStorage.setItem("crownfield.risk.v1", '{"pace":"instant"}'));
  await page.reload();
}

/** From now on notes each text that an element shows, however briefly. The function returned lists them. */
export async function record(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle((selector) => {
    const texts = new Set<string>();
    new MutationObserver(() => {
      const text = document.querySelector(selector)?.textContent;
      if (text) texts.add(text);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  }, selector);
  return () => seen.evaluate((texts) => [...texts]);
}
