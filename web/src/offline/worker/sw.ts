/** The service worker. It keeps the page's files and shows reminders, and never comes between the page and the API. */

import type { Release } from "../protocol";
import { keepFiles } from "./files";
import { showReminders } from "./push";

declare const self: ServiceWorkerGlobalScope;
/** Null under `npm run dev`. */
declare const RELEASE: Release | null;

// Open pages keep their own release's files, so a new worker needn't wait for them to close.
self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

if (RELEASE) keepFiles(RELEASE);
showReminders();
