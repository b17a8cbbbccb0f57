import { IS_SITE } from "../pocket/place";
import { stored, withDefaults } from "../ui/stored";

/** What this browser's tabs know of its player. The proof is in a cookie that scripts can't read. Blank means none. */
export interface Identity {
  /** Whose seats and settings are kept here. */
  id: string;
  /** The key of a player who is being made or signed in, so that every tab and every try means the same one. */
  key: string;
  /** The code of a sign-in whose outcome isn't known yet, and whether it brings this browser's games along. */
  code: string;
  bring: boolean;
}

const NOBODY: Identity = { id: "", key: "", code: "", bring: false };

export const identity = stored("player", 1, withDefaults(NOBODY));

/** Whether someone has a library and a history here. On a static site, that is the device itself. */
export const hasOwner = (): boolean => IS_SITE || identity.peek().id !== "";

const cleaners: (() => void)[] = [];

/** `clean` removes what a player left on this device, once it is no longer theirs. */
export function whenPlayerLeaves(clean: () => void): void {
  cleaners.push(clean);
}

/** Makes this browser a player's, or nobody's. What the last one left goes, unless it is `inherited`. */
export function become(id: string, inherited = false): void {
  const old = identity.peek().id;
  identity.update(() => ({ ...NOBODY, id }));
  if (old !== "" && old !== id && !inherited) for (const clean of cleaners) clean();
}
