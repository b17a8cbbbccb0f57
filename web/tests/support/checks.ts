import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** In both themes, axe-core finds nothing serious or critical, and the page doesn't scroll sideways. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  await page.locator(".board-window[aria-busy=true]").first().waitFor({ state: "detached" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (everything) => {
      // A theme changes only colours, so the second pass needs only their rules.
      const only = everything ? {} : { runOnly: ["color-contrast", "link-in-text-block"] };
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        resultTypes: ["violations"],
        ...only,
      });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`));
    }, colorScheme === "light");
    expect(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
  const widths = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, .dialog-body")].map((box) => box.scrollWidth - box.clientWidth),
  );
  expect(Math.max(...widths), `${screen} scrolls sideways`).toBe(0);
  expect(await page.evaluate(() => innerWidth), `${screen} is wider than the device`).toBe(page.viewportSize()?.width);
}

/** Presses Tab until the element, or something in it, has the focus. */
export async function tabTo(target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target.toString()}`);
}

/** Works a button or link by keyboard alone. */
export async function pressByKeyboard(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function expectText(target: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(async () => (await target.allTextContents()).join("\n")).toMatch(text);
}

/** The socket can show an action before its answer has come, and until then the page takes no other. */
export function answered(page: Page): Promise<void> {
  return page.locator(".guidance[data-busy=false]").waitFor({ state: "attached" });
}

/** The id of the table that a page is at. */
export async function tableId(page: Page): Promise<string> {
  await page.waitForURL(/\/t\//);
  return new URL(page.url()).pathname.slice("/t/".length);
}
