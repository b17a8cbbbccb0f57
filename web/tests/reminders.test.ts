import {
  chromium,
  type BrowserContextOptions,
  type Locator,
  type Page,
  type Route,
  type Worker,
} from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import type { Device, Visitor } from "../src/api/generated";
import { installed } from "./pocket/support";
import { findChromium } from "./support/browsers";
import { awaitTurn } from "./support/checkers";
import { button, expectAccessible, expectText } from "./support/checks";
import { Proxy } from "./support/proxy";
import { PushService, stubSubscribe, type Mailbox } from "./support/push";
import { INSTALLING, PHONE, Site, SMALL_PHONE } from "./support/site";
import { Someone } from "./support/someone";

const service = await PushService.start();
afterAll(() => service.stop());
const site = Site.forThisFile("crownfield", ["--push-allow", service.host], findChromium);

const toggle = (page: Page): Locator => page.getByRole("switch", { name: "Reminders on this device" });
const deviceOf = async (who: Someone): Promise<Device | undefined> =>
  (await who.call<Visitor>("/page/me")).me?.devices.find(({ current }) => current);
const expectReminders = (who: Someone, on: boolean): Promise<void> =>
  expect.poll(async () => (await deviceOf(who))?.reminders).toBe(on);
const expectSwitch = (page: Page, on: boolean): Promise<void> =>
  page.locator(`.reminders[aria-busy="false"] input${on ? ":checked" : ":not(:checked)"}`).waitFor();

/** Ana, in the menu of a game with Bo, who is to move. Her browser subscribes to the mailbox. */
async function atTable(
  mailbox: Mailbox | null,
  device: BrowserContextOptions = PHONE,
): Promise<{ ana: Someone; bo: Someone; id: string; page: Page }> {
  const page = await site.device({ ...INSTALLING, permissions: ["notifications"], ...device });
  await page.context().addInitScript(stubSubscribe, mailbox && { endpoint: mailbox.endpoint, keys: mailbox.keys });
  const [ana, bo] = [await Someone.on(page, "Ana"), await Someone.on(await site.device(), "<b>Bo</b>")];
  const id = await bo.host({ game: "checkers", seats: ["me", "open"] }, ana);
  await page.goto(`/t/${id}`);
  await button(page, "Table menu").click();
  return { ana, bo, id, page };
}

async function turnOn(page: Page): Promise<void> {
  await toggle(page).click();
  await expectSwitch(page, true);
}

async function workerOf(page: Page): Promise<Worker> {
  return page.context().serviceWorkers()[0] ?? page.context().waitForEvent("serviceworker");
}

/** Chromium forgets a notice if the list is read while it is being shown, so this waits for the showing to end. */
async function untilShown(by: Pick<Worker, "evaluate">, cause: () => Promise<unknown>): Promise<void> {
  await by.evaluate(`void (globalThis.showing = new Promise((done) => {
    const { prototype } = ServiceWorkerRegistration;
    const { showNotification } = prototype;
    prototype.showNotification = function (...notice) {
      prototype.showNotification = showNotification;
      done(this.showNotification(...notice));
      return showing;
    };
  }))`);
  await cause();
  await by.evaluate("showing");
}

/** Hands a message to the real service worker, as the browser's push service would. */
async function deliver(page: Page, data: string): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  const registrationId = await new Promise<string>((found) => {
    tools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) found(first.registrationId);
    });
    void tools.send("ServiceWorker.enable");
  });
  await untilShown(await workerOf(page), () =>
    tools.send("ServiceWorker.deliverPushMessage", { origin: site.server.url, registrationId, data }),
  );
}

function shown(page: Page): Promise<{ title: string; body: string; tag: string }[]> {
  return page.evaluate(async () => {
    const notices = await (await navigator.serviceWorker.ready).getNotifications();
    return notices.map(({ title, body, tag }) => ({ title, body, tag }));
  });
}

/** No test can tap the system's notification, and only a tap lets a worker raise a window. This tells what it tries. */
function tapNotice(worker: Worker): Promise<string> {
  return worker.evaluate(`(async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((tried) => {
      WindowClient.prototype.focus = async () => tried("focus");
      clients.openWindow = async (url) => tried("open " + url);
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
    });
  })()`);
}

function hide(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test("a move made while the page is closed is shown by the service worker, until the table is looked at", async () => {
  const mailbox = service.newMailbox();
  const { bo, id, page } = await atTable(mailbox);
  await expectSwitch(page, false);
  await turnOn(page);
  await expectAccessible(page, "the menu's switch");
  // A file of the same site, which runs none of the page.
  const bystander = await page.context().newPage();
  await bystander.goto("/licences.txt");
  await page.close();

  await bo.act(id);
  await expect.poll(() => mailbox.messages).toHaveLength(1);
  await deliver(bystander, mailbox.messages[0] ?? "");
  await expect.poll(() => shown(bystander)).toEqual([{ title: "Your turn", body: "Checkers with <b>Bo</b>", tag: id }]);

  await bo.call(`/api/v1/tables/${id}/nudge`, {});
  await expect.poll(() => mailbox.messages).toHaveLength(2);
  await deliver(bystander, mailbox.messages[1] ?? "");
  await expect.poll(() => shown(bystander)).toMatchObject([{ title: "They are waiting for you", tag: id }]);

  await bystander.goto(`/t/${id}`);
  await expect.poll(() => shown(bystander)).toEqual([]);
  await deliver(bystander, "not JSON");
  await expect.poll(() => shown(bystander)).toMatchObject([{ title: "A game is waiting for you" }]);
});

test("a tap on a notice raises the window that is at its table, or else opens one", async () => {
  const { id, page } = await atTable(service.newMailbox());
  const tap = async (): Promise<string> => {
    await deliver(page, JSON.stringify({ table: id, title: "Your turn", url: `/t/${id}` }));
    await expect.poll(() => shown(page)).toHaveLength(1);
    return tapNotice(await workerOf(page));
  };
  await turnOn(page);
  expect(await tap()).toBe("focus");
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Crownfield home" }).click();
  await page.locator(".home").waitFor();
  expect(await tap()).toBe(`open /t/${id}`);
});

test("a hidden page tells of its turn by itself, unless a push is coming", async () => {
  const mailbox = service.newMailbox();
  const { ana, bo, id, page } = await atTable(mailbox);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await hide(page, true);
  await untilShown(page, () => bo.act(id));
  await expect.poll(() => shown(page)).toEqual([{ title: "Your turn", body: "Checkers on Crownfield", tag: id }]);
  await hide(page, false);
  await expect.poll(() => shown(page)).toEqual([]);

  await turnOn(page);
  const version = await awaitTurn(page);
  await ana.act(id);
  await hide(page, true);
  await bo.act(id);
  await awaitTurn(page, version ?? 0);
  await expect.poll(() => mailbox.messages).toHaveLength(1);
  expect(await shown(page)).toEqual([]);
});

test("the switch holds through a second tap, lost answers, a reload and a second tab, and off stays off", async () => {
  const proxy = await Proxy.before(site.server.url);
  const { ana, page } = await atTable(service.newMailbox(), { ...SMALL_PHONE, baseURL: proxy.url });
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await button(tab, "Table menu").click();
  await expectSwitch(tab, false);
  expect(proxy.seen.filter(({ path }) => path.includes("push"))).toEqual([]);

  proxy.fate = ({ path, repeats }) => (path.endsWith("/me/push") && repeats === 0 ? "answer lost" : "passes");
  // The second tap comes while the first is still being carried out.
  const asked = new Promise<Route>((hold) => void page.route("**/push-key", hold, { times: 1 }));
  await toggle(page).click();
  const held = await asked;
  await toggle(page).click();
  await held.continue();
  await expectSwitch(page, true);
  await expectSwitch(tab, true);
  await expectReminders(ana, true);

  await toggle(tab).click();
  await expectSwitch(page, false);
  await expectReminders(ana, false);
  await page.reload();
  await button(page, "Table menu").click();
  await expectSwitch(page, false);
  await expectReminders(ana, false);
});

test("reminders that another device stopped stay off until the switch is used", async () => {
  const { ana, page } = await atTable(service.newMailbox());
  await turnOn(page);
  await ana.call(`/page/me/devices/${(await deviceOf(ana))?.id ?? ""}/push`, undefined, "DELETE");
  await page.goto("/me/devices", { waitUntil: "networkidle" });
  await expectSwitch(page, false);
  await expectReminders(ana, false);
  await turnOn(page);
  await expectReminders(ana, true);
});

test("a subscription goes to the server again when it was dropped, renewed, or the player has changed", async () => {
  const [first, renewed] = [service.newMailbox(), service.newMailbox()];
  const { ana, bo, id, page } = await atTable(first);
  await turnOn(page);
  await page.goto("/licences.txt");
  first.status = 410;
  await bo.act(id);
  await expectReminders(ana, false);
  await page.goto("/");
  await expectReminders(ana, true);

  const worker = await workerOf(page);
  await worker.evaluate(stubSubscribe, { endpoint: renewed.endpoint, keys: renewed.keys });
  await worker.evaluate(
    () => new Promise((waitUntil) => dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }))),
  );
  await bo.call(`/api/v1/tables/${id}/nudge`, {});
  await expect.poll(() => renewed.messages).toHaveLength(1);

  await page.goto("/licences.txt");
  await page.context().clearCookies();
  const cy = await Someone.on(page, "Cy");
  await page.goto("/");
  await expectReminders(cy, true);
});

test("where a browser can't have reminders, it is told why", async () => {
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1";
  const iPhone = await atTable(null, { ...SMALL_PHONE, userAgent });
  await expectText(iPhone.page.locator(".reminders"), "Add to Home Screen");
  await expectAccessible(iPhone.page, "reminders on an iPhone");

  const { page: guest } = await site.sit(
    { game: "checkers", seats: ["me", "open"], lobby: true },
    { ...PHONE, baseURL: site.plainUrl },
  );
  await expectText(guest.locator(".reminders"), "plain http://");
  expect(await toggle(guest).count()).toBe(0);

  const blocked = await atTable(null, { ...PHONE, permissions: [] });
  await expectText(blocked.page.locator(".reminders"), "blocked for this site");

  const { ana, page } = await atTable(null);
  await toggle(page).click();
  await expectText(page.locator(".reminders"), "push service didn’t take the request");
  await expectSwitch(page, false);
  await expectReminders(ana, false);
});

test("the page can be installed, and its service worker keeps nothing of the API's", async () => {
  // A private window, which every other test uses, installs nothing.
  const context = await chromium.launchPersistentContext("", { executablePath: findChromium() });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(`${site.server.url}/rules/checkers`);
  const tools = await context.newCDPSession(page);
  expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const { errors, url, data = "" } = await tools.send("Page.getAppManifest");
  expect(errors).toEqual([]);

  const { icons } = JSON.parse(data) as { icons: { src: string; sizes: string }[] };
  const touchIcon = (await page.locator("link[rel=apple-touch-icon]").getAttribute("href")) ?? "";
  for (const { src, sizes } of [...icons, { src: touchIcon, sizes: "180x180" }]) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, new URL(src, url).href);
    expect(size, src).toBe(sizes);
  }

  await installed(page);
  const [answer] = await Promise.all([page.waitForResponse("**/page/me"), page.reload()]);
  expect(answer.fromServiceWorker()).toBe(false);
});
