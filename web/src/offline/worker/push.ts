/** Showing reminders, and keeping up the subscription that brings them. */

import type { PushKey } from "../../api/generated";
import { readNotice, showNotice, WHERE_ARE_YOU } from "../../reminders/notices";
import { subscriptionFor } from "../../reminders/subscription";

declare const self: ServiceWorkerGlobalScope;

/** A tap lets a worker open a window for only a second in some browsers. */
const ANSWER_MS = 600;

export function showReminders(): void {
  self.addEventListener("push", (event) => {
    event.waitUntil(showNotice(self.registration, readNotice(event.data?.text() ?? "")));
  });

  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(goTo(String(event.notification.data)));
  });

  self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
}

/** A window that is at another game is left there. */
async function goTo(url: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows[(await Promise.all(windows.map(pathOf))).indexOf(url)];
  await (there ? there.focus() : self.clients.openWindow(url));
}

/** A window's `url` is only where it began, so it is asked. One that the browser has frozen can't answer. */
function pathOf(window: WindowClient): Promise<string> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(String(data));
    window.postMessage(WHERE_ARE_YOU, [port2]);
    setTimeout(() => resolve(new URL(window.url).pathname), ANSWER_MS);
  });
}

/** Should this fail, the page does the same when it next opens. */
async function resubscribe(): Promise<void> {
  const { key } = (await (await fetch("/api/v1/push-key")).json()) as PushKey;
  await fetch("/api/v1/me/push", {
    method: "POST",
    headers: { "X-Player": "cookie", "Content-Type": "application/json" },
    body: JSON.stringify(await subscriptionFor(self.registration, key)),
  });
}
