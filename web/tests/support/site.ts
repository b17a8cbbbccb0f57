import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { Created, NewTable } from "../../src/api/generated";
import { FACTS } from "../../src/games/facts";
import { CONTRIBUTION, findLightestChromium, fixContribution } from "./browsers";
import { clearCoverRims } from "./covers";
import { LAG_MS, lagBehind } from "./lag";
import { Server, type Cookie } from "./server";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE: BrowserContextOptions = { ...PHONE, viewport: { width: 360, height: 640 } };

/** A service worker would fetch the whole site for every device, so only the tests of what it does have one. */
const USUAL: BrowserContextOptions = { reducedMotion: "reduce", serviceWorkers: "block" };
export const INSTALLING: BrowserContextOptions = { serviceWorkers: "allow" };

/** A name for the server that browsers treat as they do a network address: not a secure origin. */
const PLAIN_HOST = "table.local";

/**
 * Unseen address bars cost more than the tests do. Naming any feature replaces Playwright's own list, so the
 * rest are those of its entries that matter here.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

export class Site {
  server!: Server;
  private browser!: Browser;
  private faults: string[] = [];

  /** The server as a guest on the network would reach it. */
  get plainUrl(): string {
    return this.server.url.replace("127.0.0.1", PLAIN_HOST);
  }

  /** Opens a path or a whole link on a new device, which shares nothing with the others. Motion is reduced. */
  async open(address: string, device: BrowserContextOptions = DESKTOP): Promise<Page> {
    const page = await this.device(device);
    await page.goto(address);
    return page;
  }

  /** A new device that hasn't been anywhere yet. */
  async device(device: BrowserContextOptions = DESKTOP): Promise<Page> {
    const context = await this.browser.newContext({ baseURL: this.server.url, ...USUAL, ...device });
    context.setDefaultTimeout(90_000);
    await context.addInitScript(fixContribution, CONTRIBUTION);
    await context.addInitScript(clearCoverRims);
    if (LAG_MS > 0) await context.addInitScript(lagBehind, LAG_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      // Refusals and dropped connections are logged by the browser itself, and tests cause them on purpose.
      if (
        message.type() === "error" &&
        !/Failed to load resource|WebSocket connection|Cross-Origin-Opener/.test(message.text())
      )
        this.faults.push(message.text());
    });
    return page;
  }

  /** Makes a table through the API, and opens it on a new player's device that holds its `me` seats. */
  async sit(table: NewTable, device: BrowserContextOptions = DESKTOP): Promise<{ page: Page; created: Created }> {
    const player = await this.server.enrol();
    const created = await this.create(table, player);
    const { id, tokens, host, invite } = created;
    const keys = { game: table.game, tokens: tokens.filter(Boolean), host, invite, seen: 0, seenAt: Date.now() };
    const localStorage = [{ name: "crownfield.tables.v1", value: JSON.stringify({ [id]: keys }) }];
    const origin = device.baseURL ?? this.server.url;
    const flags = { path: "/", expires: -1, httpOnly: true, secure: false, sameSite: "Strict" } as const;
    const cookies = [{ ...player, ...flags, domain: new URL(origin).hostname }];
    const storageState = { cookies, origins: [{ origin, localStorage }] };
    return { page: await this.open(`/t/${id}`, { ...device, storageState }), created };
  }

  /** Randomness that came in during play would change the dice by when it came, so it goes in before the start. */
  private async create(table: NewTable, player: Cookie): Promise<Created> {
    const startsAtOnce = !table.lobby && !table.seats.includes("open");
    if (!FACTS[table.game].hasDice || !startsAtOnce) return this.server.call("/tables", table, player);
    const created = await this.server.call<Created>("/tables", { ...table, lobby: true }, player);
    const randomness = CONTRIBUTION.value.toString(16).repeat(CONTRIBUTION.bytes);
    for (const token of created.tokens.filter(Boolean))
      await this.server.call(`/tables/${created.id}/contribute`, { randomness }, token);
    await this.server.call(`/tables/${created.id}/start`, {}, created.host);
    return created;
  }

  /** What each page was saying, which usually explains a timeout. */
  private async describePages(): Promise<void> {
    for (const page of this.browser.contexts().flatMap((context) => context.pages())) {
      const words = await page.locator("h1, [role=alert], .notice, .guidance, .toast, dialog h2").allInnerTexts();
      console.info(page.url(), words);
    }
  }

  /** Runs a server and a browser for the calling file. An error in any page's console fails its test. */
  static forThisFile(seed = "crownfield", flags: string[] = [], findProgram = findLightestChromium): Site {
    const site = new Site();
    beforeAll(async () => {
      const args = [
        `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-audio-output",
        `--disable-features=${UNWANTED_FEATURES.join()}`,
      ];
      site.browser = await chromium.launch({
        executablePath: findProgram(),
        args,
      });
      site.server = await Server.start(seed, flags);
      return () => site.server.stop();
    });
    afterEach(async ({ task }) => {
      if (task.result?.state === "fail") await site.describePages();
      await Promise.all(site.browser.contexts().map((context) => context.close()));
      expect(site.faults.splice(0)).toEqual([]);
    });
    afterAll(() => (site.browser as Browser | undefined)?.close());
    return site;
  }
}
