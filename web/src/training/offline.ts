/** With no connection, the device goes on from the player's progress as last copied, and the deeds since. */

import { canStandIn } from "../api/dispatch";
import type { Deed, Deeds } from "../api/generated";
import { AS_PLAYER, request, requestText } from "../api/http";
import { whenPlayerLeaves } from "../player/identity";
import { deviceSettings, holdsAny } from "../pocket/database";
import { stored } from "../ui/stored";
import { today } from "./api";

const copy = stored("training", 1, (found) => (typeof found === "string" ? found : ""));
/** What the device was last given. */
let given: string | undefined;

whenPlayerLeaves(() => {
  copy.update(() => "");
  given = undefined;
  deviceSettings.update((old) => ({ ...old, hasFormerPlayer: true }));
  forgetFormerPlayer().catch(() => undefined);
});
// The page may have closed before that was done.
forgetFormerPlayer().catch(() => undefined);

async function forgetFormerPlayer(): Promise<void> {
  if (!deviceSettings.peek().hasFormerPlayer) return;
  if (await holdsAny("training")) await request("/pocket/training", { method: "DELETE" });
  deviceSettings.update((old) => ({ ...old, hasFormerPlayer: false }));
}

/** A copy that fails leaves the last one, which only makes a puzzle come again. */
export function copyProgress(): void {
  if (!canStandIn()) return;
  requestText("/page/training/copy", { token: AS_PLAYER }).then(
    (text) => copy.update(() => text),
    () => undefined,
  );
}

export async function bringDeviceUpToDate(deeds: readonly Deed[]): Promise<void> {
  const state = JSON.stringify([copy.peek(), deeds]);
  if (state === given) return;
  await forgetFormerPlayer();
  await request("/pocket/training", { body: new Blob([copy.peek()]) });
  await request("/page/training/deeds", { local: "always", body: { day: today(), deeds: [...deeds] } satisfies Deeds });
  given = state;
}
