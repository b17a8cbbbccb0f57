import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { frontPages } from "./build/frontPages.ts";
import { serviceWorker } from "./build/serviceWorker.ts";
import { SUPPLIES } from "./build/supplies.ts";

// docs/page.md names the same browsers.
const BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

export default defineConfig({
  // A static site may be in any folder.
  base: "./",
  plugins: [frontPages(), serviceWorker(BROWSERS)],
  define: { SUPPLIES: JSON.stringify(SUPPLIES) },
  worker: { format: "es" },
  build: {
    target: BROWSERS,
    // The content security policy allows no fonts or scripts as data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
    reportCompressedSize: false,
  },
  // `npm run dev` reloads as you type, against a `crownfield serve` on its usual port.
  server: { proxy: { "^/(api|page|assets)/": { target: "http://127.0.0.1:7878", ws: true } } },
  test: {
    // Browser tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"] } },
      {
        test: {
          name: "browser",
          include: ["tests/**/*.test.ts"],
          // Each file has its own browser and server, so a worker may keep Playwright loaded between them.
          isolate: false,
          testTimeout: 480_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
