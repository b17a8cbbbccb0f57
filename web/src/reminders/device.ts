/** This device's reminders: what its person chose, and keeping the browser and the server in step with that. */

import { computed, effect, signal } from "@preact/signals";
import type { PushKey } from "../api/generated";
import { AS_PLAYER, pause, request, retrying } from "../api/http";
import { me, refreshMe } from "../player/me";
import { stored, withDefaults } from "../ui/stored";
import { obstacleIn, thisBrowser } from "./obstacles";
import { answerWorker, runningWorker, workerIfAny } from "./registration";
import { subscriptionFor } from "./subscription";

/** A browser that can't reach its push service never answers. */
const SUBSCRIBING_MS = 20_000;
const NO_PLAYER = "Reminders are for your own games. Start or join one first.";
const UNANSWERED = "Reminders need your permission. Try again, and choose Allow when the browser asks.";

/** `choice` is "on", "off" or nothing yet. `endpoint` is the one that the server was last given. */
const kept = stored("reminders", 1, withDefaults({ choice: "", endpoint: "" }));
const choice = computed(() => kept.value.choice);
const choose = (choice: "on" | "off" | ""): void => kept.update((old) => ({ ...old, choice }));

const browser = signal(thisBrowser());
const refused = signal(false);
const device = computed(() => me.value?.devices.find(({ current }) => current));

export const obstacle = computed(() => obstacleIn(browser.value, refused.value));

/** The browser allows notifications, and nobody has turned them off, here or from another device. */
export const mayNotify = computed(
  () => browser.value.permission === "granted" && choice.value !== "off" && !device.value?.silenced,
);

/** The server will push to this device. */
export const remindersOn = computed(() => mayNotify.value && !obstacle.value && device.value?.reminders === true);

let queue: Promise<unknown> = Promise.resolve();

function inTurn(task: () => Promise<void>): Promise<void> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** Call it straight from a tap: browsers ask for permission only then. */
export async function turnOn(): Promise<void> {
  const answer = await Notification.requestPermission();
  browser.value = thisBrowser();
  if (answer === "default") throw new Error(UNANSWERED);
  if (answer === "denied") return;
  await inTurn(async () => {
    if (!(await retrying(refreshMe))) throw new Error(NO_PLAYER);
    choose("");
    await subscribe();
    if (!refused.peek()) choose("on");
  });
}

export function turnOff(): Promise<void> {
  choose("off");
  return inTurn(unsubscribe);
}

async function subscribe(): Promise<void> {
  const [worker, { key }] = await Promise.all([runningWorker(), retrying(() => request<PushKey>("/push-key"))]);
  const subscription = await Promise.race([subscriptionFor(worker, key).catch(() => undefined), pause(SUBSCRIBING_MS)]);
  refused.value = !subscription;
  if (!subscription || (device.peek()?.reminders && subscription.endpoint === kept.peek().endpoint)) return;
  await retrying(() => request("/me/push", { token: AS_PLAYER, body: subscription }));
  kept.update((old) => ({ ...old, endpoint: subscription.endpoint }));
  await retrying(refreshMe);
}

/** The browser's side comes first, since that stops reminders even when the server can't be reached. */
async function unsubscribe(): Promise<void> {
  const subscription = await (await workerIfAny())?.pushManager.getSubscription();
  await subscription?.unsubscribe();
  await retrying(() => request("/me/push", { token: AS_PLAYER, method: "DELETE" }));
  await retrying(refreshMe);
}

/** Mends what changed unasked: the player, the server's key or its data, or the browser's subscription. */
async function reconcile(): Promise<void> {
  const known = device.peek();
  if (!known || !browser.peek().capable) return;
  if (choice.peek() === "off" && known.reminders) await unsubscribe();
  else if (mayNotify.peek() && (choice.peek() === "on" || known.reminders)) await subscribe();
}

/** Keeps up the reminders that were asked for. It never asks for permission. */
export function keepReminders(): void {
  if (!("serviceWorker" in navigator)) return;
  answerWorker();
  const circumstances = computed(() =>
    [me.value?.player.id, device.value?.id, device.value?.reminders, choice.value, mayNotify.value].join(),
  );
  effect(() => {
    if (circumstances.value) inTurn(reconcile).catch(() => undefined);
  });
  // Permission is changed in the browser's settings, or in another tab.
  const lookAgain = (): unknown => (browser.value = thisBrowser());
  for (const event of ["focus", "visibilitychange", "storage"]) addEventListener(event, lookAgain);
}
