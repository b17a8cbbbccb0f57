/** Where this page is, and which tables are the device's own. */

const inBrowser = typeof document !== "undefined";

/** The page is static files, and has no server. */
export const IS_SITE = inBrowser && document.documentElement.hasAttribute("data-crownfield-site");

/** The address of the page's own folder, with its last slash. */
export const ROOT = inBrowser ? new URL(IS_SITE ? "./" : "/", location.href).href : "/";

export const isLocal = (table: string): boolean => table.startsWith("local-");

/** Opens one seat of a local table. */
export const localToken = (seat: number): string => `seat-${seat}`;
