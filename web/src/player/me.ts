import { signal } from "@preact/signals";
import { isStandingIn } from "../api/dispatch";
import type { Me, Visitor } from "../api/generated";
import { AS_PLAYER, PROMPT_MS, request } from "../api/http";
import { IS_SITE } from "../pocket/place";
import { toast } from "../ui/messages";
import { become, identity } from "./identity";

/** This browser's player: undefined until the server has said, and null while there is none. */
export const me = signal<Me | null | undefined>(undefined);

let latest: Promise<unknown> = Promise.resolve();

/** Asks in turn, so that an old answer never replaces a newer one. */
export function refreshMe(): Promise<Me | null> {
  const answer = latest.then(ask);
  latest = answer.catch(() => undefined);
  return answer;
}

/** For callers that can do without: the player as last heard of, once any question under way has had its turn. */
export async function whoAmI(): Promise<Me | null> {
  if (me.peek() === undefined && !isStandingIn()) await latest;
  return me.peek() ?? null;
}

async function ask(): Promise<Me | null> {
  if (IS_SITE) return (me.value = null);
  const before = identity.peek().id;
  const found = (await request<Visitor>("/page/me", { token: AS_PLAYER, timeoutMs: 2 * PROMPT_MS })).me;
  const { id, code } = identity.peek();
  // The cookie changed while the question was on its way.
  if (id !== before) return ask();
  // A sign-in under way settles for itself what stays.
  if (code === "" && id !== (found?.player.id ?? "")) {
    become(found?.player.id ?? "");
    if (!found) toast("This device has been signed out.");
  }
  return (me.value = found);
}
