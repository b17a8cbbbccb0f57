/**
 * A cache for each release. Workbox would drop the old one as soon as the new is there, from under a game that is
 * still being played on it.
 */

import { type Greeting, KEPT_MARK, type Release, SITE_QUERY, type Standing } from "../protocol";

declare const self: ServiceWorkerGlobalScope;

/** On a connection that neither works nor fails, the kept page opens after this long. */
const PATIENCE_MS = 2_500;
const AT_ONCE = 4;

const root = self.registration.scope;
/** Several sites may share an origin, each in a folder. */
const PREFIX = `crownfield ${root} `;

/** A server gives the page at any screen's address. A static site has one, and other pages may share its folder. */
const SCREENS = self.location.search === SITE_QUERY ? /^(index\.html)?$/ : /^(?!api\/|page\/)[^.]*$/;

const addressOf = (file: string): string => new URL(file, root).href;
const kept = (address: string, cacheName?: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);

export function keepFiles(release: Release): void {
  const name = PREFIX + release.version;
  let filling: Promise<void> | undefined;
  // A failure mustn't stop reminders. The next visit takes it up where it ended.
  const fill = (): Promise<void> =>
    (filling ??= fetchAll(name, release)
      .catch(() => undefined)
      .finally(() => (filling = undefined)));

  self.addEventListener("install", (event) => {
    const { connection } = navigator as { connection?: { saveData?: boolean } };
    if (!connection?.saveData) event.waitUntil(fill());
  });

  self.addEventListener("message", (event) => {
    const greet = async ({ script, fetch }: Greeting): Promise<void> => {
      if (fetch) await fill();
      const standing: Standing = { ready: !!(await kept(root, name)), current: script === addressOf(release.script) };
      event.ports[0]?.postMessage(standing);
      if (standing.ready && standing.current) await dropOthers(name);
    };
    event.waitUntil(greet(event.data as Greeting));
  });

  self.addEventListener("fetch", (event) => {
    const { method, mode, url } = event.request;
    if (method !== "GET" || !url.startsWith(root)) return;
    const path = url.slice(root.length).replace(/[?#].*/, "");
    if (path.startsWith("assets/") || release.files.includes(path))
      event.respondWith(file(event.request, path.startsWith("assets/") ? undefined : name));
    else if (mode === "navigate" && SCREENS.test(path)) event.respondWith(frontPage(event.request));
  });
}

/** The front page comes last, so a cache that has it has everything. */
async function fetchAll(name: string, { files, script }: Release): Promise<void> {
  if (await kept(root, name)) return;
  const [cache, left] = [await caches.open(name), [...files]];
  const work = async (): Promise<void> => {
    for (let next = left.pop(); next; next = left.pop()) {
      const [address, isNamedByContent] = [addressOf(next), next.startsWith("assets/")];
      if (await kept(address, name)) continue;
      const earlier = isNamedByContent ? await kept(address) : undefined;
      await cache.put(address, earlier ?? (await fetched(address, isNamedByContent ? "default" : "no-cache")));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  const page = await fetched(root, "no-cache");
  if ((await page.clone().text()).includes(script)) await cache.put(root, page);
}

async function fetched(address: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(address, { cache });
  // Some hosts answer for a missing file with a page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
  if (!response.ok || (isPage && address !== root)) throw new Error(`${address} is missing.`);
  return response;
}

const ownCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Only when no other window is open, since that may be of any release. */
async function dropOthers(name: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(root)).length > 1) return;
  // A later one is being filled by this worker's successor.
  const names = await ownCaches();
  for (const earlier of names.slice(0, names.indexOf(name))) await caches.delete(earlier);
}

async function file(request: Request, cacheName?: string): Promise<Response> {
  return (await kept(request.url, cacheName)) ?? fetch(request);
}

/** The host's own if it answers, so that no page is stranded on old files. Otherwise the latest that is whole. */
async function frontPage(request: Request): Promise<Response> {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  // A site that has moved or closed must still open, for its games to be exported.
  if (answer && answer.status < 500 && ![404, 410].includes(answer.status)) return answer;
  for (const name of (await ownCaches()).reverse()) {
    const page = await kept(root, name);
    if (!page) continue;
    const headers = [...page.headers].filter(([header]) => !["content-length", "content-encoding"].includes(header));
    return new Response((await page.text()).replace("<html", `<html ${KEPT_MARK}`), { headers });
  }
  return asked;
}
