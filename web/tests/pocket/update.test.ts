import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { awaitTurn, enter, FINGER, playOn } from "../support/checkers";
import { button } from "../support/checks";
import { Host } from "../support/host";
import { INSTALLING, PHONE, Site } from "../support/site";
import { goHome, installed, playNow } from "./support";

const site = Site.forThisFile();

/** Makes the site another release: every script has a new name, and the old ones are gone. */
function release(folder: string): void {
  const scripts = readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"));
  const renamed = (text: string): string =>
    scripts.reduce((all, name) => all.replaceAll(name, name.replace(".js", "-new.js")), text);
  for (const path of ["index.html", "sw.js", ...scripts.map((name) => `assets/${name}`)]) {
    const text = renamed(readFileSync(join(folder, path), "utf8"));
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed(path)), path === "sw.js" ? text.replace(/version"?:\s*["`]/, "$&new") : text);
  }
}

const isNew = (page: Page): Promise<boolean> => page.evaluate(() => !!document.querySelector("script[src$='-new.js']"));
const releasesKept = (page: Page): Promise<number> => page.evaluate(async () => (await caches.keys()).length);

test("an update leaves a game under way alone, and the next screen is the new release's", async () => {
  const host = await Host.start();
  onTestFinished(() => host.stop());
  const page = await site.open(host.url, { ...PHONE, ...INSTALLING });
  await installed(page);
  await playNow(page, "Checkers");
  await enter(page, FINGER, "11-15");
  await awaitTurn(page, 1);

  release(host.folder);
  const second = await page.context().newPage();
  await second.goto(host.url);
  expect(await isNew(second)).toBe(true);
  await expect.poll(() => releasesKept(page)).toBe(2);
  await playOn(page, FINGER, 2);
  await button(page, "Hint").tap();
  expect([await isNew(page), await releasesKept(page)]).toEqual([false, 2]);
  const lazy = readdirSync(join(host.folder, "assets")).find((name) => name.startsWith("DeviceScreen")) ?? "";
  expect(await page.evaluate(async (old) => (await fetch(`assets/${old}`)).ok, lazy.replace("-new", ""))).toBe(true);

  await second.close();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect
    .poll(async () => {
      await goHome(page);
      await page.waitForLoadState();
      return isNew(page).catch(() => false);
    })
    .toBe(true);
  await expect.poll(() => releasesKept(page)).toBe(1);
  host.isOn = false;
  await page.reload();
  await page.getByRole("link", { name: /^Checkers against the computer/ }).tap();
  await playOn(page, FINGER, 1);
});

test("an update that only half arrives leaves the whole of the old release to play on", async () => {
  const host = await Host.start();
  onTestFinished(() => host.stop());
  const page = await site.open(host.url, { ...PHONE, ...INSTALLING });
  await installed(page);
  release(host.folder);
  const worker = readdirSync(join(host.folder, "assets")).find((name) => /^main-.*\.js$/.test(name)) ?? "";
  rmSync(join(host.folder, "assets", worker));
  await page.goto(host.at("/device"));
  await page.reload();
  await expect.poll(() => releasesKept(page)).toBe(2);
  await page.getByText("isn’t all on this device yet").waitFor();

  host.isOn = false;
  await page.goto(host.url);
  expect(await isNew(page)).toBe(false);
  await playNow(page, "Checkers");
  await playOn(page, FINGER, 1);
});

test("a site that its host has dropped still opens, and other pages in its folder are left alone", async () => {
  const host = await Host.start();
  onTestFinished(() => host.stop());
  const page = await site.open(host.url, { ...PHONE, ...INSTALLING });
  await installed(page);
  rmSync(host.folder, { recursive: true });
  expect((await page.goto(`${host.url}blog/`))?.status()).toBe(404);
  await page.goto(host.at("/device"));
  await button(page, "Export").waitFor();
});
