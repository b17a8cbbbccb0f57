/** The service worker, from the page's side: installing it, having it keep the files, and hearing of a newer release. */

import { signal } from "@preact/signals";
import { connection } from "../api/connection";
import { IS_SITE, ROOT } from "../pocket/place";
import { loadNextScreenAfresh } from "../ui/router";
import { type Greeting, KEPT_MARK, SITE_QUERY, type Standing } from "./protocol";

/** What the page itself needs comes first. */
const SETTLING_MS = 2_000;

/** Whether the page opens with no connection. Browsers give plain http no service worker, so there it is `never`. */
export const offlineCopy = signal<"never" | "lacking" | "coming" | "ready">(
  "serviceWorker" in navigator ? "coming" : "never",
);

/** Installs the service worker if need be, and resolves once it runs. */
export async function installWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(`${ROOT}sw.js${IS_SITE ? SITE_QUERY : ""}`);
  return navigator.serviceWorker.ready;
}

/** With `fetch`, it resolves once the files are kept, or can't be. */
export async function checkInstallation(fetch: boolean): Promise<void> {
  if (fetch && offlineCopy.peek() === "lacking") offlineCopy.value = "coming";
  try {
    const registration = await installWorker();
    const isLatest = await registration.update().then(
      () => true,
      () => false,
    );
    const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src ?? "";
    const { ready, current } = await greet(registration, { script, fetch });
    offlineCopy.value = ready ? "ready" : "lacking";
    if (isLatest && !current && import.meta.env.PROD) loadNextScreenAfresh();
  } catch {
    offlineCopy.value = "lacking";
  }
}

/** The newest worker is asked, as a browser may keep it waiting for minutes while the last is being used. */
function greet({ installing, waiting, active }: ServiceWorkerRegistration, greeting: Greeting): Promise<Standing> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Standing>) => resolve(data);
    (installing ?? waiting ?? active)?.postMessage(greeting, [port2]);
  });
}

/** An installed page may stay open for weeks, so it looks again whenever it comes back to view. */
export function keepInstalled(): void {
  if (offlineCopy.peek() === "never") return;
  // Otherwise each request would have to wait out its own time to learn the same.
  if (!IS_SITE && document.documentElement.hasAttribute(KEPT_MARK)) connection.unheard();
  const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  const check = (): unknown => document.hidden || checkInstallation(!savesData);
  setTimeout(() => {
    check();
    navigator.serviceWorker.addEventListener("controllerchange", check);
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }, SETTLING_MS);
}
