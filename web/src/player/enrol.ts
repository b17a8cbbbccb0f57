import { isStandingIn } from "../api/dispatch";
import type { NewPlayer } from "../api/generated";
import { AS_PLAYER, PROMPT_MS, randomHex, request, retrying } from "../api/http";
import { IS_SITE } from "../pocket/place";
import { settings } from "../ui/settings";
import { identity } from "./identity";
import { refreshMe, whoAmI } from "./me";

const NO_COOKIES =
  "This needs a player, and this browser doesn’t keep Crownfield’s cookie. Allow cookies for this site.";

let enrolling: Promise<void> | undefined;

/** Makes this browser a player if it isn't one, or throws why it can't be. */
function enrol(): Promise<void> {
  return (enrolling ??= makePlayer().finally(() => (enrolling = undefined)));
}

async function makePlayer(): Promise<void> {
  if (await whoAmI()) return;
  if (!navigator.cookieEnabled) throw new Error(NO_COOKIES);
  identity.update((old) => ({ ...old, key: old.key || randomHex() }));
  const body: NewPlayer = { key: identity.peek().key, name: settings.peek().name };
  await request("/players", { token: AS_PLAYER, body, timeoutMs: PROMPT_MS });
  // Only the server can tell whether the cookie was kept.
  if (!(await refreshMe())) throw new Error(NO_COOKIES);
}

/**
 * The token to sit down with. A game that doesn't need a player never waits for a second try at making one:
 * it goes ahead on seat tokens, which are tied later.
 */
export async function playerToken(needed = false): Promise<string | undefined> {
  // The device has its one player already.
  if (IS_SITE || isStandingIn()) return AS_PLAYER;
  try {
    await (needed ? retrying(enrol) : enrol());
    return AS_PLAYER;
  } catch (error) {
    if (needed) throw error;
    return undefined;
  }
}
